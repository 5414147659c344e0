/** Decides what goes on which sheet. */

import { fits } from '../drawing/geometry.ts';
import type { Drawing, Shape, Size } from '../drawing/shapes.ts';
import { message } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { assembled } from './assembled.ts';
import type { SheetFormat } from './format.ts';
import { assemblyMap, drawTiles, fitsInFoot, footMap } from './joins.ts';
import { packed } from './packing.ts';
import { type Areas, type Artwork, type Board, type Handout, NoRoom, ORIENTATIONS, type Pieces } from './part.ts';
import { type Tiled, tiled } from './tiling.ts';

/** Between two parts on one sheet. */
export const PART_GAP = 6;

export interface DrawnPart {
  id: string;
  label: string;
  artwork: Artwork;
  /** How many of it to print, if not one. */
  count?: number;
  /** Where each is for one of several tables: the number of the first. */
  firstTable?: number | undefined;
}

/** A part, or some of one, as it stands on a sheet. */
interface Item {
  part: string;
  /** For the foot: "Board, tile B2". */
  name: string;
  drawing: Drawing;
  trueSize?: boolean | undefined;
  /** What it was packed from, where it is a whole part's pieces. */
  pieces?: Pieces | undefined;
}

/** A sheet to be. Its items run down it or across it. */
export interface SheetPlan {
  kind: Artwork['kind'] | 'shop' | 'trimmed';
  orientation: keyof Areas;
  items: Item[];
  across?: boolean;
  /** Film is no paper for another part. */
  seeThrough?: boolean | undefined;
  /** What is on its other side. */
  back?: Drawing | undefined;
  map?: (space: Size) => Shape[];
  /** The table that it is for. */
  table?: number;
}

export function extentOf({ items, across }: SheetPlan): number {
  return items.reduce((sum, { drawing }) => sum + (across ? drawing.width : drawing.height) + PART_GAP, -PART_GAP);
}

/** Adds a part to the first sheet that has space left for it. `draw` makes it for a space, if it can. */
function share(
  plans: readonly SheetPlan[],
  areas: Areas,
  item: Omit<Item, 'drawing'>,
  draw: (space: Size) => Drawing | undefined,
): boolean {
  for (const plan of plans.filter(({ kind, seeThrough }) => !seeThrough && (kind === 'board' || kind === 'pieces'))) {
    const { width, height } = areas[plan.orientation];
    for (const across of plan.items.length > 1 ? [plan.across] : [false, true]) {
      const used = extentOf({ ...plan, across }) + PART_GAP;
      const space = across ? { width: width - used, height } : { width, height: height - used };
      const drawing = Math.min(space.width, space.height) > 20 && draw(space);
      if (!drawing) continue;
      plan.items.push({ ...item, drawing });
      plan.across = across;
      return true;
    }
  }
  return false;
}

function packedWhole(pieces: Pieces, space: Size): Drawing | undefined {
  const drawings = packed(pieces, space);
  return drawings?.length === 1 ? drawings[0] : undefined;
}

function piecePlans(pieces: Pieces, part: string, plans: readonly SheetPlan[], areas: Areas): SheetPlan[] {
  const item = { part, name: part, trueSize: pieces.trueSize };
  if (share(plans, areas, { ...item, pieces }, (space) => packedWhole(pieces, space))) return [];
  let best: SheetPlan[] | undefined;
  for (const orientation of ORIENTATIONS) {
    if (best?.length === 1) break;
    const drawings = packed(pieces, areas[orientation]);
    if (!drawings || (best && best.length <= drawings.length)) continue;
    const own = drawings.length === 1 ? { ...item, pieces } : item;
    best = drawings.map((drawing) => ({ kind: 'pieces', orientation, items: [{ ...own, drawing }] }));
  }
  if (!best) throw new NoRoom(message('print.part-too-large', { part }), 'paper');
  return best;
}

/** The same sheets `count` times over. Each has its own list of items, so that another part may join just one. */
function repeated(plans: readonly SheetPlan[], count: number): SheetPlan[] {
  return Array.from({ length: count }, () => plans.map((plan) => ({ ...plan, items: [...plan.items] }))).flat();
}

/** As many whole sets to a sheet as will go, so that no table has to hunt through other sheets for its pieces. */
function setPlans(set: Pieces, count: number, part: string, plans: readonly SheetPlan[], areas: Areas): SheetPlan[] {
  const sets = (many: number): Pieces => ({ ...set, pieces: Array.from({ length: many }, () => set.pieces).flat() });
  if (count === 1) return piecePlans(set, part, plans, areas);
  let [each, full] = [1, piecePlans(set, part, [], areas)];
  while (each < count) {
    const fuller = piecePlans(sets(each + 1), part, [], areas);
    if (fuller.length > full.length) break;
    [each, full] = [each + 1, fuller];
  }
  const rest = count % each ? piecePlans(sets(count % each), part, plans, areas) : [];
  return [...repeated(full, Math.floor(count / each)), ...rest];
}

function handoutPlans({ sheets, backs, trueSize, trimmed }: Handout, part: string, areas: Areas): SheetPlan[] {
  return sheets.map((drawing, index) => {
    const items = [{ part, name: part, drawing, trueSize }];
    if (trimmed) return { kind: 'trimmed', orientation: 'upright', items };
    const orientation = ORIENTATIONS.find((each) => fits(drawing, areas[each]));
    if (!orientation) throw new NoRoom(message('print.part-too-large', { part }), 'paper');
    return { kind: 'handout', orientation, items, back: backs?.[index] };
  });
}

