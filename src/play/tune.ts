import { automatic, integer, toggle, type Values, type ValuesOf } from '../options/declare.ts';
import { flagName } from '../options/read.ts';
import { Refusal } from '../options/refusal.ts';
import { balance, requireBalancing } from './balance.ts';
import type { Job } from './job.ts';
import type { Playable } from './playable.ts';
import { reportOf } from './report.ts';
import { simulate } from './simulate.ts';
import { aboutMinutes } from './wording.ts';

export const tuningOptions = {
  balance: toggle({
    label: 'Balance',
    help: 'Search for a board worth playing, keeping its length, the players and any option that you set.',
  }),
  minutes: automatic(
    'the length decides',
    integer({
      label: 'Minutes',
      help: "Pick the board's length from the time available.",
      min: 1,
      max: 240,
      default: 15,
    }),
  ),
};

export type Tuning = ValuesOf<typeof tuningOptions>;

export interface Tuned<Options> {
  options: Options;
  /** What was chosen, as flags, and any aim missed: a sentence each. None if nothing was asked. */
  messages: string[];
  /** The aims missed, which are among the messages too. */
  misses: string[];
}

const TIMING = { seed: 505, games: 1000 };

/** Balancing changes a game's time, and a new length may upset the balance, so the two take turns. */
const MOST_ROUNDS = 4;

/** A time within this share of the one asked for is a match. */
const CLOSE = 0.04;
const TOO_FAR = 0.2;

interface Timed<Options> {
  options: Options;
  minutes: number;
}

/** The size of board whose mean game is nearest to `minutes`, by doubling and then halving. */
function* fitTime<Options>(playable: Playable<Options, unknown>, start: Options, minutes: number): Job<Timed<Options>> {
  const { key, option } = requireBalancing(playable, 'minutes').size;
  const { min, max } =
    option.control.kind === 'integer' ? option.control : { min: option.default, max: option.default };
  const tried: Timed<Options>[] = [];
  for (let low = min, high = max; low <= high; ) {
    const size = Math.min(2 * low, Math.floor((low + high) / 2));
    const options = { ...start, [key]: size };
    const { tally, runTo } = simulate(playable, options, 'keen', TIMING.seed);
    for (const _ of runTo(TIMING.games)) yield { done: 0 };
    const taken = reportOf(playable, tally).minutes;
    tried.push({ options, minutes: taken });
    if (taken < minutes) low = size + 1;
    else high = size - 1;
  }
  return tried.reduce((a, b) => (Math.abs(b.minutes - minutes) < Math.abs(a.minutes - minutes) ? b : a));
}

/** Shows a job as the given part of a longer one. */
function* asRound<Result>(job: Job<Result>, round: number): Job<Result> {
  for (let next = job.next(); ; next = job.next()) {
    if (next.done) return next.value;
    yield { done: (round + next.value.done) / MOST_ROUNDS };
  }
}

function* fitAndBalance<Options>(
  playable: Playable<Options, unknown>,
  start: Options,
  fixed: readonly string[],
  minutes: number,
): Job<Timed<Options> & { misses: string[] }> {
  const { key } = requireBalancing(playable, 'minutes').size;
  const boards: (Timed<Options> & { misses: string[] })[] = [];
  const error = (board: Timed<Options>): number => Math.abs(board.minutes / minutes - 1);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const fitted = yield* asRound(fitTime(playable, boards.at(-1)?.options ?? start, minutes), round);
    const size = (fitted.options as Values)[key];
    if (boards.some(({ options }) => (options as Values)[key] === size)) break;
    const { options, report, misses } = yield* asRound(balance(playable, { ...start, [key]: size }, fixed), round);
    const board = { options, minutes: report.minutes, misses };
    boards.push(board);
    if (error(board) < CLOSE) break;
  }
  const cost = (board: (typeof boards)[number]): number => error(board) + TOO_FAR * board.misses.length;
  return boards.reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

function balanceMessage(changes: string[], misses: string[]): string {
  const flags = changes.join(' ');
  if (misses.length === 0) return flags ? `Balanced with ${flags}.` : 'The board is balanced as it stands.';
  return `No board that was tried meets every aim; the nearest is ${flags || 'the board as it stands'}.`;
}

/** Carries out `--balance` and `--minutes`. `given` names the options that the user set, which are kept. */
export function* tune<Options, State>(
  playable: Playable<Options, State>,
  start: Options,
  given: readonly string[],
  { balance: balancing, minutes }: Tuning,
): Job<Tuned<Options>> {
  if (!balancing && minutes === null) return { options: start, messages: [], misses: [] };
  const { key } = requireBalancing(playable, balancing ? 'balance' : 'minutes').size;
  if (minutes !== null && given.includes(key)) {
    throw new Refusal(`--minutes picks --${flagName(key)} for you; give one or the other.`, 'minutes');
  }
  const board: { options: Options; minutes?: number; misses?: string[] } =
    minutes === null
      ? yield* balance(playable, start, given)
      : yield* balancing ? fitAndBalance(playable, start, given, minutes) : fitTime(playable, start, minutes);
  const { options, misses = [] } = board;
  const flag = (each: string): string => `--${flagName(each)} ${(options as Values)[each]}`;
  const changed = Object.keys(start as Values).filter(
    (each) => each !== key && (options as Values)[each] !== (start as Values)[each],
  );
  const messages = balancing ? [balanceMessage(changed.map(flag), misses), ...misses] : [];
  if (minutes !== null && board.minutes !== undefined) {
    const far = Math.abs(board.minutes / minutes - 1) > TOO_FAR ? `, the nearest to ${minutes} that was found` : '';
    messages.unshift(`Chose ${flag(key)}: about ${aboutMinutes(board.minutes)}${far}.`);
  }
  return { options, messages, misses };
}
