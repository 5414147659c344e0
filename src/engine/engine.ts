/** What a game's rules provide: an engine, the words for its moves, and computer players. */
import { type Message, message } from '../text/message.ts';
import type { Random } from './random.ts';

/** A move is a small whole number, which only the game's engine and notation can read. */
export type Move = number;

/** An agreed draw. It needs everyone's consent, so `moves` never lists it, but `judge` may allow it. */
export const DRAW: Move = -1;

/** Why a move is not allowed: a stable code for JSON and examples, and the rule, as a clause to follow a colon. */
export interface Illegal {
  code: string;
  reason: Message;
}

export const GAME_OVER: Illegal = { code: 'game-over', reason: message('records.game-over') };

/** Seats count from 0 in code, and from 1 wherever people see them. A `loss` is everyone's, against the game itself. */
export type Outcome = { result: 'win'; winner: number } | { result: 'draw' | 'loss' };

/**
 * A game's rules under one set of options, with no drawing or I/O. A state is plain data. `play` changes it in place,
 * so that a playtest makes no garbage; undo and search take a `copy` first.
 */
export interface Engine<State> {
  readonly seats: number;
  start(): State;
  copy(state: State): State;
  /** The seat to move. */
  turn(state: State): number;
  /** Whether a turn has begun and has more moves to come, as when a roll gives a choice. Never once the game is won or lost. */
  midTurn(state: State): boolean;
  /** The state with others' secrets blanked out, for a seat or, given null, for an onlooker. It must not be changed. */
  seenBy(state: State, seat: number | null): State;
  /** Whether a die, not the seat, picks the next move, evenly among `moves`: one listed twice is twice as likely. */
  isChance(state: State): boolean;
  /** The legal moves: none once the game is over. */
  moves(state: State): readonly Move[];
  /** Why a move is illegal here, or null if it is legal. */
  judge(state: State, move: Move): Illegal | null;
  /** Makes a move that is known to be legal. */
  play(state: State, move: Move): void;
  outcome(state: State): Outcome | null;
  /** The same for two states exactly when they are the same position. */
  key(state: State): number | string;
}

/** What to call a seat: "Player 2", or a person's name. */
export type Namer = (seat: number) => Message;

/** A game in plain words. */
export interface Descriptions<State> {
  /** For a button: "Bid 20". */
  label(move: Move, name: Namer): Message;
  /** The events of a whole turn, a win or loss included. Each is a sentence in the past tense, which suits even "you". */
  turn(before: State, moves: readonly Move[], after: State, name: Namer): Message[];
  /** Lines for a terminal, in a fixed-width font. They give away no secret. */
  position(state: State, name: Namer): Message[];
}

/** A computer player. It is asked only when the seat has a choice, and is shown only what that seat may see. */
export interface Bot<State> {
  choose(state: State, random: Random): Move;
}

/** A computer player that a game offers. */
export interface Level<Options, State> {
  name: string;
  /** An expert may take a second to be made or to make its first move, so keep it, and keep it in a worker. */
  create(options: Options): Bot<State>;
  /** A sentence that its playtest's figures should be read with, if these options call for one. */
  limit?(options: Options): Message | null;
}

/** How a game names the outcome in which everyone loses. */
export interface Loss {
  /** The `result` in the referee's JSON. */
  code: string;
  /** The keywords with which a worked example claims it. Like all that is typed, they are never translated. */
  claim: string;
  /** As the referee reports it. */
  sentence: Message;
}

/** All that is needed to play a game. */
export interface Playable<Options, State> {
  engine(options: Options): Engine<State>;
  describe(options: Options): Descriptions<State>;
  /**
   * Computer players, weakest first. Every game has `keen`, a simple and sensible one; `random` is a given. A game of
   * pure luck lists none, since all would play alike.
   */
  bots: readonly Level<Options, State>[];
  /** In a game that allows an agreed draw: whether a seat can win from here, whatever the others do. */
  sureToWin?(options: Options, state: State, seat: number): boolean;
  loss?: Loss;
}
