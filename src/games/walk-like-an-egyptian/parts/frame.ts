/**
 * What lies round the field, and how it is fitted to the paper. Each edge is laid out as if it were the bottom one,
 * with the field's middle on the origin, and then turned into place.
 */
import { matrixOf, transformBox } from '../../../drawing/geometry.ts';
import type { Box, Size } from '../../../drawing/shapes.ts';
import { type Areas, SAFE, type Seams } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import { SIDE } from '../engine/board.ts';

interface Edge {
  depth: number;
  /** The depth of the ornament along its outside. */
  trim: number;
  holds: readonly ('rooms' | 'title' | 'key')[];
}

/** Clockwise from the bottom, so that an edge's place is the quarter turns that take it there. */
export type Frame = readonly [bottom: Edge, left: Edge, top: Edge, right: Edge];

/** The lapis band that carries the coordinates. */
export const BAND = 5;
const CLEAR = 1.3;
/** The least width that holds two waiting rooms with the key between them. */
const NARROWEST = 160;

function turnsOf([a, b, c, d]: Frame): Frame[] {
  return [
    [a, b, c, d],
    [c, d, a, b],
    [d, a, b, c],
    [b, c, d, a],
  ];
}

const BARE: Edge = { depth: 2, trim: 0, holds: [] };
const PANELS = [
  { depth: 50, trim: 10 },
  { depth: 46, trim: 8 },
  { depth: 41, trim: SAFE },
];

/** A panel at each end, with the waiting rooms in its corners. */
function twoEnded(sides: Edge): Frame[] {
  return PANELS.map((panel) => [
    { ...panel, holds: ['rooms', 'key'] },
    sides,
    { ...panel, holds: ['rooms', 'title'] },
    sides,
  ]);
}

/** One panel, at whichever end the squares leave most of their sheets, and the waiting rooms on ledges. */
function oneEnded(end: Edge): Frame[] {
  return [30, 22, 20].flatMap((depth) => {
    const ledge: Edge = { depth, trim: 0, holds: ['rooms'] };
    return turnsOf([{ depth: 47, trim: 9, holds: ['title', 'key'] }, ledge, end, ledge]);
  });
}

/** The handsomest first. A small board has no length for ledges, and no width to spare. */
function frames(side: number): Frame[] {
  const border: Edge = { depth: Math.max(BAND + SAFE, (NARROWEST - SIDE * side) / 2), trim: SAFE, holds: [] };
  const leaner = side < 28 ? [] : [...oneEnded(border), ...twoEnded(BARE), ...oneEnded(BARE)];
  return [...twoEnded(border), ...leaner];
}

export function edgeOf(frame: Frame, turn: number): Edge {
  return frame[(turn + 4) % 4] as Edge;
}

/** The whole board. */
export function outlineOf([bottom, left, top, right]: Frame, side: number): Box {
  const field = SIDE * side;
  const size: Size = { width: field + left.depth + right.depth, height: field + top.depth + bottom.depth };
  return { x: -field / 2 - left.depth, y: -field / 2 - top.depth, ...size };
}

/** The part of an edge that can hold things: between its band and its trim. */
function wallOf(frame: Frame, turn: number, side: number): Box {
  const { depth, trim, holds } = edgeOf(frame, turn);
  const half = (SIDE * side) / 2;
  // A ledge stops short of the corners, which belong to the panel.
  const overhang = holds.length > 1 ? edgeOf(frame, turn + 1).depth - SAFE - CLEAR : -CLEAR;
  const y = half + BAND + CLEAR;
  return { x: -half - overhang, y, width: 2 * (half + overhang), height: half + depth - trim - CLEAR - y };
}

/** The rooms at an edge's left and right ends, if it has any. */
export function areasOf(frame: Frame, turn: number, side: number): Box[] {
  const { holds } = edgeOf(frame, turn);
  if (!holds.includes('rooms')) return [];
  const wall = wallOf(frame, turn, side);
  const width = holds.length > 1 ? Math.min(50, Math.max(42, 1.8 * side)) : 88;
  return [wall.x, wall.x + wall.width - width].map((x) => ({ ...wall, x, width }));
}

/** The lines between squares, and the field's edges, that cross none of the boxes. */
export function seamsClearOf(boxes: readonly Box[], outline: Box, side: number): Seams {
  const lines = Array.from({ length: SIDE + 1 }, (_, index) => (index - SIDE / 2) * side);
  const clear = (along: 'x' | 'y', extent: 'width' | 'height'): number[] =>
    lines
      .filter((at) => boxes.every((box) => at <= box[along] || at >= box[along] + box[extent]))
      .map((at) => at - outline[along]);
  return { x: clear('x', 'width'), y: clear('y', 'height') };
}

export interface Plan {
  frame: Frame;
  /** For each edge, the stretches of its wall that lie between its rooms and between the sheets' seams. */
  bays: Box[][];
}

function baysOf(frame: Frame, turn: number, side: number, cuts: Seams): Box[] {
  const outline = outlineOf(frame, side);
  const wall = wallOf(frame, turn, side);
  const [room] = areasOf(frame, turn, side);
  const reach = wall.width / 2 - (room ? room.width + CLEAR : -CLEAR);
  const along = turn % 2 ? 'y' : 'x';
  const seams = cuts[along].map((cut) => (cut + outline[along]) * (turn < 2 ? 1 : -1));
  const ends = [-reach, ...seams.filter((seam) => Math.abs(seam) < reach).sort((a, b) => a - b), reach];
  return ends.slice(1).map((to, index) => {
    const from = ends[index] as number;
    return { ...wall, x: from + CLEAR, width: to - from - 2 * CLEAR };
  });
}

/** Every way to frame the field on this paper, those that take the fewest sheets first. */
export function plansFor(side: number, areas: Areas): Plan[] {
  const plans = frames(side).flatMap((frame) => {
    const outline = outlineOf(frame, side);
    const waiting = frame.flatMap((_, turn) =>
      areasOf(frame, turn, side).map((room) => transformBox(matrixOf({ rotate: 90 * turn }), room)),
    );
    return tilingsOf(outline, seamsClearOf(waiting, outline, side), areas).map((tiling) => ({
      frame,
      bays: frame.map((_, turn) => baysOf(frame, turn, side, tiling)),
      sheets: tiling.sheets,
    }));
  });
  return plans.sort((a, b) => a.sheets - b.sheets);
}
