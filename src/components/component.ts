/** The one shape of every kind of component. Its keys and columns are in formats.ts, which a form can load alone. */
import type { Colour, Drawing, Size } from '../drawing/shapes.ts';
import type { Run } from '../layout/runs.ts';
import type { Artwork, PrintContext } from '../print/part.ts';
import type { Message } from '../text/message.ts';
import type { ComponentOptions, KitColumn } from './formats.ts';
import type { GridCell } from './grid-cells.ts';
import type { Illustration } from './illustration.ts';

/** What one side of a piece shows. */
export interface Showing {
  text: readonly Run[];
  picture: Illustration | undefined;
}

export interface ComponentRow extends Showing {
  copies: number;
  name: readonly Run[];
  colour: Colour | undefined;
  /** Which sign goes with its colour, counted from 0, where it needs one to be told from the others. */
  sign: number | undefined;
  back: Showing | undefined;
  /** Under each of the item's own headings. */
  others: readonly (readonly Run[])[];
  /** The cells of a grid that it marks. */
  cells: readonly GridCell[];
  /** On a card: what it does, in a band along its foot, and the small words that stand in for the deck's name. */
  outcome?: readonly Run[] | undefined;
  caption?: string;
  /** All that it shows, in words. */
  alt: string;
}

/** An item of a kit, ready to be drawn. */
export interface ComponentItem<Keys> {
  name: string;
  keys: Keys;
  accent: Colour;
  /** Those of its columns that have no meaning to us: a card's badges, or a pad's columns. */
  headings: readonly (readonly Run[])[];
  rows: readonly ComponentRow[];
}

/** Hears of words that do not fit. A number is one of the item's own columns, and with no row it is that column's heading. */
export type Misfit = (row: number | undefined, column: KitColumn | number) => void;

export interface Component<Keys> {
  check(item: ComponentItem<Keys>, misfit: Misfit): void;
  /** For a list of what is in the PDF: "54 cards". */
  gives(item: ComponentItem<Keys>): Message;
  /** What to fetch, beside scissors. */
  needs(item: ComponentItem<Keys>, options: ComponentOptions): Message[];
  draw(item: ComponentItem<Keys>, options: ComponentOptions, context: PrintContext): Artwork;
  /** For a sheet that holds the whole game, it has one of these two. Pieces come in blocks no larger than `room`, if they can. */
  loose?(item: ComponentItem<Keys>, options: ComponentOptions, context: PrintContext, room: Size): Drawing[];
  /** What is played on or written on: one copy that fills `room`, if it fits. Where that has no depth limit, it is as shallow as can be. */
  within?(
    item: ComponentItem<Keys>,
    options: ComponentOptions,
    context: PrintContext,
    room: Size,
    caption: string,
  ): Drawing | undefined;
}

/** How many of a grid or a pad a kit has. Each player has their own of what is secret. */
export function copiesFor(
  { copies, secret }: { copies: number; secret: boolean },
  { players }: ComponentOptions,
): number {
  return copies * (secret ? players : 1);
}

/** For drawing, which comes after the check that has told of any misfit. */
export const unheard: Misfit = () => {};

export function hasNoMisfit(layOut: (misfit: Misfit) => unknown): boolean {
  let fits = true;
  layOut(() => {
    fits = false;
  });
  return fits;
}

/** Each row's piece, as many times as it has copies. */
export function everyCopy<Piece>(rows: readonly ComponentRow[], pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap((piece, row) => new Array<Piece>(rows[row]?.copies ?? 0).fill(piece));
}

export function copiesIn(rows: readonly { copies: number }[]): number {
  return rows.reduce((sum, { copies }) => sum + copies, 0);
}
