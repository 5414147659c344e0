/** The 64 squares, drawn with the field's top left corner on the origin and a1 at the bottom left. */

import { cellBox, type Field, type GridCell, isDarkCell } from '../../../components/grid-cells.ts';
import { chequered, type FieldLook } from '../../../components/grid-field.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Box, Point, Shape } from '../../../drawing/shapes.ts';
import { fileOf, rankOf, SIDE, type Square } from '../engine/board.ts';
import { CHISEL, LAPIS, SAND, SANDSTONE } from './colours.ts';

/** The dark squares have chisel marks. */
export const STONE: FieldLook = { ink: LAPIS, light: SAND, dark: SANDSTONE, hatch: CHISEL };

export const SQUARES: readonly Square[] = Array.from({ length: SIDE * SIDE }, (_, square) => square);

/** Clockwise from a1. A corner's place in this list is the quarter turns that bring a1 onto it. */
export const CORNERS: readonly Square[] = [0, SIDE * (SIDE - 1), SIDE * SIDE - 1, SIDE - 1];

export const cellOf = (square: Square): GridCell => ({ column: fileOf(square), row: rankOf(square) });

export const fieldOf = (side: number): Field => ({ cells: 'chequered', columns: SIDE, rows: SIDE, side });

export function boxOf(square: Square, side: number): Box {
  return cellBox(fieldOf(side), cellOf(square));
}

export function middleOf(square: Square, side: number): Point {
  return centreOf(boxOf(square, side));
}

export function isDark(square: Square): boolean {
  return isDarkCell(cellOf(square));
}

/** Some squares, or all of them. */
export function chequers(side: number, squares: readonly Square[] = SQUARES): Shape[] {
  return chequered(fieldOf(side), STONE, squares.map(cellOf));
}
