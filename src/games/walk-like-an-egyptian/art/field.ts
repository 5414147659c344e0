/** The 64 squares, drawn with the field's top left corner on the origin and a1 at the bottom left. */

import { cellBox, chequered, type GridCell, isDarkCell, type SquareField } from '../../../components/squares.ts';
import { placed } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Box, Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { fileOf, rankOf, SIDE, type Square, squareName } from '../engine/board.ts';
import { CHISEL, SAND, SANDSTONE } from './colours.ts';

export const SQUARES: readonly Square[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);

/** Clockwise from a1. A corner's place in this list is the quarter turns that bring a1 onto it. */
export const CORNERS: readonly Square[] = [0, SIDE * (SIDE - 1), SIDE * SIDE - 1, SIDE - 1];

const cellOf = (square: Square): GridCell => ({ column: fileOf(square), row: rankOf(square) });

export const fieldOf = (side: number): SquareField => ({ columns: SIDE, rows: SIDE, side });

export function boxOf(square: Square, side: number): Box {
  return cellBox(fieldOf(side), cellOf(square));
}

export function middleOf(square: Square, side: number): Point {
  return centreOf(boxOf(square, side));
}

export function isDark(square: Square): boolean {
  return isDarkCell(cellOf(square));
}

/** Some squares, or all of them. The dark ones have chisel marks. */
export function chequers(side: number, squares: readonly Square[] = SQUARES): Shape[] {
  return chequered(fieldOf(side), { light: SAND, dark: SANDSTONE, hatch: CHISEL }, squares.map(cellOf));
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
