/** How a game's moves are written in a record, a turn to a line. */
import { DRAW, type Illegal, type Move, type Playable } from '../engine/engine.ts';
import { replay } from '../engine/replay.ts';
import type { Message } from '../text/message.ts';

/** The referee reads `draw` itself. */
export interface Notation {
  /** Whether a line is a round in which every seat acts, and not one seat's turn. */
  byRound: boolean;
  /** What a line holds: "both bids, such as 20 18". */
  hint: Message;
  /** What a spreadsheet calls the parts of a line, in their order and in lower case: "from", "to". */
  columns: readonly string[];
  /**
   * A line's moves, from its words: in lower case, one space apart, with no punctuation and no move number. Gives an
   * `Illegal` for a move that no position could allow, and null for words that are not a move at all.
   */
  read(words: string): readonly Move[] | Illegal | null;
  write(moves: readonly Move[]): string;
  /** Why a line that stops in mid-turn is refused, in a game where `read` lets one do so. */
  unfinished?(state: unknown): Illegal;
}

/** A game that can be written down and refereed. */
export interface Recordable<Options, State> extends Playable<Options, State> {
  notation: Notation;
  /** Where the options change what can be read, as the number of dice does, or the words, as a theme does. */
  notationFor?(options: Options): Notation;
}

export function notationUnder<Options>(game: Recordable<Options, unknown>, options: Options): Notation {
  return game.notationFor?.(options) ?? game.notation;
}

export function writeLine(notation: Notation, moves: readonly Move[]): string {
  return moves.includes(DRAW) ? 'draw' : notation.write(moves);
}

/** Legal moves from the start, as a record. A turn not yet whole is left out, which keeps a secret move secret. */
export function writeRecord<Options, State>(
  game: Recordable<Options, State>,
  options: Options,
  moves: readonly Move[],
): string {
  const notation = notationUnder(game, options);
  return replay(game.engine(options), moves)
    .turns.map((turn) => `${writeLine(notation, turn.moves)}\n`)
    .join('');
}
