/** The stonework round the field: its ground, the band of coordinates and the ornament at the outside. */
import { circle, line, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';

import type { Colour, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { BLEED, SAFE } from '../../../print/part.ts';
import { GOLD, LAPIS, LIMESTONE } from '../art/colours.ts';
import { SMALLEST } from '../art/lettering.ts';
import { blockBorder, lotusFrieze } from '../art/ornament.ts';
import { SIDE, squareName } from '../engine/board.ts';
import { BAND, edgeOf, type Frame, outlineOf } from './frame.ts';

const RULE = { stroke: LAPIS, strokeWidth: 0.3, sharp: true };

/** Each square's offset from the field's middle. */
function middles(side: number): number[] {
  return Array.from({ length: SIDE }, (_, index) => (index - (SIDE - 1) / 2) * side);
}

/** The files or ranks along one edge of a field that is centred on the origin. The far two read from the far side. */
export function coordinates(side: number, offset: number, turn: number, fill: Colour): Shape[] {
  const out = (SIDE * side) / 2 + offset;
  const far = turn >= 2;
  const style = { size: SMALLEST, face: 'bold', fill } as const;
  return middles(side).map((along, index) => {
    const name = squareName((far ? SIDE - 1 - index : index) * (SIDE + 1));
    const words =
      turn % 2
        ? label(name.charAt(1), { x: -out, y: -along }, style)
        : label(name.charAt(0), { x: along, y: out - 0.15 }, style);
    return far ? placed([words], { rotate: 180 }) : words;
  });
}

function hasBand(frame: Frame, turn: number): boolean {
  return edgeOf(frame, turn).depth >= BAND + SAFE;
}

/** On the band. With no band on either side, the ranks are numbered on the squares between the corners. */
export function allCoordinates(frame: Frame, side: number, fill: Colour): Shape[] {
  return frame.flatMap((_, turn) => {
    if (hasBand(frame, turn)) return coordinates(side, BAND / 2, turn, fill);
    return hasBand(frame, turn + 2) ? [] : coordinates(side, -SAFE, turn, LAPIS).slice(1, -1);
  });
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
function studs(frame: Frame, turn: number, side: number): Shape[] {
  if (!hasBand(frame, turn)) return [];
  const y = (SIDE * side) / 2 + BAND / 2;
  const gold = { fill: GOLD, saver: 'drop' } as const;
  const small = middles(side)
    .slice(1)
    .map((x) => circle({ x: x - side / 2, y }, 0.6, gold));
  return hasBand(frame, turn - 1) ? [...small, circle({ x: y, y }, 1.3, gold)] : small;
}

/** To go under the field. */
export function stonework(frame: Frame, side: number): Shape[] {
  const field = inset({ x: 0, y: 0, width: 0, height: 0 }, (-SIDE * side) / 2);
  return [
    rect(inset(outlineOf(frame, side), -BLEED), { fill: LIMESTONE, saver: 'drop' }),
    // The same stone again, for the ink saver to turn into the board's outline.
    rect(inset(outlineOf(frame, side), 0.15), { fill: LIMESTONE }),
    ...frame.map((_, turn) => placed(trimOf(frame, turn, side), { rotate: 90 * turn })),
    rect(inset(field, -BAND), { fill: LAPIS, saver: 'drop' }),
    ...frame.map((_, turn) => placed(studs(frame, turn, side), { rotate: 90 * turn })),
    rect(inset(field, -0.35), { fill: GOLD, saver: 'drop' }),
  ];
}
