/** A designer's own words and pictures on a race's sheets, in what the built program prints. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pagePixels, pageTexts, placedTexts } from './support/pdf.ts';
import { raceText, starterText } from './support/race.ts';

/** Beside the page is `rouge.png`, which is all one red. */
function print(page, ...args) {
  const folder = scratchFolder();
  const red = new PNG({ width: 60, height: 40 });
  for (let at = 0; at < red.data.length; at += 4) red.data.set([250, 0, 0, 255], at);
  writeFileSync(join(folder, 'rouge.png'), PNG.sync.write(red));
  writeFileSync(join(folder, 'jeu.md'), typeof page === 'string' ? page : raceText(page));
  const paper = args.includes('--paper') ? [] : ['--paper', 'a4'];
  const { status, stderr } = kitpress(['print', 'jeu.md', ...args, ...paper, '-o', 'jeu.pdf'], { cwd: folder });
  expect(status, stderr).toBe(0);
  return readFileSync(join(folder, 'jeu.pdf'));
}

const wordsOf = async (bytes) => (await pageTexts(bytes)).flat().join(' ').replace(/\s+/g, ' ');

test.each(['board', 'answers'])('marks and line breaks keep their form on the %s', async (part) => {
  const spaces = {
    2: ['', '7<sup>é</sup> ou H<sub>ü</sub>', 'a'],
    4: ['', 'Elle **và** ici', 'b'],
    6: ['', 'ñ<br>ø', 'c'],
  };
  const texts = await placedTexts(print({ length: 8, spaces }, part));
  const find = (words) => texts.find(({ text }) => text === words);
  expect(find('é').y).toBeGreaterThan(find('ü').y + find('é').size * 0.4);
  expect(find('và').font).not.toBe(find('Elle').font);
  expect(find('ñ').y - find('ø').y).toBeGreaterThan(find('ñ').size);
});

test('a designer’s words share one size, which is larger than that of any number', async () => {
  const sums = ['7 × 3', '12 × 11', '9 ÷ 3', '4 − 1'];
  const spaces = Object.fromEntries(sums.map((sum, index) => [index + 11, ['', sum, '1']]));
  const texts = await placedTexts(print({ length: 24, spaces }, 'board'));
  const sizes = (pattern) => texts.filter(({ text }) => pattern.test(text)).map(({ size }) => size);
  const [own, numbers] = [sizes(/\d\s[×÷−]\s\d/), sizes(/^\d+$/)];
  expect([own.length, new Set(own).size, numbers.length]).toEqual([4, 1, 24]);
  expect(own[0]).toBeGreaterThan(Math.max(...numbers) * 1.2);
});

test('a space holds 120 characters, and the key tells players to do what it says', async () => {
  const says =
    'Raconte au groupe un repas que tu as préparé, dis qui l’a mangé avec toi, et ce que chacun en a pensé à la fin du dîner.';
  const words = await wordsOf(print({ length: 8, spaces: { 3: ['', says] } }, 'board'));
  expect(says).toHaveLength(120);
  expect(words).toContain(says);
  expect(words).toMatch(/Read out your space/);
});

test('an answer is not broken while its question has room to wrap', async () => {
  const spaces = { 3: ['', 'Quelle est la capitale politique de la Côte d’Ivoire ?', 'Yamoussoukro'] };
  expect(await wordsOf(print({ length: 8, spaces }, 'answers'))).toContain('Yamoussoukro');
});

/** The area in mm² whose colour passes the test. */
async function areaOf(bytes, passes) {
  const [{ data }] = await pagePixels(bytes, 2);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (passes(data[at], data[at + 1], data[at + 2])) count++;
  return count / 4;
}
const isRed = (red, green, blue) => red > 235 && green < 20 && blue < 20;

test.each(['snake', 'grid'])(
  'on a %s, a picture prints in place of its description, and no link covers it',
  async (layout) => {
    const page = (does) => ({
      length: 24,
      layout,
      spaces: { 14: [does, '![un carré](rouge.png) rouge'], 20: 'go to 2', 7: 'go to 21' },
    });
    const [linked, alone] = [
      print(page('go to 3'), 'board', '--space', '26'),
      // Any link makes a grid's words smaller, and so its pictures larger.
      print({ ...page('back 3'), spaces: { 1: 'go to 2', 14: page('back 3').spaces[14] } }, 'board', '--space', '26'),
    ];
    expect(await wordsOf(linked)).not.toContain('carré');
    expect(await areaOf(alone, isRed)).toBeGreaterThan(40);
    expect((await areaOf(linked, isRed)) / (await areaOf(alone, isRed))).toBeCloseTo(1, 1);
  },
);

test('a picture stands beside the title, and one behind the board is pale', async () => {
  expect(await areaOf(print({ picture: 'rouge.png' }, 'board'), isRed)).toBeGreaterThan(150);
  const behind = print({ background: 'rouge.png' }, 'board');
  expect(await areaOf(behind, isRed)).toBe(0);
  expect(
    await areaOf(behind, (red, green, blue) => red > 245 && green === blue && green > 160 && green < 200),
  ).toBeGreaterThan(10_000);
});

test.each(['board', 'answers', 'rules'])('a page’s colour is the accent of its %s', async (part) => {
  const bytes = print({ front: 'colour: "#0000c8"', spaces: { 3: ['', 'Où ?', 'Là'] } }, part);
  expect(
    await areaOf(bytes, (red, green, blue) => red < 10 && green < 10 && Math.abs(blue - 200) < 10),
  ).toBeGreaterThan(10);
});

test('links that are paths are explained as arrows, and not as snakes or ladders', async () => {
  const words = await wordsOf(print({ links: 'paths', spaces: { 4: 'go to 12', 20: 'go to 7' } }, 'board'));
  expect([/Arrow/.test(words), /Snake|Ladder/.test(words)]).toEqual([true, false]);
});

test('a page’s time is printed for the most players that it names', async () => {
  expect(await wordsOf(print(starterText('goose'), 'rules'))).toContain('5 to 15 minutes');
});

test('one sheet says all that there is to fetch', async () => {
  const page = { length: 12, front: 'components: [dix étoiles]', prose: '## What you need\n\n- Ein Würfelbecher' };
  expect(await wordsOf(print(page, '--kit', 'one-sheet'))).toMatch(
    /Ein Würfelbecher.*You also need .* and dix étoiles/,
  );
});

test('a short game’s rules and pieces share a sheet', async () => {
  const sheets = (await pageTexts(print(starterText('blank')))).map((texts) => texts.join(' '));
  expect(sheets).toEqual([expect.stringContaining('START'), expect.stringMatching(/Winning.*Player 4/)]);
});

test('a class’s answers are slips, several to a sheet', async () => {
  const sheets = await pageTexts(print(starterText('times-tables'), 'answers', '--group', '28'));
  expect(sheets.map((texts) => texts.filter((text) => text === '144').length)).toEqual([3, 3, 1]);
});

test.each([
  [50, 'snake', ['board']],
  [78, 'grid', ['--kit', 'one-sheet']],
])('a quiz of %i spaces as a %s takes one sheet of Letter, as it does of A4', async (length, layout, args) => {
  const page = { length, layout, spaces: { [`1-${length - 1}`]: ['', '7 × 8', '56'] } };
  for (const paper of ['a4', 'letter']) expect(await pageTexts(print(page, ...args, '--paper', paper))).toHaveLength(1);
});
