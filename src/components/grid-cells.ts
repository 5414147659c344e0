/** A grid's cells and what is on them, with the top left corner of them all on the origin. */
import { circle, d, line, path, polygon, rect, use } from '../drawing/draw.ts';
import { centreOf } from '../drawing/geometry.ts';
import { BLACK, readable, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Motif, Paint, Point, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { SMALLEST } from '../layout/fitting.ts';
import type { Seams } from '../print/part.ts';
import { type ComponentItem, hasNoMisfit, type Misfit } from './component.ts';
import { smallFaces } from './faces.ts';
import type { KeysOf } from './formats.ts';
import {
  cellBox,
  cellName,
  cellNamed,
  cellsOf,
  chequered,
  fileName,
  type GridCell,
  type SquareField,
} from './squares.ts';
import { hexagon } from './tokens.ts';

export type Grid = ComponentItem<KeysOf<'grid'>>;

/** From one row of hexagons to the next, and a hexagon's height, against its width. */
const HEX = { pitch: Math.sqrt(3) / 2, height: 2 / Math.sqrt(3) };
/** The strip to the left of the cells and below them that holds their coordinates. */
export const BAND = 5;
/** What the smallest usual paper holds of a board between two seams. */
const WIDEST_TILE = 110;

export const fieldOf = ({ keys }: Grid, side: number): SquareField => ({ ...keys.size, side });

export function fieldSize({ keys }: Grid, side: number): Size {
  const { columns, rows } = keys.size;
  if (keys.cells !== 'hexes') return { width: columns * side, height: rows * side };
  return { width: (columns + (rows > 1 ? 0.5 : 0)) * side, height: ((rows - 1) * HEX.pitch + HEX.height) * side };
}

/** Hexagons stand on a point, and every second row from the bottom is set in by half of one. */
export function centreIn(grid: Grid, side: number, cell: GridCell): Point {
  if (grid.keys.cells !== 'hexes') return centreOf(cellBox(fieldOf(grid, side), cell));
  const y = ((grid.keys.size.rows - 1 - cell.row) * HEX.pitch + HEX.height / 2) * side;
  return { x: (cell.column + 0.5 + (cell.row % 2) / 2) * side, y };
}

export const around = ({ x, y }: Point, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

const ORIGIN = { x: 0, y: 0 };

const isOfPoints = ({ keys: { cells } }: Grid): boolean => cells === 'dots' || cells === 'points';

function cellShape(grid: Grid, side: number, paint: Paint): Shape {
  if (grid.keys.cells === 'hexes') return polygon(hexagon(ORIGIN, side, 30), paint);
  return isOfPoints(grid) ? circle(ORIGIN, side * 0.45, paint) : rect(around(ORIGIN, side), paint);
}

/** What each row puts on its cells, centred on the origin. On film it has an outline and no ground. */
export function marksOf(grid: Grid, side: number, misfit: Misfit, seeThrough = false): Motif[] {
  const { rows, accent, keys } = grid;
  const share = { squares: 0.86, chequered: 0.86, hexes: 0.72, dots: 0.62, points: 0.62 }[keys.cells];
  const faces = rows.map((row) => ({ ...row, ink: BLACK }));
  return smallFaces(faces, around(ORIGIN, side * share), (row) => misfit(row, 'says')).map((shapes, row) => {
    const colour = rows[row]?.colour;
    const edge = { stroke: readable(colour ?? accent), strokeWidth: 0.3 };
    if (seeThrough) return { shapes: [cellShape(grid, side * 0.94, edge), ...shapes] };
    // A dark square stays dark under its mark, but a mark on a point must hide the point's lines.
    if (!colour && !isOfPoints(grid)) return { shapes };
    return { shapes: [cellShape(grid, side, { ...edge, fill: colour ? tint(colour, 0.45) : WHITE }), ...shapes] };
  });
}

/** Where two rows name one cell, the later has it. */
export function markedCells({ rows }: Grid): { cell: GridCell; row: number }[] {
  const byName = new Map(
    rows.flatMap(({ cells }, row) => cells.map((cell) => [cellName(cell), { cell, row }] as const)),
  );
  return [...byName.values()];
}

export const holdsItsWords = (grid: Grid, side: number): boolean =>
  hasNoMisfit((misfit) => marksOf(grid, side, misfit));

/** With no lines of its own, a grid of points has every row and column, and every point. */
function pointsAndLines(grid: Grid, side: number, stroke: Colour): Shape[] {
  const { size, lines } = grid.keys;
  const own = lines.map((names) => names.flatMap((name) => cellNamed(name) ?? []));
  const every = [
    ...Array.from({ length: size.rows }, (_, row) => [
      { column: 0, row },
      { column: size.columns - 1, row },
    ]),
    ...Array.from({ length: size.columns }, (_, column) => [
      { column, row: 0 },
      { column, row: size.rows - 1 },
    ]),
  ];
  const at = (cell: GridCell): Point => centreIn(grid, side, cell);
  const isOwn = own.length > 0;
  const weight = Math.max(0.4, side * 0.045);
  const ring = circle(ORIGIN, side * 0.17, { fill: WHITE, stroke, strokeWidth: weight * 1.4, saver: 'solid' });
  const point: Motif = {
    shapes: [isOwn ? ring : circle(ORIGIN, Math.min(1, side * 0.05), { fill: stroke, saver: 'solid' })],
  };
  const points = isOwn ? [...new Map(own.flat().map((cell) => [cellName(cell), cell])).values()] : cellsOf(size);
  return [
    ...(isOwn ? own : every).map((cells) =>
      line(cells.map(at), { stroke, strokeWidth: isOwn ? weight : 0.3, saver: 'solid' }),
    ),
    ...points.map((cell) => use(point, at(cell))),
  ];
}

/** On film they have no ground. */
export function cellsDrawn(grid: Grid, side: number, seeThrough: boolean): Shape[] {
  const { accent, keys } = grid;
  const stroke = readable(accent);
  const field = fieldOf(grid, side);
  const { width, height } = fieldSize(grid, side);
  const each = (shape: Shape): Shape[] => {
    const motif = { shapes: [shape] };
    return cellsOf(field).map((cell) => use(motif, centreIn(grid, side, cell)));
  };
  if (isOfPoints(grid)) {
    const look = { fill: tint(accent, 0.07), stroke: tint(accent, 0.35), strokeWidth: 0.3 };
    const dot = circle(ORIGIN, Math.min(1.2, 0.35 + side * 0.045), { fill: stroke, saver: 'solid' });
    return [
      ...(seeThrough ? [] : [rect({ ...ORIGIN, width, height }, { ...look, radius: side / 4 })]),
      ...(keys.cells === 'dots' ? each(dot) : pointsAndLines(grid, side, stroke)),
    ];
  }
  if (keys.cells === 'hexes')
    return each(cellShape(grid, side, { fill: seeThrough ? undefined : tint(accent, 0.05), stroke, strokeWidth: 0.3 }));
  if (keys.cells === 'chequered')
    return chequered(field, { light: tint(accent, 0.05), dark: tint(accent, 0.32), hatch: tint(accent, 0.42) });
  const rules = [
    ...Array.from({ length: field.columns - 1 }, (_, column) => d`M${(column + 1) * side} 0v${height}`),
    ...Array.from({ length: field.rows - 1 }, (_, row) => d`M0 ${(row + 1) * side}h${width}`),
  ];
  return [
    rect({ ...ORIGIN, width, height }, { fill: tint(accent, 0.05), saver: 'drop' }),
    path(rules.join(''), { stroke, strokeWidth: side < 10 ? 0.15 : 0.3, sharp: true }),
  ];
}

/** Letters along the bottom and numbers up the left. */
export function coordinatesOf(grid: Grid, side: number): Shape[] {
  const { columns, rows } = grid.keys.size;
  const style = {
    size: Math.min(pt(12), Math.max(SMALLEST, side * 0.45), side * 0.8),
    face: 'bold',
    fill: readable(grid.accent),
  } as const;
  const y = fieldSize(grid, side).height + BAND / 2;
  return [
    ...Array.from({ length: columns }, (_, column) =>
      label(
        fileName(column),
        { x: centreIn(grid, side, { column, row: 0 }).x, y },
        fitted(fileName(column), side * 0.85, style),
      ),
    ),
    ...Array.from({ length: rows }, (_, row) =>
      label(String(row + 1), { x: -BAND / 2, y: centreIn(grid, side, { column: 0, row }).y }, style),
    ),
  ];
}

/**
 * Between the rows and the columns. No upright line misses every hexagon, so theirs keep clear of the marked ones wherever
 * that leaves enough of them.
 */
export function seamsOf(grid: Grid, side: number): Seams {
  const { columns, rows } = grid.keys.size;
  const steps = (count: number, step: number, from = 0): number[] =>
    Array.from({ length: count + 1 }, (_, index) => from + index * step);
  if (grid.keys.cells !== 'hexes') return { x: steps(columns, side), y: steps(rows, side) };
  const all = steps(2 * columns + 1, side / 2);
  const marked = markedCells(grid).map(({ cell }) => centreIn(grid, side, cell).x);
  const clear = all.filter((x) => marked.every((centre) => Math.abs(centre - x) > side / 4));
  const isEnough = clear.every((x, index) => x - (clear[index - 1] ?? 0) <= Math.max(side, WIDEST_TILE));
  return { x: isEnough ? clear : all, y: steps(rows, side * HEX.pitch, (side * (HEX.height - HEX.pitch)) / 2) };
}
