/** What gives way, and what must not, when an order meets its paper. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { queryOf } from '../src/kit/order.ts';
import { kitpress, printed, scratchFolder } from './support/cli.ts';
import { OWN_WORDS, orderFor, sheetsFor } from './support/kits.ts';
import { pageTexts } from './support/pdf.ts';

test('four names leave the Family board on one sheet of Letter', async () => {
  const { bytes } = printed(
    'axe-man board --preset family --paper letter --names Alexandria,Bartholomew,Christopher,Dominique',
  );
  expect(await pageTexts(bytes)).toHaveLength(1);
});

test.each(games)('titles and names never change how many sheets $id takes', async ({ id }) => {
  for (const settings of [{ paper: 'letter' }, { paper: 'a5', largePrint: true }]) {
    const plain = await sheetsFor(id, [], settings);
    expect(plain).toBeGreaterThan(1);
    for (const words of OWN_WORDS) expect(await sheetsFor(id, [], { ...settings, ...words }), words.title).toBe(plain);
  }
});

test.each([
  [{ 'per-page': 4, paper: 'letter' }, 'run on over 2 score sheets, at 4 a page'],
  [{ preset: 'long', 'large-print': 'yes', paper: 'a4' }, 'run on over 2 score sheets, at 1 a page'],
  [{ preset: 'long', 'per-page': 4, paper: 'a4' }, 'run on over 2 score sheets'],
  [{ rounds: 60, paper: 'a4' }, 'have 60 rounds at 1 a page'],
])('score sheets with %o give way with a note, and their link does the same', async (settings, note) => {
  const run = (entries) =>
    printed(`footsteps score-sheet ${entries.map(([name, text]) => `--${name}=${text}`).join(' ')}`);
  const typed = run(Object.entries(settings));
  expect(typed).toMatchObject({ status: 0, stderr: expect.stringContaining(note) });
  const linked = run([...new URLSearchParams(queryOf(await orderFor('footsteps', [], settings)))]);
  expect(linked.bytes.equals(typed.bytes)).toBe(true);
});

test('a pad of one page at one a page still has a sheet for each player, as its SVG does', async () => {
  const { bytes, stderr } = printed('footsteps score-sheet --pages 1 --per-page 1 --names Zoë,Ben');
  expect((await pageTexts(bytes)).map((texts) => texts.find((text) => text.startsWith('against')))).toEqual([
    'against Ben',
    'against Zoë',
  ]);
  expect(stderr).toContain('so the pad has 2 and not 1');
  const file = join(scratchFolder(), 'pad.svg');
  kitpress(['print', 'footsteps', 'score-sheet', '--pages=1', '--per-page=1', '-o', file]);
  expect(readFileSync(file, 'utf8')).toContain('2 blank score sheets to cut apart, for each player in turn');
});
