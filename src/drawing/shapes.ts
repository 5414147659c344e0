/** The drawing model: plain data in millimetres, with y running down the sheet, and no transparency. */

export type Colour = `#${string}`;
export type Face = 'regular' | 'bold' | 'italic' | 'display' | 'mono';
/** Each face has a font, and two more supply what those lack. */
export type FontName = Face | 'symbols' | 'emoji';
export type Matrix = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}
export interface Box extends Point, Size {}

/**
 * What `--ink saver` makes of a shape, or of all that a group holds. It has one dark ink, which all text takes.
 * - `outline`, the default: white inside a thin line.
 * - `solid`: dark colours take the ink and pale ones turn white, and lines keep their width. For arrows, pips and symbols.
 * - `drop`: left out. For washes and scenery.
 */
export type Saver = 'outline' | 'solid' | 'drop';

export interface Paint {
  fill?: Colour;
  stroke?: Colour;
  strokeWidth?: number;
  dash?: readonly number[];
  /** Square ends and corners on lines, which are otherwise round. */
  sharp?: boolean;
  saver?: Saver;
}

export interface Rect extends Box, Paint {
  kind: 'rect';
  radius?: number;
}
export interface Circle extends Point, Paint {
  kind: 'circle';
  radius: number;
}
export interface Path extends Paint {
  kind: 'path';
  /** SVG path data, filled by the non-zero rule unless it is `evenOdd`. */
  d: string;
  evenOdd?: boolean;
}

/** A picture's file, found to be whole. */
export interface Picture {
  /** The same for two pictures only if their contents are. */
  id: string;
  format: 'png' | 'jpeg' | 'gif' | 'webp';
  /** Its bytes, or else where they are to be had, so that many photos need not be held at once. */
  source: Uint8Array | string;
  /** Its own size when upright, in a screen's pixels. */
  width: number;
  height: number;
  /** The pixels across it, which for an SVG are more than its width. */
  dots: number;
  /** Whether some of an SVG could not be drawn. */
  partial?: boolean;
}

/** A user's picture. It fills its box, and what overhangs on two sides is cropped away. */
export interface Image extends Box {
  kind: 'image';
  picture: Picture;
  /** Of the height that is cropped away, the share that comes off the top. */
  offTop: number;
  /** The rounded clip that it is seen through, where that hides enough to be wiped from the file. */
  frame?: Box & { radius: number };
  /** Less than 1 pales it, as `tint` does a colour. */
  strength?: number;
  saver?: Saver;
}

export interface TextStyle {
  /** The em, in mm like all else: write `pt(9)`. */
  size: number;
  face?: Face;
  fill?: Colour;
  anchor?: 'start' | 'middle' | 'end';
}
/** How much of a line's width lies before its `x`. */
export const BEFORE_ANCHOR = { start: 0, middle: 0.5, end: 1 } as const;

/** One line in one face. `y` is its baseline. */
export interface Text extends Point, Required<TextStyle> {
  kind: 'text';
  text: string;
  saver?: Saver;
}

/**
 * A group's place in the reading order, for screen readers. A tagged group holds either more tagged groups or the
 * content itself; a drawing with no tags is read as one figure, by its `alt`.
 */
export type Tag =
  | { role: `H${1 | 2 | 3 | 4 | 5 | 6}`; bookmark?: Bookmark }
  | { role: 'P' | 'L' | 'LI' | 'LBody' | 'Table' | 'TR' | 'TH' | 'TD' }
  | { role: 'Figure'; alt: string }
  /** `href` is a whole address, or `#` and the id of a bookmark. */
  | { role: 'Link'; alt: string; href: string };

/** A heading's entry in a PDF's outline, where it stands under the last entry of a lesser `depth`. */
export interface Bookmark {
  id: string;
  title: string;
  depth: number;
}

export interface Group {
  kind: 'group';
  shapes: readonly Shape[];
  transform?: Matrix;
  /** In the group's own coordinates. */
  clip?: Box & { radius?: number };
  tag?: Tag;
  saver?: Saver;
}

/** Art that a file stores once, however often it is used. Motifs are told apart by identity, so make each once. */
export interface Motif {
  shapes: readonly Shape[];
}
export interface Use {
  kind: 'use';
  motif: Motif;
  transform: Matrix;
  /** The character that it draws, one unit high, so that it can still be searched for and read aloud. */
  character?: string;
  saver?: Saver;
}

export type Shape = Rect | Circle | Path | Image | Text | Group | Use;

export interface Drawing extends Size {
  shapes: readonly Shape[];
  /** What it shows, for someone who cannot see it. */
  alt: string;
}

/** A line with no width given is a fine one. */
export function strokeWidthOf({ strokeWidth = 0.25 }: Paint): number {
  return strokeWidth;
}

/** What a group or a used motif holds. Other shapes hold nothing. */
export function childrenOf(shape: Shape): readonly Shape[] | undefined {
  if (shape.kind === 'group') return shape.shapes;
  return shape.kind === 'use' ? shape.motif.shapes : undefined;
}

const tagsWithin = new WeakMap<readonly Shape[], boolean>();

export function isOrHoldsTag(shape: Shape): boolean {
  return shape.kind === 'group' && (shape.tag !== undefined || holdsTags(shape.shapes));
}

export function holdsTags(shapes: readonly Shape[]): boolean {
  const found = tagsWithin.get(shapes) ?? shapes.some(isOrHoldsTag);
  tagsWithin.set(shapes, found);
  return found;
}

/** One side of paper, margins included. */
export interface Sheet extends Drawing {
  /** The parts that begin on it. */
  bookmarks: readonly string[];
  /** For a print shop: where it is cut, and how far the art runs on. */
  trim?: Box;
  bleed?: Box;
  /** Whether it is printed on the other side of the one before. */
  isBack?: boolean;
}

export interface Document {
  title: string;
  /** The settings that reproduce it. */
  subject: string;
  language: string;
  cmyk: boolean;
  sheets: readonly Sheet[];
}
