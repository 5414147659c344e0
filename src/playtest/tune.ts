import { about, automatic, integer, toggle, type Values, type ValuesOf } from '../options/declare.ts';
import { aboutMinutes, minutesBetween } from '../text/amounts.ts';
import { listOf, type Message, message, optionNamed, refusal, type Slot, settingNamed } from '../text/message.ts';
import { type Balanced, balance, requireBalancing } from './balance.ts';
import type { Job } from './job.ts';
import { simulate } from './simulate.ts';
import type { Testable } from './study.ts';
import { type Time, timeOf } from './time.ts';

export const tuningOptions = {
  balance: toggle({
    ...about('playtest.option.balance'),
  }),
  minutes: automatic(
    message('playtest.option.minutes.automatic'),
    integer({
      ...about('playtest.option.minutes'),
      min: 1,
      max: 240,
      default: 15,
    }),
  ),
};

export type Tuning = ValuesOf<typeof tuningOptions>;

export interface Tuned<Options> {
  options: Options;
  /** What was chosen, and all that falls short. None if nothing was asked. */
  messages: Message[];
  /** The aims missed, which are among the messages too. */
  misses: Message[];
  /** Where a balanced board misses the preference. It is among the messages too. */
  missedPreference: Message | null;
}

const TIMING = { seed: 505, games: 1000 };

/** Balancing changes a game's time, and a new length may upset the balance, so the two take turns. */
const MOST_ROUNDS = 4;

/** A time within this share of the one asked for is a match. */
const CLOSE = 0.03;
const TOO_FAR = 0.2;

/** A board that a search chose, with what is known of it. */
interface Chosen<Options> extends Pick<Balanced<Options>, 'options' | 'misses' | 'missedPreference'> {
  report: Time;
}

/** How far a board's mean time is from the one asked for, as a share of it. */
const timeError = ({ report }: Chosen<unknown>, minutes: number): number => Math.abs(report.minutes / minutes - 1);

/** The size of board whose mean game is nearest to `minutes`, by doubling and then halving. */
function* fitTime<Options>(game: Testable<Options, unknown>, start: Options, minutes: number): Job<Chosen<Options>> {
  const { key, option } = requireBalancing(game, 'minutes').size;
  const { min, max } =
    option.control.kind === 'integer' ? option.control : { min: option.default, max: option.default };
  const tried: Chosen<Options>[] = [];
  for (let low = min, high = max; low <= high; ) {
    const size = Math.min(2 * low, Math.floor((low + high) / 2));
    const options = { ...start, [key]: size };
    const { tally, runTo } = simulate(game, options, 'keen', TIMING.seed);
    for (const _ of runTo(TIMING.games)) yield { done: 0 };
    const report = timeOf(game, options, tally);
    tried.push({ options, report, misses: [], missedPreference: null });
    if (report.minutes < minutes) low = size + 1;
    else high = size - 1;
  }
  return tried.reduce((a, b) => (timeError(b, minutes) < timeError(a, minutes) ? b : a));
}

/** Shows a job as the given part of a longer one. */
function* asRound<Result>(job: Job<Result>, round: number): Job<Result> {
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return next.value;
    yield { done: (round + next.value.done) / MOST_ROUNDS };
  }
}

function* fitAndBalance<Options>(
  game: Testable<Options, unknown>,
  start: Options,
  fixed: readonly string[],
  seats: readonly number[],
  minutes: number,
): Job<Chosen<Options>> {
  const { key } = requireBalancing(game, 'minutes').size;
  const boards: Chosen<Options>[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fitted = yield* asRound(fitTime(game, boards.at(-1)?.options ?? start, minutes), round);
    const size = (fitted.options as Values)[key];
    if (boards.some(({ options }) => (options as Values)[key] === size)) break;
    const board = yield* asRound(balance(game, { ...start, [key]: size }, fixed, seats), round);
    boards.push(board);
    if (timeError(board, minutes) < CLOSE) break;
  }
  const cost = (board: Chosen<Options>): number =>
    timeError(board, minutes) + TOO_FAR * board.misses.length + (board.missedPreference ? CLOSE : 0);
  return boards.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

/** Settings one after another, as they would be typed. */
function inRow(settings: readonly Slot[]): Slot {
  return settings.length > 0 ? settings.reduce((first, next) => message('playtest.settings', { first, next })) : '';
}

/**
 * Carries out `--balance` and `--minutes`. `given` names the options that the user set, which are kept. For a class,
 * `tables` has the seats at each size of table, the largest first: the board is timed for that, and balanced for all.
 */
export function* tune<Options, State>(
  game: Testable<Options, State>,
  asked: Options,
  given: readonly string[],
  { balance: balancing, minutes }: Tuning,
  tables: readonly number[] = [],
): Job<Tuned<Options>> {
  if (!balancing && minutes === null) return { options: asked, messages: [], misses: [], missedPreference: null };
  const { key } = requireBalancing(game, balancing ? 'balance' : 'minutes').size;
  if (minutes !== null && given.includes(key)) {
    throw refusal('playtest.minutes-and-size', { minutes: optionNamed('minutes'), size: optionNamed(key) }, 'minutes');
  }
  const { players } = asked as Values;
  const seats = tables.every((size) => size === players) ? [] : tables;
  const start = seats.length > 0 ? { ...asked, players: seats[0] } : asked;
  const board: Chosen<Options> =
    minutes === null
      ? yield* balance(game, start, given, seats)
      : yield* balancing ? fitAndBalance(game, start, given, seats, minutes) : fitTime(game, start, minutes);
  const { report, misses, missedPreference } = board;
  // The number of players stays as it was asked for, since it is what seats the class.
  const options = seats.length > 0 ? { ...board.options, players } : board.options;

  const setting = (each: string): Slot => settingNamed(each, String((options as Values)[each]));
  const changed = Object.keys(asked as Values).filter(
    (each) => each !== key && (options as Values)[each] !== (asked as Values)[each],
  );
  const messages: Message[] = [];
  if (minutes !== null) {
    const missed = timeError(board, minutes) > TOO_FAR ? minutes : 0;
    const time = { mean: aboutMinutes(report.minutes), typical: minutesBetween(...report.typicalMinutes), missed };
    messages.push(message('playtest.size-chosen', { size: setting(key), ...time }), ...report.timeWarnings);
  }
  if (balancing) {
    const found = { changed: changed.length > 0, changes: inRow(changed.map(setting)), seats: listOf(seats, 'and') };
    const balanced = seats.length > 0 ? 'playtest.balanced-for-tables' : 'playtest.balanced';
    messages.push(message(misses.length > 0 ? 'playtest.nearest-board' : balanced, found), ...misses);
  }
  if (missedPreference) messages.push(missedPreference);
  return { options, messages, misses, missedPreference };
}
