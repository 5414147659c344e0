import { complete } from '../../../playtest/job.ts';
import { simulate } from '../../../playtest/simulate.ts';
import { quantileOf } from '../../../playtest/statistics.ts';
import { keen } from '../engine/bots.ts';
import { engine } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';

const GAMES = 1000;
/** A little over 9 in 10, since so few games may be out by 2 in 100. */
const SHARE = 0.92;
/** Twice what 9 games in 10 take under any options. */
const MOST_ROUNDS = 200;
export const FEWEST_ROUNDS = 5;

/** The rounds within which 9 simulated games in 10 end. */
export function roundsNeeded(rules: RuleOptions): number {
  const game = { engine, bots: [{ name: 'keen', create: keen }], turnLimit: () => MOST_ROUNDS };
  const { tally, runTo } = simulate(game, rules, 'keen', 1);
  complete(runTo(GAMES));
  return Math.max(FEWEST_ROUNDS, quantileOf(tally.lengths, GAMES, SHARE));
}
