import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { orderFor } from '../../../../tests/support/kits.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { refusalOf } from '../../../../tests/support/words.ts';
import { seatLook } from '../../../drawing/seats.ts';
import { makeKit } from '../../../kit/kit.ts';
import { playtest } from '../../../library.ts';
import { defaultsOf } from '../../../options/read.ts';
import { FOLD_LINE } from '../../../print/part.ts';
import { Refusal } from '../../../text/message.ts';
import { kitOptions, presets, ruleOptions } from '../options.ts';
import { drawPad } from './score-pad.ts';
import { littleTrack } from './score-table.ts';

const declared = { ...ruleOptions, ...kitOptions };
const padOf = (options = {}, context = contextFor()) => drawPad({ ...defaultsOf(declared), ...options }, context);
const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);
/** Player 1's first score sheet. */
const firstOf = ({ specimen }) => ({ ...specimen, width: (specimen.width - 7) / 2, shapes: specimen.shapes[0].shapes });
const roundsOn = (sheet) => textsOf(sheet).filter(({ text, face }) => /^\d+$/.test(text) && face === 'regular');

function padUnlessRefused(options, context) {
  try {
    return padOf(options, context);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

test.each(['a4', 'letter'])('the usual pad is one page of %s, with 18 rows of 7 mm or more', (paper) => {
  for (const marks of [3, 5, 7]) {
    const context = contextFor({ paper });
    const { sheets: pages, specimen } = padOf({ marks }, context);
    expect(context.warnings).toEqual([]);
    expect(pages).toHaveLength(1);
    expect(wordsOn(pages[0]).filter((word) => word === '18')).toHaveLength(2);
    const [first, second] = roundsOn(specimen);
    expect(second.box.y - first.box.y).toBeGreaterThanOrEqual(7);
  }
});

const nineInTen = (rules) => playtest('footsteps', { ...rules, games: 4000, seed: 7 }).p90Turns;

test.each([
  { marks: 9, points: 30 },
  { marks: 11, points: 100, minBid: 1 },
  { marks: 15, points: 20 },
  { marks: 21, points: 300 },
])('with %o a pad has rows for 9 games in 10, and says how to carry on', (rules) => {
  const pad = padOf(rules);
  expect(roundsIn(pad).at(-1)).toBeGreaterThanOrEqual(nineInTen(rules));
  for (const page of pad.sheets) expect(wordsOn(page).join(' ')).toContain('Turn over and carry on.');
  expect(roundsIn(padOf({ ...rules, rounds: 18 }))).toEqual(twice(18));
});

test('a sheet has the starting points, names, date, result and the reminder for its lowest bid', () => {
  const words = wordsOn(padOf({ points: 123, minBid: 1 }, contextFor({ names: ['Ann', 'Ben'] })).specimen).join(' ');
  for (const wanted of ['123 123', 'Ann', 'against Ben', 'Date', 'I won I lost We drew', 'Write 1 or more']) {
    expect(words).toContain(wanted);
  }
});

test('a little track has player 1’s symbol on the left and player 2’s on the right', () => {
  const ends = littleTrack(9, 40).shapes.filter(({ kind }) => kind === 'group');
  expect(ends.map(({ shapes }) => shapes[0].d)).toEqual([seatLook(0).symbol, seatLook(1).symbol]);
  expect(ends.map(({ transform }) => transform[4])).toEqual([3, 37]);
});

test.each([
  [{}, 1],
  [{ perPage: '4', rounds: 12 }, 1],
  [{ perPage: '1', rounds: 60 }, 2],
])('with %o each flap reaches past the bids that it hides', (options, flaps) => {
  const sheet = firstOf(padOf(options));
  const folds = sheet.shapes
    .filter(({ dash }) => dash === FOLD_LINE.dash)
    .map(({ d }) => Number.parseFloat(d.slice(1)));
  expect(folds).toHaveLength(flaps);
  const middles = textsOf(sheet).flatMap(({ text, box }) => (text === 'bid' ? box.x + box.width / 2 : []));
  for (const [index, fold] of folds.entries()) {
    const flap = index ? sheet.width - fold : fold;
    const [mine, theirs] = middles.slice(2 * index);
    expect(flap).toBeGreaterThan(Math.abs((mine + theirs) / 2 - fold));
  }
});

test('a pad repeats the same drawings, and single sheets alternate between the players', () => {
  expect(new Set(padOf({ pages: 100 }).sheets).size).toBe(1);
  expect(padOf({ pages: 100 }).sheets).toHaveLength(100);
  expect(padOf({ perPage: '1' }).sheets).toHaveLength(2);
  const singles = padOf({ perPage: '1', pages: 3 }).sheets;
  expect(singles.map(({ alt }) => alt.slice(0, 8))).toEqual(['Player 1', 'Player 2', 'Player 1']);
  expect(singles[2]).toBe(singles[0]);
});

test.each(['a4', 'letter'])('%s holds 60 rounds at 1 a page, and 12 at 4 a page', (paper) => {
  expect(roundsOn(firstOf(padOf({ rounds: 60, perPage: '1' }, contextFor({ paper }))))).toHaveLength(60);
  expect(roundsOn(padOf({ rounds: 12, perPage: '4' }, contextFor({ paper })).sheets[0])).toHaveLength(48);
});

test.each([{ paper: 'a5' }, { paper: 'a4', largePrint: true }, { paper: 'letter', largePrint: true }])(
  'with only %o the default pad keeps its rounds at 1 a page, and says so',
  (settings) => {
    const context = contextFor(settings);
    expect(padOf({}, context).sheets).toHaveLength(2);
    expect(context.warnings).toEqual([expect.stringContaining('have 18 rounds at 1 a page')]);
  },
);

const numbersOn = (drawing) => roundsOn(drawing).map(({ text }) => Number(text));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
/** Each round, once for each player. */
const twice = (last) => upTo(last).flatMap((round) => [round, round]);
const roundsIn = ({ specimen }) => numbersOn(specimen).sort((a, b) => a - b);

test('large print on A5 still prints, with the rounds running on over more sheets', () => {
  const context = contextFor({ paper: 'a5', largePrint: true });
  const pad = padOf({}, context);
  expect(pad.sheets.map(numbersOn)).toEqual([upTo(9), upTo(9), upTo(18).slice(9), upTo(18).slice(9)]);
  expect(context.warnings).toEqual([expect.stringContaining('run on over 2 score sheets, at 1 a page')]);
});

test.each(['a4', 'letter'])('on %s, rounds that were not chosen give way, but never to too few for a game', (paper) => {
  for (const { options } of presets) {
    for (const [change, settings] of [
      [{ perPage: '4' }, {}],
      [{}, { largePrint: true }],
    ]) {
      const context = contextFor({ paper, ...settings });
      const rounds = roundsIn(padOf({ ...options, ...change }, context));
      expect(rounds).toEqual(twice(rounds.at(-1)));
      expect(rounds.at(-1)).toBeGreaterThanOrEqual(nineInTen(options));
      expect(context.warnings).toHaveLength(1);
    }
  }
});

test('rounds that were chosen are all printed', () => {
  expect(roundsIn(padOf({ rounds: 30 }, contextFor({ largePrint: true })))).toEqual(twice(30));
});

test('a pad that was chosen is refused, with both ways out', async () => {
  const order = await orderFor('footsteps', ['score-sheet'], { perPage: 4, rounds: 20, paper: 'a4' });
  expect(refusalOf(() => makeKit(order))).toBe(
    '20 rounds at 4 a page are too tight for handwriting on this paper. Use --per-page 2 or --rounds 15.',
  );
});

test('any pad is legible and has room to write in, or is refused', () => {
  const words = (most) => fc.string({ unit: fc.constantFrom(...'WЖi '), maxLength: most, size: 'max' });
  const pads = fc.record({
    marks: fc.integer({ min: 1, max: 10 }).map((half) => 2 * half + 1),
    points: fc.constantFrom(1, 40, 999),
    minBid: fc.constantFrom(0, 1),
    rounds: fc.oneof(fc.constant(null), fc.integer({ min: 5, max: 60 })),
    perPage: fc.constantFrom('1', '2', '4'),
  });
  const jobs = fc.record({
    paper: fc.constantFrom('a5', 'a4', 'a3', 'letter', 'legal', '120x150mm'),
    largePrint: fc.boolean(),
    title: words(60),
    names: fc.array(words(24), { maxLength: 2 }),
  });
  fc.assert(
    fc.property(pads, jobs, (asked, settings) => {
      const context = contextFor(settings);
      const pad = padUnlessRefused(asked, context);
      if (!pad) return;
      const [{ width, height }] = pad.sheets;
      expect(Object.values(context.areas)).toContainEqual({
        width: expect.closeTo(width),
        height: expect.closeTo(height),
      });
      for (const drawing of [pad.specimen, pad.sheets[0]]) {
        expect(textFaults(drawing, { smallest: settings.largePrint ? 16 : 9 })).toEqual([]);
      }
      const [first, second] = roundsOn(pad.specimen);
      expect(second.box.y - first.box.y).toBeGreaterThanOrEqual(6.9 - 1e-6);
      const rounds = roundsIn(pad);
      expect(rounds).toEqual(twice(asked.rounds ?? rounds.at(-1)));
    }),
    runs(80),
  );
});
