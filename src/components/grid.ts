/** A grid: squares, chequers, hexagons, dots, or points joined by lines. It is a board, a pad of small ones, or an overlay. */
import { placed, rect } from '../drawing/draw.ts';
import { fits, inset } from '../drawing/geometry.ts';
import type { Box, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST } from '../layout/fitting.ts';
import {
  type Artwork,
  type Board,
  type Handout,
  NoRoom,
  PENCILS,
  type Pieces,
  type PrintContext,
  SAFE,
} from '../print/part.ts';
import { message, optionNamed, refusal, settingNamed } from '../text/message.ts';
import { type Component, copiesFor } from './component.ts';
import { blocks, rectangles, roomUnderNote } from './cutting.ts';
import { type ComponentOptions, type KeysOf, MOST_PER_PAGE } from './formats.ts';
import { cellName, cellSpots, fieldSize, seamsOf } from './grid-cells.ts';
import { BAND, cellCutOut, coordinates, drawField, isSquared, overlayNeeds } from './grid-field.ts';
import { fieldOf, type Grid, holdsItsWords, lookOf, marksOf, rowArt } from './grid-marks.ts';
import { CAPTION, captionOf, padPages, pageShares } from './pages.ts';

/** The depth of a board's title. */
const TITLE = 13;
/** The smallest cell that a grid shrinks to by itself, to fill a sheet or to share one. */
const LEAST_SIDE = { alone: 2, sharing: 4.5 };
/** What a grid that fills the sheet is checked on: the areas that both A4 and Letter have. */
const USUAL_AREAS = { upright: { width: 197, height: 250 }, turned: { width: 250, height: 187 } };

/** What lies round the cells: a margin, any coordinates, and above them a board's `title` or a small grid's `caption`. */
interface Surround {
  margin: number;
  title?: string;
  caption?: string;
}

/** Room for the frame's line. */
const BARE: Surround = { margin: 0.5 };

const bandOf = ({ keys }: Grid): number => (keys.coordinates ? BAND : 0);
const headOf = ({ title, caption }: Surround): number => (title ? TITLE : caption ? CAPTION : 0);

function boardSize(grid: Grid, side: number, surround: Surround): Size {
  const { width, height } = fieldSize(fieldOf(grid, side));
  const more = 2 * surround.margin + bandOf(grid);
  return { width: width + more, height: height + more + headOf(surround) };
}

/** The largest cell with which the board fits a space. */
function sideFilling(grid: Grid, space: Size, surround: Surround): number {
  const bare = boardSize(grid, 0, surround);
  const unit = fieldSize(fieldOf(grid, 1));
  const side = Math.min((space.width - bare.width) / unit.width, (space.height - bare.height) / unit.height);
  return Math.floor(100 * side) / 100;
}

/** A board lies on its side only where that makes it clearly larger. */
function sideOnSheet(grid: Grid, { upright, turned }: PrintContext['areas'], surround: Surround): number {
  const standing = sideFilling(grid, upright, surround);
  const lying = sideFilling(grid, turned, surround);
  return lying > standing * 1.1 ? lying : standing;
}

function boardOf(grid: Grid, side: number, surround: Surround, { say }: PrintContext, seeThrough = false): Board {
  const { keys, name } = grid;
  const { margin, title = '', caption = '' } = surround;
  const [field, look, marks] = [fieldOf(grid, side), lookOf(grid), marksOf(grid, side, seeThrough)];
  const { ink } = look;
  const size = fieldSize(field);
  const corner = { x: margin + bandOf(grid), y: margin + headOf(surround) };
  const frame = rect({ x: 0, y: 0, ...size }, { stroke: ink, strokeWidth: side < 10 ? 0.5 : 0.8, sharp: true });
  const type = Math.min(pt(12), Math.max(SMALLEST, side * 0.45), side * 0.8);
  const cells = [
    ...drawField(field, look, marks, seeThrough),
    ...(isSquared(field) && !seeThrough ? [frame] : []),
    ...(keys.coordinates ? [0, 1].flatMap((edge) => coordinates(field, edge, BAND / 2, ink, type)) : []),
  ];
  const head = { x: corner.x, y: margin, width: size.width };
  const drawing = {
    ...boardSize(grid, side, surround),
    shapes: [
      ...lettering(title, { ...head, height: TITLE - 2 }, { size: pt(26), face: 'display', fill: ink }),
      ...captionOf(caption, head, ink),
      placed(cells, corner),
    ],
    alt: say('components.grid-alt', { name, ...keys.size }),
  };
  const spots = cellSpots(field, corner);
  const middles = marks.map(({ cell }) => inset(spots[cellName(cell)] as Box, side / 4));
  const seams = seamsOf(field, corner, middles);
  return { kind: 'board', drawing, seams, spots, seeThrough, samples: [{ drawing, spots }] };
}

