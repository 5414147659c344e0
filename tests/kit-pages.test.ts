/** A page with a kit and a spreadsheet, through the built program and the library. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makePdf, makeSvg } from '../lib/library.js';
import { kitpress, scratchFolder } from './support/cli.ts';
import { kitText, tableText } from './support/kit-pages.ts';
import { pageTexts } from './support/pdf.ts';

const ITEMS = [
  'cards: Boats\nfrom: boats.csv\nback: Harbour',
  'tokens: Coins',
  'dice: Wind',
  'pad: Score',
  'grid: Sea\nsize: 4x4\nsquare: 30mm',
];
const BODY = [
  '## Playing\n\nSail, and the richest wins.\n\n',
  tableText('Coins', ['Copies|Text', '5|Ducat']),
  tableText('Wind', ['Copies|Text', '3|Calm', '3|Gale']),
  tableText('Score', ['Category', 'Cargo', '**Total**']),
].join('');

function harbour(csv = 'Copies;Name;Text;Notes\r\n2;Żaglówka;Gain 2, then stop;secret\r\n', items = ITEMS) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'harbour.md'), kitText(items, BODY));
  writeFileSync(join(cwd, 'boats.csv'), csv);
  return { cwd, file: join(cwd, 'harbour.md') };
}

test('every part is printed, and then the rules without the parts’ tables', async () => {
  const { bytes, status, stderr } = kitpress(['print', 'harbour.md', '-o', '-'], harbour());
  expect(status, stderr).toBe(0);
  const pages = (await pageTexts(bytes)).map(String);
  for (const word of ['Żaglówka', 'Ducat', 'Gale', 'Cargo']) expect(pages.slice(0, -1).join()).toContain(word);
  expect(pages.at(-1)).toContain('Sail');
  expect(pages.at(-1)).not.toContain('Ducat');
  expect(pages.join()).not.toContain('secret');
});

test('a duplex deck is counted in sheets of paper, and is to be printed on both sides', () => {
  const { stdout } = kitpress('print harbour.md boats --backs duplex --copies 2'.split(' '), harbour());
  expect(stdout).toContain('2 sheets of A4');
  expect(stdout).toContain('Wrote harbour-boats-a4.pdf. Print it at actual size (100%), on both sides');
});

test('the library takes the page, its parts and their options', async () => {
  const { file } = harbour();
  const pad = await makePdf(file, { parts: 'score', pages: 3, names: ['Zoë'], backOffset: '1,0' });
  expect([pad.sheets, pad.warnings]).toEqual([3, [expect.stringContaining('--back-offset has no effect')]]);
  expect(String((await pageTexts(pad.bytes))[0])).toContain('Zoë');
  const widthAt = async (square) => Number(/width="([\d.]+)mm"/.exec((await makeSvg(file, 'sea', { square })).text)[1]);
  expect((await widthAt('40mm')) - (await widthAt(undefined))).toBeCloseTo(40);
});

test.each([
  ['Name,Colour\nRaft,bleu', 'In "boats.csv", row 2, column "Colour": "bleu" is not a colour.'],
  ['Name,Picture\nRaft,raft.png', 'In "boats.csv", row 2, column "Picture": '],
])('a bad cell in %j is told, and there is no PDF', (csv, words) => {
  const folder = harbour(csv);
  const { status, stderr } = kitpress(['print', 'harbour.md', '-o', 'out.pdf'], folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(existsSync(join(folder.cwd, 'out.pdf'))).toBe(false);
});

test('a spreadsheet outside the page’s folder is read only with --root', () => {
  const { cwd } = harbour();
  mkdirSync(join(cwd, 'pages'));
  writeFileSync(join(cwd, 'pages/deck.md'), kitText(['cards: Boats\nfrom: ../boats.csv']));
  expect(kitpress(['check', 'pages/deck.md'], { cwd }).stdout).toContain("outside the page's folder");
  const { status, stdout } = kitpress(['check', 'pages/deck.md', '--root', '.'], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringContaining('not how it plays')]);
});
