/** The three legs, and how each size moves, as the rules engine has them. */

import { circle, line, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Box, Shape, TextStyle } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import type { Say } from '../../../text/say.ts';
import { LAPIS, SAND, SANDSTONE, UMBER } from '../art/colours.ts';
import { boxOf, isDark, middleOf, SQUARES } from '../art/field.ts';
import { plainMarker } from '../art/pyramid.ts';
import { fileOf, rankOf, SIDE } from '../engine/board.ts';
import { DISTANCES, type PyramidSize, reach, SIZES, target } from '../engine/rules.ts';

/** d4, from which every size has its full reach. */
const MIDDLE = 3 * SIDE + 3;
const GAP = 2;
const SMALLEST_CELL = 2.6;
const LINE = 4;
/** The depth of the words under a diagram. */
const BELOW = 11;

export const sizeName = (size: PyramidSize, say: Say): string => say('walk-like-an-egyptian.size', { size });

/** Where a size runs, on two short lines. */
export function legWords(size: PyramidSize, say: Say): string[] {
  return say(
    target(0, size) === 0 ? 'walk-like-an-egyptian-parts.key.runs-home' : 'walk-like-an-egyptian-parts.key.runs-far',
  ).split('\n');
}

/** Squares along one side of a size's diagram. */
export function spanOf(size: PyramidSize): number {
  return 2 * Math.max(...DISTANCES[size]) + 1;
}

/** A pyramid on the origin, and a dot on each square that it can move to. */
export function movesDiagram(size: PyramidSize, cell: number, seeThrough = false): Shape {
  const far = (spanOf(size) - 1) / 2;
  const from = middleOf(MIDDLE, cell);
  const near = SQUARES.filter(
    (square) => Math.abs(fileOf(square) - fileOf(MIDDLE)) <= far && Math.abs(rankOf(square) - rankOf(MIDDLE)) <= far,
  );
  const dark = { stroke: SANDSTONE, strokeWidth: 0.1, ...(!seeThrough && { fill: SANDSTONE }) };
  const stops = reach(size, MIDDLE).map((square) => middleOf(square, cell));
  const own = boxOf(MIDDLE, cell);
  const all = inset(own, -far * cell);
  const shapes = [
    ...(seeThrough ? [] : [rect(all, { fill: SAND, saver: 'drop' })]),
    ...near.filter(isDark).map((square) => rect(boxOf(square, cell), dark)),
    rect(all, { stroke: UMBER, strokeWidth: 0.2 }),
    ...stops.map((stop) => line([from, stop], { stroke: LAPIS, strokeWidth: cell * 0.06, saver: 'solid' })),
    ...stops.map((stop) => circle(stop, cell * 0.23, { fill: LAPIS, saver: 'solid' })),
    plainMarker(size, inset(own, -cell * 0.14)),
  ];
  return placed(shapes, { x: -from.x, y: -from.y });
}

interface Entry {
  width: number;
  /** With its left edge on the origin, and centred on it from top to bottom. */
  shapes: Shape[];
}

const NOTE: TextStyle = { size: SMALLEST };

const widestOf = (lines: readonly string[]): number => Math.max(...lines.map((words) => textWidth(words, NOTE)));

function wordsBeside(size: PyramidSize, cell: number, say: Say, seeThrough: boolean): Entry {
  const side = spanOf(size) * cell;
  const at = (y: number): { x: number; y: number } => ({ x: side + GAP, y });
  const note = { ...NOTE, anchor: 'start' } as const;
  const name = { size: pt(13), face: 'display', fill: LAPIS, anchor: 'start' } as const;
  const leg = legWords(size, say);
  const shapes = [
    placed([movesDiagram(size, cell, seeThrough)], { x: side / 2 }),
    label(say('walk-like-an-egyptian-parts.key.leg', { leg: SIZES.indexOf(size) + 1 }), at(-7.6), {
      ...note,
      face: 'bold',
      fill: UMBER,
    }),
    label(sizeName(size, say), at(-2.3), name),
    ...leg.map((words, row) => label(words, at(3.4 + row * LINE), note)),
  ];
  return { width: side + GAP + Math.max(widestOf(leg), textWidth(sizeName(size, say), name)), shapes };
}

function wordsBelow(size: PyramidSize, cell: number, say: Say, seeThrough: boolean): Entry {
  const tallest = spanOf('large') * cell;
  const heading = say('walk-like-an-egyptian.diagram.leg', { leg: SIZES.indexOf(size) + 1, size });
  const bold = { ...NOTE, face: 'bold', fill: LAPIS } as const;
  const leg = legWords(size, say);
  const width = Math.max(spanOf(size) * cell, textWidth(heading, bold), widestOf(leg));
  const shapes = [
    placed([movesDiagram(size, cell, seeThrough)], { x: width / 2, y: -BELOW / 2 }),
    ...[heading, ...leg].map((words, row) =>
      label(words, { x: width / 2, y: (tallest - BELOW) / 2 + 2.4 + row * 3.5 }, row ? NOTE : bold),
    ),
  ];
  return { width, shapes };
}

/** The least width in which `key` can set these sizes. */
export function keyWidth(sizes: readonly PyramidSize[], say: Say): number {
  return sizes.reduce((sum, size) => sum + wordsBelow(size, SMALLEST_CELL, say, false).width + GAP, -GAP);
}

/** An entry for each size, spread across a box: words beside the diagrams where they fit, or else below. */
export function key(sizes: readonly PyramidSize[], box: Box, say: Say, seeThrough = false): Shape[] {
  const spare = (entries: Entry[]): number => entries.reduce((rest, { width }) => rest - width, box.width);
  const fits = (entries: Entry[], gap: number): boolean => spare(entries) >= gap * (entries.length - 1);
  const set = (entry: typeof wordsBeside, height: number): Entry[] =>
    sizes.map((size) => entry(size, height / spanOf('large'), say, seeThrough));
  const roomy = [
    set(wordsBeside, box.height),
    set(wordsBeside, box.height * 0.85),
    set(wordsBelow, box.height - BELOW),
  ];
  const entries = roomy.find((each) => fits(each, 2 * GAP)) ?? set(wordsBelow, SMALLEST_CELL * spanOf('large'));
  const gap = Math.min(12, spare(entries) / Math.max(1, entries.length - (spare(entries) > 16 ? 0 : 1)));
  let x = box.x + (spare(entries) - gap * (entries.length - 1)) / 2;
  return entries.map(({ width, shapes }) => {
    const entry = placed(shapes, { x, y: box.y + box.height / 2 });
    x += width + gap;
    return entry;
  });
}