function cutOuts(grid: Grid, side: number, context: PrintContext): Pieces {
  const pieces = marksOf(grid, side).map((mark) => ({
    front: cellCutOut(fieldOf(grid, side), lookOf(grid), mark),
    alt: `${cellName(mark.cell)}: ${mark.alt}`,
  }));
  const [first] = pieces;
  if (!first)
    throw refusal('components.no-cut-outs', { name: grid.name, setting: settingNamed('style', 'corners') }, 'style');
  return {
    kind: 'pieces',
    pieces: blocks(pieces, roomUnderNote(context), rectangles(first.front)),
    note: context.say('components.note.cut-outs', { name: grid.name }),
    trueSize: true,
  };
}

/** `perPage` to a page, on enough pages. Nothing, if the grid is too large for its share of one. */
function padOf(
  grid: Grid,
  given: number | null,
  perPage: number,
  options: ComponentOptions,
  context: PrintContext,
): Handout | undefined {
  const surround = perPage === 1 ? { ...BARE, title: context.title } : { ...BARE, caption: grid.name };
  const { share, most } = pageShares(perPage, context.areas)
    .map((one) => ({ share: one, most: sideFilling(grid, one, surround) }))
    .reduce((best, next) => (next.most > best.most && best.most < (given ?? next.most / 1.1) ? next : best));
  const side = given ?? most;
  if (side > most || side < (given ?? LEAST_SIDE.sharing) || !holdsItsWords(grid, side)) return undefined;
  const { drawing, samples } = boardOf(grid, side, surround, context);
  const pages = options.pages ?? Math.ceil(copiesFor(grid.keys, options) / perPage);
  const sheets = padPages([drawing], { perPage, pages }, share, context);
  return { kind: 'handout', sheets, specimen: drawing, trueSize: given !== null, samples };
}

/** The counts to try to a page. Unless the order says, the copies of a grid of a given size share as few pages as they can. */
function countsToTry(grid: Grid, given: number | null, options: ComponentOptions): number[] {
  const { perPage, pages, style } = options;
  if (style !== 'board') return [];
  if (perPage) return [perPage];
  const most = given ? Math.min(MOST_PER_PAGE, copiesFor(grid.keys, options)) : 1;
  return [...Array.from({ length: most - 1 }, (_, fewer) => most - fewer), ...(pages ? [1] : [])];
}

function cellsTooSmall({ name }: Grid, side: number, option: string): NoRoom {
  return new NoRoom(message('components.cells-too-small', { name, side: Math.floor(side) }), option);
}

function draw(grid: Grid, options: ComponentOptions, context: PrintContext): Artwork {
  const { keys, name } = grid;
  const { style } = options;
  const given = options.square ?? keys.square;
  for (const perPage of countsToTry(grid, given, options)) {
    const pad = padOf(grid, given, perPage, options, context);
    if (pad) return pad;
  }
  for (const key of ['perPage', 'pages'] as const) {
    if (options[key] !== null) context.warn(message('components.grid-not-small', { name, option: optionNamed(key) }));
  }

  const areas = context.shopAreas ?? context.areas;
  const untitled = { margin: BARE.margin + (context.shopAreas ? SAFE : 0) };
  const titled = style === 'board' ? { ...untitled, title: context.title } : untitled;
  const side = given ?? sideOnSheet(grid, areas, titled);
  if (side < LEAST_SIDE.alone || !holdsItsWords(grid, side))
    throw cellsTooSmall(grid, side, given ? 'square' : 'paper');
  if (style !== 'board' && given === null)
    context.warn(message('components.overlay-unsized', { name, option: optionNamed('square') }));
  if (style === 'corners') return cutOuts(grid, side, context);
  // A title is never worth a second sheet.
  const isRoomy = Object.values(areas).some((area) => fits(boardSize(grid, side, titled), area));
  const board = boardOf(grid, side, isRoomy ? titled : untitled, context, style === 'film');
  return { ...board, trueSize: given !== null, copies: copiesFor(keys, options) };
}

export const grid: Component<KeysOf<'grid'>> = {
  check(item, misfit) {
    rowArt(item, item.keys.square ?? sideOnSheet(item, USUAL_AREAS, { ...BARE, title: item.name }), misfit);
  },
  gives: ({ name, keys }) => message('components.gives.grid', { name, ...keys.size }),
  needs({ keys: { size, cells, square, secret } }, options) {
    const isChessboard = cells === 'chequered' && size.columns === 8 && size.rows === 8;
    return [...overlayNeeds(options.style, options.square ?? square, isChessboard), ...(secret ? [PENCILS] : [])];
  },
  draw,
  within(item, options, context, room, caption) {
    const surround = { ...BARE, caption };
    const most = sideFilling(item, room, surround);
    const side = options.square ?? item.keys.square ?? most;
    const isSound = side <= most && side >= LEAST_SIDE.sharing && holdsItsWords(item, side);
    return isSound ? boardOf(item, side, surround, context).drawing : undefined;
  },
};
