/** A print shop's finest line, as a change to any sheets. What they share stays shared, so it is still stored once. */
import { childrenOf, type Motif, type Shape, type Sheet, strokeWidthOf } from '../drawing/shapes.ts';

/** Just over 0.25 pt. A press may lose a finer line. */
const FINEST_LINE = 0.09;

/** The least that a shape's transform enlarges a line, whichever way the line runs. */
function leastScale(shape: Shape): number {
  const [a = 1, b = 0, c = 0, d = 1] = ('transform' in shape && shape.transform) || [];
  return Math.min(Math.hypot(a, b), Math.hypot(c, d));
}

/** The sheets with every line that would print finer than a press can hold made just thick enough. */
export function withoutHairlines(sheets: readonly Sheet[]): Sheet[] {
  const finestIn = new Map<readonly Shape[], number>();
  const done = new Map<readonly Shape[], Map<number, Motif>>();

  function finest(shape: Shape): number {
    const children = childrenOf(shape);
    if (!children) return 'stroke' in shape && shape.stroke ? strokeWidthOf(shape) : Infinity;
    const width = finestIn.get(children) ?? children.reduce((least, each) => Math.min(least, finest(each)), Infinity);
    finestIn.set(children, width);
    return width * leastScale(shape);
  }

  function list(shapes: readonly Shape[], least: number): Motif {
    const versions = done.get(shapes) ?? new Map<number, Motif>();
    const version = versions.get(least) ?? { shapes: shapes.map((shape) => one(shape, least)) };
    done.set(shapes, versions.set(least, version));
    return version;
  }

  /** `least` is in the shape's own units. */
  function one(shape: Shape, least: number): Shape {
    if (shape.kind === 'text' || shape.kind === 'image' || finest(shape) >= least) return shape;
    if (shape.kind !== 'group' && shape.kind !== 'use') return { ...shape, strokeWidth: least };
    const within = least / leastScale(shape);
    if (shape.kind === 'group') return { ...shape, shapes: list(shape.shapes, within).shapes };
    // Sizes within a quarter of an octave share one version of a motif.
    return { ...shape, motif: list(shape.motif.shapes, 2 ** (Math.ceil(4 * Math.log2(within)) / 4)) };
  }

  return sheets.map((sheet) => ({ ...sheet, shapes: list(sheet.shapes, FINEST_LINE).shapes }));
}
