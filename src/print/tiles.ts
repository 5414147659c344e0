/** A board cut into tiles, leaving out the blank ones. */
import { inset } from '../drawing/geometry.ts';
import type { Box, Shape } from '../drawing/shapes.ts';
import { Refusal } from '../options/refusal.ts';
import { shapesIn } from './crop.ts';
import type { Board, Rooms } from './part.ts';
import { type Tiling, tilingsOf } from './tiling.ts';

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
}

function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

function spans(cuts: readonly number[]): [from: number, length: number][] {
  return cuts.slice(1).map((to, index) => [cuts[index] ?? 0, to - (cuts[index] ?? 0)]);
}

function cut({ drawing }: Board, tiling: Tiling): Tiled {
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
  return { ...tiling, tiles, sheets: tiles.length };
}

/** The board on the fewest sheets, upright or turned. `allow` refuses a count that is too high to be worth cutting. */
export function tiled(board: Board, label: string, rooms: Rooms, allow: (sheets: number) => void): Tiled {
  const [best, other] = tilingsOf(board.drawing, board.seams, rooms);
  if (!best) {
    const cause = `The ${label.toLowerCase()} cannot be split small enough for this paper`;
    throw new Refusal(`${cause}; use larger paper, a smaller --margin or a smaller size.`, 'paper');
  }
  allow(best.sheets);
  const first = cut(board, best);
  // The other way round can only win by dropping more blank tiles.
  const second = other && first.sheets < best.sheets ? cut(board, other) : first;
  return second.sheets < first.sheets ? second : first;
}
