/** What a game hands to the print layer, and what it is told in return. */

import { BLACK, GREY } from '../drawing/palette.ts';
import type { Pictures } from '../drawing/pictures.ts';
import type { Box, Drawing, Size } from '../drawing/shapes.ts';
import type { Values } from '../options/declare.ts';
import { type Message, message, Refusal } from '../text/message.ts';
import type { Say } from '../text/say.ts';

/** How far a board's edge art runs on past its edge, for a print shop to trim. */
export const BLEED = 3.175;
/** How far inside a board's edge its text stays, clear of a shop's blade. */
export const SAFE = 5;
/** Large print makes the smallest text, of 9 pt, 16 pt. */
export const LARGE_PRINT_ZOOM = 16 / 9;

/** The area for artwork on one sheet, less margins and foot, as read upright and as read turned on its side. */
export interface Areas {
  upright: Size;
  turned: Size;
}

export const ORIENTATIONS: readonly (keyof Areas)[] = ['upright', 'turned'];

/** The job, as far as a part may know it. Ink, marks, tiling and packing are the print layer's work. */
export interface PrintContext {
  areas: Areas;
  /** Only for a print shop: what a board is laid out for in place of `areas`, so that the paper does not change it. */
  shopAreas?: Areas | undefined;
  largePrint: boolean;
  /** For the words that we print, in the kit's language. */
  say: Say;
  /** The user's title, or else the game's. */
  title: string;
  /** The players' names in seat order, as far as the user gave any. */
  names: readonly string[];
  /** Those that the page names. */
  pictures?: Pictures | undefined;
  /** Tells the user something that does not stop the job. */
  warn(message: Message): void;
}

/** Where a board may be split between sheets, in mm from its left and top edges. */
export interface Seams {
  x: readonly number[];
  y: readonly number[];
}

/** A face of a kit's item, for a screen. A spot is named for its row, counted from 0, or on a grid for its cell. */
export interface ItemSample {
  drawing: Drawing;
  spots: Readonly<Record<string, Box>>;
}

interface Sampled {
  samples?: readonly ItemSample[] | undefined;
}

/** One drawing, tiled if it is larger than a sheet. */
export interface Board extends Sampled {
  kind: 'board';
  /** Clipped to its size, or to BLEED beyond it at a print shop. */
  drawing: Drawing;
  seams: Seams;
  /** The places where a piece can stand, by name, for play on a screen. */
  spots: Readonly<Record<string, Box>>;
  /** Whether it must match something real, so that its sheet carries a ruler. Tiles always do. */
  trueSize?: boolean;
  /** Whether it is printed on film or tracing paper. It then shares no sheet, and its tiles meet edge to edge. */
  seeThrough?: boolean;
  /** How many of it a kit has, if not one. */
  copies?: number;
}

/** Drawings that are never split, packed on as few sheets as hold them. */
export interface Pieces extends Sampled {
  kind: 'pieces';
  pieces: readonly Drawing[];
  /** How to cut and fold them: set at the head of each sheet that holds any. */
  note: string;
  /** Whether they must match something real, so that their sheets carry a ruler. */
  trueSize?: boolean;
}

/** Drawings made to fit one of the areas, a sheet each. A drawing that is listed many times is stored once. */
export interface Handout extends Sampled {
  kind: 'handout';
  sheets: readonly Drawing[];
  /** What goes on the other side of each sheet. The whole kit is then printed on both sides, with blanks elsewhere. */
  backs?: readonly Drawing[] | undefined;
  /** Whether its sheets must measure true, and so carry a ruler. */
  trueSize?: boolean;
  /** For a print shop: each drawing is a page of its own size, with art that runs on into the bleed, and no foot. */
  trimmed?: boolean;
  /** What stands for the part as one drawing, where that is not all its sheets together. */
  specimen?: Drawing;
  /** Ways to set its last sheet no deeper than what it holds, so that pieces may share the paper: the roomiest first. */
  shallow?: readonly (() => Drawing | undefined)[] | undefined;
  /** What is printed in its place where several tables each need one, so that they share sheets. */
  slips?: Pieces | undefined;
  /** Where its one sheet holds a board: that board's spots. */
  spots?: Board['spots'];
  /** The options that it chose for itself, with the values that it prints. */
  fitted?: Values;
}

export type Artwork = Board | Pieces | Handout;

export function drawingsOf(artwork: Artwork): readonly Drawing[] {
  if (artwork.kind === 'board') return [artwork.drawing];
  return artwork.kind === 'pieces' ? artwork.pieces : [...artwork.sheets, ...(artwork.backs ?? [])];
}

/** Draws what one game of a tournament uses up. `heading` says which game it is. */
export type GameSheets = (heading: string, names: readonly string[]) => Drawing[];

export interface Part<Options> {
  /** As typed on the command line. */
  id: string;
  label: Message;
  /** What it gives, for a list of what is in the PDF: "a track of 7 marks". Without this, its label stands there. */
  gives?(options: Options): Message;
  /** What to fetch, to make it up or play with it. Scissors for pieces, and glue for tiles, go without saying. */
  needs?(options: Options): Message[];
  /** Throws NoRoom where the options cannot be printed on this paper. */
  draw(options: Options, context: PrintContext): Artwork;
  /** For a part that is written on: as small as will serve one game. Nothing, if `room` is too small for that. */
  perGame?(options: Options, context: PrintContext, room: Size): GameSheets | undefined;
}

/**
 * A part does not fit its paper. The reason's `{cures}` is filled in by whoever knows the whole order, with the changes
 * that are found to work. `ideas` are the options to try first.
 */
export class NoRoom extends Refusal {
  readonly ideas: Values;

  constructor({ code, values }: Message, option: string, ideas: Values = {}) {
    super({ code, values: { cures: '', ...values } }, option);
    this.ideas = ideas;
  }
}

export const SCISSORS = message('print.scissors');
export const FILM = message('print.film');
export const PENCILS = message('print.pencils');
export const GLUE = message('print.glue');

/** The line to cut along and the line to fold along, the same on every sheet. */
export const CUT_LINE = { stroke: BLACK, strokeWidth: 0.3 } as const;
export const FOLD_LINE = { stroke: GREY, strokeWidth: 0.25, dash: [1.6, 1.1], sharp: true } as const;
