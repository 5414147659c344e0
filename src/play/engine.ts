/** A move is a small whole number, which only the game's engine and notation can read. */
export type Move = number;

/** An agreed draw. It needs everyone's consent, so `moves` never lists it, but `judge` may allow it. */
export const DRAW: Move = -1;

/** Why a move is not allowed: a stable code, and the rule in a player's words, with no capital or full stop. */
export interface Illegal {
  code: string;
  reason: string;
}

export const GAME_OVER: Illegal = { code: 'game-over', reason: 'the game is already over' };

/** Seats count from 0 in code, and from 1 wherever people see them. */
export type Outcome = { result: 'win'; winner: number } | { result: 'draw' | 'all-caught' };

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
  /** Whether a die, not the seat, picks the next move, evenly among `moves`. */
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
