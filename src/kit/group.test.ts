import { describe, expect, test } from 'vitest';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { orderFor } from '../../tests/support/kits.ts';
import { english, refusalOf } from '../../tests/support/words.ts';
import { presetOptions } from '../games/game.ts';
import { games } from '../games/index.ts';
import { playtest } from '../library.ts';
import { seatGroup, tableCount } from './group.ts';
import { drawParts, makeKit, sheetCount, soleDrawing } from './kit.ts';

const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);
const timesOn = (sheets, words) => sheets.flatMap(wordsOn).filter((text) => text === words).length;

test('everyone has a seat at the fewest tables, and nobody is left at one too small for a game', () => {
  for (const game of games) {
    const { min = 2, max = 2 } = game.ruleOptions.players?.control ?? {};
    for (let players = min; players <= max; players++) {
      for (let people = 2; people <= 200; people++) {
        const seating = seatGroup(game, { ...presetOptions(game), players }, people);
        const { sizes, sharing } = seating;
        expect(sizes.reduce((sum, { count, seats }) => sum + count * seats, sharing)).toBe(people);
        expect(sharing).toBe(players === 2 ? people % 2 : 0);
        expect(tableCount(seating)).toBe(Math.ceil((people - sharing) / players));
        expect(sizes.at(-1).seats).toBeGreaterThanOrEqual(Math.max(Math.min(2, players), sizes[0].seats - 1));
        expect(sizes.map(({ options }) => game.engine(options).seats)).toEqual(sizes.map(({ seats }) => seats));
      }
    }
  }
});

test.each(['a4', 'letter'])('32 people at the Axe-Man take at most 16 sheets of %s', async (paper) => {
  const order = await orderFor('axe-man', [], { preset: 'family', group: 32, paper });
  const kit = makeKit(order);
  const on = (part) => kit.sheets.filter(({ alt }) => alt.startsWith(part));
  expect(kit.sheets.length).toBeLessThanOrEqual(16);
  expect(order.say(sheetCount(kit, order))).toMatch(/ for 8 tables$/);
  expect(timesOn(on('Board'), 'START')).toBe(8);
  expect(timesOn(on('Rules'), 'Winning')).toBe(1);
  expect(on('Results sheet')).toHaveLength(1);
  expect(kit.warnings).toEqual([]);
  // A standee has two faces and a counter one, and each sheet holds whole sets.
  expect(timesOn(on('Pieces'), 'Player 4')).toBe(8 * 3);
  for (const sheet of on('Pieces')) expect(timesOn([sheet], 'Player 1')).toBe(timesOn([sheet], 'Axe-Man'));
});

test('a smaller table gets parts made for it, and is told of', async () => {
  const kit = makeKit(await orderFor('egyptian', ['overlay'], { players: 4, group: 11, names: 'Zoë' }));
  expect(kit.warnings.map((each) => english(each))).toEqual([
    '11 people play at 2 tables of 4 and 1 table of 3.',
    '--group is 11, which leaves 10 places with no name.',
  ]);
  expect(['Player 1', 'Player 3', 'Player 4'].map((name) => timesOn(kit.sheets, name))).toEqual([3, 3, 2]);
  expect(kit.format.footText.settings).toMatch(/^Tables of up to 4/);
});

describe('the results sheet', () => {
  const resultsFor = async (id, settings) => drawParts(await orderFor(id, ['results'], settings)).parts[0].artwork;

  test('has the playtest’s figures, all below the fold', async () => {
    const [sheet] = (await resultsFor('axe-man', { preset: 'family', group: 32 })).sheets;
    const { anyCaught, allCaught, seatWins } = playtest('axe-man', { preset: 'family', games: 2000 });
    const figures = textsOf(sheet).filter(({ text }) => text.endsWith('%)'));
    expect(figures.map(({ text }) => Number.parseFloat(text))).toEqual(
      [anyCaught, allCaught, seatWins[0], seatWins[3]].map((share) => Math.round(Math.round(share * 2000) / 20) / 10),
    );
    // On this board the first round all but never has a catch.
    expect(wordsOn(sheet).join(' ')).not.toContain('first round');
    const advice = textsOf(sheet).find(({ text }) => text.includes('fold the answers'));
    expect(Math.min(...figures.map(({ box }) => box.y))).toBeGreaterThan(advice.box.y + 10);
  });

  test.each([
    ['axe-man', { group: 200, players: 1, length: 6, paper: 'letter', largePrint: 'yes', title: 'W'.repeat(60) }],
    ['axe-man', { group: 30, length: 6, paper: 'a5' }],
    ['footsteps', { group: 31, preset: 'quick' }],
  ])('of %s %o is one sheet, with every word whole and clear', async (id, settings) => {
    const { sheets } = await resultsFor(id, settings);
    expect(sheets).toHaveLength(1);
    expect(textFaults(sheets[0])).toEqual([]);
    expect(wordsOn(sheets[0]).join(' ')).not.toContain('…');
  });
});

test('what a group cannot have is refused, with what to change', async () => {
  const boards = await orderFor('axe-man', ['board'], { group: 8 });
  expect(refusalOf(() => soleDrawing(drawParts(boards), boards))).toMatch(/leave out --group/);
  expect(refusalOf(() => makeKit({ ...boards, game: undefined, parts: [] }))).toMatch(/no board or pieces.*--group/);
  const crowd = await orderFor('axe-man', ['board'], { group: 200, players: 1, length: 90, space: 60 });
  expect(refusalOf(() => makeKit(crowd))).toMatch(/over the limit.*smaller --group/);
  const lone = await orderFor('axe-man', ['results']);
  expect(refusalOf(() => makeKit(lone))).toMatch(/no part called results.*--group/);
});
