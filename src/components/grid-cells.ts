/** A grid's cells: what each is called, and where it lies. The field's top left corner is on the origin, and a1 at its bottom left. */
import type { Box, Point, Size } from '../drawing/shapes.ts';
import type { Seams } from '../print/part.ts';
import { columnName } from '../print/tiling.ts';
import type { KeysOf } from './formats.ts';

/** Counted from 0, and from the bottom left. */
export interface GridCell {
  column: number;
  row: number;
}

/** All of a grid's cells. */
export interface Field {
  cells: KeysOf<'grid'>['cells'];
  columns: number;
  rows: number;
  /** A cell's width. */
  side: number;
  /** Those that join its points, where it has its own. */
  lines?: readonly (readonly GridCell[])[];
}

/** From one row of hexagons to the next, and a hexagon's height, against its width. */
const HEX = { pitch: Math.sqrt(3) / 2, height: 2 / Math.sqrt(3) };
/** What the smallest usual paper holds of a board between two seams. */
const WIDEST_TILE = 110;

export const fileName = (column: number): string => columnName(column).toLowerCase();

export function cellName({ column, row }: GridCell): string {
  return `${fileName(column)}${row + 1}`;
}

export function columnNamed(letters: string): number {
  return [...letters.toLowerCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
}

/** The cell of a name such as `b3`, wherever it may be. */
export function cellNamed(name: string): GridCell | undefined {
  const [, letters = '', number] = /^([a-z]{1,2}) ?(\d{1,3})$/i.exec(name.trim()) ?? [];
  return number ? { column: columnNamed(letters), row: Number(number) - 1 } : undefined;
}

export function cellsOf({ columns, rows }: Pick<Field, 'columns' | 'rows'>): GridCell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
}

export function isDarkCell({ column, row }: GridCell): boolean {
  return (column + row) % 2 === 0;
}

export function fieldSize({ cells, columns, rows, side }: Field): Size {
  if (cells !== 'hexes') return { width: columns * side, height: rows * side };
  return { width: (columns + (rows > 1 ? 0.5 : 0)) * side, height: ((rows - 1) * HEX.pitch + HEX.height) * side };
}

/** Hexagons stand on a point, and every second row from the bottom is set in by half of one. A hexagon's box leaves out its tips. */
export function cellBox({ cells, rows, side }: Field, { column, row }: GridCell): Box {
  const above = rows - 1 - row;
  const [x, y] =
    cells === 'hexes' ? [column + (row % 2) / 2, above * HEX.pitch + (HEX.height - 1) / 2] : [column, above];
  return { x: x * side, y: y * side, width: side, height: side };
}

/** Each cell's box by its name, on a board where the field's top left corner is at `corner`. */
export function cellSpots(field: Field, corner: Point): Record<string, Box> {
  const spots = cellsOf(field).map((cell) => {
    const box = cellBox(field, cell);
    return [cellName(cell), { ...box, x: box.x + corner.x, y: box.y + corner.y }];
  });
  return Object.fromEntries(spots);
}

/**
 * The lines between the rows and the columns that cross none of the boxes, on a board where the field's top left corner
 * is at `corner`. No upright line misses every hexagon, so theirs keep clear only where that leaves enough of them.
 */
export function seamsOf({ cells, columns, rows, side }: Field, corner: Point, keptWhole: readonly Box[]): Seams {
  const steps = (count: number, step: number, from: number): number[] =>
    Array.from({ length: count + 1 }, (_, index) => from + index * step);
  const clear = (lines: readonly number[], along: keyof Point, extent: keyof Size): number[] =>
    lines.filter((at) => keptWhole.every((box) => at <= box[along] || at >= box[along] + box[extent]));
  if (cells !== 'hexes')
    return {
      x: clear(steps(columns, side, corner.x), 'x', 'width'),
      y: clear(steps(rows, side, corner.y), 'y', 'height'),
    };
  const all = steps(2 * columns + 1, side / 2, corner.x);
  const some = clear(all, 'x', 'width');
  const isEnough = some.every((x, index) => x - (some[index - 1] ?? corner.x) <= Math.max(side, WIDEST_TILE));
  return {
    x: isEnough ? some : all,
    y: steps(rows, side * HEX.pitch, corner.y + (side * (HEX.height - HEX.pitch)) / 2),
  };
}
