import { choice, integer, type ValuesOf } from '../options/declare.ts';
import { defaultsOf } from '../options/read.ts';
import type { Job } from './job.ts';
import type { Playable } from './playable.ts';
import { type Report, reportOf } from './report.ts';
import { simulate } from './simulate.ts';

export const playtestOptions = {
  games: integer({ label: 'Games', help: 'How many games to simulate.', min: 1, max: 10_000_000, default: 20_000 }),
  seed: integer({ label: 'Seed', help: 'The same seed gives the same answer.', min: 0, max: 2 ** 32 - 1, default: 1 }),
  bots: choice({
    label: 'Simulated players',
    help: 'Keen players try to win. Random ones pick evenly among the legal moves.',
    choices: { keen: 'Keen', random: 'Random' },
    default: 'keen',
  }),
};

export type Trial = ValuesOf<typeof playtestOptions>;

interface PlaytestProgress {
  done: number;
  /** The figures from the games so far. */
  report(): Report;
}

/** Simulates games. For the figures at once: `complete(playtest(game.play, options, { games: 2000 }))`. */
export function* playtest<Options, State>(
  playable: Playable<Options, State>,
  options: Options,
  trial: Partial<Trial> = {},
): Job<Report, PlaytestProgress> {
  const { games, seed, bots } = { ...defaultsOf<Trial>(playtestOptions), ...trial };
  const { tally, runTo } = simulate(playable, options, bots, seed);
  const report = (): Report => reportOf(playable, tally);
  for (const _ of runTo(games)) yield { done: tally.games / games, report };
  return report();
}
