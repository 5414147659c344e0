/** How long games take, told so that people can plan by it. */

import { aboutMinutes } from '../text/amounts.ts';
import { type Message, message } from '../text/message.ts';
import type { Tally } from './simulate.ts';
import { meanOf, quantileOf } from './statistics.ts';
import type { Testable } from './study.ts';

export interface Time {
  /** A mean game. */
  minutes: number;
  /** From the 10th percentile to the 90th, so 8 games in 10. */
  typicalMinutes: [from: number, to: number];
  /** Where the mean misleads: how, and what would cure it. */
  timeWarnings: Message[];
}

/** The mean misleads when under this share of games lasts within `NEAR` of it, and their times differ by enough to matter. */
const FEW = 0.2;
const NEAR = 0.2;
const WIDE_MINUTES = 10;

export function timeOf<Options>(
  { secondsPerTurn, study }: Testable<Options, unknown>,
  options: Options,
  tally: Tally,
): Time {
  const { lengths, games, cutOff } = tally;
  const inMinutes = (turns: number): number => (turns * secondsPerTurn) / 60;
  const within = (share: number): number => inMinutes(quantileOf(lengths, games, share));
  const { mean } = meanOf(lengths, games);
  const [minutes, from, to] = [inMinutes(mean), within(0.1), within(0.9)];
  const near =
    lengths.reduce((sum, count, turns) => (Math.abs(turns / mean - 1) <= NEAR ? sum + count : sum), 0) / games;
  // Games that were cut off have no true length, and a sentence of their own.
  const misleads = near < FEW && to - from >= WIDE_MINUTES && cutOff < games / 10;
  const cure = misleads && study?.evenTimes?.(options);
  const timeWarnings = [
    ...(misleads
      ? [message('playtest.mean-misleads', { mean: aboutMinutes(minutes), near, quarter: aboutMinutes(within(0.25)) })]
      : []),
    ...(cure ? [cure] : []),
  ];
  return { minutes, typicalMinutes: [from, to], timeWarnings };
}
