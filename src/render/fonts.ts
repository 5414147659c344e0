import type { Font } from 'fontkit';
import type { Face } from '../drawing/shapes.ts';
import { create } from './truetype.ts';

export type Fonts = (face: Face) => Font;

/** Parses each of the TrueType files in src/drawing/fonts/ once, and only when it is first used. */
export function openFonts(bytesOf: (face: Face) => Uint8Array): Fonts {
  const open: Partial<Record<Face, Font>> = {};
  return (face) => {
    open[face] ??= create(bytesOf(face)) as Font;
    return open[face];
  };
}
