/** The catalogue against the code that says its messages, and each language against the English. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { topicFile } from '../src/node/words.ts';
import { valuesIn } from '../src/text/kit-words.ts';
import { sayIn } from '../src/text/say.ts';
import { english } from './support/words.ts';

const ROOT = new URL('../src/', import.meta.url);
const topicsIn = (language) =>
  readdirSync(new URL(`text/catalogue/${language}/`, ROOT)).map((name) => name.replace('.json', ''));
const codesIn = (language) =>
  topicsIn(language).flatMap((topic) => Object.keys(topicFile(language, topic)).map((key) => `${topic}.${key}`));

const SOURCES = readdirSync(ROOT, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.test|\.d)\.(tsx?|astro)$/.test(path))
  .map((path) => [path, readFileSync(new URL(encodeURI(path), ROOT), 'utf8')]);

/** kit/cures.ts adds these to a refusal once it has tried them, and the Axe-Man's diagrams add these to a caption. */
const FILLED_LATER = ['cures', 'first', 'caught', 'player', 'rival'];

/** The calls that name a message and spell out all its values, each with the values that it lacks. */
function missingValues(path, source) {
  const faults = [];
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node) || !/(^|\.)(say|parts|message|refusal)$/.test(node.expression.getText())) return;
    const [first, values] = node.arguments;
    if (values && (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment))) return;
    const isData = /message|refusal/.test(node.expression.getText());
    const given = values?.properties.map(({ name }) => name.text) ?? [];
    const choices = first && ts.isConditionalExpression(first) ? [first.whenTrue, first.whenFalse] : [first];
    for (const { text: code } of choices.filter(
      (each) => each && ts.isStringLiteral(each) && each.text.includes('.'),
    )) {
      const lacking = valuesIn(english.find(code)).filter(
        (name) => !given.includes(name) && !(isData && FILLED_LATER.includes(name)),
      );
      if (lacking.length > 0) faults.push(`${path}: ${code} lacks ${lacking}`);
    }
  };
  visit(ts.createSourceFile(path.replace('.astro', '.tsx'), source, ts.ScriptTarget.Latest, true));
  return faults;
}

test('each message is given all its values', () => {
  expect(missingValues('a.ts', "say(x ? 'common.range' : 'common.no-game', { from })")).toEqual([
    'a.ts: common.range lacks to',
  ]);
  expect(SOURCES.flatMap(([path, source]) => missingValues(path, source))).toEqual([]);
});

const TRANSLATED = readdirSync(new URL('text/catalogue/', ROOT)).filter((language) => language !== 'en');

test.each(TRANSLATED)('each message in %s has the values of the English', (language) => {
  const say = sayIn(language, (topic) => topicFile(language, topic));
  const valuesBy = (each) =>
    Object.fromEntries(codesIn(language).map((code) => [code, each.find(code) && valuesIn(each.find(code))]));
  expect(valuesBy(say)).toEqual(valuesBy(english));
});

/** A language with no pages of its own is for paper alone, and tests/languages.long.test.ts finds what that lacks. */
test.each(TRANSLATED.filter((language) => existsSync(`content/${language}`)))('%s lacks no message', (language) => {
  expect(codesIn(language)).toEqual(codesIn('en').filter((code) => !code.startsWith('cli.')));
});
