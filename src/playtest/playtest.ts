import { about, choice, integer, labelled, type Values, type ValuesOf } from '../options/declare.ts';
import { defaultsOf } from '../options/read.ts';
import type { Say } from '../text/say.ts';
import type { Job } from './job.ts';
import { type Report, reportOf } from './report.ts';
import { simulate } from './simulate.ts';
import type { Bar, Estimate } from './statistics.ts';
import type { ChoiceFigures, Testable } from './study.ts';

/** How many games experts play, unless a number is given. */
export const EXPERT_GAMES = 1000;

export const playtestOptions = {
  games: integer({
    ...about('playtest.option.games', { experts: EXPERT_GAMES }),
    min: 1,
    max: 10_000_000,
    default: 20_000,
  }),
  seed: integer({ ...about('playtest.option.seed'), min: 0, max: 2 ** 32 - 1, default: 1 }),
  bots: choice({
    ...about('playtest.option.bots'),
    choices: labelled('playtest.option.bots', ['keen', 'random', 'expert']),
    default: 'keen',
  }),
};

export type Trial = ValuesOf<typeof playtestOptions>;

interface PlaytestProgress {
  done: number;
  /** The figures from the games so far. */
  report(): Report;
}

/** Simulates games. For the figures at once: `complete(playtest(game, options, { games: 2000 }))`. */
export function* playtest<Options, State>(
  game: Testable<Options, State>,
  options: Options,
  trial: Partial<Trial> = {},
): Job<Report, PlaytestProgress> {
  const { games, seed, bots } = { ...defaultsOf<Trial>(playtestOptions), ...trial };
  const { tally, runTo } = simulate(game, options, bots, seed);
  const report = (): Report => reportOf(game, options, bots, tally);
  for (const _ of runTo(games)) yield { done: tally.games / games, report };
  return report();
}

/** Shares of games, or their margins. A game's own measures, such as `anyCaught`, are further fields. */
interface Shares {
  seatWins: number[];
  draws: number;
  danger: Record<string, number>;
  landings?: Record<string, number>;
  [measure: string]: unknown;
}

/** A playtest as `playtest --json` and the library give it. */
export interface PlaytestJson extends Trial, Shares {
  options: Values;
  summary: string;
  meanTurns: number;
  p10Turns: number;
  medianTurns: number;
  p90Turns: number;
  minutes: number;
  typicalMinutes: [from: number, to: number];
  meanMisleads: boolean;
  secondsPerTurn: number;
  cutOff: number;
  histogram: Bar[];
  /** For a race page that has choices: how much they matter. */
  choices?: ChoiceFigures;
  /** After balancing: whether a board met every aim, and a sentence for each that the nearest missed. */
  balanced?: boolean;
  missedAims?: string[];
  /** After balancing: a sentence where the board meets the aims but not the preference, and otherwise null. */
  missedPreference?: string | null;
  margins: Shares & { meanTurns: number; minutes: number };
}

function sharesOf({ measures, seatWins, draws, danger, landings }: Report, field: keyof Estimate): Shares {
  const bySpot = (spots: Report['danger']): Shares['danger'] =>
    Object.fromEntries(Object.entries(spots).map(([spot, estimate]) => [spot, estimate[field]]));
  return {
    ...Object.fromEntries(measures.map((measure) => [measure.key, measure[field]])),
    seatWins: seatWins.map((wins) => wins[field]),
    draws: draws[field],
    danger: bySpot(danger),
    ...(landings && { landings: bySpot(landings) }),
  };
}

export function playtestJson(options: Values, { games, seed, bots }: Trial, report: Report, say: Say): PlaytestJson {
  const { lead, turns, minutes, typicalMinutes, timeWarnings, secondsPerTurn, cutOff, histogram } = report;
  return {
    options,
    games,
    seed,
    bots,
    summary: lead.map((finding) => say(finding)).join(' '),
    meanTurns: turns.mean,
    p10Turns: turns.p10,
    medianTurns: turns.median,
    p90Turns: turns.p90,
    minutes,
    typicalMinutes,
    meanMisleads: timeWarnings.length > 0,
    secondsPerTurn,
    cutOff,
    ...sharesOf(report, 'share'),
    histogram,
    ...(report.choices && { choices: report.choices }),
    margins: { meanTurns: turns.margin, minutes: (turns.margin * secondsPerTurn) / 60, ...sharesOf(report, 'margin') },
  };
}
