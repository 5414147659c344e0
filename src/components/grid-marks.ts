/** A grid that a page lists: its field, and what its rows put on the cells. */
import { squareAround } from '../drawing/geometry.ts';
import { BLACK, readable, tint, WHITE } from '../drawing/palette.ts';
import type { Motif } from '../drawing/shapes.ts';
import { type ComponentItem, hasNoMisfit, type Misfit, unheard } from './component.ts';
import { smallFaces } from './faces.ts';
import type { KeysOf } from './formats.ts';
import { cellName, cellNamed, type Field } from './grid-cells.ts';
import { type CellMark, cellShape, type FieldLook, isOfPoints } from './grid-field.ts';

export type Grid = ComponentItem<KeysOf<'grid'>>;

/** How much of a cell's width its words and picture may have. */
const CLEAR_SHARE = { squares: 0.86, chequered: 0.86, hexes: 0.72, dots: 0.62, points: 0.62 };

export function fieldOf({ keys: { cells, size, lines } }: Grid, side: number): Field {
  return { cells, ...size, side, lines: lines.map((names) => names.flatMap((name) => cellNamed(name) ?? [])) };
}

export function lookOf({ accent }: Grid): FieldLook {
  return { ink: readable(accent), light: tint(accent, 0.05), dark: tint(accent, 0.32), hatch: tint(accent, 0.42) };
}

/** What each row puts on its cells. On film it has an outline and no ground. */
export function rowArt(grid: Grid, side: number, misfit: Misfit, seeThrough = false): Motif[] {
  const { rows, accent, keys } = grid;
  const field = fieldOf(grid, side);
  const faces = rows.map((row) => ({ ...row, ink: BLACK }));
  const clear = squareAround({ x: 0, y: 0 }, side * CLEAR_SHARE[keys.cells]);
  return smallFaces(faces, clear, (row) => misfit(row, 'says')).map((shapes, row) => {
    const colour = rows[row]?.colour;
    const edge = { stroke: readable(colour ?? accent), strokeWidth: 0.3 };
    if (seeThrough) return { shapes: [cellShape({ ...field, side: side * 0.94 }, edge), ...shapes] };
    // A dark square stays dark under its mark, but a mark on a point must hide the point's lines.
    if (!colour && !isOfPoints(field)) return { shapes };
    return { shapes: [cellShape(field, { ...edge, fill: colour ? tint(colour, 0.45) : WHITE }), ...shapes] };
  });
}

export const holdsItsWords = (grid: Grid, side: number): boolean => hasNoMisfit((misfit) => rowArt(grid, side, misfit));

/** Where two rows name one cell, the later has it. */
export function marksOf(grid: Grid, side: number, seeThrough = false): (CellMark & { alt: string })[] {
  const arts = rowArt(grid, side, unheard, seeThrough);
  const marks = grid.rows.flatMap(({ cells, alt }, row) =>
    cells.map((cell) => ({ cell, art: arts[row] as Motif, alt })),
  );
  return [...new Map(marks.map((mark) => [cellName(mark.cell), mark])).values()];
}
