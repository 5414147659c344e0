/**
 * What lies round the field, and how it is fitted to the paper. Each edge is laid out as if it were the bottom one,
 * with the field's middle on the origin, and then turned into place.
 */

import { seamsOf } from '../../../components/grid-cells.ts';
import { BAND } from '../../../components/grid-field.ts';
import { matrixOf, transformBox } from '../../../drawing/geometry.ts';
import type { Box, Point, Size } from '../../../drawing/shapes.ts';
import { type PrintContext, SAFE, type Seams } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import { fieldOf } from '../art/field.ts';
import { SIDE } from '../engine/board.ts';
import { WAITING_PLACE } from './corners.ts';

interface Edge {
  depth: number;
  /** The depth of the ornament along its outside. */
  trim: number;
  /** Whether a band of coordinates runs between it and the squares. */
  band: boolean;
  holds: readonly ('waiting' | 'title' | 'key')[];
}

/** Clockwise from the bottom, so that an edge's place is the quarter turns that take it there. */
export type Surround = readonly [bottom: Edge, left: Edge, top: Edge, right: Edge];

const CLEAR = 1.3;
/** The least width that holds two waiting places with the key between them. */
const NARROWEST = 160;

function turnsOf([a, b, c, d]: Surround): Surround[] {
  return [
    [a, b, c, d],
    [c, d, a, b],
    [d, a, b, c],
    [b, c, d, a],
  ];
}

const BARE: Edge = { depth: 2, trim: 0, band: false, holds: [] };
/** Each is deep enough for an upright waiting place. */
const PANELS = [10, 8, SAFE].map((trim) => ({
  depth: Math.ceil(BAND + 2 * CLEAR + WAITING_PLACE.upright.height) + trim,
  trim,
  band: true,
}));
/** Each is deep enough for a low waiting place. */
const LEDGES: Edge[] = [
  { depth: BAND + 2 * CLEAR + WAITING_PLACE.low.height + 1, trim: 0, band: true, holds: ['waiting'] },
  { depth: WAITING_PLACE.low.height + 1.4, trim: 0, band: false, holds: ['waiting'] },
];

/** A panel at each end, with the waiting places in its corners. */
function twoEnded(sides: Edge): Surround[] {
  return PANELS.map((panel) => [
    { ...panel, holds: ['waiting', 'key'] },
    sides,
    { ...panel, holds: ['waiting', 'title'] },
    sides,
  ]);
}

/** One panel, at whichever end the squares leave most of their sheets, and the waiting places on ledges. */
function oneEnded(end: Edge): Surround[] {
  return LEDGES.flatMap((ledge) =>
    turnsOf([{ depth: 48, trim: 9, band: true, holds: ['title', 'key'] }, ledge, end, ledge]),
  );
}

/** The handsomest first. A small board has no length for ledges, and no width to spare. */
function surrounds(side: number): Surround[] {
  const border: Edge = {
    depth: Math.max(BAND + SAFE, (NARROWEST - SIDE * side) / 2),
    trim: SAFE,
    band: true,
    holds: [],
  };
  const leaner = side < 28 ? [] : [...oneEnded(border), ...twoEnded(BARE), ...oneEnded(BARE)];
  return [...twoEnded(border), ...leaner];
}

export function edgeOf(surround: Surround, turn: number): Edge {
  return surround[(turn + 4) % 4] as Edge;
}

/** The whole board. */
export function outlineOf([bottom, left, top, right]: Surround, side: number): Box {
  const field = SIDE * side;
  const size: Size = { width: field + left.depth + right.depth, height: field + top.depth + bottom.depth };
  return { x: -field / 2 - left.depth, y: -field / 2 - top.depth, ...size };
}

/** The part of an edge that can hold things: between its band and its trim. */
function wallOf(surround: Surround, turn: number, side: number): Box {
  const { depth, trim, band, holds } = edgeOf(surround, turn);
  const half = (SIDE * side) / 2;
  const clear = band ? CLEAR : 0.7;
  // A ledge stops short of the corners, which belong to the panel.
  const overhang = holds.length > 1 ? edgeOf(surround, turn + 1).depth - SAFE - CLEAR : -CLEAR;
  const y = half + (band ? BAND : 0) + clear;
  return { x: -half - overhang, y, width: 2 * (half + overhang), height: half + depth - trim - clear - y };
}

/** The waiting places at an edge's left and right ends, if it has any. */
export function waitingBoxes(surround: Surround, turn: number, side: number): Box[] {
  const { holds } = edgeOf(surround, turn);
  if (!holds.includes('waiting')) return [];
  const wall = wallOf(surround, turn, side);
  const width =
    holds.length > 1 ? Math.min(50, Math.max(WAITING_PLACE.upright.width, 1.8 * side)) : WAITING_PLACE.low.width;
  return [wall.x, wall.x + wall.width - width].map((x) => ({ ...wall, x, width }));
}

/** Where the field's top left corner is on the board. */
export function fieldCorner([, left, top]: Surround): Point {
  return { x: left.depth, y: top.depth };
}

/** The board's seams that cross none of the boxes that each edge has. */
export function seamsClearOf(boxes: readonly (readonly Box[])[], surround: Surround, side: number): Seams {
  const { x, y } = outlineOf(surround, side);
  const onBoard = boxes.flatMap((own, turn) =>
    own.map((box) => transformBox(matrixOf({ x: -x, y: -y, rotate: 90 * turn }), box)),
  );
  return seamsOf(fieldOf(side), fieldCorner(surround), onBoard);
}

export interface SurroundPlan {
  surround: Surround;
  /** For each edge, the stretches of its wall that lie between its waiting places and between the sheets' seams. */
  bays: Box[][];
}

function baysOf(surround: Surround, turn: number, side: number, cuts: Seams): Box[] {
  const outline = outlineOf(surround, side);
  const wall = wallOf(surround, turn, side);
  const [waiting] = waitingBoxes(surround, turn, side);
  const reach = wall.width / 2 - (waiting ? waiting.width + CLEAR : -CLEAR);
  const along = turn % 2 ? 'y' : 'x';
  const seams = cuts[along].map((cut) => (cut + outline[along]) * (turn < 2 ? 1 : -1));
  const ends = [-reach, ...seams.filter((seam) => Math.abs(seam) < reach).sort((a, b) => a - b), reach];
  return ends.slice(1).map((to, index) => {
    const from = ends[index] as number;
    return { ...wall, x: from + CLEAR, width: to - from - 2 * CLEAR };
  });
}

/**
 * Every way to frame the field on this paper, those that take the fewest sheets first. A print shop's board is in one
 * piece, so it has the handsomest surround, and no seam.
 */
export function plansFor(side: number, { areas, shopAreas }: PrintContext): SurroundPlan[] {
  const plans = surrounds(side).flatMap((surround) => {
    const outline = outlineOf(surround, side);
    const waiting = surround.map((_, turn) => waitingBoxes(surround, turn, side));
    const tilings = shopAreas
      ? [{ x: [], y: [], sheets: 1 }]
      : tilingsOf(outline, seamsClearOf(waiting, surround, side), areas);
    return tilings.map((tiling) => ({
      surround,
      bays: surround.map((_, turn) => baysOf(surround, turn, side, tiling)),
      sheets: tiling.sheets,
    }));
  });
  return plans.sort((a, b) => a.sheets - b.sheets);
}
