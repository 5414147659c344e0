import type { Font } from 'fontkit';
import { fontRuns } from '../drawing/measure.ts';
import { childrenOf, type Drawing, type FontName, type Shape } from '../drawing/shapes.ts';
import { create } from './truetype.ts';

/** The fonts of ordinary text also come cut down to LATIN, at a quarter of the size, for a phone to fetch. */
export const LATIN_FILES = {
  regular: 'regular-latin',
  bold: 'bold-latin',
  italic: 'italic-latin',
  display: 'display-latin',
} as const;
export const LATIN = /^[ -\u00ffŒœ\u2010-\u2027\u202f\u20ac\u2190-\u2193\u2212]*$/;

/** One of the TrueType files in src/drawing/fonts/. */
export type FontFile = FontName | (typeof LATIN_FILES)[keyof typeof LATIN_FILES];
export type Fonts = (file: FontFile) => Font;

/** Parses each file once, and only when it is first used. */
export function openFonts(bytesOf: (file: FontFile) => Uint8Array): Fonts {
  const open: Partial<Record<FontFile, Font>> = {};
  return (file) => {
    open[file] ??= create(bytesOf(file)) as Font;
    return open[file];
  };
}

/** The fonts that drawings are set in, each with the smallest file that holds its share of their text. */
export function fontsIn(drawings: readonly Drawing[]): Map<FontName, FontFile> {
  const latin: Partial<Record<FontName, FontFile>> = LATIN_FILES;
  const files = new Map<FontName, FontFile>();
  const lists = new Set<readonly Shape[]>(drawings.map(({ shapes }) => shapes));
  for (const shapes of lists) {
    for (const shape of shapes) {
      for (const { font, text } of shape.kind === 'text' ? fontRuns(shape.text, shape.face) : [])
        files.set(font, LATIN.test(text) ? (files.get(font) ?? latin[font] ?? font) : font);
      const children = childrenOf(shape);
      if (children) lists.add(children);
    }
  }
  return files;
}
