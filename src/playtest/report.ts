import { aboutMinutes, howOften, minutesBetween } from '../text/amounts.ts';
import { type Message, message } from '../text/message.ts';
import type { Tally } from './simulate.ts';
import { type Bar, type Estimate, estimate, histogramOf, meanOf, quantileOf } from './statistics.ts';
import type { ChoiceFigures, Measure, SpotFigure, Testable } from './study.ts';
import { type Time, timeOf } from './time.ts';

/** What a playtest found, as plain data. A turn is one line of a record. */
export interface Report extends Time {
  games: number;
  /** The findings in plain words, a sentence or two each. The first is a few words on the time. */
  lead: Message[];
  turns: { mean: number; margin: number; p10: number; median: number; p90: number };
  /** Whether the game's turns are rounds in which every seat acts. */
  byRound: boolean;
  secondsPerTurn: number;
  histogram: Bar[];
  seatWins: Estimate[];
  draws: Estimate;
  drawLabel: Message;
  /** How many games were stopped unfinished. */
  cutOff: number;
  /** The game's own measures, if it has any. */
  measures: (Measure & Estimate)[];
  /** By spot name: the share of games with a catch there. */
  danger: Record<string, Estimate>;
  /** Where the game counts them: the share of games in which a token lands on each spot. */
  landings?: Record<string, Estimate>;
  choices?: ChoiceFigures;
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

function seatFindings(seatWins: Estimate[]): Message[] {
  const { seat, even, share, margin } = bestSeat(seatWins);
  if (even === 0 || seatWins.length === 1) return [];
  if (share - margin <= even + NOTABLE) return [message('playtest.seats-even')];
  return [message('playtest.best-seat', { player: seat + 1, often: howOften(share) })];
}

function timeFindings({ minutes, typicalMinutes, timeWarnings }: Time, { games, cutOff }: Tally): Message[] {
  const typical = minutesBetween(...typicalMinutes);
  if (cutOff === games) return [message('playtest.none-ended')];
  if (cutOff > games * NOTABLE) return [message('playtest.at-least', { time: aboutMinutes(minutes) })];
  if (timeWarnings.length > 0) return [message('playtest.anything-from', { typical }), ...timeWarnings];
  return [message('playtest.about', { time: aboutMinutes(minutes) }), message('playtest.most-games', { typical })];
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
  const bySpot = (figure: SpotFigure, counts: number[]): Report['landings'] =>
    study?.spotFigures.includes(figure)
      ? Object.fromEntries(tally.spots.map((spot, index) => [spot, ofGames(counts[index])]))
      : undefined;
  const landings = bySpot('landings', tally.landed);
  const choices = study?.choices?.(options);
  const seats = seatFindings(seatWins);
  const shares = Object.fromEntries(measures.map(({ key, share }) => [key, share]));
  const findings = study?.lead(shares, { seats, draws: draws.share, landings: landings ?? {} }, options) ?? [
    ...seats,
    ...(draws.share >= NOTABLE ? [message('playtest.draws', { often: howOften(draws.share) })] : []),
  ];
  const stopped = message('playtest.cut-off', { games: cutOff, count: lengths.length - 1, byRound: notation.byRound });
  const limit = game.bots.find(({ name }) => name === bots)?.limit?.(options);
  return {
    games,
    lead: [...timeFindings(time, tally), ...findings, ...(cutOff > 0 ? [stopped] : []), ...(limit ? [limit] : [])],
    turns: { ...meanOf(lengths, games), p10: within(0.1), median: within(0.5), p90: within(0.9) },
    ...time,
    byRound: notation.byRound,
    secondsPerTurn,
    histogram: histogramOf(lengths, games),
    seatWins,
    draws,
    drawLabel: study?.drawLabel ?? message('playtest.draw'),
    cutOff,
    measures,
    danger: bySpot('danger', tally.caught) ?? {},
    ...(landings && { landings }),
    ...(choices && { choices }),
  };
}
