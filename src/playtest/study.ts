/** What a game tells the playtest: its pace, what to measure, and how to balance it. */

import type { Option } from '../options/declare.ts';
import type { Recordable } from '../records/notation.ts';
import type { Message } from '../text/message.ts';
import type { Estimate } from './statistics.ts';

/** Something that either happens in a game or does not. */
export interface Measure {
  /** Its field in a report. */
  key: string;
  label: Message;
}

/** Where a watcher says what it has seen in the game under way. Each thing counts once a game, however often it is said. */
export interface Notes {
  /** By its place in the study's `measures`. */
  held(measure: number): void;
  /** A catch, by its place in the study's `spots`. */
  caught(spot: number): void;
  /** A token's landing, in the same way. */
  landed(spot: number): void;
}

/** Follows simulated games, to note what only this game can name. */
export interface Watcher<State> {
  /** Sees the state after each turn, counted from 1, for as long as it answers true. */
  step(state: State, turn: number): boolean;
  end(state: State): void;
}

/** What a playtest finds of any game. */
export interface GeneralFindings {
  /** A sentence on the best seat, if any has won. */
  seats: Message[];
  draws: number;
  /** By spot name. Empty unless the study counts them. */
  landings: Readonly<Record<string, Estimate>>;
}

/** What can be counted on each spot of a board: games with a catch there, and games with a landing. */
export type SpotFigure = 'danger' | 'landings';

/** How one kind of player fares, over every seat in turn, against random ones. */
export interface Fortune {
  wins: number;
  /** The mean number of turns in a game. */
  turns: number;
}

/** How much a game's choices matter, from games of their own. */
export interface ChoiceFigures {
  games: number;
  keen: Fortune;
  random: Fortune;
  /** Each choice of each cell with an "or": how often a keen player had it among others, and the share of those that it took. */
  taken: { does: string; choice: string; offered: number; share: number }[];
}

export interface Study<Options, State> {
  measures: readonly Measure[];
  /** What its watcher notes on each spot. The first is the one that shades the board. */
  spotFigures: readonly SpotFigure[];
  /** What to call a game that nobody wins, if not "A draw". */
  drawLabel?: Message;
  /** The numbered spaces that those figures are for, in the board's order. */
  spots(options: Options): string[];
  watch(options: Options, notes: Notes): Watcher<State>;
  /** The findings in a sentence or two, from each measure's share of games. */
  lead(shares: Readonly<Record<string, number>>, general: GeneralFindings, options: Options): Message[];
  /** Where the game has choices, and can weigh them. */
  choices?(options: Options): ChoiceFigures | undefined;
  /** For a board whose mean time misleads: why, and what would cure it, if that is known. */
  evenTimes?(options: Options): Message | null;
}

/** A bound on a measure's share of games. */
export interface Aim {
  key: string;
  bound: 'at least' | 'at most';
  share: number;
}

/** The boards that balancing tries, in order, each as changes to the present one. */
export interface Shortlists<Options> {
  /** Those that may meet the preference too, the most wanted first. */
  preferred: Partial<Options>[];
  /** Those to fall back on, for the aims alone. */
  others: Partial<Options>[];
}

export interface Balancing<Options> {
  /** The options that balancing never changes. */
  keeps: readonly string[];
  /** The whole-number option that sets how long a game lasts. */
  size: { key: string; option: Option<number> };
  /** Why these options cannot be balanced, and the option to change; or null if they can. */
  obstacle(options: Options): { reason: Message; key: string } | null;
  /** A board that meets all of these is balanced. */
  aims(options: Options): Aim[];
  /** What makes one balanced board better than another. */
  preference: Aim;
  /** No board changes an option in `fixed`. */
  shortlists(options: Options, fixed: readonly string[]): Shortlists<Options>;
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
