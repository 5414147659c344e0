import { describe, expect, test } from 'vitest';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { OWN_WORDS, orderFor } from '../../tests/support/kits.ts';
import { english, refusalOf } from '../../tests/support/words.ts';
import { overlap } from '../drawing/geometry.ts';
import { games } from '../games/index.ts';
import { proseOf } from '../rulebook/check/prose.ts';
import { plainText, statesRules } from '../rulebook/page.ts';
import { tailor } from '../rulebook/tailor/index.ts';
import { makeKit } from './kit.ts';

const bare = (words) => words.replace(/\s/g, '');
const orderOf = (id, settings) => orderFor(id, [], { kit: 'one-sheet', ...settings });

async function sheetOf(id, settings) {
  const order = await orderOf(id, settings);
  const kit = makeKit(order);
  const { sheets, spots } = kit.parts[0].artwork;
  const texts = textsOf(sheets[0]);
  const words = texts.map(({ text }) => text);
  return { order, kit, sheet: sheets[0], spots, texts, words, warnings: kit.warnings.map((each) => english(each)) };
}

const adviceFor = (id, settings) => refusalOf(() => sheetOf(id, settings));

const PRESETS = games.flatMap(({ id, presets }) => presets.map((preset) => [id, { preset: preset.id }]));
const FITTING = [
  ...PRESETS.filter(([, { preset }]) => preset !== 'epic'),
  ['axe-man', { preset: 'family', theme: 'meadow', players: 8, ...OWN_WORDS[0] }],
  ['axe-man', { length: 20, axeStart: 'middle', stride: 3, axeEvery: 5, players: 1 }],
  ['footsteps', OWN_WORDS[1]],
  ['egyptian', { players: 3, ...OWN_WORDS[0] }],
];

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each(FITTING)(
    '%s %o is one upright side, with the page’s rules and nothing overlapping',
    async (id, settings) => {
      const { order, kit, sheet, spots, texts, words } = await sheetOf(id, { ...settings, paper });
      expect(kit.sheets).toHaveLength(1);
      expect(sheet).toMatchObject(kit.format.areas.upright);
      // A long name is smaller on its counter.
      expect(textFaults(sheet, { mayShrink: (text) => text.startsWith('Щ') })).toEqual([]);
      expect(words.join(' ')).not.toMatch(/glue/i);

      const page = tailor(order.page, order.game, order.options, 'one-sheet');
      const rules = proseOf(
        page.sections.filter(statesRules).flatMap(({ blocks }) => blocks.filter(({ alt }) => !alt)),
      );
      expect(rules.length).toBeGreaterThan(8);
      for (const { runs } of rules) expect(bare(words.join(''))).toContain(bare(plainText(runs)));

      const boxes = Object.values(spots);
      const rulesTop = texts.find(({ text }) => text === 'Setup').box.y;
      expect(Math.max(...boxes.map(({ y, height }) => y + height))).toBeLessThan(rulesTop);
      expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(
        id.includes('egypt') ? 17 : 20 - 1e-9,
      );
      // Round spaces on a bend share the corners of their boxes, so it is their middles that must be clear.
      const middles = boxes.map(({ x, y, width, height }) => ({
        x: x + width * 0.15,
        y: y + height * 0.15,
        width: width * 0.7,
        height: height * 0.7,
      }));
      expect(middles.filter((a) => middles.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    },
  );
});

test('the rules are those of this very board', async () => {
  const said = async (id, settings) => (await sheetOf(id, settings)).words.join(' ').replace(/\s+/g, ' ');
  const family = await said('axe-man', { preset: 'family' });
  for (const rule of ['4 spaces behind Start', 'forward 9 spaces', 'must be ahead']) expect(family).toContain(rule);
  expect(await said('axe-man', { preset: 'original' })).not.toMatch(/leaps|ahead/);
  expect(await said('footsteps', { preset: 'quick' })).toMatch(/start with 20 points.*number from 1 /);
  expect(await said('egyptian', { players: 2 })).not.toContain('never jump');
  expect(await said('egyptian', { players: 3 })).toContain('never jump');
});

