import type { Box, Drawing } from './shapes.ts';

/** One side of paper, margins included. */
export interface Sheet extends Drawing {
  /** The parts that begin on it. */
  bookmarks: readonly string[];
  /** For a print shop: where it is cut, and how far the art runs on. */
  trim?: Box;
  bleed?: Box;
}

export interface Document {
  title: string;
  /** The settings that reproduce it. */
  subject: string;
  language: string;
  cmyk: boolean;
  sheets: readonly Sheet[];
}
