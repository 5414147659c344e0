/** Tuning the Axe-Man's board, and trying the result on a seed that no search uses. */
import { expect } from 'vitest';
import { requireGame } from '../../src/games/index.ts';
import { complete } from '../../src/playtest/job.ts';
import { playtest } from '../../src/playtest/playtest.ts';
import { tune } from '../../src/playtest/tune.ts';
import { rulesFor } from './play.ts';
import { english } from './words.ts';

export const play = requireGame('axe-man');
export const job = (set, tuning = {}, preset = {}) =>
  tune(play, rulesFor('axe-man', { ...preset, ...set }), Object.keys(set), { balance: true, minutes: null, ...tuning });
export const inWords = (messages) => messages.map((each) => english(each));
export function tuned(...settings) {
  const { options, messages, misses } = complete(job(...settings));
  return { options, messages: inWords(messages), misses: inWords(misses) };
}
export const retest = (options) => complete(playtest(play, options, { games: 20_000, seed: 99 }));

export function expectBalanced(options) {
  const [anyCaught, firstRoundCatch, allCaught, lastSpaceCatch] = retest(options).measures.map(({ share }) => share);
  expect(anyCaught).toBeGreaterThanOrEqual(0.5);
  expect(firstRoundCatch).toBeLessThanOrEqual(0.03);
  expect(allCaught).toBeLessThanOrEqual(options.players === 2 ? 0.45 : 0.25);
  return lastSpaceCatch;
}

export const expectChase = (options) => expect(expectBalanced(options)).toBeLessThanOrEqual(0.3);
