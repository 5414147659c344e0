/** A page's `language` and `words`, through the built program. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageTexts } from './support/pdf.ts';

async function run(command, front, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'gioco.md'), `---\ntitle: Città\n${front}\n---\n\nTira il dado.\n`);
  const result = kitpress([command, 'gioco.md', ...flags, ...(command === 'print' ? ['-o', '-'] : [])], { cwd });
  return {
    ...result,
    text: command === 'print' && result.status === 0 && (await pageTexts(result.bytes)).flat().join(' '),
  };
}

test('English that is left on a sheet in another language is told by its keys, until the page gives its own', async () => {
  const bare = await run('print', 'language: it');
  expect(bare.text).toContain('Rules · sheet 1 of 1');
  expect(bare.stderr).toMatch(/are in English.*rules\.sheet-of/);

  const given = await run(
    'print',
    'language: it\nwords:\n  rules.title: Regole\n  rules.sheet-of: "foglio {sheet} di {sheets}"',
  );
  expect(given.text).toContain('Regole · foglio 1 di 1');
  expect(given.stderr).not.toMatch(/rules\.(sheet-of|title)/);
});

test('an English page may have its own words too, and is told of none', async () => {
  const { text, stderr } = await run('print', 'words:\n  rules.title: The Law');
  expect(text).toContain('The Law · sheet 1 of 1');
  expect(stderr).not.toContain('English');
});

test.each([
  ['rules.titel: Regole', 'no words under the key "rules.titel"'],
  ['rules.sheet-of: "foglio {sheet"', 'cannot be read'],
  ['rules.sheet-of: "foglio {foglio} di {sheets}"', 'must have {sheet} and {sheets}, and nothing else'],
  [`rules.sheet-of: "dell'{sheet} di {sheets}"`, 'must have {sheet} and {sheets}'],
])('%s is a fault at its line, and ours is printed', async (line, why) => {
  expect((await run('check', `words:\n  ${line}`)).stdout).toMatch(
    new RegExp(`gioco.md:4:3: error front-value: .*${why.replace(/[{}]/g, '\\$&')}`),
  );
  const { text, stderr } = await run('print', `words:\n  ${line}`);
  expect(stderr).toContain(why);
  expect(text).toContain('Rules · sheet 1 of 1');
});

test('--language outranks the page, by a code or a name, and one that we lack is refused', async () => {
  expect((await run('print', 'language: fr', '--language', 'Deutsch')).text).toContain('Blatt 1 von 1');
  expect(await run('print', '', '--language', 'it')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must be en, de, fr, es or pl'),
  });
  expect(kitpress(['print', 'footsteps', '--language', 'pl', '-o', '-']).stderr).toContain('has no rules in pl');
});
