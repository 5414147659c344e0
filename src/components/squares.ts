/** A field of square cells, with its top left corner on the origin and a1 at the bottom left. */
import { d, line, path, rect, use } from '../drawing/draw.ts';
import { boxAround, corners } from '../drawing/geometry.ts';
import type { Box, Colour, Motif, Point, Shape } from '../drawing/shapes.ts';
import { columnName } from '../print/tiling.ts';

/** Counted from 0, and from the bottom left. */
export interface GridCell {
  column: number;
  row: number;
}

export interface SquareField {
  columns: number;
  rows: number;
  /** A cell's width. */
  side: number;
}

export const fileName = (column: number): string => columnName(column).toLowerCase();

export function cellName({ column, row }: GridCell): string {
  return `${fileName(column)}${row + 1}`;
}

export function cellsOf({ columns, rows }: Omit<SquareField, 'side'>): GridCell[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  }));
}

export function cellBox({ rows, side }: SquareField, { column, row }: GridCell): Box {
  return { x: column * side, y: (rows - 1 - row) * side, width: side, height: side };
}

export function isDarkCell({ column, row }: GridCell): boolean {
  return (column + row) % 2 === 0;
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

export interface ChequerColours {
  light: Colour;
  dark: Colour;
  hatch: Colour;
}

/** Every other line of its hatching stays when the ink saver takes the colour away, so that the square is still dark. */
function darkSquare(side: number, { dark, hatch }: ChequerColours): Motif {
  const lines = hatching(side, 2 * Math.max(side < 10 ? 2 : 3, Math.round(side / 6)));
  const marks = (kept: boolean): Shape =>
    path(lines.filter((_, index) => (index % 2 === 1) === kept).join(''), {
      stroke: hatch,
      strokeWidth: Math.min(0.15, side / 60),
      saver: kept ? 'outline' : 'drop',
    });
  return { shapes: [rect({ x: 0, y: 0, width: side, height: side }, { fill: dark }), marks(true), marks(false)] };
}

/** Some of the cells, or all of them. */
export function chequered(
  field: SquareField,
  colours: ChequerColours,
  cells: readonly GridCell[] = cellsOf(field),
): Shape[] {
  const dark = darkSquare(field.side, colours);
  // One ground under them all, since a screen shows what is behind through the joins between separate squares.
  const ground = rect(boxAround(cells.flatMap((cell) => corners(cellBox(field, cell)))), { fill: colours.light });
  return [ground, ...cells.filter(isDarkCell).map((cell) => use(dark, cellBox(field, cell)))];
}

/** Each cell's box by its name, on a board where the field's top left corner is at `origin`. */
export function cellSpots(field: SquareField, origin: Point): Record<string, Box> {
  const spots = cellsOf(field).map((cell) => {
    const box = cellBox(field, cell);
    return [cellName(cell), { ...box, x: box.x + origin.x, y: box.y + origin.y }];
  });
  return Object.fromEntries(spots);
}

/**
 * The field's edge, with a tick at each cell, to line a film up by. Each cell's stretch is a line of its own, so that the
 * middle stays blank and needs no sheet.
 */
export function registration({ columns, rows, side }: SquareField, stroke: Colour): Shape[] {
  const edge = (count: number, at: (along: number, inward: number) => Point): Shape[] =>
    Array.from({ length: count }, (_, index) => {
      const tick = index ? [at(index * side, 3)] : [];
      return line([...tick, at(index * side, 0), at((index + 1) * side, 0)], { stroke, strokeWidth: 0.3 });
    });
  return [
    ...edge(columns, (x, y) => ({ x, y })),
    ...edge(columns, (x, y) => ({ x, y: rows * side - y })),
    ...edge(rows, (y, x) => ({ x, y })),
    ...edge(rows, (y, x) => ({ x: columns * side - x, y })),
  ];
}

/** The cell of a name such as `b3`, wherever it may be. */
export function cellNamed(name: string): GridCell | undefined {
  const [, letters = '', number] = /^([a-z]{1,2}) ?(\d{1,3})$/i.exec(name.trim()) ?? [];
  const column = [...letters.toLowerCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
  return number ? { column, row: Number(number) - 1 } : undefined;
}
