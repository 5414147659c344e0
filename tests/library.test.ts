/** The package's exports, as built, and the program held to them. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../lib/library.js';
import { kitpress, scratchFolder } from './support/cli.ts';
import { OWN_PAGE } from './support/pages.ts';
import { pageTexts } from './support/pdf.ts';

const { checkPage, listGames, makePdf, makeSvg, playtest, Refusal, referee } = library;
const flagsOf = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
const jsonOf = (args, input) => JSON.parse(kitpress([...args, '--json'], { input }).stdout);

test('every released export is there', () => {
  const released = ['Refusal', 'checkPage', 'listGames', 'makePdf', 'makeSvg', 'playtest', 'referee'];
  expect(Object.keys(library)).toEqual(expect.arrayContaining(released));
});

test.each([
  ['axe-man', 'pieces', { names: 'João,Anaïs，Ёжик', players: 3 }, ['João', 'Anaïs', 'Ёжик']],
  ['egyptian', 'overlay', { square: '2⅛ in', title: 'Ψυχή “à” Åre' }, ['Ψυχή “à” Åre']],
  ['axe-man', 'one-sheet', { kit: 'one-sheet', names: 'João,Ёжик' }, ['João', 'Ёжик', 'Winning']],
  ['footsteps', 'results', { group: 31, title: 'Ψυχή 4Б' }, ['Ψυχή 4Б']],
  ['footsteps', 'rules', { paper: '21×29,7 cm' }, []],
])('the program and the library give the same bytes for %s %s %o', async (game, part, own, words) => {
  const settings = { paper: 'a4', ...own };
  const { bytes, sheets } = await makePdf(game, { ...settings, parts: [part] });
  const printed = kitpress(['print', game, part, ...flagsOf(settings), '-o', '-']);
  expect(Buffer.compare(printed.bytes, bytes)).toBe(0);
  const texts = await pageTexts(bytes);
  expect(texts).toHaveLength(sheets);
  expect(texts.flat()).toEqual(expect.arrayContaining(words));
});

test.each([
  ['2⅛ in', '53.975mm'],
  ['2¼″', '57.15mm'],
  ['2¼”', '57.15mm'],
])('the program reads a square of %s as %s', async (typed, square) => {
  const cwd = scratchFolder();
  kitpress(['print', 'egyptian', 'overlay', '--square', typed, '-o', 'board.svg'], { cwd });
  const { text } = await makeSvg('egyptian', 'overlay', { square, paper: 'a4' });
  expect(readFileSync(join(cwd, 'board.svg'), 'utf8') === text).toBe(true);
});

test('the other exports give what the commands give as JSON', async () => {
  const record = 'Раунд;Анна;João\n1;20;18\n2;５;9\n“3”;4−2\n';
  expect(referee('footsteps', Buffer.from(record))).toEqual(jsonOf(['referee', 'footsteps', '-'], record));
  expect(referee('footsteps', record)).toMatchObject({ legal: true, turns: 3 });
  expect(referee('axe-man', '6 axe')).toMatchObject({ result: 'all-caught', winner: null });
  expect(playtest('axe-man', { games: 200, headStart: 3 })).toEqual(
    jsonOf(['playtest', 'axe-man', '--games=200', '--head-start=3']),
  );
  expect(listGames()).toEqual(jsonOf(['list']));
  expect(await checkPage('-', OWN_PAGE)).toEqual(jsonOf(['check', '-'], OWN_PAGE).pages[0]);
});

test('bad input is a Refusal that names its option, and warnings are sentences', async () => {
  const refused = await makePdf('axe-man', { length: 5 }).catch((error) => error);
  expect(refused).toBeInstanceOf(Refusal);
  expect(refused).toMatchObject({ option: 'length', message: expect.stringMatching(/^--length must be/) });
  const { warnings } = await makeSvg('axe-man', 'board', { leap: 5 });
  expect(warnings).toEqual([expect.stringMatching(/^--leap has no effect/)]);
});

test('a strict TypeScript program compiles against the declarations', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/kitpress'), 'junction');
  writeFileSync(
    join(cwd, 'use.mts'),
    `import { makePdf, playtest, referee } from 'kitpress';
    import type { Figures, GameListing, PageReport, Pdf, Ruling, Settings, Svg } from 'kitpress';
    export const blob = new Blob([(await makePdf('axe-man')).bytes]);
    export const results: [Figures, Ruling] = [playtest('axe-man'), referee('axe-man', '3')];
    export type Others = [GameListing, PageReport, Pdf, Settings, Svg];`,
  );
  const flags = '--noEmit --strict --skipLibCheck --module nodenext --target es2022 use.mts'.split(' ');
  const { status, stdout } = spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags], {
    cwd,
  });
  expect({ status, errors: String(stdout) }).toEqual({ status: 0, errors: '' });
});

test('the library’s types need no other file', () => {
  expect(readFileSync(new URL('../lib/library.d.ts', import.meta.url), 'utf8')).not.toMatch(/^import |\bimport\(/m);
});
