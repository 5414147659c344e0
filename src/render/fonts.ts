import type { Font } from 'fontkit';
import { fontRuns } from '../drawing/measure.ts';
import { childrenOf, type Drawing, type FontName, type Shape } from '../drawing/shapes.ts';
import { create } from './truetype.ts';

export type Fonts = (name: FontName) => Font;

/** Parses each of the TrueType files in src/drawing/fonts/ once, and only when it is first used. */
export function openFonts(bytesOf: (name: FontName) => Uint8Array): Fonts {
  const open: Partial<Record<FontName, Font>> = {};
  return (name) => {
    open[name] ??= create(bytesOf(name)) as Font;
    return open[name];
  };
}

/** The fonts that drawings are set in, for a caller that must fetch them before it renders. */
export function fontsIn(drawings: readonly Drawing[]): FontName[] {
  const names = new Set<FontName>();
  const lists = new Set<readonly Shape[]>(drawings.map(({ shapes }) => shapes));
  for (const shapes of lists) {
    for (const shape of shapes) {
      if (shape.kind === 'text') for (const { font } of fontRuns(shape.text, shape.face)) names.add(font);
      const children = childrenOf(shape);
      if (children) lists.add(children);
    }
  }
  return [...names];
}
