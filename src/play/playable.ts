import type { Option } from '../options/declare.ts';
import type { Engine, Illegal, Move } from './engine.ts';
import type { Random } from './random.ts';

/** What to call a seat: "Player 2", or a person's name. */
export type Namer = (seat: number) => string;

/** How a game's moves are written in a record. A line holds one or more moves. The referee reads `draw` itself. */
export interface Notation<State> {
  /** Whether a line is one seat's turn, or a round in which every seat acts. */
  unit: 'turn' | 'round';
  /** How to write a line, to follow "write": "both bids, such as 20 18". */
  hint: string;
  /** What a spreadsheet calls the parts of a line, in their order and in lower case: "from", "to". */
  columns: readonly string[];
  /**
   * A line's moves, from its words: in lower case, one space apart, with no punctuation and no move number. Gives an
   * `Illegal` for a move that no position could allow, and null for words that are not a move at all.
   */
  read(words: string): readonly Move[] | Illegal | null;
  write(moves: readonly Move[]): string;
  /** What is lacking if a line stops at this state, or null between lines. */
  lacking(state: State): Illegal | null;
}

/** A game in plain words. */
export interface Descriptions<State> {
  /** For a button: "Bid 20". */
  label(move: Move, name: Namer): string;
  /** One sentence on what a whole line's moves did: in the past tense, which suits any name, "You" included. */
  step(before: State, moves: readonly Move[], after: State, name: Namer): string;
  /** Lines for a terminal, in a fixed-width font. They give away no secret. */
  position(state: State, name: Namer): string[];
}

/** A simulated player. It is asked only when the seat has a choice, and leaves the state as it found it. */
export interface Bot<State> {
  choose(state: State, random: Random): Move;
}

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
  /** Sees the state after each line of a game. `line` counts from 1. */
  step(state: State, line: number): void;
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
  obstacle(options: Options): { message: string; key: string } | null;
  aims(options: Options): Aim[];
  /** The changes to try, in order. None touches an option in `fixed`. */
  shortlist(options: Options, fixed: readonly string[]): Partial<Options>[];
}

/** All that the referee, the validator, the playtest and play on the page need of a game. */
export interface Playable<Options, State> {
  engine(options: Options): Engine<State>;
  notation: Notation<State>;
  describe(options: Options): Descriptions<State>;
  /** A simple, sensible player. The random player needs no help from the game. */
  keen(options: Options): Bot<State>;
  /** Seconds that people take over one line of a record. */
  pace: number;
  /** The number of lines after which a simulated game is cut off. */
  patience(options: Options): number;
  study?: Study<Options, State>;
  balancing?: Balancing<Options>;
}
