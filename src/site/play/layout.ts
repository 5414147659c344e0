/** The kit's own board, cropped for a screen, and where things stand on it. */
import { placed } from '../../drawing/draw.ts';
import { boxAround, centreOf, corners, inset } from '../../drawing/geometry.ts';
import type { Box, Drawing } from '../../drawing/shapes.ts';
import type { Piece, PlayView } from '../../games/view.ts';
import type { Values } from '../../options/declare.ts';
import { type Match, namesOf } from './match.ts';

export interface Layout {
  drawing: Drawing;
  /** In the cropped drawing's millimetres. */
  spots: ReadonlyMap<string, Box>;
  /** The side of the smallest spot, and so of a piece. */
  side: number;
}

export function layOut(match: Match, table: PlayView<Values, unknown>): Layout {
  const { game, options } = match;
  const room = table.area(options);
  const context = {
    areas: { upright: room, turned: room },
    largePrint: false,
    title: game.title,
    names: namesOf(match),
  };
  const board = game.parts[0]?.draw({ ...options, ...table.kit }, { ...context, warn: () => {} });
  if (board?.kind !== 'board') throw new TypeError('A game with a table needs a board as its first part.');
  const boxes = Object.values(board.spots);
  const { x, y, width, height } = table.crop(boxAround(boxes.flatMap(corners)), board.drawing);
  const shapes = [...board.drawing.shapes, ...(table.cover?.(options, board.spots) ?? [])];
  return {
    drawing: { width, height, shapes: [placed(shapes, { x: -x, y: -y })], alt: board.drawing.alt },
    spots: new Map(Object.entries(board.spots).map(([name, box]) => [name, { ...box, x: box.x - x, y: box.y - y }])),
    side: Math.min(...boxes.flatMap((box) => [box.width, box.height])),
  };
}

/** Where the `index`th of `count` pieces on one spot stands: alone in the middle, or else in rows. */
export function placeOn({ spots, side }: Layout, spot: string, index = 0, count = 1): Box {
  const box = spots.get(spot);
  if (!box) throw new RangeError(`The board has no spot ${spot}.`);
  const columns = Math.min(count, Math.ceil(Math.sqrt(count * Math.max(1, box.width / box.height)) - 0.3));
  const rows = Math.ceil(count / columns);
  const row = Math.floor(index / columns);
  const pitch = Math.min(box.width / columns, box.height / rows);
  const across = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
  const { x, y } = centreOf(box);
  const centre = { x: x + across * pitch, y: y + (row - (rows - 1) / 2) * pitch, width: 0, height: 0 };
  // Pieces overlap a little, rather than grow too small to tell apart.
  return inset(centre, -Math.min(side, pitch * 1.3) / 2);
}

export function placeOf(layout: Layout, piece: Piece, all: readonly Piece[]): Box {
  const sharing = piece.gone ? [piece] : all.filter(({ spot, gone }) => spot === piece.spot && !gone);
  return placeOn(layout, piece.spot, sharing.indexOf(piece), sharing.length);
}

/** A box as CSS, in shares of the board, so that it holds at any size. */
export function styleOf({ drawing }: Layout, { x, y, width, height }: Box): Record<string, string> {
  const across = (length: number): string => `${(100 * length) / drawing.width}%`;
  const down = (length: number): string => `${(100 * length) / drawing.height}%`;
  return { left: across(x), top: down(y), width: across(width), height: down(height) };
}
