/** The 64 squares, drawn with the field's top left corner on the origin and a1 at the bottom left. */
import { d, path, rect, use } from '../../../drawing/draw.ts';
import { boxAround, centreOf, corners } from '../../../drawing/geometry.ts';
import type { Box, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { fileOf, rankOf, SIDE, type Square } from '../engine/board.ts';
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

export function isDark(square: Square): boolean {
  return (fileOf(square) + rankOf(square)) % 2 === 0;
}

/** Diagonal lines across a square, `count` to a side, stopping just short of its edges. */
function hatching(side: number, count: number): string[] {
  const short = side / 100;
  return Array.from({ length: 2 * count - 1 }, (_, index) => {
    const reach = ((index + 1) * side) / count;
    const [near, far] = [Math.max(0, reach - side) + short, Math.min(side, reach) - short];
    return d`M${near} ${far}L${far} ${near}`;
  });
}

/** Chisel marks. Every other one stays when the ink saver takes the colour away, so that the square is still dark. */
function darkSquare(side: number): Motif {
  const lines = hatching(side, 2 * Math.max(side < 10 ? 2 : 3, Math.round(side / 6)));
  const marks = (kept: boolean): Shape =>
    path(lines.filter((_, index) => (index % 2 === 1) === kept).join(''), {
      stroke: CHISEL,
      strokeWidth: Math.min(0.15, side / 60),
      saver: kept ? 'outline' : 'drop',
    });
  return { shapes: [rect({ x: 0, y: 0, width: side, height: side }, { fill: SANDSTONE }), marks(true), marks(false)] };
}

/** Some squares, or all of them. */
export function chequers(side: number, squares: readonly Square[] = SQUARES): Shape[] {
  const dark = darkSquare(side);
  // One ground under them all, since a screen shows what is behind through the joins between separate squares.
  const ground = rect(boxAround(squares.flatMap((square) => corners(boxOf(square, side)))), { fill: SAND });
  return [ground, ...squares.filter(isDark).map((square) => use(dark, boxOf(square, side)))];
}
