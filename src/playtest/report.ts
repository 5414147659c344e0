import { aboutMinutes, counted, howOften } from '../text/wording.ts';
import type { Tally } from './simulate.ts';
import { type Bar, type Estimate, estimate, histogramOf, meanOf, quantileOf } from './statistics.ts';
import type { Measure, Testable } from './study.ts';

/** What a playtest found, as plain data. A turn is one line of a record. */
export interface Report {
  games: number;
  /** The findings in plain words, a sentence each. */
  lead: string[];
  turns: { mean: number; margin: number; median: number; p90: number };
  /** A mean game, at `secondsPerTurn`. */
  minutes: number;
  secondsPerTurn: number;
  histogram: Bar[];
  seatWins: Estimate[];
  draws: Estimate;
  /** How many games were stopped unfinished. */
  cutOff: number;
  /** The game's own measures, if it has any. */
  measures: (Measure & Estimate)[];
  /** By spot name: the share of games with a mishap there. */
  danger: Record<string, Estimate>;
}

/** A seat this far ahead of an even share, beyond the margin, is worth a sentence. */
const NOTABLE = 0.05;
/** Where some games end at once, the mean is too short to plan an afternoon by. */
const LOPSIDED = 1.3;

function plainFindings(seatWins: Estimate[], draws: Estimate): string[] {
  const even = seatWins.reduce((sum, { share }) => sum + share, 0) / seatWins.length;
  const best = seatWins.reduce((a, b) => (b.share > a.share ? b : a));
  const seats =
    best.share - best.margin > even + NOTABLE
      ? `Player ${seatWins.indexOf(best) + 1} has the best seat, and wins ${howOften(best.share)}.`
      : 'No seat has a big advantage.';
  return [
    ...(even > 0 ? [seats] : []),
    ...(draws.share >= NOTABLE ? [`It is a draw in ${howOften(draws.share)}.`] : []),
  ];
}

export function reportOf({ secondsPerTurn, study, notation }: Testable<unknown, unknown>, tally: Tally): Report {
  const { games, lengths, cutOff } = tally;
  const ofGames = (count = 0): Estimate => estimate(count, games);
  const { mean, margin } = meanOf(lengths, games);
  const median = quantileOf(lengths, games, 0.5);
  const minutes = (mean * secondsPerTurn) / 60;
  const seatWins = tally.wins.map(ofGames);
  const draws = ofGames(tally.draws);
  const measures = (study?.measures ?? []).map((measure, index) => ({ ...measure, ...ofGames(tally.held[index]) }));
  const findings = study?.lead(Object.fromEntries(measures.map(({ key, share }) => [key, share])));
  const stopped = `${counted(cutOff, 'game')} had not ended after ${counted(lengths.length - 1, notation.unit)}, and ${cutOff === 1 ? 'was' : 'were'} cut off.`;
  return {
    games,
    lead: [
      `${cutOff > games * NOTABLE ? 'At least' : 'About'} ${aboutMinutes(minutes)}.`,
      ...(median > mean * LOPSIDED
        ? [`But half of all games last ${aboutMinutes((median * secondsPerTurn) / 60)} or more.`]
        : []),
      ...(findings ?? plainFindings(seatWins, draws)),
      ...(cutOff > 0 ? [stopped] : []),
    ],
    turns: { mean, margin, median, p90: quantileOf(lengths, games, 0.9) },
    minutes,
    secondsPerTurn: secondsPerTurn,
    histogram: histogramOf(lengths, games),
    seatWins,
    draws,
    cutOff,
    measures,
    danger: Object.fromEntries(tally.spots.map((spot, index) => [spot, ofGames(tally.struck[index])])),
  };
}
