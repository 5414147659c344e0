/** Decides what goes on which sheet. */

import type { Drawing, Shape, Size } from '../drawing/shapes.ts';
import { refusal } from '../text/message.ts';
import { assembled } from './assembled.ts';
import { assemblyMap, fitsInFoot, footMap } from './assembly-map.ts';
import type { SheetFormat } from './format.ts';
import { fits, packed } from './packing.ts';
import type { Areas, Artwork, Board, Handout, Pieces } from './part.ts';
import { drawTile } from './tile-marks.ts';
import { type Tiled, tiled } from './tiling.ts';

/** Between two parts on one sheet. */
export const BLOCK_GAP = 6;
const ORIENTATIONS: readonly (keyof Areas)[] = ['upright', 'turned'];

export interface DrawnPart {
  id: string;
  label: string;
  artwork: Artwork;
}

/** A part, or some of one, as it stands on a sheet. */
export interface Placed {
  part: string;
  /** For the foot: "Board, tile B2". */
  name: string;
  drawing: Drawing;
}

/** A sheet to be. Its blocks run down it or across it. */
export interface SheetPlan {
  kind: Artwork['kind'] | 'shop';
  orientation: keyof Areas;
  blocks: Placed[];
  across?: boolean;
  corner?: (space: Size) => Shape[];
}

export function extentOf({ blocks, across }: SheetPlan): number {
  return blocks.reduce((sum, { drawing }) => sum + (across ? drawing.width : drawing.height) + BLOCK_GAP, -BLOCK_GAP);
}

/** Adds a block to the first sheet that has space left for it. `draw` makes it for a space, if it can. */
function share(
  plans: readonly SheetPlan[],
  areas: Areas,
  part: string,
  draw: (space: Size) => Drawing | undefined,
): boolean {
  for (const plan of plans.filter(({ kind }) => kind === 'board' || kind === 'pieces')) {
    const { width, height } = areas[plan.orientation];
    for (const across of plan.blocks.length > 1 ? [plan.across] : [false, true]) {
      const used = extentOf({ ...plan, across }) + BLOCK_GAP;
      const space = across ? { width: width - used, height } : { width, height: height - used };
      const drawing = Math.min(space.width, space.height) > 20 && draw(space);
      if (!drawing) continue;
      plan.blocks.push({ part, name: part, drawing });
      plan.across = across;
      return true;
    }
  }
  return false;
}

function piecePlans(pieces: Pieces, part: string, plans: readonly SheetPlan[], areas: Areas): SheetPlan[] {
  const whole = (space: Size): Drawing | undefined => {
    const blocks = packed(pieces, space);
    return blocks?.length === 1 ? blocks[0] : undefined;
  };
  if (share(plans, areas, part, whole)) return [];
  let best: SheetPlan[] | undefined;
  for (const orientation of ORIENTATIONS) {
    if (best?.length === 1) break;
    const blocks = packed(pieces, areas[orientation]);
    if (!blocks || (best && best.length <= blocks.length)) continue;
    best = blocks.map((drawing) => ({ kind: 'pieces', orientation, blocks: [{ part, name: part, drawing }] }));
  }
  if (!best) throw refusal('part-too-large', { part }, 'paper');
  return best;
}

function handoutPlans({ sheets }: Handout, part: string, areas: Areas): SheetPlan[] {
  return sheets.map((drawing) => {
    const orientation = ORIENTATIONS.find((each) => fits(drawing, areas[each]));
    if (!orientation) throw refusal('part-too-large', { part }, 'paper');
    return { kind: 'handout', orientation, blocks: [{ part, name: part, drawing }] };
  });
}

function tilePlans(board: Tiled, part: string, alt: string): SheetPlan[] {
  const names = new Map(board.tiles.map(({ column, row, name }) => [`${column} ${row}`, name]));
  return board.tiles.map((tile) => {
    const drawing = drawTile(tile, (column, row) => names.get(`${column} ${row}`), alt);
    const blocks = [{ part, name: `${part}, tile ${tile.name}`, drawing }];
    return { kind: 'board', orientation: board.orientation, blocks, corner: (space) => footMap(board, tile, space) };
  });
}

/** The map goes in spare space if there is any. It takes a sheet only if it will not go in the tiles' feet either. */
function addMap(board: Tiled, part: string, plans: SheetPlan[], { areas, feet }: SheetFormat): void {
  const name = 'Assembly map';
  if (share(plans, areas, name, (space) => assemblyMap(board, part, space, false))) return;
  const drawing =
    !fitsInFoot(board, feet[board.orientation].cornerSpace) && assemblyMap(board, part, areas.upright, true);
  if (!drawing) return;
  const first = plans.findIndex(({ blocks }) => blocks[0]?.part === part);
  plans.splice(first + board.sheets, 0, {
    kind: 'pieces',
    orientation: 'upright',
    blocks: [{ part: name, name, drawing }],
  });
}

/** `allow` refuses a sheet count that is over the limit. */
export function layOut(
  parts: readonly DrawnPart[],
  format: SheetFormat,
  shop: boolean,
  allow: (sheets: number) => void,
): SheetPlan[] {
  const { areas } = format;
  const plans: SheetPlan[] = [];
  const toMap: [Tiled, string][] = [];

  function boardPlans(board: Board, part: string): SheetPlan[] {
    if (shop) return [{ kind: 'shop', orientation: 'upright', blocks: [{ part, name: part, drawing: board.drawing }] }];
    const drawing = assembled(board);
    if (share(plans, areas, part, (space) => (fits(drawing, space) ? drawing : undefined))) return [];
    const orientation = ORIENTATIONS.find((each) => fits(drawing, areas[each]));
    if (orientation) return [{ kind: 'board', orientation, blocks: [{ part, name: part, drawing }] }];
    const tiles = tiled(board, part, areas, allow);
    if (tiles.sheets >= 3) toMap.push([tiles, part]);
    return tilePlans(tiles, part, drawing.alt);
  }

  for (const { label, artwork } of parts) {
    if (artwork.kind === 'board') plans.push(...boardPlans(artwork, label));
    else if (artwork.kind === 'pieces') plans.push(...piecePlans(artwork, label, plans, areas));
    else plans.push(...handoutPlans(artwork, label, areas));
  }
  for (const [board, part] of toMap) addMap(board, part, plans, format);
  allow(plans.length);
  return plans;
}
