import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../package.json';
import { kitpress, scratchFolder } from './support/cli.ts';
import { orderFor, pdfOf } from './support/kits.ts';
import { pageText } from './support/pages.ts';
import { meanDarkness, openPdf, pagePixels, pageTexts } from './support/pdf.ts';

const words = (line) => line.split(' ');

test('prints a board with every space, on the paper asked for', async () => {
  const cwd = scratchFolder();
  const run = kitpress(words('print axe-man board --length 40 --paper letter -o board.pdf'), { cwd });
  expect(run).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/^The Axe-Man Cometh: 1 sheet of Letter/),
  });
  const bytes = readFileSync(join(cwd, 'board.pdf'));
  expect((await (await openPdf(bytes)).getPage(1)).view).toEqual([0, 0, 612, 792]);
  expect((await pageTexts(bytes))[0]).toEqual(
    expect.arrayContaining(Array.from({ length: 39 }, (_, index) => String(index + 1))),
  );
  expect(meanDarkness((await pagePixels(bytes))[0])).toBeGreaterThan(0.05);
  expect(
    Buffer.compare(bytes, await pdfOf(await orderFor('axe-man', ['board'], { length: 40, paper: 'letter' }))),
  ).toBe(0);
});

test('prints a class set on one sheet a table, from one’s own copy of a page too', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'footsteps.md'), pageText('footsteps').replace('Lift your flaps', 'Shout “Voilà” and lift'));
  const run = kitpress(words('print footsteps.md --preset quick --kit one-sheet --group 5'), { cwd });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('3 sheets of A4 for 2 tables') });
  expect(run.stderr).toContain('5 people play at 2 tables of 2. At 1 table, two people play together as a team.');
  const texts = await pageTexts(readFileSync(join(cwd, 'footsteps-one-sheet-for-5-a4.pdf')));
  expect(texts.map((sheet) => sheet.join(' ').includes('Voilà'))).toEqual([true, true, false]);
});

test('writes one true-size SVG, with text as text', () => {
  const cwd = scratchFolder();
  expect(kitpress(['print', 'EGYPTIAN', 'Overlay', '--title', '<b>&"x"', '--output=b.SVG'], { cwd }).status).toBe(0);
  const svg = readFileSync(join(cwd, 'b.SVG'), 'utf8');
  expect(svg).toMatch(/viewBox="0 0 ([\d.]+) ([\d.]+)".*? width="\1mm" height="\2mm"/);
  expect(svg).toContain('&lt;b&gt;&amp;');
  expect(svg).not.toContain('<b>');
});

test.each([
  ['en_US.UTF-8', 'footsteps-kit-letter.pdf'],
  ['de_DE.UTF-8', 'footsteps-kit-a4.pdf'],
])('in %s the whole kit is %s', (LC_ALL, file) => {
  const cwd = scratchFolder();
  expect(kitpress(words('print footsteps --copies 3'), { cwd, env: { LC_ALL } }).stdout).toMatch(
    /^Footsteps: \d+ sheets .*3 copies, \d+ each/,
  );
  expect(readdirSync(cwd)).toEqual([file]);
});

test('a balanced board is printed with plain options', async () => {
  const { bytes, stderr } = kitpress(words('print axe-man board --length 24 --balance -o -'));
  const foot = (await pageTexts(bytes)).flat().join(' ');
  expect(stderr).toMatch(/--axe-/);
  expect(foot).toMatch(/Length 24 · .*(Axe space every|The Axe-Man starts)/);
  const { Subject } = (await (await openPdf(bytes)).getMetadata()).info;
  expect(Subject).toMatch(/kitpress print axe-man board --length 24 .*--axe-/);
  expect(Subject).not.toContain('--balance');
});

test("prints a designer's own page", async () => {
  const cwd = scratchFolder();
  const front =
    'title: Puddles\nsummary: Jump.\ndesigner: The Kitpress project\nyear: 2026\nsource: Our own\nplayers: 2\ncomponents: [A coin]';
  writeFileSync(join(cwd, 'my game.md'), `---\n${front}\n---\n\n## Goal\n\nLand in the last puddle.\n`);
  expect(kitpress(['print', 'my game.md'], { cwd }).status).toBe(0);
  const bytes = readFileSync(join(cwd, 'my game-rules-a4.pdf'));
  expect((await pageTexts(bytes)).flat().join(' ')).toContain('Land in the last puddle.');
  expect((await (await openPdf(bytes)).getMetadata()).info.Subject).toContain('kitpress print "my game.md" --paper a4');
});

test('a race on the shelf is named by its id, in any language', async () => {
  const { status, bytes } = kitpress(words('print Goose --kit one-sheet --language de -o -'));
  expect(status).toBe(0);
  expect((await pageTexts(bytes)).flat().join(' ')).toContain('Gänsespiel');
  expect(JSON.parse(kitpress(words('playtest snakes-and-ladders --games 10 --json')).stdout).games).toBe(10);
  expect(kitpress(['list']).stdout).toMatch(/goose, times-tables, dots-and-boxes/);
});

test('lists the games, as text and as JSON', () => {
  expect(kitpress(['list']).stdout).toContain('board, pieces, rules');
  const [first, ...rest] = JSON.parse(kitpress(['list', '--json']).stdout);
  expect(first).toMatchObject({ id: 'axe-man', options: { headStart: { flag: '--head-start', default: 1 } } });
  expect(rest.map(({ id }) => id)).toEqual(expect.arrayContaining(['footsteps', 'walk-like-an-egyptian']));
});

test('has help with ranges, defaults and examples, and a version', () => {
  expect(kitpress(['--version']).stdout).toBe(`${version}\n`);
  for (const name of ['list', 'print', 'check', 'referee', 'playtest']) {
    expect(kitpress([name, '--help']).stdout).toMatch(
      new RegExp(`^Usage: kitpress ${name}.*Examples:\n  kitpress ${name}`, 's'),
    );
  }
  expect(kitpress(words('print axe-man --help')).stdout.replace(/\s+/g, ' ')).toContain('from 6 to 1000. Default: 30.');
});
