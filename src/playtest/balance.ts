import { type Message, message, Refusal, refusal } from '../text/message.ts';
import type { Job } from './job.ts';
import { type Report, reportOf } from './report.ts';
import { simulate, type Tally } from './simulate.ts';
import { estimate } from './statistics.ts';
import type { Aim, Balancing, Testable } from './study.ts';

/** How far a share falls short of an aim: negative where it meets the aim with room to spare. */
export function shortfall({ bound, share: aimed }: Aim, share: number): number {
  return bound === 'at least' ? aimed - share : share - aimed;
}

/** Whether the game has balancing, and it can work on these options. */
export function canBalance<Options>({ balancing }: Testable<Options, unknown>, options: Options): boolean {
  return balancing !== undefined && balancing.obstacle(options) === null;
}

/** A message for each aim that a report on keen players misses. None means that the board is balanced. */
export function missedAims<Options>(
  { balancing }: Testable<Options, unknown>,
  options: Options,
  report: Report,
): Message[] {
  return (balancing?.aims(options) ?? []).flatMap((aim) => {
    const found = report.measures.find(({ key }) => key === aim.key);
    if (!found || shortfall(aim, found.share) <= 0) return [];
    return message('aim-missed', { label: found.label, share: found.share, bound: aim.bound, aim: aim.share });
  });
}

export interface Balanced<Options> {
  /** Whole, so that nothing made from them depends on the search. */
  options: Options;
  /** From games that played no part in choosing the board. */
  report: Report;
  /** A message for each aim missed: none unless no board passed. */
  misses: Message[];
}

/** A run of games, looked at after each stage so that a poor board is dropped early. Its seed is fixed. */
interface Test {
  seed: number;
  stages: readonly number[];
  /** How many margins of error inside each aim a board must end, to pass. */
  clearance: number;
}

const SCREENING: Test = { seed: 101, stages: [50, 200, 1000], clearance: 0 };
const CONFIRMATION: Test = { seed: 202, stages: [2000, 8000], clearance: 2 };
const RUN_OFF: Test = { seed: 303, stages: [1500], clearance: 0 };
const LAST_LOOK: Test = { seed: 404, stages: [8000], clearance: 0 };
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
  { balancing }: Testable<Options, unknown>,
  option: string,
): Balancing<Options> {
  if (balancing) return balancing;
  throw refusal('nothing-to-tune', { key: option }, option);
}

/**
 * Finds the first board on the game's shortlist that meets its aims with keen players, and then meets them again on
 * fresh seeds; failing that, the nearest. `fixed` names the options that the user set. The result is always the same.
 */
export function* balance<Options, State>(
  game: Testable<Options, State>,
  start: Options,
  fixed: readonly string[] = [],
): Job<Balanced<Options>> {
  const balancing = requireBalancing(game, 'balance');
  const obstacle = balancing.obstacle(start);
  if (obstacle) throw new Refusal(obstacle.reason, obstacle.key);
  const keys = game.study?.measures.map(({ key }) => key) ?? [];

  function* examine(options: Options, { seed, stages, clearance }: Test, done: number): Job<Examined<Options>> {
    const { tally, runTo } = simulate(game, options, 'keen', seed);
    const gaps = (): { gap: number; margin: number; scale: number }[] =>
      balancing.aims(options).map((aim) => {
        const { share, margin } = estimate(tally.held[keys.indexOf(aim.key)] ?? 0, tally.games);
        return { gap: shortfall(aim, share), margin, scale: Math.sqrt(aim.share * (1 - aim.share)) };
      });
    for (const games of stages) {
      for (const _ of runTo(games)) yield { done };
      if (gaps().some(({ gap, margin }) => gap > (clearance > 0 ? 0 : margin))) break;
    }
    const passed = tally.games === stages.at(-1) && gaps().every(({ gap, margin }) => gap + clearance * margin <= 0);
    return { options, tally, passed, distance: Math.max(...gaps().map(({ gap, scale }) => gap / scale)) };
  }

  function conclude({ options, tally }: Examined<Options>): Balanced<Options> {
    const report = reportOf(game, tally);
    return { options, report, misses: missedAims(game, options, report) };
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
