/** How a surround looks: its ground, its band of coordinates and the ornament at its outside. */
import { BAND, coordinates } from '../../../components/grid-field.ts';
import { circle, line, placed, rect } from '../../../drawing/draw.ts';
import { inset, squareAround } from '../../../drawing/geometry.ts';
import type { Colour, Shape } from '../../../drawing/shapes.ts';
import { BLEED, SAFE } from '../../../print/part.ts';
import { GOLD, LAPIS, LIMESTONE } from '../art/colours.ts';
import { fieldOf } from '../art/field.ts';
import { blockBorder, lotusFrieze } from '../art/ornament.ts';
import { SIDE } from '../engine/board.ts';
import { edgeOf, outlineOf, type Surround } from './surround.ts';

const RULE = { stroke: LAPIS, strokeWidth: 0.3, sharp: true };

function hasBand(surround: Surround, turn: number): boolean {
  return edgeOf(surround, turn).band;
}

/** From the field's top left corner, on the band. With no band on either side, the ranks are numbered on the squares between the corners. */
export function allCoordinates(surround: Surround, side: number, fill: Colour): Shape[] {
  return surround.flatMap((_, turn) => {
    if (hasBand(surround, turn)) return coordinates(fieldOf(side), turn, BAND / 2, fill);
    return hasBand(surround, turn + 2) ? [] : coordinates(fieldOf(side), turn, -SAFE, LAPIS).slice(1, -1);
  });
}

function trimOf(surround: Surround, turn: number, side: number): Shape[] {
  const { depth, trim, holds } = edgeOf(surround, turn);
  if (trim === 0) return [];
  const half = (SIDE * side) / 2;
  // A panel's trim runs from end to end, and a border's stops against it.
  const [left, right] = [turn + 1, turn - 1].map((other) => {
    const beside = edgeOf(surround, other);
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
function studs(surround: Surround, turn: number, side: number): Shape[] {
  if (!hasBand(surround, turn)) return [];
  const y = (SIDE * side) / 2 + BAND / 2;
  const gold = { fill: GOLD, saver: 'drop' } as const;
  const small = Array.from({ length: SIDE - 1 }, (_, line) =>
    circle({ x: (line + 1 - SIDE / 2) * side, y }, 0.6, gold),
  );
  return hasBand(surround, turn - 1) ? [...small, circle({ x: y, y }, 1.3, gold)] : small;
}

/** All that goes under the field. */
export function stonework(surround: Surround, side: number): Shape[] {
  const half = (SIDE * side) / 2;
  const field = squareAround({ x: 0, y: 0 }, SIDE * side);
  // A bare edge is lapis too, but a ledge with no band has room for only a line of it.
  const [bottom = 0, left = 0, top = 0, right = 0] = surround.map(
    ({ band, holds }) => half + (band || holds.length === 0 ? BAND : 0.6),
  );
  return [
    rect(inset(outlineOf(surround, side), -BLEED), { fill: LIMESTONE, saver: 'drop' }),
    // The same stone again, for the ink saver to turn into the board's outline.
    rect(inset(outlineOf(surround, side), 0.15), { fill: LIMESTONE }),
    ...surround.map((_, turn) => placed(trimOf(surround, turn, side), { rotate: 90 * turn })),
    rect({ x: -left, y: -top, width: left + right, height: top + bottom }, { fill: LAPIS, saver: 'drop' }),
    ...surround.map((_, turn) => placed(studs(surround, turn, side), { rotate: 90 * turn })),
    rect(inset(field, -0.35), { fill: GOLD, saver: 'drop' }),
  ];
}
