import { expect, test } from 'vitest';
import { expectBalanced, expectChase, inWords, job, play, retest, tuned } from '../../tests/support/balancing.ts';
import { rulesFor } from '../../tests/support/play.ts';
import { refusalOf } from '../../tests/support/words.ts';
import { requireGame } from '../games/index.ts';
import { canBalance, missedAims } from './balance.ts';
import { complete } from './job.ts';
import { tune } from './tune.ts';

const { presets } = play;

test.each(['quick', 'family', 'epic'])(
  'the %s preset is a balanced chase from close behind, so balancing leaves it be',
  (id) => {
    const { options } = presets.find((preset) => preset.id === id);
    expectChase(rulesFor('axe-man', options));
    expect(options.headStart).toBeLessThanOrEqual(5);
    expect(tuned({}, {}, options)).toMatchObject({ options, messages: ['The board is balanced as it stands.'] });
  },
);

test.each(['quick', 'family', 'epic'])('on the %s preset, catches fall all along the path', (id) => {
  const rules = rulesFor('axe-man', presets.find((preset) => preset.id === id).options);
  const { danger } = retest(rules);
  const between = (from, to) =>
    Object.entries(danger).reduce(
      (sum, [spot, { share }]) => sum + (Number(spot) >= from && Number(spot) < to ? share : 0),
      0,
    );
  const [half, last] = [rules.length / 2, rules.length - 1];
  const all = between(-rules.headStart, rules.length);
  expect(between(last, rules.length) / all).toBeLessThan(0.3);
  expect(between(0, half) / all).toBeGreaterThan(0.25);
  expect(between(half, last) / all).toBeGreaterThan(0.25);
});

test('the original rules miss the aim for the first round', () => {
  const rules = rulesFor('axe-man');
  expect(inWords(missedAims(play, rules, retest(rules)))).toContainEqual(
    expect.stringMatching(/^The first round has a catch in 4\d\.\d% of games; the aim is at most 3%\.$/),
  );
});

test.each([
  [12, 2],
  [12, 8],
  [20, 3],
  [30, 4],
  [60, 6],
])('%i spaces for %i players get a balanced chase, from close behind', (length, players) => {
  const { options, messages } = tuned({ length, players });
  expect(options).toMatchObject({ length, players, axeStart: 'behind' });
  expect(options.headStart).toBeLessThanOrEqual(5);
  expect(messages).toEqual([expect.stringMatching(/^Balanced with/)]);
  expectChase(options);
});

test.each([
  [12, 3],
  [120, 3],
])('%i spaces for %i players have no chase, so balancing keeps to the aims and says so', (length, players) => {
  const { options, messages, misses } = tuned({ length, players });
  expect({ ...options, misses }).toMatchObject({ length, players, misses: [] });
  expect(expectBalanced(options)).toBeGreaterThan(0.3);
  expect(messages[1]).toMatch(/^The last space has a catch in \d\d\.\d% of games; no balanced board was found/);
});

test('a long head start gives way to a short one, and the answer is always the same', () => {
  const { options } = tuned({}, {}, { headStart: 11, axeEvery: 9, leap: 8 });
  expect(options.headStart).toBeLessThanOrEqual(5);
  expect(tuned({ length: 40 })).toEqual(tuned({ length: 40 }));
});

test.each([
  [{ length: 45, players: 5 }, {}],
  [{ length: 45, players: 8, axeStart: 'middle' }, { headStart: 1 }],
  [
    { length: 45, players: 8, axeEvery: 0 },
    { axeStart: 'middle', headStart: 1, leap: 3 },
  ],
  [{ length: 6, players: 8 }, {}],
])('balancing the first preset with %j leaves no option without effect', (set, expected) => {
  const { options } = tuned(set, {}, presets[0].options);
  expect(options).toMatchObject({ ...set, ...expected });
  expect(options.axeEvery).toBeLessThan(options.length);
  expect(options.axeStart === 'behind' || options.headStart === 1).toBe(true);
  expect(options.axeEvery > 0 || options.leap === 3).toBe(true);
});

test('options that the user set are kept, and kept in effect where a board allows', () => {
  const set = { players: 8, headStart: 6, stride: 3 };
  const { options } = tuned(set);
  expect(options).toMatchObject({ ...set, axeStart: 'behind' });
  expectBalanced(options);
});

test('where no board passes, it gives the nearest and names the aim missed', () => {
  const set = { axeStart: 'behind', headStart: 1 };
  const { options, messages, misses } = tuned(set);
  expect(options).toMatchObject(set);
  expect(messages).toEqual([expect.stringContaining('the nearest is'), ...misses]);
  expect(misses[0]).toContain('first round');
});

test.each([true, false])('--minutes picks the length, with balance %s', (balance) => {
  const { options, messages } = tuned({}, { minutes: 15, balance });
  expect(Math.abs(retest(options).minutes - 15)).toBeLessThan(1);
  expect(messages[0]).toMatch(
    new RegExp(`^Chose --length ${options.length}: 15 minutes on average. Most games take \\d+ to \\d+ minutes.$`),
  );
  expect(options.axeEvery > 0).toBe(balance);
});

test('--minutes says when the mean misleads, and what cures it', () => {
  const [chosen, misleading, cure] = tuned({}, { minutes: 30, balance: false }).messages;
  expect(chosen).toMatch(/Most games take 1 to (45|50) minutes\.$/);
  expect(misleading).toMatch(/^The mean of 30 minutes misleads.* a quarter end within [45] minutes\.$/);
  expect(cure).toContain('balance the board');
});

test('a time out of reach gives the nearest, and says so', () => {
  expect(tuned({}, { minutes: 1, balance: false }).messages).toEqual([
    'Chose --length 6: 2 minutes on average, the nearest to 1 that was found. Most games take 1 to 3 minutes.',
  ]);
});

test('progress only goes forward', () => {
  const shown = [...job({ axeStart: 'behind' }, { minutes: 8 })].map(({ done }) => done);
  expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  expect(shown.at(-1)).toBeGreaterThan(0);
  expect(shown.at(-1)).toBeLessThanOrEqual(1);
});

test('what cannot be tuned is refused', () => {
  expect([1, 2].map((players) => canBalance(play, rulesFor('axe-man', { players })))).toEqual([false, true]);
  expect(refusalOf(() => tuned({ players: 1 }))).toMatch(/one player/);
  expect(refusalOf(() => tuned({ length: 30 }, { minutes: 15 }))).toMatch(/one or the other/);
  const footsteps = tune(requireGame('footsteps'), rulesFor('footsteps'), [], { balance: true, minutes: null });
  expect(refusalOf(() => complete(footsteps))).toMatch(/leave out --balance/);
});