/** The items' pieces packed again, one lot below another. Nothing, if they do not all fit. */
function restacked(items: readonly Item[], { width, height }: Size): Item[] | undefined {
  const stacked: Item[] = [];
  let room = height;
  for (const item of items) {
    const drawing = item.pieces && packedWhole(item.pieces, { width, height: room });
    if (!drawing) return undefined;
    stacked.push({ ...item, drawing });
    room -= drawing.height + PART_GAP;
  }
  return stacked;
}

/** Saves a sheet of pieces, by moving them below what little is on a handout's last sheet. */
function takeInPieces(last: SheetPlan, { shallow = [] }: Handout, plans: SheetPlan[], { upright }: Areas): void {
  const lone = plans.filter(({ kind, items }) => kind === 'pieces' && items.every(({ pieces }) => pieces));
  for (const set of lone.length > 0 ? shallow : []) {
    const drawing = set();
    if (!drawing || !fits(drawing, upright)) continue;
    for (const plan of lone) {
      const below = restacked(plan.items, { ...upright, height: upright.height - drawing.height - PART_GAP });
      if (!below) continue;
      last.orientation = 'upright';
      last.items = [...last.items.map((item) => ({ ...item, drawing })), ...below];
      plans.splice(plans.indexOf(plan), 1);
      return;
    }
  }
}

/** The sheets shared out evenly among the tables, from the one numbered `first`. */
function numbered(plans: readonly SheetPlan[], tables: number, first: number): SheetPlan[] {
  return plans.map((plan, index) => ({ ...plan, table: first + Math.floor((index * tables) / plans.length) }));
}

function tilePlans(board: Tiled, part: string, alt: string, say: Say): SheetPlan[] {
  const { orientation, seeThrough } = board;
  return drawTiles(board, alt, say).map(({ tile, drawing }) => {
    const items = [{ part, name: say('print.tile.name', { part, tile: tile.name }), drawing, trueSize: true }];
    return { kind: 'board', orientation, items, seeThrough, map: (space) => footMap(board, tile, space, say) };
  });
}

/** The map goes in spare space if there is any. It takes a sheet only if it will not go in the tiles' feet either. */
function addMap(board: Tiled, part: string, plans: SheetPlan[], { areas, feet, footText: { say } }: SheetFormat): void {
  const name = say('print.map.name');
  if (share(plans, areas, { part: name, name }, (space) => assemblyMap(board, part, space, false, say))) return;
  const drawing =
    !fitsInFoot(board, feet[board.orientation].mapSpace) && assemblyMap(board, part, areas.upright, true, say);
  if (!drawing) return;
  const first = plans.findIndex(({ items }) => items[0]?.part === part);
  plans.splice(first + board.sheets, 0, {
    kind: 'pieces',
    orientation: 'upright',
    items: [{ part: name, name, drawing }],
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
  const lastSheets: [SheetPlan, Handout][] = [];

  function boardPlans(board: Board, part: string, alone: boolean): SheetPlan[] {
    const item = { part, name: part, trueSize: board.trueSize };
    if (shop) return [{ kind: 'shop', orientation: 'upright', items: [{ ...item, drawing: board.drawing }] }];
    const drawing = assembled(board);
    const { seeThrough } = board;
    const whole = (space: Size): Drawing | undefined => (fits(drawing, space) ? drawing : undefined);
    if (alone && !seeThrough && share(plans, areas, item, whole)) return [];
    const orientation = ORIENTATIONS.find((each) => fits(drawing, areas[each]));
    if (orientation) return [{ kind: 'board', orientation, items: [{ ...item, drawing }], seeThrough }];
    const tiles = tiled(board, part, areas, allow);
    if (tiles.sheets >= 3) toMap.push([tiles, part]);
    return tilePlans(tiles, part, drawing.alt, format.footText.say);
  }

  for (const { label, artwork, count = 1, firstTable } of parts) {
    if (artwork.kind === 'pieces') {
      plans.push(...setPlans(artwork, count, label, plans, areas));
      continue;
    }
    if (artwork.kind === 'handout' && artwork.slips && count > 1) {
      plans.push(...setPlans(artwork.slips, count, label, [], areas));
      continue;
    }
    const copies = count * ((artwork.kind === 'board' && artwork.copies) || 1);
    const own =
      artwork.kind === 'board' ? boardPlans(artwork, label, copies === 1) : handoutPlans(artwork, label, areas);
    // Refused now, since repeating so many would take long.
    if (copies > 1) allow(own.length * copies);
    const all = repeated(own, copies);
    plans.push(...(firstTable ? numbered(all, count, firstTable) : all));
    if (artwork.kind === 'handout') lastSheets.push([plans.at(-1) as SheetPlan, artwork]);
  }
  // A shop prints pieces on card and rules on paper, and a class shares out its sheets.
  if (!shop && parts.every(({ count = 1, firstTable }) => count === 1 && !firstTable))
    for (const [last, handout] of lastSheets) takeInPieces(last, handout, plans, areas);
  for (const [board, part] of toMap) addMap(board, part, plans, format);
  allow(plans.length);
  return plans;
}
