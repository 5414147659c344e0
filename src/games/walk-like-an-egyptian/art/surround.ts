/** The stonework round the field: its ground, the band of coordinates and the ornament at the outside. */
import { circle, line, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Colour, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { BLEED, SAFE } from '../../../print/part.ts';
import { SIDE, squareName } from '../board.ts';
import { GOLD, LAPIS, LIMESTONE } from './colours.ts';
import { BAND, edgeOf, type Frame, outlineOf } from './frame.ts';
import { SMALLEST } from './lettering.ts';
import { blockBorder, lotusFrieze } from './ornament.ts';

const RULE = { stroke: LAPIS, strokeWidth: 0.5, sharp: true };

/** Each square's offset from the field's middle. */
function middles(side: number): number[] {
  return Array.from({ length: SIDE }, (_, index) => (index - (SIDE - 1) / 2) * side);
}

/** Files and ranks beside a field that is centred on the origin: upright at the bottom and left, as on a chessboard. */
export function coordinates(side: number, offset: number, turn: number, fill: Colour): Shape[] {
  const out = (SIDE * side) / 2 + offset;
  const far = turn >= 2;
  const labels = middles(side).map((along, index) => {
    const name = squareName((far ? SIDE - 1 - index : index) * (SIDE + 1));
    const style = { size: SMALLEST, face: 'bold', fill } as const;
    // Small letters sit low, so they are raised to look centred.
    return turn % 2
      ? label(name.charAt(1), { x: -out, y: -along }, style)
      : label(name.charAt(0), { x: along, y: out - 0.15 }, style);
  });
  return far ? [placed(labels, { rotate: 180 })] : labels;
}

export function allCoordinates(frame: Frame, side: number, fill: Colour): Shape[] {
  return frame.flatMap(({ depth }, turn) => (depth >= BAND + SAFE ? coordinates(side, BAND / 2, turn, fill) : []));
}

function trimOf(frame: Frame, turn: number, side: number): Shape[] {
  const { depth, trim, holds } = edgeOf(frame, turn);
  if (trim === 0) return [];
  const half = (SIDE * side) / 2;
  // A panel's trim runs from end to end, and a border's stops against it.
  const [left, right] = [turn + 1, turn - 1].map((other) => {
    const beside = edgeOf(frame, other);
    return half + beside.depth - (holds.length ? 0 : beside.trim) + (holds.length || !beside.trim ? BLEED : 0);
  }) as [number, number];
  const box = { x: -left, y: half + depth - trim, width: left + right, height: trim };
  const pattern = trim > SAFE ? lotusFrieze({ ...box, y: box.y + 0.5, height: trim - 1.3 }) : blockBorder(box);
  return [
    ...pattern,
    line(
      [-left, right].map((x) => ({ x, y: box.y })),
      RULE,
    ),
  ];
}

/** Gold studs on the band, where the lines between the squares meet it. */
function studs(side: number): Shape[] {
  const y = (SIDE * side) / 2 + BAND / 2;
  return [
    ...middles(side)
      .slice(1)
      .map((x) => x - side / 2),
    y,
  ].map((x) => circle({ x, y }, x === y ? 1.3 : 0.6, { fill: GOLD, saver: 'drop' }));
}

/** To go under the field. */
export function stonework(frame: Frame, side: number): Shape[] {
  const field = inset({ x: 0, y: 0, width: 0, height: 0 }, (-SIDE * side) / 2);
  return [
    rect(inset(outlineOf(frame, side), -BLEED), { fill: LIMESTONE, saver: 'drop' }),
    ...frame.map((_, turn) => placed(trimOf(frame, turn, side), { rotate: 90 * turn })),
    rect(inset(field, -BAND), { fill: LAPIS, stroke: LAPIS, strokeWidth: 0.25, sharp: true }),
    ...frame.map((_, turn) => placed(studs(side), { rotate: 90 * turn })),
    rect(field, { stroke: GOLD, strokeWidth: 0.7, sharp: true }),
    ...allCoordinates(frame, side, WHITE),
  ];
}
