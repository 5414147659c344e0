/** What a game tells the playtest: its pace, what to measure, and how to balance it. */

import type { Option } from '../options/declare.ts';
import type { Recordable } from '../records/notation.ts';
import type { Message } from '../text/message.ts';

/** Something that either happens in a game or does not. */
export interface Measure {
  /** Its field in a report. */
  key: string;
  label: string;
}

/** Follows simulated games, to count what only this game can name. */
export interface Watcher<State> {
  /** The places where danger can fall, in the board's order. */
  spots: readonly string[];
  /** Sees the state after each turn of a game. `turn` counts from 1. */
  step(state: State, turn: number): void;
  /** At a game's end: whether each of the study's measures held. */
  held(state: State): readonly boolean[];
  /** At a game's end: each place in `spots` where a mishap fell, once. */
  struck(state: State): readonly number[];
}

export interface Study<Options, State> {
  measures: readonly Measure[];
  /** What happens at a dangerous spot, and what a spot is called: "a catch", "space". */
  mishap: string;
  spot: string;
  watch(options: Options): Watcher<State>;
  /** The findings in a sentence or two, from each measure's share of games. */
  lead(shares: Readonly<Record<string, number>>): string[];
}

/** A bound on a measure's share of games. */
export interface Aim {
  key: string;
  bound: 'at least' | 'at most';
  share: number;
}

export interface Balancing<Options> {
  /** The options that balancing never changes. */
  keeps: readonly string[];
  /** The whole-number option that sets how long a game lasts. */
  size: { key: string; option: Option<number> };
  /** Why these options cannot be balanced, and the option to change; or null if they can. */
  obstacle(options: Options): { reason: Message; key: string } | null;
  aims(options: Options): Aim[];
  /** The changes to try, in order. None touches an option in `fixed`. */
  shortlist(options: Options, fixed: readonly string[]): Partial<Options>[];
}

/** A game that can be playtested. */
export interface Testable<Options, State> extends Recordable<Options, State> {
  /** Seconds that people take over one turn. */
  secondsPerTurn: number;
  /** The number of turns after which a simulated game is cut off. */
  turnLimit(options: Options): number;
  study?: Study<Options, State>;
  balancing?: Balancing<Options>;
}
