/** Grids and pads laid out to fill a space, on a sheet that holds the whole game. */
import { d, path, placed, readAloud } from '../drawing/draw.ts';
import { SEAT_COUNT, seatSymbol } from '../drawing/seats.ts';
import type { Drawing, Shape, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { columnWidth } from '../layout/columns.ts';
import { lettering } from '../layout/fitting.ts';
import type { Values } from '../options/declare.ts';
import { FOLD_LINE, type PrintContext } from '../print/part.ts';
import type { ComponentItem } from './component.ts';
import { inBatches } from './cutting.ts';
import type { ComponentKind, ComponentOptions } from './formats.ts';
import { COMPONENTS } from './index.ts';
import { blankLine } from './pages.ts';
import { playerName } from './players.ts';
import { foldLine } from './two-sided.ts';

export interface KindedItem {
  kind: ComponentKind;
  item: ComponentItem<Values>;
}

/** Between two grids or pads, and between two players' parts. */
const GAP = 3.5;
const TEAR = 7;
const NAME_ROW = 8;
const MOST_COLUMNS = 8;

/** One copy of a grid or a pad. Nothing, if it does not fit. */
type Tile = (room: Size) => Drawing | undefined;

/** The first copy of each item, then the second of each, so that those of one game stand together. */
function tilesOf(
  items: readonly KindedItem[],
  isNamed: boolean,
  options: ComponentOptions,
  context: PrintContext,
): Tile[] {
  const copiesOf = ({ item }: KindedItem): number => Number(item.keys.copies);
  return Array.from({ length: Math.max(0, ...items.map(copiesOf)) }, (_, copy) =>
    items
      .filter((each) => copy < copiesOf(each))
      .map((each): Tile => {
        const { name } = each.item;
        const caption = copiesOf(each) > 1 ? context.say('components.numbered', { name, number: copy + 1 }) : name;
        return (room) => COMPONENTS[each.kind].within?.(each.item, options, context, room, isNamed ? caption : '');
      }),
  ).flat();
}

/** Rows of drawings, with the room that is left shared out between them. */
interface Lattice {
  rows: Drawing[][];
  height: number;
}

const depthOf = (row: readonly Drawing[]): number => Math.max(...row.map(({ height }) => height));

function latticeOf(tiles: readonly Tile[], columns: number, { width, height }: Size): Lattice | undefined {
  const room = {
    width: columnWidth(width, columns, GAP),
    height: columnWidth(height, Math.ceil(tiles.length / columns), GAP),
  };
  const drawings: Drawing[] = [];
  for (const tile of tiles) {
    const drawing = tile(room);
    if (!drawing) return undefined;
    drawings.push(drawing);
  }
  const rows = inBatches(drawings, columns);
  return { rows, height: rows.reduce((sum, row) => sum + depthOf(row) + GAP, -GAP) };
}

/** Of every number of columns that fits, the one that `merit` rates highest. */
function bestLattice(tiles: readonly Tile[], space: Size, merit: (lattice: Lattice) => number): Lattice | undefined {
  if (tiles.length === 0) return { rows: [], height: -GAP };
  return Array.from({ length: Math.min(MOST_COLUMNS, tiles.length) }, (_, fewer) => latticeOf(tiles, fewer + 1, space))
    .filter((lattice) => lattice !== undefined)
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** The area that is covered, and between equals the squarer drawings. */
function fullness({ rows }: Lattice): number {
  return rows
    .flat()
    .reduce((sum, { width, height }) => sum + width * height * (1 - Math.abs(Math.log(width / height)) / 8), 0);
}

function rowShapes(row: readonly Drawing[], width: number, y: number): Shape[] {
  const spare = width - row.reduce((sum, each) => sum + each.width, 0);
  const gap = row.length > 1 ? Math.min(4 * GAP, spare / (row.length - 1)) : 0;
  let x = (spare - gap * (row.length - 1)) / 2;
  return row.map((drawing) => {
    x += drawing.width + gap;
    return placed(readAloud(drawing), { x: x - drawing.width - gap, y });
  });
}

/** The grids as large as they will go, over pads that are as shallow as they can be. Pads alone fill the space. */
function together(
  items: readonly KindedItem[],
  space: Size,
  options: ComponentOptions,
  context: PrintContext,
): Shape[] | undefined {
  const isNamed = items.length > 1 || Number(items[0]?.item.keys.copies) > 1;
  const tilesOfKind = (kind: ComponentKind): Tile[] =>
    tilesOf(
      items.filter((each) => each.kind === kind),
      isNamed,
      options,
      context,
    );
  const grids = tilesOfKind('grid');
  const pads =
    grids.length > 0
      ? bestLattice(tilesOfKind('pad'), { ...space, height: Infinity }, ({ height }) => -height)
      : bestLattice(tilesOfKind('pad'), space, fullness);
  const boards = pads && bestLattice(grids, { ...space, height: space.height - pads.height - GAP }, fullness);
  if (!pads || !boards) return undefined;
  const rows = [...boards.rows, ...pads.rows];
  const spare = space.height - rows.reduce((sum, row) => sum + depthOf(row) + GAP, -GAP);
  const ease = spare / (rows.length + 1);
  let y = ease;
  return rows.flatMap((row) => {
    const top = y;
    y += depthOf(row) + GAP + ease;
    return rowShapes(row, space.width, top);
  });
}

function nameRow(seat: number, width: number, context: PrintContext): Shape[] {
  const name = playerName(seat, context);
  const box = { x: 7, y: 0, width: width * 0.8 - 7, height: NAME_ROW - 2 };
  const middle = box.height / 2;
  return [
    ...(seat < SEAT_COUNT ? [seatSymbol(seat, { x: 3, y: middle }, 4.6)] : []),
    ...(context.names[seat]
      ? lettering(name, box, { size: pt(13), face: 'bold', anchor: 'start' })
      : blankLine(name, box.x, middle, box.width, pt(10.5))),
  ];
}

/** A part for each player, two abreast, with lines to tear along above them and between them. */
function secretParts(
  items: readonly KindedItem[],
  space: Size,
  options: ComponentOptions,
  context: PrintContext,
): Shape[] | undefined {
  const { players } = options;
  const columns = Math.min(2, players);
  const rows = Math.ceil(players / columns);
  const width = columnWidth(space.width, columns, TEAR);
  const pitch = space.height / rows;
  const own = together(items, { width, height: pitch - TEAR - NAME_ROW }, options, context);
  if (!own) return undefined;
  const parts = Array.from({ length: players }, (_, seat) =>
    placed([...nameRow(seat, width, context), placed(own, { y: NAME_ROW })], {
      x: (seat % columns) * (width + TEAR),
      y: Math.floor(seat / columns) * pitch + TEAR,
    }),
  );
  const tears = [
    ...Array.from({ length: rows - 1 }, (_, row) => d`M0 ${(row + 1) * pitch + TEAR / 2}h${space.width}`),
    ...(columns > 1 ? [d`M${space.width / 2} ${TEAR * 0.7}V${space.height}`] : []),
  ];
  return [
    placed(foldLine(space.width, context.say('components.note.tear')), { y: TEAR * 0.3 }),
    ...parts,
    path(tears.join(''), FOLD_LINE),
  ];
}

/** What everyone plays on, and below it what each player keeps hidden. Nothing, if they do not fit. */
export function spread(
  items: readonly KindedItem[],
  space: Size,
  options: ComponentOptions,
  context: PrintContext,
): Shape[] | undefined {
  const secret = items.filter(({ item }) => item.keys.secret);
  const open = items.filter(({ item }) => !item.keys.secret);
  if (secret.length === 0) return together(open, space, options, context);
  if (open.length === 0) return secretParts(secret, space, options, context);
  for (const share of [0.5, 0.35, 0.65, 0.2]) {
    const depth = space.height * share;
    const above = together(open, { ...space, height: depth - GAP }, options, context);
    const below = above && secretParts(secret, { ...space, height: space.height - depth }, options, context);
    if (above && below) return [...above, placed(below, { y: depth })];
  }
  return undefined;
}
