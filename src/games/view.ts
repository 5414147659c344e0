/** A game's look in Try it: plain data about a position, with no DOM and no rule of its own. */

import type { Pictures } from '../drawing/pictures.ts';
import type { Box, Shape, Size } from '../drawing/shapes.ts';
import type { Move } from '../engine/engine.ts';
import type { TextRun } from '../rulebook/page.ts';
import type { Message } from '../text/message.ts';
import type { Say } from '../text/say.ts';

export interface Piece {
  /** Its owner, if it has one. */
  seat?: number;
  /** One of the board's `spots`. */
  spot: string;
  /** One unit across, and centred on the origin. */
  art: readonly Shape[];
  /** The spots that it stepped on in the last move, where its game knows better than `between` could. */
  via?: readonly string[];
  /** It left the board from that spot. */
  gone?: boolean;
}

/** Something that a player is asked, in the designer's words. */
export interface Question {
  asks: readonly TextRun[];
  answer: readonly TextRun[];
}

/** Play on the game's first part, which must be a board. A game with no view is played on its `diagrams.position`. */
export interface PlayView<Options, State> {
  /** The area to lay the board out on, in mm: a shape that suits a phone. */
  area(options: Options): Size;
  /** Kit options that suit a screen better than the recommended ones. */
  kit?: Partial<Options>;
  /** The part of the board to show, given the box round all its spots. */
  crop(spots: Box, board: Size): Box;
  /** Drawn over the board, to hide anything printed there that would pass for a piece. */
  cover?(options: Options, spots: Readonly<Record<string, Box>>, say: Say): Shape[];
  /** The same pieces in the same order, whatever the state. */
  pieces(state: State, options: Options): Piece[];
  /** By piece: art with a designer's picture in it, to show in place of the piece's own. */
  likenesses?(options: Options, pictures: Pictures | undefined): (readonly Shape[] | undefined)[];
  /** The spots that a piece steps on between two others. Without this, it goes straight. */
  between?(from: string, to: string): string[];
  /** How a person chooses: on the board, from a button for each move, or by giving a number to a button: "Bid". */
  entry: 'spots' | 'buttons' | { number: Message };
  /** The move, legal or not, that the seat to move would mean by touching a spot. */
  moveAt?(state: State, spot: string): Move | undefined;
  /** What the button for a chance move says, if not "Roll the die". */
  chance?(options: Options, state: State): Message;
  /** What a move led its player to be asked, in order. Play waits on each. */
  questions?(options: Options, before: State, move: Move, after: State): Question[];
  /** Where the chance move to come is whether the last of those was answered rightly: the two moves, for a person to choose. */
  marking?(state: State): { right: Move; wrong: Move } | undefined;
  /** How a chance move looks, drawn as a piece is. */
  die?(move: Move, options: Options): Shape[];
  /** A seat's fortunes in two or three words: "12 points". */
  standing(options: Options, state: State, seat: number): Message;
  /** A sentence or two that teach the seat to move what it can do now. They give away no secret. */
  advice(options: Options, state: State): Message[];
}
