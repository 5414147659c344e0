import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { english } from '../../../../tests/support/words.ts';
import { topicFile } from '../../../node/words.ts';
import { faultInWords } from '../../../text/kit-words.ts';
import { messageOf, needsWords, problemIn, sentencesOf, wordsFor } from './sentences.ts';

const DECK = new IntlMessageFormat(
  '{alone, select, true {Take} other {Share}} {count, plural, one {a card} other {# cards}} on {size, number, ::.0} mm.',
);

test('a message is shown as whole sentences, with a plural for each form that the language has', () => {
  expect(sentencesOf(DECK, 'it').map((each) => each.english)).toEqual([
    'Take a card on {size} mm.',
    'Take {count} cards on {size} mm.',
    'Share a card on {size} mm.',
    'Share {count} cards on {size} mm.',
  ]);
  const numbers = sentencesOf(DECK, 'uk').map(({ path }) => String(path[1].numbers));
  expect(numbers.slice(0, 3)).toEqual(['1,21,31', '2,3,4', '5,6,7']);
});

test('the words that are given print as typed, each for its own numbers', () => {
  const typed = ({ path }) => `${path[0].key} l'${path[1].key} #<3 {count} {size}`;
  const own = new IntlMessageFormat(messageOf(DECK, sentencesOf(DECK, 'uk'), typed), 'uk');
  expect([21, 3, 11].map((count) => own.format({ alone: 'true', count, size: 2 }))).toEqual([
    'true l’one #<3 21 2,0',
    'true l’few #<3 3 2,0',
    'true l’many #<3 11 2,0',
  ]);
});

test('words must keep their values, and add none', () => {
  const [sentence] = sentencesOf(DECK, 'it');
  const told = (typed) => problemIn(sentence, typed) && english(problemIn(sentence, typed));
  expect(['{size}', '{count} {size}'].map(told)).toEqual([undefined, undefined]);
  expect(told('Prendi')).toContain('{size}');
  expect(told('{size} {carte}')).toContain('{carte}');
  expect(told('{size} }')).toContain('}');
});

test.each(['it', 'cs'])('every message can be given in %s, and is read back', (language) => {
  const topics = readdirSync('src/text/catalogue/en').map((name) => name.replace('.json', ''));
  const printed = topics.filter((topic) => /^(race|race-rules|rules|print|kit|components|track)$/.test(topic));
  const codes = printed.flatMap((topic) => Object.keys(topicFile('en', topic)).map((key) => `${topic}.${key}`));
  expect(codes.length).toBeGreaterThan(200);
  for (const code of codes) {
    const sentences = sentencesOf(english.find(code), language);
    const typed = (each) => `é ${each.english.replace(/\s+/g, ' ').replaceAll("'", '’')}`.replace(/ +/g, ' ').trim();
    const icu = messageOf(english.find(code), sentences, typed);
    expect(faultInWords(code, icu, english), code).toBeUndefined();
    const own = new IntlMessageFormat(icu, language);
    const asked = sentences.filter(needsWords);
    expect(
      asked.map((each) => wordsFor(each, own, language)),
      code,
    ).toEqual(asked.map(typed));
  }
});