test.each([
  [{ preset: 'quick' }, 2, 8],
  [{ preset: 'classic' }, 1, 18],
  [{ preset: 'long' }, 1, 29],
  [{ rounds: 5 }, 2, 5],
])(
  'Footsteps %o has room for %i games of %i rounds, under one flap for each player',
  async (settings, count, rounds) => {
    const { words, texts, warnings } = await sheetOf('footsteps', { ...settings, paper: 'a4' });
    const timesOf = (wanted) => words.filter((text) => text === String(wanted)).length;
    expect([timesOf(rounds), timesOf(rounds + 1)]).toEqual([2 * count, 0]);
    expect(timesOf('Fold this flap down to hide your bid.')).toBe(2);
    // Only the names at the track's ends are on their sides, to face their players.
    expect(texts.filter(({ matrix }) => Math.abs(matrix[1]) > 0.1).map(({ text }) => text)).toEqual([
      'Player 1',
      'Player 2',
    ]);
    expect(warnings).toEqual([]);
  },
);

describe('a game that does not fit', () => {
  test('is told the length that does, and the paper that would', async () => {
    const advice = await adviceFor('axe-man', { preset: 'epic', paper: 'letter' });
    const [, length, paper] = /--length (\d+) or less, or use --paper (\w+), or use --kit full/.exec(advice);
    for (const cure of [{ length, paper: 'letter' }, { paper }]) {
      expect((await sheetOf('axe-man', { preset: 'epic', ...cure })).kit.sheets).toHaveLength(1);
    }
    await adviceFor('axe-man', { preset: 'epic', paper: 'letter', length: Number(length) + 1 });
  });

  test.each([
    ['axe-man', { preset: 'quick', space: 40 }, /leave out --space/],
    ['footsteps', { rounds: 60 }, /leave out --rounds/],
    ['footsteps', { marks: 21 }, /--marks \d+ or less/],
    ['egyptian', { square: 40 }, /leave out --square/i],
    ['egyptian', { largePrint: 'yes' }, /leave out --large-print, or use --paper a3/i],
  ])('%s %o is told what to change', async (id, settings, advice) => {
    expect(await adviceFor(id, settings)).toMatch(new RegExp(advice, 'i'));
  });
});

test('a size that was chosen is kept, and an option that has no use is named', async () => {
  expect((await sheetOf('egyptian', { square: 16 })).spots.a1.width).toBe(16);
  expect((await sheetOf('axe-man', { length: 12, space: 22 })).spots[3].width).toBe(22);
  expect((await sheetOf('footsteps', { pages: 9 })).warnings).toEqual(['--pages has no effect with --kit one-sheet.']);
});

test('the foot gives no size that gave way', async () => {
  const { kit, spots } = await sheetOf('egyptian', { preset: 'own-board' });
  expect(spots.a1.width).toBeLessThan(25);
  expect(kit.format.footText.settings).toBe('Players 4 · A4 paper');
});

test('large print sets the rules at 16 pt', async () => {
  for (const { id } of games) {
    const { texts, sheet } = await sheetOf(id, {
      paper: 'a3',
      largePrint: 'yes',
      ...(id === 'axe-man' && { length: 12 }),
    });
    expect(texts.find(({ text }) => text.startsWith('Put ')).size).toBeCloseTo((16 * 25.4) / 72);
    expect(textFaults(sheet)).toEqual([]);
  }
});

test('a group has a sheet a table and the results, and --rulings adds the rules once', async () => {
  const partsIn = async (settings) =>
    makeKit(await orderOf('footsteps', { preset: 'quick', ...settings })).sheets.map(({ alt }) => alt.split(' · ')[0]);
  expect(await partsIn({ group: 6 })).toEqual(['Whole game', 'Whole game', 'Whole game', 'Results sheet']);
  expect(await partsIn({ group: 4, rulings: 'yes' })).toEqual(['Whole game', 'Whole game', 'Rules', 'Results sheet']);
  const board = await orderFor('footsteps', ['track'], { kit: 'one-sheet' });
  expect(refusalOf(() => makeKit(board))).toMatch(/no part called track.*--kit full/);
});
