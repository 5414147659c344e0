/** The 64 squares, drawn with the field's top left corner on the origin and a1 at the bottom left. */
import { d, path, rect, use } from '../../../drawing/draw.ts';
import { boxAround, centreOf, corners } from '../../../drawing/geometry.ts';
import type { Box, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { fileOf, rankOf, SIDE, type Square } from '../board.ts';
import { CHISEL, SAND, SANDSTONE } from './colours.ts';

export const SQUARES: readonly Square[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);

/** Clockwise from a1. A corner's place in this list is the quarter turns that bring a1 onto it. */
export const CORNERS: readonly Square[] = [0, SIDE * (SIDE - 1), SIDE * SIDE - 1, SIDE - 1];

export function boxOf(square: Square, side: number): Box {
  return { x: fileOf(square) * side, y: (SIDE - 1 - rankOf(square)) * side, width: side, height: side };
}

export function middleOf(square: Square, side: number): Point {
  return centreOf(boxOf(square, side));
}

function isDark(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

/** Diagonal lines across a square, about `pitch` apart. */
function hatching(side: number, pitch: number): string {
  const count = Math.round(side / pitch);
  return Array.from({ length: 2 * count - 1 }, (_, index) => {
    const reach = ((index + 1) * side) / count;
    const [near, far] = [Math.max(0, reach - side), Math.min(side, reach)];
    return d`M${near} ${far}L${far} ${near}`;
  }).join('');
}

/** The chisel marks are what tells a dark square from a light one once the ink saver has taken the colour away. */
function darkSquare(side: number): Motif {
  const marks = path(hatching(side, Math.min(3.2, side / 4)), {
    stroke: CHISEL,
    strokeWidth: Math.min(0.3, side / 50),
  });
  return { shapes: [rect({ x: 0, y: 0, width: side, height: side }, { fill: SANDSTONE }), marks] };
}

/** A block of squares, or all of them. */
export function chequers(side: number, squares: readonly Square[] = SQUARES): Shape[] {
  const dark = darkSquare(side);
  // One ground under them all, since a screen shows what is behind through the joins between separate squares.
  const ground = rect(boxAround(squares.flatMap((square) => corners(boxOf(square, side)))), { fill: SAND });
  return [ground, ...squares.filter(isDark).map((square) => use(dark, boxOf(square, side)))];
}
