import type { Values } from '../options/declare.ts';
import type { Trial } from './playtest.ts';
import type { Report } from './report.ts';
import type { Bar, Estimate } from './statistics.ts';

/** Shares of games, or their margins. A game's own measures, such as `anyCaught`, are further fields. */
interface Shares {
  seatWins: number[];
  draws: number;
  danger: Record<string, number>;
  [measure: string]: unknown;
}

/** A playtest as `playtest --json` and the library give it. */
export interface Figures extends Trial, Shares {
  options: Values;
  summary: string;
  meanTurns: number;
  medianTurns: number;
  p90Turns: number;
  minutes: number;
  secondsPerTurn: number;
  cutOff: number;
  histogram: Bar[];
  /** After balancing: whether a board met every aim, and a sentence for each that the nearest missed. */
  balanced?: boolean;
  missedAims?: string[];
  margins: Shares & { meanTurns: number; minutes: number };
}

function sharesOf({ measures, seatWins, draws, danger }: Report, field: keyof Estimate): Shares {
  return {
    ...Object.fromEntries(measures.map((measure) => [measure.key, measure[field]])),
    seatWins: seatWins.map((wins) => wins[field]),
    draws: draws[field],
    danger: Object.fromEntries(Object.entries(danger).map(([spot, mishaps]) => [spot, mishaps[field]])),
  };
}

export function figuresOf(options: Values, { games, seed, bots }: Trial, report: Report): Figures {
  const { lead, turns, minutes, secondsPerTurn, cutOff, histogram } = report;
  return {
    options,
    games,
    seed,
    bots,
    summary: lead.join(' '),
    meanTurns: turns.mean,
    medianTurns: turns.median,
    p90Turns: turns.p90,
    minutes,
    secondsPerTurn,
    cutOff,
    ...sharesOf(report, 'share'),
    histogram,
    margins: { meanTurns: turns.margin, minutes: (turns.margin * secondsPerTurn) / 60, ...sharesOf(report, 'margin') },
  };
}
