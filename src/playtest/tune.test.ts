import { expect, test } from 'vitest';
import { rulesFor } from '../../tests/support/play.ts';
import { requireGame } from '../games/index.ts';
import { worded } from '../text/message.ts';
import { canBalance, missedAims } from './balance.ts';
import { complete } from './job.ts';
import { playtest } from './playtest.ts';
import { tune } from './tune.ts';

const play = requireGame('axe-man');
const { presets } = play;
const job = (set, tuning = {}, preset = {}) =>
  tune(play, rulesFor('axe-man', { ...preset, ...set }), Object.keys(set), { balance: true, minutes: null, ...tuning });
const inWords = (messages) => messages.map((each) => worded(each));
function tuned(...settings) {
  const { options, messages, misses } = complete(job(...settings));
  return { options, messages: inWords(messages), misses: inWords(misses) };
}
const retest = (options) => complete(playtest(play, options, { games: 8000, seed: 99 }));

function expectBalanced(options) {
  const [anyCaught, firstRoundCatch, allCaught] = retest(options).measures.map(({ share }) => share);
  expect(anyCaught).toBeGreaterThanOrEqual(0.5);
  expect(firstRoundCatch).toBeLessThanOrEqual(0.03);
  expect(allCaught).toBeLessThanOrEqual(options.players === 2 ? 0.45 : 0.25);
}

test.each(['quick', 'family', 'epic'])('the %s preset meets the three aims, so balancing leaves it be', (id) => {
  const { options } = presets.find((preset) => preset.id === id);
  expectBalanced(rulesFor('axe-man', options));
  expect(tuned({}, {}, options)).toMatchObject({ options, messages: ['The board is balanced as it stands.'] });
});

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
  [12, 3],
  [12, 8],
  [30, 4],
  [60, 6],
  [120, 3],
])('%i spaces can be balanced for %i players', (length, players) => {
  const { options, misses } = tuned({ length, players });
  expect({ ...options, misses }).toMatchObject({ length, players, misses: [] });
  expectBalanced(options);
});

test('it changes few options, says which, and always the same', () => {
  expect(tuned({ players: 8 }).messages).toEqual(['Balanced with --axe-start middle.']);
  expect(tuned({ length: 40 })).toEqual(tuned({ length: 40 }));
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
  expect(messages[0]).toBe(`Chose --length ${options.length}: about 15 minutes.`);
  expect(options.axeStart).toBe(balance ? 'middle' : 'behind');
});

test('a time out of reach gives the nearest, and says so', () => {
  expect(tuned({}, { minutes: 1, balance: false }).messages).toEqual([
    'Chose --length 6: about 2 minutes, the nearest to 1 that was found.',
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
  expect(() => tuned({ players: 1 })).toThrow(/one player/);
  expect(() => tuned({ length: 30 }, { minutes: 15 })).toThrow(/one or the other/);
  const footsteps = tune(requireGame('footsteps'), rulesFor('footsteps'), [], { balance: true, minutes: null });
  expect(() => complete(footsteps)).toThrow(/leave out --balance/);
});
