import { Refusal } from '../options/refusal.ts';
import { missedAims, shortfall } from './aims.ts';
import type { Job } from './job.ts';
import type { Balancing, Playable } from './playable.ts';
import { type Report, reportOf } from './report.ts';
import { simulate, type Tally } from './simulate.ts';
import { estimate } from './statistics.ts';

export interface Balanced<Options> {
  /** Whole, so that nothing made from them depends on the search. */
  options: Options;
  /** From games that played no part in choosing the board. */
  report: Report;
  /** A sentence for each aim missed: none unless no board passed. */
  misses: string[];
}

/** A run of games, looked at after each stage so that a poor board is dropped early. Its seed is fixed. */
interface Test {
  seed: number;
  stages: readonly number[];
  /** How many margins of error inside each aim a board must end, to pass. */
  room: number;
}

const SCREENING: Test = { seed: 101, stages: [50, 200, 1000], room: 0 };
const CONFIRMATION: Test = { seed: 202, stages: [2000, 8000], room: 2 };
const RUN_OFF: Test = { seed: 303, stages: [1500], room: 0 };
const LAST_LOOK: Test = { seed: 404, stages: [8000], room: 0 };
const FINALISTS = 8;

/** The part of the progress bar that the shortlist fills; the run-off has the rest. */
const SEARCH = 0.8;

interface Examined<Options> {
  options: Options;
  tally: Tally;
  passed: boolean;
  /** The worst shortfall, scaled so that aims near 0 and near a half compare fairly. */
  distance: number;
}

export function requireBalancing<Options>(
  { balancing }: Playable<Options, unknown>,
  option: string,
): Balancing<Options> {
  if (balancing) return balancing;
  throw new Refusal(`This game has no board to tune; leave out --${option}.`, option);
}

/**
 * Finds the first board on the game's shortlist that meets its aims with keen players, and then meets them again on
 * fresh seeds; failing that, the nearest. `fixed` names the options that the user set. The result is always the same.
 */
export function* balance<Options, State>(
  playable: Playable<Options, State>,
  start: Options,
  fixed: readonly string[] = [],
): Job<Balanced<Options>> {
  const balancing = requireBalancing(playable, 'balance');
  const obstacle = balancing.obstacle(start);
  if (obstacle) throw new Refusal(obstacle.message, obstacle.key);
  const keys = playable.study?.measures.map(({ key }) => key) ?? [];

  function* examine(options: Options, { seed, stages, room }: Test, done: number): Job<Examined<Options>> {
    const { tally, runTo } = simulate(playable, options, 'keen', seed);
    const gaps = (): { gap: number; margin: number; scale: number }[] =>
      balancing.aims(options).map((aim) => {
        const { share, margin } = estimate(tally.held[keys.indexOf(aim.key)] ?? 0, tally.games);
        return { gap: shortfall(aim, share), margin, scale: Math.sqrt(aim.share * (1 - aim.share)) };
      });
    for (const games of stages) {
      for (const _ of runTo(games)) yield { done };
      if (gaps().some(({ gap, margin }) => gap > (room > 0 ? 0 : margin))) break;
    }
    const passed = tally.games === stages.at(-1) && gaps().every(({ gap, margin }) => gap + room * margin <= 0);
    return { options, tally, passed, distance: Math.max(...gaps().map(({ gap, scale }) => gap / scale)) };
  }

  function conclude({ options, tally }: Examined<Options>): Balanced<Options> {
    const report = reportOf(playable, tally);
    return { options, report, misses: missedAims(playable, options, report) };
  }

  const shortlist = balancing.shortlist(start, fixed);
  const failed: Examined<Options>[] = [];
  for (const [index, change] of shortlist.entries()) {
    const done = (SEARCH * index) / shortlist.length;
    const screened = yield* examine({ ...start, ...change }, SCREENING, done);
    const examined = screened.passed ? yield* examine(screened.options, CONFIRMATION, done) : screened;
    if (examined.passed) return conclude(examined);
    failed.push(examined);
  }

  const finalists: Examined<Options>[] = [];
  for (const { options } of failed.sort((a, b) => a.distance - b.distance).slice(0, FINALISTS)) {
    finalists.push(yield* examine(options, RUN_OFF, SEARCH + ((1 - SEARCH) * finalists.length) / (FINALISTS + 1)));
  }
  const nearest = finalists.reduce((a, b) => (b.distance < a.distance ? b : a));
  return conclude(yield* examine(nearest.options, LAST_LOOK, 1 - (1 - SEARCH) / (FINALISTS + 1)));
}
