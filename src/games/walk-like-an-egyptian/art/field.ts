/** The 64 squares, drawn with the field's top left corner on the origin and a1 at the bottom left. */

import { d, path, placed, rect, use } from '../../../drawing/draw.ts';
import { boxAround, centreOf, corners } from '../../../drawing/geometry.ts';
import type { Box, Colour, Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { fileOf, rankOf, SIDE, type Square, squareName } from '../engine/board.ts';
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

/** Each square's offset from the field's middle. */
export function middles(side: number): number[] {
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

/** Each square's box by its name, on a board where the field's top left corner is at `origin`. */
export function squareSpots(side: number, origin: Point): Record<string, Box> {
  const spots = SQUARES.map((square) => {
    const box = boxOf(square, side);
    return [squareName(square), { ...box, x: box.x + origin.x, y: box.y + origin.y }];
  });
  return Object.fromEntries(spots);
}
