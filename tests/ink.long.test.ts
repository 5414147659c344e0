import { describe, expect, test } from 'vitest';
import { orderFor, pdfOf } from './support/kits.ts';
import { meanDarkness, pagePixels } from './support/pdf.ts';
import { raceOrder, STARTERS, starterText } from './support/race.ts';

const isGrey = ({ data }) => data.every((value, at) => at % 4 > 1 || Math.abs(value - data[at + 1]) <= 2);

describe.each([
  ['axe-man', { preset: 'family' }],
  ['axe-man', { length: 100, layout: 'spiral', players: 8, 'axe-every': 2, paper: 'letter' }],
  ['axe-man', { length: 100, layout: 'spiral', players: 8, 'axe-every': 2, paper: 'letter', theme: 'meadow' }],
  ['footsteps', { marks: 21 }],
  ['axe-man', { kit: 'one-sheet', preset: 'family', paper: 'letter', group: 4 }],
  ['axe-man', { kit: 'one-sheet', preset: 'family', players: 8, 'axe-every': 2, theme: 'meadow' }],
  ['footsteps', { kit: 'one-sheet', preset: 'quick', paper: 'letter' }],
  ['walk-like-an-egyptian', { kit: 'one-sheet', players: 4, paper: 'letter' }],
  ['walk-like-an-egyptian', { players: 4, paper: 'letter' }],
  ['walk-like-an-egyptian', { players: 4, style: 'corners', square: '57mm' }],
  ['snakes-and-ladders', { theme: 'woods', paper: 'letter' }],
  ['times-tables', { theme: 'woods', paper: 'letter', kit: 'one-sheet' }],
])('%s %o', (game, settings) => {
  test.each([
    ['colour', 0.25],
    ['grey', 0.25],
    // A page of black text alone is over 6% dark.
    ['saver', 0.09],
  ])('in %s is at most %d dark on every sheet', async (ink, limit) => {
    const job = [[], { ...settings, ink }];
    const order = STARTERS.includes(game) ? raceOrder(starterText(game), ...job) : await orderFor(game, ...job);
    const pages = await pagePixels(await pdfOf(order), 5);
    const darkness = pages.map(meanDarkness);
    expect(Math.max(...darkness)).toBeLessThanOrEqual(limit);
    expect(Math.min(...darkness)).toBeGreaterThan(0.003);
    expect(pages.every(isGrey)).toBe(ink !== 'colour');
  });
});
