import { type Message, optionNamed, Refusal, refusal } from '../text/message.ts';
import { distanceFrom, type Estimates, mayMeet, missOf, surelyMeets, type TableAim } from './aims.ts';
import type { Job } from './job.ts';
import { type Report, reportOf } from './report.ts';
import { simulate, type Tally } from './simulate.ts';
import { estimate } from './statistics.ts';
import type { Balancing, Testable } from './study.ts';

/** Whether the game has balancing, and it can work on these options. */
export function canBalance<Options>({ balancing }: Testable<Options, unknown>, options: Options): boolean {
  return balancing !== undefined && balancing.obstacle(options) === null;
}

/**
 * A message for each aim that a report on keen players misses. None means that the board is balanced. Given `seats`,
 * each message names that size of table.
 */
export function missedAims<Options>(
  { balancing }: Testable<Options, unknown>,
  options: Options,
  report: Report,
  seats = 0,
): Message[] {
  return (balancing?.aims(options) ?? []).flatMap((aim) => missOf('playtest.aim-missed', aim, report, seats) ?? []);
}

export interface Balanced<Options> {
  /** Whole, so that nothing made from them depends on the search. */
  options: Options;
  /** From the last games that the board played, at its first size of table. */
  report: Report;
  /** A message for each aim missed: none unless no board passed. */
  misses: Message[];
  /** Where the board meets the aims, but no board met the preference as well. */
  missedPreference: Message | null;
}

/** A run of games, looked at after each stage so that a board's fate is settled early. Its seed is fixed. */
interface Test {
  seed: number;
  stages: readonly number[];
}

const SCREENING: Test = { seed: 101, stages: [20, 50, 120, 300, 800] };
const CONFIRMATION: Test = { seed: 202, stages: [2000, 6000, 15_000, 40_000] };
/** Where no board passes, fewer and fewer of the nearest play more and more games. */
const RUN_OFFS: readonly (Test & { boards: number })[] = [
  { seed: 303, stages: [200], boards: 60 },
  { seed: 404, stages: [1500], boards: 6 },
  { seed: 606, stages: [8000], boards: 1 },
];

/** Limits in simulated turns, which hold a search to the same boards on every machine. */
const MOST_TURNS = { preferred: 24_000_000, nearMisses: 30_000_000, test: 5_000_000 };

/** So many boards that failed only the preference get a second look. */
const NEAR_MISSES = 12;

/** Where on the progress bar each part of the search begins. */
const DONE = { nearMisses: 0.7, others: 0.75, runOffs: 0.9 };

interface Examined<Options> {
  options: Options;
  /** For each size of table. */
  tables: { options: Options; tally: Tally }[];
  estimates: Estimates;
}

function nearestFirst<Board extends Examined<unknown>>(boards: Board[], aims: readonly TableAim[]): Board[] {
  return boards.toSorted((a, b) => distanceFrom(aims, a.estimates) - distanceFrom(aims, b.estimates));
}

export function requireBalancing<Options>(
  { balancing }: Testable<Options, unknown>,
  option: string,
): Balancing<Options> {
  if (balancing) return balancing;
  throw refusal('playtest.nothing-to-tune', { option: optionNamed(option) }, option);
}

/**
 * Finds the first preferred board that meets the aims and the preference with keen players, and meets them again on
 * fresh seeds; failing that, one that meets the aims; failing that, the nearest. `fixed` names the options that the
 * user set. In a class, `seats` has each size of table, and the one board must serve them all. The result is always the same.
 */
