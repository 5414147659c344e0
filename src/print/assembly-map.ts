/** Which tile goes where: small in a sheet's foot, or full size with instructions. */
import { placed, rect } from '../drawing/draw.ts';
import { centreOf } from '../drawing/geometry.ts';
import { textWidth } from '../drawing/measure.ts';
import { BLACK, GREY, WHITE } from '../drawing/palette.ts';
import type { Box, Drawing, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label, paragraph, text } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import type { Tile, Tiled } from './tiling.ts';

const SMALLEST_CELL = { width: 4.5, height: 2.3 };
const CAPTION = 2.6;
const STEPS =
  'Cut off each strip that says so. Lay each tile over the glue strips of its neighbours above and to the left, so that the halves of the round marks meet, and glue or tape it down.';

const columnsOf = ({ x }: Tiled): number => x.length - 1;
const rowsOf = ({ y }: Tiled): number => y.length - 1;

function grid(board: Tiled, area: Box, size: number, current?: Tile): Shape[] {
  const [width, height] = [area.width / columnsOf(board), area.height / rowsOf(board)];
  return board.tiles.flatMap((tile) => {
    const cell = { x: area.x + tile.column * width, y: area.y + tile.row * height, width, height };
    const here = tile === current;
    const style = { size: Math.min(size, height * 0.8), face: 'bold', fill: here ? WHITE : BLACK } as const;
    return [
      rect(cell, { fill: here ? GREY : undefined, stroke: GREY, strokeWidth: 0.2 }),
      label(tile.name, centreOf(cell), fitted(tile.name, width * 0.85, style)),
    ];
  });
}

export function fitsInFoot(board: Tiled, { width, height }: Size): boolean {
  return columnsOf(board) * SMALLEST_CELL.width <= width - CAPTION && rowsOf(board) * SMALLEST_CELL.height <= height;
}

/** The map with this tile picked out or, where the map is too large for the foot, the tile's name alone. */
export function footMap(board: Tiled, tile: Tile, space: Size): Shape[] {
  if (!fitsInFoot(board, space)) {
    return [label(tile.name, { x: space.width, y: space.height / 2 }, { size: pt(24), face: 'bold', anchor: 'end' })];
  }
  const width = Math.min(space.width - CAPTION - 0.2, columnsOf(board) * 9);
  const area = { x: space.width - width - 0.1, y: 0.1, width, height: Math.min(space.height - 0.2, rowsOf(board) * 9) };
  const words = 'Assembly map';
  const caption = text(words, { x: 0, y: 0 }, fitted(words, space.height, { size: pt(6), fill: GREY, anchor: 'end' }));
  return [placed([caption], { x: area.x - 1, rotate: -90 }), ...grid(board, area, pt(9), tile)];
}

/** The full map within `space`. Unless it `must` fit, there is none where its labels would be too small to read. */
export function assemblyMap(board: Tiled, part: string, space: Size, must: boolean): Drawing | undefined {
  const title = `Assembly map: ${part}`;
  const heading = { size: pt(12), face: 'bold' } as const;
  const [columns, rows] = [columnsOf(board), rowsOf(board)];
  const textColumn = Math.min(space.width, 130);
  const steps = paragraph(STEPS, { x: 0, y: 6.5, width: textColumn }, { size: pt(9) });
  const top = 6.5 + steps.height + 2;
  const shape = (board.y.at(-1) ?? 1) / rows / ((board.x.at(-1) ?? 1) / columns);
  const cell = Math.min(26, (space.width - 0.4) / columns, (space.height - top - 0.4) / rows / shape);
  if (!must && (cell < 8 || cell * shape < 5 || textWidth(title, heading) > textColumn)) return undefined;
  const area = { x: 0.2, y: top, width: cell * columns, height: cell * shape * rows };
  return {
    width: Math.max(textColumn, area.width + 0.4),
    height: top + area.height + 0.2,
    shapes: [
      text(title, { x: 0, y: 4.4 }, fitted(title, textColumn, heading)),
      ...steps.shapes,
      ...grid(board, area, pt(14)),
    ],
    alt: `${title}. ${columns} columns, lettered from A at the left, and ${rows} rows, numbered from 1 at the top. ${STEPS}`,
  };
}
