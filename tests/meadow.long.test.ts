/** Here Comes the Fox, through the built program: nothing speaks of the woods but the credit to the original. */
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkPage } from '../src/node/check-pages.ts';
import { pageFrom } from '../src/node/pages.ts';
import { WOODS_WORDS, withoutCredit } from './support/axe-man.ts';
import { kitpress, printed, scratchFolder } from './support/cli.ts';
import { brief, pageText, spoil, spoiled } from './support/pages.ts';
import { openPdf, pageTexts } from './support/pdf.ts';

test.each([
  ['--preset family --rulings --group 7', /youngest.*Our ruling: the Fox can win.*Our results/],
  ['--axe-start middle --stride 3 --axe-every 5 --rulings', /Fox in the middle, on space 15.*The Fox starts: in/],
  ['--preset quick --kit one-sheet', /youngest.*Paw-print spaces.*Paw-print space every 10/],
  ['board --length 12 --axe-every 40 --axe-start middle --head-start 3', /--fox-start middle.*--paw-every/],
])('the PDF of %s, its properties and its warnings', async (flags, said) => {
  const { bytes, stderr } = printed(`axe-man ${flags} --theme meadow`, { env: { SITE_URL: 'https://example.org/' } });
  const { info } = await (await openPdf(bytes)).getMetadata();
  const words = [...(await pageTexts(bytes)).flat(), info.Title, info.Subject, stderr].join(' ').replace(/\s+/g, ' ');
  expect(words).toMatch(said);
  expect(withoutCredit(words)).not.toMatch(WOODS_WORDS);
});

test('the command in a PDF’s properties makes the same file, under the Fox’s name', async () => {
  const { bytes } = printed('axe-man --theme meadow --preset quick --kit one-sheet');
  const { Subject } = (await (await openPdf(bytes)).getMetadata()).info;
  expect(printed(Subject.replace('kitpress print ', '')).bytes.equals(bytes)).toBe(true);
  const cwd = scratchFolder();
  kitpress(['print', 'axe-man', 'pieces', '--theme', 'meadow'], { cwd });
  expect(readdirSync(cwd)).toEqual(['here-comes-the-fox-pieces-a4.pdf']);
});

test('a page of one’s own with no terms in braces is printed with a warning', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'axe-man.md'), pageText('axe-man').replace(/[{}]/g, ''));
  expect(printed('axe-man.md --theme meadow', { cwd }).stderr).toContain('The rules keep their own words');
});

test('the playtest has the Fox’s words, and the same JSON', () => {
  const run = (flags) => kitpress(`playtest ${flags} --games 200`.split(' '));
  const { stdout, stderr } = run('axe-man --theme meadow --preset family --balance');
  expect(stdout).toMatch(/^Here Comes the Fox, with .*--paw-every 13/);
  expect(stdout + stderr).not.toMatch(WOODS_WORDS);
  expect(run('here-comes-the-fox --paw-every 5 --json').stdout).toBe(run('axe-man --axe-every 5 --json').stdout);
  expect(run('here-comes-the-fox --paw-every 1').stderr).toContain('--paw-every must be');
});

test.each([
  ['5\n4\n6 fox\n3\n3', /paw-print space sent the Fox.*moved the Fox.*got Home and won/s],
  ['6', /such as "6 fox"/],
  ['6 axe 3', /moves the Fox exactly 1/],
  ['5\n4\n5\nhop', /such as 3, 6 fox or/],
])('the referee on %j', (input, said) => {
  const flags = '- --length 8 --players 2 --head-start 5 --axe-every 4 --steps';
  const { stdout } = kitpress(`referee axe-man ${flags} --theme meadow`.split(' '), { input });
  expect(stdout).toMatch(said);
  expect(stdout).not.toMatch(WOODS_WORDS);
});

test('a record in the Fox’s words is read in the woods too', () => {
  const { stdout } = kitpress(['referee', 'axe-man', '-', '--players', '2'], { input: '3\n6 Fox' });
  expect(stdout).toContain('The Axe-Man: Start');
});

test.each([
  ['number-mismatch', '{Escape} is space 30', '{Escape} is space ¦31'],
  ['term-unknown', 'Put the {Axe-Man}', 'Put the ¦{Axeman}'],
])('the check finds %s in a page with terms', async (code, from, to) => {
  const page = spoiled('axe-man', from, to);
  expect(brief((await checkPage(page)).faults)).toEqual([{ code, ...page.at }]);
});

test('the check reads the page in the Fox’s words too', async () => {
  // The rules speak of a cabin, but of no den.
  const page = spoil(pageText('axe-man'), '  - A six-sided', '  - A cardboard {cabin}\n  - A six-sided');
  const told = spoil(page.text, 'Take turns round the table.', 'Take turns at the cabin.');
  const { faults } = await checkPage(pageFrom(told.text, 'axe-man.md'));
  expect(faults).toMatchObject([
    { code: 'component-unused', message: expect.stringMatching(/^As Here Comes the Fox/) },
  ]);
});
