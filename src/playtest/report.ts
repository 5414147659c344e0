import { worded } from '../text/message.ts';
import { aboutMinutes, counted, howOften, minutesBetween } from '../text/wording.ts';
import type { Tally } from './simulate.ts';
import { type Bar, type Estimate, estimate, histogramOf, meanOf, quantileOf } from './statistics.ts';
import type { Measure, Testable } from './study.ts';
import { type Time, timeOf } from './time.ts';

/** What a playtest found, as plain data. A turn is one line of a record. */
export interface Report extends Time {
  games: number;
  /** The findings in plain words, a sentence or two each. The first is a few words on the time. */
  lead: string[];
  turns: { mean: number; margin: number; p10: number; median: number; p90: number };
  secondsPerTurn: number;
  histogram: Bar[];
  seatWins: Estimate[];
  draws: Estimate;
  drawLabel: string;
  /** How many games were stopped unfinished. */
  cutOff: number;
  /** The game's own measures, if it has any. */
  measures: (Measure & Estimate)[];
  /** By spot name: the share of games with a mishap there. */
  danger: Record<string, Estimate>;
  /** In a game whose spots hold no danger: the share of games in which a token lands on each. */
  landings?: Record<string, Estimate>;
}

/** A seat this far ahead of an even share, beyond the margin, is worth a sentence. */
const NOTABLE = 0.05;

/** The seat that wins most, and the share that each would win if all were equal. */
export function bestSeat(seatWins: readonly Estimate[]): Estimate & { seat: number; even: number } {
  const best = seatWins.reduce((a, b) => (b.share > a.share ? b : a));
  return {
    ...best,
    seat: seatWins.indexOf(best),
    even: seatWins.reduce((sum, { share }) => sum + share, 0) / seatWins.length,
  };
}

function seatFindings(seatWins: Estimate[]): string[] {
  const { seat, even, share, margin } = bestSeat(seatWins);
  if (even === 0 || seatWins.length === 1) return [];
  if (share - margin <= even + NOTABLE) return ['No seat has a big advantage.'];
  return [`Player ${seat + 1} has the best seat, and wins ${howOften(share)}.`];
}

function timeFindings({ minutes, typicalMinutes, timeWarnings }: Time, { games, cutOff }: Tally): string[] {
  const typical = minutesBetween(...typicalMinutes);
  if (cutOff === games) return ['No game ended.'];
  if (cutOff > games * NOTABLE) return [`At least ${aboutMinutes(minutes)}.`];
  if (timeWarnings.length > 0) return [`Anything from ${typical}.`, ...timeWarnings.map((each) => worded(each))];
  return [`About ${aboutMinutes(minutes)}.`, `Most games take ${typical}.`];
}

export function reportOf<Options>(
  game: Testable<Options, unknown>,
  options: Options,
  bots: string,
  tally: Tally,
): Report {
  const { secondsPerTurn, study, notation } = game;
  const { games, lengths, cutOff } = tally;
  const ofGames = (count = 0): Estimate => estimate(count, games);
  const within = (share: number): number => quantileOf(lengths, games, share);
  const time = timeOf(game, options, tally);
  const seatWins = tally.wins.map(ofGames);
  const draws = ofGames(tally.draws);
  const measures = (study?.measures ?? []).map((measure, index) => ({ ...measure, ...ofGames(tally.held[index]) }));
  const spots = Object.fromEntries(tally.spots.map((spot, index) => [spot, ofGames(tally.struck[index])]));
  const seats = seatFindings(seatWins);
  const shares = Object.fromEntries(measures.map(({ key, share }) => [key, share]));
  const findings = study?.lead(shares, { seats, draws: draws.share, spots }, options) ?? [
    ...seats,
    ...(draws.share >= NOTABLE ? [`It is a draw in ${howOften(draws.share)}.`] : []),
  ];
  const stopped = `${counted(cutOff, 'game')} had not ended after ${counted(lengths.length - 1, notation.unit)}, and ${cutOff === 1 ? 'was' : 'were'} cut off.`;
  const limit = game.bots.find(({ name }) => name === bots)?.limit?.(options);
  return {
    games,
    lead: [...timeFindings(time, tally), ...findings, ...(cutOff > 0 ? [stopped] : []), ...(limit ? [limit] : [])],
    turns: { ...meanOf(lengths, games), p10: within(0.1), median: within(0.5), p90: within(0.9) },
    ...time,
    secondsPerTurn,
    histogram: histogramOf(lengths, games),
    seatWins,
    draws,
    drawLabel: study?.drawLabel ?? 'A draw',
    cutOff,
    measures,
    danger: study?.harmless ? {} : spots,
    ...(study?.harmless && { landings: spots }),
  };
}