export function* balance<Options, State>(
  game: Testable<Options, State>,
  start: Options,
  fixed: readonly string[] = [],
  seats: readonly number[] = [],
): Job<Balanced<Options>> {
  const balancing = requireBalancing(game, 'balance');
  const obstacle = balancing.obstacle(start);
  if (obstacle) throw new Refusal(obstacle.reason, obstacle.key);
  const atTables = (options: Options): Options[] =>
    seats.length > 0 ? seats.map((players) => ({ ...options, players })) : [options];
  const aims = atTables(start).flatMap((options, table) => balancing.aims(options).map((aim) => ({ ...aim, table })));
  const preferences = atTables(start).map((_, table) => ({ ...balancing.preference, table }));
  const keys = game.study?.measures.map(({ key }) => key) ?? [];
  const failed: Examined<Options>[] = [];
  let spent = 0;
  let done = 0;

  function* examine(options: Options, wanted: TableAim[], { seed, stages }: Test): Job<Examined<Options>> {
    const tables = atTables(options).map((each) => ({ options: each, ...simulate(game, each, 'keen', seed) }));
    const tallies = tables.map(({ tally }) => tally);
    const estimates: Estimates = ({ key, table }) => {
      const { held, games } = tallies[table] as Tally;
      return estimate(held[keys.indexOf(key)] ?? 0, games);
    };
    const turns = (): number => Math.max(...tallies.map((tally) => tally.turns));
    for (const games of stages) {
      for (const { runTo } of tables) for (const _ of runTo(games)) yield { done };
      if (!mayMeet(wanted, estimates) || surelyMeets(wanted, estimates) || turns() > MOST_TURNS.test) break;
    }
    spent += turns();
    return { options, tables, estimates };
  }

  /** Tries boards in order until one passes or the search has played `most` turns. The bar moves on to `until`. */
  function* firstToPass(
    boards: Partial<Options>[],
    wanted: TableAim[],
    most: number,
    until: number,
  ): Job<Examined<Options> | null> {
    const from = done;
    for (const [index, changes] of boards.entries()) {
      if (spent > most) break;
      done = from + (until - from) * Math.max(index / boards.length, spent / most);
      const screened = yield* examine({ ...start, ...changes }, wanted, SCREENING);
      const hopeful = mayMeet(wanted, screened.estimates);
      const examined = hopeful ? yield* examine(screened.options, wanted, CONFIRMATION) : screened;
      if (hopeful && surelyMeets(wanted, examined.estimates)) return examined;
      failed.push(examined);
    }
    done = until;
    return null;
  }

  function nearMisses(): Options[] {
    const dull = failed.filter(({ estimates }) => mayMeet(aims, estimates) && !mayMeet(preferences, estimates));
    return nearestFirst(dull, preferences)
      .slice(0, NEAR_MISSES)
      .map(({ options }) => options);
  }

  function* nearest(): Job<Examined<Options>> {
    let field = failed;
    for (const runOff of RUN_OFFS) {
      const entrants = nearestFirst(field, aims).slice(0, runOff.boards);
      field = [];
      for (const { options } of entrants) field.push(yield* examine(options, aims, runOff));
      done += (1 - DONE.runOffs) / RUN_OFFS.length;
    }
    return field[0] as Examined<Options>;
  }

  const { preferred, others } = balancing.shortlists(start, fixed);
  const { options, tables } =
    (yield* firstToPass(preferred, [...aims, ...preferences], MOST_TURNS.preferred, DONE.nearMisses)) ??
    (yield* firstToPass(nearMisses(), aims, MOST_TURNS.nearMisses, DONE.others)) ??
    (yield* firstToPass(others, aims, Number.POSITIVE_INFINITY, DONE.runOffs)) ??
    (yield* nearest());
  const reports = tables.map((table) => reportOf(game, table.options, 'keen', table.tally));
  const missed = (code: Parameters<typeof missOf>[0], wanted: TableAim[]): Message[] =>
    wanted.flatMap((aim) => missOf(code, aim, reports[aim.table] as Report, seats[aim.table] ?? 0) ?? []);
  const misses = missed('playtest.aim-missed', aims);
  const [missedPreference = null] = misses.length > 0 ? [] : missed('playtest.preference-missed', preferences);
  return { options, report: reports[0] as Report, misses, missedPreference };
}
