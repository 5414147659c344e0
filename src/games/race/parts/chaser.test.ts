import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contextFor, textsOf } from '../../../../tests/support/drawings.ts';
import { raceOrder, racePage, raceText, SHARK } from '../../../../tests/support/race.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { englishIn, pseudo } from '../../../../tests/support/words.ts';
import { inset, overlap } from '../../../drawing/geometry.ts';
import { drawParts } from '../../../kit/kit.ts';
import { defaultsOf } from '../../../options/read.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';

function drawn(page, id, changes = {}, context = contextFor()) {
  const { game } = racePage(page);
  const options = { ...defaultsOf({ ...game.ruleOptions, ...game.kitOptions }), ...changes };
  return game.parts.find((part) => part.id === id).draw(options, context);
}

const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);

test('in any layout and theme, the lane has a whole space for each number, clear of the rest and of the seams', () => {
  const any = fc.record({
    length: fc.integer({ min: 6, max: 70 }),
    start: fc.integer({ min: -20, max: 5 }).filter(Boolean),
    layout: fc.constantFrom('snake', 'spiral', 'grid'),
    theme: fc.constantFrom('meadow', 'woods', 'party', 'plain'),
  });
  fc.assert(
    fc.property(any, ({ start, ...keys }) => {
      const { spots, seams, drawing } = drawn({ ...keys, chaser: `{name: Żółw, start: ${start}, pace: 1}` }, 'board');
      const numbers = Object.keys(spots)
        .map(Number)
        .sort((a, b) => a - b);
      expect([numbers[0], numbers.length]).toEqual([Math.min(0, start), keys.length + 1 - Math.min(0, start)]);
      const words = wordsOn(drawing);
      for (const number of numbers.filter((each) => each < 0)) {
        const { x, y, width, height } = spots[number];
        expect(words).toContain(`−${-number}`);
        expect(width).toBeGreaterThanOrEqual(17);
        expect(Math.min(x, y, drawing.width - x - width, drawing.height - y - height)).toBeGreaterThan(0);
        expect(seams.x.filter((seam) => seam > x && seam < x + width)).toEqual([]);
        expect(seams.y.filter((seam) => seam > y && seam < y + height)).toEqual([]);
        const core = (each) => inset(spots[each], spots[each].width * 0.15);
        expect(numbers.filter((other) => other !== number && overlap(core(number), core(other)))).toEqual([]);
      }
    }),
    runs(24),
  );
});

test('every space where a playtest finds a catch is a spot to shade', () => {
  const { game } = racePage(SHARK);
  const { danger } = complete(playtest(game, defaultsOf(game.ruleOptions), { games: 50 }));
  expect(Object.keys(drawn(SHARK, 'board').spots)).toEqual(expect.arrayContaining(['-3', ...Object.keys(danger)]));
});

test('the chaser has a standee and a counter, with its own picture where the page gives one', () => {
  const { pieces } = drawn({ chaser: '{name: Żółw, picture: 🐢, pace: 2}' }, 'pieces');
  const its = pieces.filter((piece) => wordsOn(piece).includes('Żółw'));
  expect(its.map((piece) => wordsOn(piece).filter((text) => text === '🐢').length)).toEqual([2, 1]);
});

test('the page’s players are on their pieces, unless the order names others', () => {
  const page = { front: 'players: 2', tokens: '{Zoë: 🦄, Noah: 🦊}' };
  const words = drawn(page, 'pieces', {}, contextFor({ names: ['', 'Ava'] })).pieces.flatMap(wordsOn);
  const counts = ['Zoë', '🦄', 'Ava', '🦊', 'Noah'].map((word) => words.filter((each) => each === word).length);
  expect(counts).toEqual([3, 3, 3, 3, 0]);
});

test('one sheet has its counter and says where it starts, and a class has it at every size of table', () => {
  const parts = (settings) => drawParts(raceOrder(raceText(SHARK), [], settings)).parts;
  const [sheet] = parts({ kit: 'one-sheet' })[0].artwork.sheets;
  expect(wordsOn(sheet).join(' ').replaceAll('\u00a0', ' ')).toContain('the Shark starts on space −3');
  const sets = parts({ group: 5 }).filter(({ id }) => id === 'pieces');
  expect(sets.map(({ artwork }) => artwork.pieces.filter((piece) => wordsOn(piece).includes('Shark')).length)).toEqual([
    2, 2,
  ]);
});

describe('a row of Throws', () => {
  const throws = { 2: ['back 3', 'Ω Hund'], 5: 'miss 2 turns' };
  const chance = (dice, context) =>
    wordsOn(drawn({ dice, throws }, 'pieces', {}, context).pieces.at(-1))
      .join(' ')
      .replaceAll('\u00a0', ' ');

  test.each(['d6', 'd7', 'd12'])('is on its face of a %s, in its own words or else ours', (dice) => {
    expect(chance(dice)).toMatch(/2 3 Ω Hund.* 5 Miss 2 turns/);
    expect(englishIn(chance(dice, { ...contextFor(), say: pseudo }), 'Hund')).toEqual([]);
  });

  test('is on no face of two dice, since it is about their total', () => {
    expect(chance('2d6')).not.toMatch(/Hund|Miss/);
  });
});
