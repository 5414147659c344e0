/** A board that is larger than a sheet, cut into tiles along its seams. Blank tiles are left out. */

import { boundsOf } from '../drawing/bounds.ts';
import { inset, multiply, overlap, transformBox } from '../drawing/geometry.ts';
import { type Box, type Matrix, type Shape, type Size, strokeWidthOf } from '../drawing/shapes.ts';
import { message } from '../text/message.ts';
import { type Areas, type Board, NoRoom, ORIENTATIONS, type Seams } from './part.ts';

/** The strip past a tile's right or lower edge, which its neighbour is glued onto. */
export const FLAP = 8;
/** The strip before a tile's left or upper edge, which is labelled and then cut off. */
export const OFFCUT = 4.5;

const SLACK = 1e-6;

interface Tiling {
  orientation: keyof Areas;
  /** The tiles' edges, from 0 to the board's width or height. */
  x: number[];
  y: number[];
  sheets: number;
}

/** The longest stretch of board that a sheet holds, along a `side` of this length, with a neighbour on each hand. */
export function innerSpan(side: number): number {
  return side - FLAP - OFFCUT;
}

/** Takes the furthest seam each time, which gives the fewest tiles. */
function furthestCuts(extent: number, seams: readonly number[], side: number): number[] | undefined {
  const cuts = [0];
  for (let from = 0; ; ) {
    const reach = from + side - (from > 0 ? OFFCUT : 0) + SLACK;
    if (extent <= reach) return [...cuts, extent];
    const next = seams.findLast((seam) => seam <= reach - FLAP);
    if (next === undefined || next <= from) return undefined;
    cuts.push(next);
    from = next;
  }
}

/** As few tiles as possible, and of those the most even, so that none is a sliver. */
function cutsAlong(extent: number, allowed: readonly number[], side: number): number[] | undefined {
  const seams = allowed.filter((seam) => seam > 0 && seam < extent).sort((a, b) => a - b);
  let best = furthestCuts(extent, seams, side);
  for (let low = 0, high = side; best && best.length > 2 && high - low > 0.5; ) {
    const middle = (low + high) / 2;
    const cuts = furthestCuts(extent, seams, middle);
    if (cuts?.length === best.length) [best, high] = [cuts, middle];
    else low = middle;
  }
  return best;
}

/** The ways to tile a board, upright and turned, fewest sheets first. None, if its seams are too far apart. */
export function tilingsOf(size: Size, seams: Seams, areas: Areas): Tiling[] {
  return ORIENTATIONS.flatMap((orientation): Tiling[] => {
    const x = cutsAlong(size.width, seams.x, areas[orientation].width);
    const y = cutsAlong(size.height, seams.y, areas[orientation].height);
    return x && y ? [{ orientation, x, y, sheets: (x.length - 1) * (y.length - 1) }] : [];
  }).sort((a, b) => a.sheets - b.sheets);
}

/** How far the art runs on under the next tile, so that a join that is slightly out shows no white. */
export const UNDERLAP = 1.5;

export interface Tile {
  /** "B3" is in the second column and the third row. */
  name: string;
  column: number;
  row: number;
  /** Its part of the board. */
  box: Box;
  shapes: readonly Shape[];
}

export interface Tiled extends Tiling {
  tiles: Tile[];
  seeThrough: boolean;
}

/** A to Z, then AA. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function spans(cuts: readonly number[]): [from: number, length: number][] {
  return cuts.slice(1).map((to, index) => [cuts[index] ?? 0, to - (cuts[index] ?? 0)]);
}

function cut({ drawing, seeThrough = false }: Board, tiling: Tiling): Tiled {
  const tiles = spans(tiling.y).flatMap(([y, height], row) => {
    // A row at a time, so that a long board's shapes are not all tried against every tile.
    const band = shapesIn(drawing.shapes, { x: 0, y, width: drawing.width, height: height + UNDERLAP });
    return spans(tiling.x).flatMap(([x, width], column): Tile[] => {
      const box = { x, y, width, height };
      const shapes = shapesIn(band, { x, y, width: width + UNDERLAP, height: height + UNDERLAP });
      // A line that only runs along its edge does not earn a tile a sheet.
      const blank = shapesIn(shapes, inset(box, 0.5)).length === 0;
      return blank ? [] : [{ name: `${columnName(column)}${row + 1}`, column, row, box, shapes }];
    });
  });
  return { ...tiling, tiles, seeThrough, sheets: tiles.length };
}

/** The board on the fewest sheets, upright or turned. `allow` refuses a count that is too high to be worth cutting. */
export function tiled(board: Board, label: string, areas: Areas, allow: (sheets: number) => void): Tiled {
  const [best, other] = tilingsOf(board.drawing, board.seams, areas);
  if (!best) throw new NoRoom(message('print.seams-too-far-apart', { part: label }), 'paper');
  allow(best.sheets);
  const first = cut(board, best);
  // The other way round can only win by dropping more blank tiles.
  const second = other && first.sheets < best.sheets ? cut(board, other) : first;
  return second.sheets < first.sheets ? second : first;
}

function holds(outer: Box, inner: Box): boolean {
  const across = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return across && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/** An unfilled frame puts no ink in a window that lies wholly inside it. */
function framesOnly(shape: Shape, window: Box, matrix: Matrix | undefined): boolean {
  if (shape.kind !== 'rect' || shape.fill || matrix) return false;
  return holds(inset(shape, strokeWidthOf(shape) / 2 + (shape.radius ?? 0)), window);
}

/** The shapes that may show in `window`, so that a tile carries its own part of a board and not the whole. */
export function shapesIn(shapes: readonly Shape[], window: Box, matrix?: Matrix): Shape[] {
  const shown: Shape[] = [];
  for (const shape of shapes) {
    const own = boundsOf(shape);
    const bounds = own && matrix ? transformBox(matrix, own) : own;
    if (!bounds || !overlap(bounds, window) || framesOnly(shape, window, matrix)) continue;
    if (shape.kind !== 'group' || holds(window, bounds)) shown.push(shape);
    else {
      const within = matrix && shape.transform ? multiply(matrix, shape.transform) : (shape.transform ?? matrix);
      const kept = shapesIn(shape.shapes, window, within);
      if (kept.length > 0) shown.push({ ...shape, shapes: kept });
    }
  }
  return shown;
}
