/** The ink modes, as changes to any drawing. What a drawing shares stays shared, so it is still stored once. */

import { scaleOf } from '../drawing/geometry.ts';
import { BLACK, colourOf, lightness, WHITE } from '../drawing/palette.ts';
import { type Colour, type Motif, type Paint, type Saver, type Shape, strokeWidthOf } from '../drawing/shapes.ts';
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
