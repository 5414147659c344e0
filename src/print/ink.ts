/** The ink modes, and a print shop's finest line, as changes to any drawing. What a drawing shares stays shared, so it is still stored once. */

import { scaleOf } from '../drawing/geometry.ts';
import { BLACK, colourOf, lightness, WHITE } from '../drawing/palette.ts';
import {
  type Colour,
  childrenOf,
  type Motif,
  type Paint,
  type Saver,
  type Shape,
  type Sheet,
  strokeWidthOf,
} from '../drawing/shapes.ts';
import type { PrintOptions } from './options.ts';
import type { Artwork } from './part.ts';

const OUTLINE = 0.2;
const THICKEST_LINE = 0.35;
const PALE = 0.72;

function grey(colour: Colour): Colour {
  const level = lightness(colour) * 255;
  return colourOf([level, level, level]);
}

function inkOrPaper(colour: Colour): Colour {
  return lightness(colour) < PALE ? BLACK : WHITE;
}

function recoloured({ fill, stroke }: Paint, change: (colour: Colour) => Colour): Paint {
  return { fill: fill && change(fill), stroke: stroke && change(stroke) };
}

/** `scale` is how much the shape is enlarged on paper, so that lines are equally fine everywhere. */
function lineArt(paint: Paint, saver: Saver, scale: number): Paint {
  if (saver === 'solid') return recoloured(paint, inkOrPaper);
  const strokeWidth = paint.stroke ? Math.min(strokeWidthOf(paint), THICKEST_LINE / scale) : OUTLINE / scale;
  return { fill: paint.fill && WHITE, stroke: BLACK, strokeWidth };
}

/** Pictures are left as they are, until the drawing is finished. */
function inker(ink: 'grey' | 'saver'): <Art extends Motif>(drawing: Art) => Art {
  const done = new Map<readonly Shape[], Map<string, Motif>>();

  function list(shapes: readonly Shape[], saver: Saver, scale: number): Motif {
    // Sizes within half an octave share one version of a motif.
    const step = ink === 'saver' && saver === 'outline' ? Math.round(2 * Math.log2(scale)) : 0;
    const key = ink === 'saver' ? `${saver} ${step}` : '';
    const versions = done.get(shapes) ?? new Map<string, Motif>();
    const version = versions.get(key) ?? { shapes: shapes.flatMap((shape) => one(shape, saver, scale) ?? []) };
    done.set(shapes, versions.set(key, version));
    return version;
  }

  function one(shape: Shape, inherited: Saver, scale: number): Shape | undefined {
    const saver = shape.saver ?? inherited;
    if (ink === 'saver' && saver === 'drop') return undefined;
    if (shape.kind === 'image') return shape;
    if (shape.kind === 'text') return { ...shape, fill: ink === 'saver' ? BLACK : grey(shape.fill) };
    if (shape.kind !== 'group' && shape.kind !== 'use') {
      return { ...shape, ...(ink === 'saver' ? lineArt(shape, saver, scale) : recoloured(shape, grey)) };
    }
    const within = scale * (shape.transform ? scaleOf(shape.transform) : 1);
    if (shape.kind === 'use') return { ...shape, motif: list(shape.motif.shapes, saver, within) };
    return { ...shape, shapes: list(shape.shapes, saver, within).shapes };
  }

  return (drawing) => ({ ...drawing, shapes: list(drawing.shapes, 'outline', 1).shapes });
}

export function greyed(motif: Motif): Motif {
  return inker('grey')(motif);
}

export function inked(artwork: Artwork, ink: PrintOptions['ink']): Artwork {
  if (ink === 'colour') return artwork;
  const change = inker(ink);
  const samples = artwork.samples?.map(({ drawing, spots }) => ({ drawing: change(drawing), spots }));
  if (artwork.kind === 'board') return { ...artwork, samples, drawing: change(artwork.drawing) };
  if (artwork.kind === 'pieces') return { ...artwork, samples, pieces: artwork.pieces.map(change) };
  const { sheets, backs, specimen, shallow, slips } = artwork;
  return {
    ...artwork,
    samples,
    sheets: sheets.map(change),
    backs: backs?.map(change),
    specimen: specimen && change(specimen),
    shallow: shallow?.map((set) => () => {
      const drawing = set();
      return drawing && change(drawing);
    }),
    slips: slips && { ...slips, pieces: slips.pieces.map(change) },
  };
}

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
