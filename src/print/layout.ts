/** Decides what goes on which sheet. */
import type { Drawing, Shape, Size } from '../drawing/shapes.ts';
import { Refusal } from '../options/refusal.ts';
import { assembled } from './assembled.ts';
import { assemblyMap, fitsInFoot, footMap } from './assembly-map.ts';
import { fits, packed } from './packing.ts';
import type { Artwork, Board, Pages, Pieces, Rooms } from './part.ts';
import type { Stock } from './stock.ts';
import { drawTile } from './tile-marks.ts';
import { type Tiled, tiled } from './tiles.ts';

/** Between two parts on one sheet. */
export const BLOCK_GAP = 6;
const ROOMS: readonly (keyof Rooms)[] = ['upright', 'turned'];

export interface DrawnPart {
  id: string;
  label: string;
  artwork: Artwork;
}

/** A part, or some of one, as it stands on a sheet. */
export interface Block {
  part: string;
  /** For the foot: "Board, tile B2". */
  name: string;
  drawing: Drawing;
}

/** A sheet to be. Its blocks run down it or across it. */
export interface Leaf {
  kind: Artwork['kind'] | 'shop';
  room: keyof Rooms;
  blocks: Block[];
  across?: boolean;
  corner?: (space: Size) => Shape[];
}

export function extentOf({ blocks, across }: Leaf): number {
  return blocks.reduce((sum, { drawing }) => sum + (across ? drawing.width : drawing.height) + BLOCK_GAP, -BLOCK_GAP);
}

/** Adds a block to the first sheet that has space left for it. `draw` makes it for a space, if it can. */
function share(
  leaves: readonly Leaf[],
  rooms: Rooms,
  part: string,
  draw: (space: Size) => Drawing | undefined,
): boolean {
  for (const leaf of leaves.filter(({ kind }) => kind === 'board' || kind === 'pieces')) {
    const { width, height } = rooms[leaf.room];
    for (const across of leaf.blocks.length > 1 ? [leaf.across] : [false, true]) {
      const used = extentOf({ ...leaf, across }) + BLOCK_GAP;
      const space = across ? { width: width - used, height } : { width, height: height - used };
      const drawing = Math.min(space.width, space.height) > 20 && draw(space);
      if (!drawing) continue;
      leaf.blocks.push({ part, name: part, drawing });
      leaf.across = across;
      return true;
    }
  }
  return false;
}

function tooLarge(label: string): Refusal {
  return new Refusal(
    `Part of the ${label.toLowerCase()} is too large for this paper; use larger paper or a smaller --margin.`,
    'paper',
  );
}

function pieceLeaves(pieces: Pieces, part: string, leaves: readonly Leaf[], rooms: Rooms): Leaf[] {
  const whole = (space: Size): Drawing | undefined => {
    const blocks = packed(pieces, space);
    return blocks?.length === 1 ? blocks[0] : undefined;
  };
  if (share(leaves, rooms, part, whole)) return [];
  let best: Leaf[] | undefined;
  for (const room of ROOMS) {
    if (best?.length === 1) break;
    const blocks = packed(pieces, rooms[room]);
    if (!blocks || (best && best.length <= blocks.length)) continue;
    best = blocks.map((drawing) => ({ kind: 'pieces', room, blocks: [{ part, name: part, drawing }] }));
  }
  if (!best) throw tooLarge(part);
  return best;
}

function pageLeaves({ pages }: Pages, part: string, rooms: Rooms): Leaf[] {
  return pages.map((drawing) => {
    const room = ROOMS.find((each) => fits(drawing, rooms[each]));
    if (!room) throw tooLarge(part);
    return { kind: 'pages', room, blocks: [{ part, name: part, drawing }] };
  });
}

function tileLeaves(board: Tiled, part: string, alt: string): Leaf[] {
  const names = new Map(board.tiles.map(({ column, row, name }) => [`${column} ${row}`, name]));
  return board.tiles.map((tile) => {
    const drawing = drawTile(tile, (column, row) => names.get(`${column} ${row}`), alt);
    const blocks = [{ part, name: `${part}, tile ${tile.name}`, drawing }];
    return { kind: 'board', room: board.room, blocks, corner: (space) => footMap(board, tile, space) };
  });
}

/** The map goes in spare space if there is any. It takes a sheet only if it will not go in the tiles' feet either. */
function addMap(board: Tiled, part: string, leaves: Leaf[], { rooms, feet }: Stock): void {
  const name = 'Assembly map';
  if (share(leaves, rooms, name, (space) => assemblyMap(board, part, space, false))) return;
  const drawing = !fitsInFoot(board, feet[board.room].cornerSpace) && assemblyMap(board, part, rooms.upright, true);
  if (!drawing) return;
  const first = leaves.findIndex(({ blocks }) => blocks[0]?.part === part);
  leaves.splice(first + board.sheets, 0, { kind: 'pieces', room: 'upright', blocks: [{ part: name, name, drawing }] });
}

/** `allow` refuses a sheet count that is over the limit. */
export function layOut(
  parts: readonly DrawnPart[],
  stock: Stock,
  shop: boolean,
  allow: (sheets: number) => void,
): Leaf[] {
  const { rooms } = stock;
  const leaves: Leaf[] = [];
  const toMap: [Tiled, string][] = [];

  function boardLeaves(board: Board, part: string): Leaf[] {
    if (shop) return [{ kind: 'shop', room: 'upright', blocks: [{ part, name: part, drawing: board.drawing }] }];
    const drawing = assembled(board);
    if (share(leaves, rooms, part, (space) => (fits(drawing, space) ? drawing : undefined))) return [];
    const room = ROOMS.find((each) => fits(drawing, rooms[each]));
    if (room) return [{ kind: 'board', room, blocks: [{ part, name: part, drawing }] }];
    const tiles = tiled(board, part, rooms, allow);
    if (tiles.sheets >= 3) toMap.push([tiles, part]);
    return tileLeaves(tiles, part, drawing.alt);
  }

  for (const { label, artwork } of parts) {
    if (artwork.kind === 'board') leaves.push(...boardLeaves(artwork, label));
    else if (artwork.kind === 'pieces') leaves.push(...pieceLeaves(artwork, label, leaves, rooms));
    else leaves.push(...pageLeaves(artwork, label, rooms));
  }
  for (const [board, part] of toMap) addMap(board, part, leaves, stock);
  allow(leaves.length);
  return leaves;
}
