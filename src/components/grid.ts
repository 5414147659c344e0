/** A grid: squares, chequers, hexagons, dots, or points joined by lines. It is a board, a pad of small ones, or an overlay. */
import { circle, d, line, path, placed, polygon, rect, use } from '../drawing/draw.ts';
import { centreOf, fits } from '../drawing/geometry.ts';
import { BLACK, readable, tint, WHITE } from '../drawing/palette.ts';
import type { Box, Colour, Drawing, Motif, Paint, Point, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';
import { lettering, SMALLEST } from '../layout/fitting.ts';
import {
  type Artwork,
  type Board,
  FILM,
  type Handout,
  NoRoom,
  type Pieces,
  type PrintContext,
  SAFE,
} from '../print/part.ts';
import { message, optionNamed, refusal, settingNamed } from '../text/message.ts';
import { type Component, type ComponentItem, hasNoMisfit, type Misfit, unheard } from './component.ts';
import { blocks, rectangles } from './cutting.ts';
import { smallFaces } from './faces.ts';
import type { ComponentOptions, KeysOf } from './formats.ts';
import { padPages, pageShares } from './pages.ts';
import {
  cellBox,
  cellName,
  cellNamed,
  cellsOf,
  chequered,
  fileName,
  type GridCell,
  registration,
  type SquareField,
} from './squares.ts';
import { hexagon, roomUnderNote } from './tokens.ts';

type Grid = ComponentItem<KeysOf<'grid'>>;

/** From one row of hexagons to the next, and a hexagon's height, against its width. */
const HEX = { pitch: Math.sqrt(3) / 2, height: 2 / Math.sqrt(3) };
/** The strip round the cells that holds their coordinates, and the one above it that holds the title. */
const BAND = 6;
const TITLE = 13;
/** The smallest cell that a grid shrinks to by itself, to fill a sheet or to share one. */
const LEAST_SIDE = { alone: 2, sharing: 6 };
/** What a grid that fills the sheet is checked on: the area that both A4 and Letter have. */
const USUAL_AREA = { width: 197, height: 250 };
/** Under a cut-out, for the name of its square. */
const TAB = 5;

const fieldOf = ({ keys }: Grid, side: number): SquareField => ({ ...keys.size, side });

function fieldSize({ keys }: Grid, side: number): Size {
  const { columns, rows } = keys.size;
  if (keys.cells !== 'hexes') return { width: columns * side, height: rows * side };
  return { width: (columns + (rows > 1 ? 0.5 : 0)) * side, height: ((rows - 1) * HEX.pitch + HEX.height) * side };
}

/** Hexagons stand on a point, and every second row from the bottom is set in by half of one. */
function centreIn(grid: Grid, side: number, cell: GridCell): Point {
  if (grid.keys.cells !== 'hexes') return centreOf(cellBox(fieldOf(grid, side), cell));
  const y = ((grid.keys.size.rows - 1 - cell.row) * HEX.pitch + HEX.height / 2) * side;
  return { x: (cell.column + 0.5 + (cell.row % 2) / 2) * side, y };
}

const around = ({ x, y }: Point, side: number): Box => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

const ORIGIN = { x: 0, y: 0 };

function cellShape({ keys: { cells } }: Grid, side: number, paint: Paint): Shape {
  if (cells === 'hexes') return polygon(hexagon(ORIGIN, side, 30), paint);
  return cells === 'dots' || cells === 'points'
    ? circle(ORIGIN, side * 0.45, paint)
    : rect(around(ORIGIN, side), paint);
}

/** What each row puts on its cells, centred on the origin. On film it has an outline and no ground. */
function marksOf(grid: Grid, side: number, misfit: Misfit, seeThrough = false): Motif[] {
  const { rows, accent, keys } = grid;
  const share = { squares: 0.86, chequered: 0.86, hexes: 0.72, dots: 0.62, points: 0.62 }[keys.cells];
  const faces = rows.map((row) => ({ ...row, ink: BLACK }));
  return smallFaces(faces, around(ORIGIN, side * share), (row) => misfit(row, 'says')).map((shapes, row) => {
    const colour = rows[row]?.colour;
    const edge = { stroke: readable(colour ?? accent), strokeWidth: 0.3 };
    const ground = seeThrough
      ? cellShape(grid, side * 0.94, edge)
      : cellShape(grid, side, { ...edge, fill: colour ? tint(colour, 0.45) : WHITE });
    return { shapes: [ground, ...shapes] };
  });
}

/** Where two rows name one cell, the later has it. */
function markedCells({ rows }: Grid): { cell: GridCell; row: number }[] {
  const byName = new Map(
    rows.flatMap(({ cells }, row) => cells.map((cell) => [cellName(cell), { cell, row }] as const)),
  );
  return [...byName.values()];
}

const holdsItsWords = (grid: Grid, side: number): boolean => hasNoMisfit((misfit) => marksOf(grid, side, misfit));

/** With no lines of its own, a grid of points has every row and column, and every point. */
function pointsAndLines(grid: Grid, side: number, stroke: Colour): Shape[] {
  const { size, lines } = grid.keys;
  const own = lines.map((names) => names.flatMap((name) => cellNamed(name) ?? []));
  const every = [
    ...Array.from({ length: size.rows }, (_, row) => [
      { column: 0, row },
      { column: size.columns - 1, row },
    ]),
    ...Array.from({ length: size.columns }, (_, column) => [
      { column, row: 0 },
      { column, row: size.rows - 1 },
    ]),
  ];
  const at = (cell: GridCell): Point => centreIn(grid, side, cell);
  const isOwn = own.length > 0;
  const point: Motif = {
    shapes: [circle(ORIGIN, isOwn ? side * 0.13 : Math.min(1, side * 0.05), { fill: stroke, saver: 'solid' })],
  };
  const points = isOwn ? [...new Map(own.flat().map((cell) => [cellName(cell), cell])).values()] : cellsOf(size);
  return [
    ...(isOwn ? own : every).map((cells) =>
      line(cells.map(at), { stroke, strokeWidth: isOwn ? Math.max(0.4, side * 0.035) : 0.3, saver: 'solid' }),
    ),
    ...points.map((cell) => use(point, at(cell))),
  ];
}

function cellsDrawn(grid: Grid, side: number): Shape[] {
  const { accent, keys } = grid;
  const stroke = readable(accent);
  const field = fieldOf(grid, side);
  const { width, height } = fieldSize(grid, side);
  const each = (shape: Shape): Shape[] => {
    const motif = { shapes: [shape] };
    return cellsOf(field).map((cell) => use(motif, centreIn(grid, side, cell)));
  };
  if (keys.cells === 'points') return pointsAndLines(grid, side, stroke);
  if (keys.cells === 'dots')
    return each(circle(ORIGIN, Math.min(1.2, 0.3 + side * 0.04), { fill: stroke, saver: 'solid' }));
  if (keys.cells === 'hexes')
    return each(cellShape(grid, side, { fill: tint(accent, 0.05), stroke, strokeWidth: 0.3 }));
  if (keys.cells === 'chequered')
    return chequered(field, { light: tint(accent, 0.05), dark: tint(accent, 0.32), hatch: tint(accent, 0.42) });
  const rules = [
    ...Array.from({ length: field.columns - 1 }, (_, column) => d`M${(column + 1) * side} 0v${height}`),
    ...Array.from({ length: field.rows - 1 }, (_, row) => d`M0 ${(row + 1) * side}h${width}`),
  ];
  return [
    rect({ ...ORIGIN, width, height }, { fill: tint(accent, 0.05), saver: 'drop' }),
    path(rules.join(''), { stroke, strokeWidth: 0.3, sharp: true }),
  ];
}

/** Letters along the bottom and numbers up the left. */
function coordinatesOf(grid: Grid, side: number): Shape[] {
  const { columns, rows } = grid.keys.size;
  const style = {
    size: Math.min(pt(12), Math.max(SMALLEST, side * 0.2), side * 0.8),
    face: 'bold',
    fill: readable(grid.accent),
  } as const;
  const y = fieldSize(grid, side).height + BAND / 2;
  return [
    ...Array.from({ length: columns }, (_, column) =>
      label(
        fileName(column),
        { x: centreIn(grid, side, { column, row: 0 }).x, y },
        fitted(fileName(column), side * 0.85, style),
      ),
    ),
    ...Array.from({ length: rows }, (_, row) =>
      label(String(row + 1), { x: -BAND / 2, y: centreIn(grid, side, { column: 0, row }).y }, style),
    ),
  ];
}

/** What lies round the cells: the same on every side, and any title above that. */
interface Surround {
  margin: number;
  title: string;
}

function surroundOf({ keys }: Grid, title: string, isShop = false): Surround {
  return { margin: (keys.coordinates ? BAND : 0.6) + (isShop ? SAFE : 0), title };
}

function boardSize(grid: Grid, side: number, { margin, title }: Surround): Size {
  const { width, height } = fieldSize(grid, side);
  return { width: width + 2 * margin, height: height + 2 * margin + (title ? TITLE : 0) };
}

/** The largest cell with which the board fits a space. */
function sideFilling(grid: Grid, space: Size, surround: Surround): number {
  const [bare, unit] = [boardSize(grid, 0, surround), fieldSize(grid, 1)];
  return (
    Math.floor(100 * Math.min((space.width - bare.width) / unit.width, (space.height - bare.height) / unit.height)) /
    100
  );
}

function boardOf(grid: Grid, side: number, surround: Surround, { say }: PrintContext, seeThrough = false): Board {
  const { keys, accent, name } = grid;
  const { margin, title } = surround;
  const size = boardSize(grid, side, surround);
  const origin = { x: margin, y: margin + (title ? TITLE : 0) };
  const marks = marksOf(grid, side, unheard, seeThrough);
  const isSquared = keys.cells === 'squares' || keys.cells === 'chequered';
  const frame = rect(
    { ...ORIGIN, ...fieldSize(grid, side) },
    { stroke: readable(accent), strokeWidth: 0.8, sharp: true },
  );
  const isOverlay = seeThrough && isSquared;
  const cells = [
    ...(isOverlay ? registration(fieldOf(grid, side), readable(accent)) : cellsDrawn(grid, side)),
    ...markedCells(grid).map(({ cell, row }) => use(marks[row] as Motif, centreIn(grid, side, cell))),
    ...(isSquared && !isOverlay ? [frame] : []),
    ...(keys.coordinates ? coordinatesOf(grid, side) : []),
  ];
  const titleBox = { x: margin, y: Math.max(0.5, margin - BAND), width: size.width - 2 * margin, height: TITLE - 2 };
  const heading = lettering(title, titleBox, { size: pt(26), face: 'display', fill: readable(accent) });
  const centres = cellsOf(keys.size).map((cell) => {
    const { x, y } = centreIn(grid, side, cell);
    return [cellName(cell), around({ x: x + origin.x, y: y + origin.y }, side)] as const;
  });
  const spots = Object.fromEntries(centres);
  const drawing = {
    ...size,
    shapes: [...heading, placed(cells, origin)],
    alt: say('components.grid-alt', { name, ...keys.size }),
  };
  const rowPitch = side * (keys.cells === 'hexes' ? HEX.pitch : 1);
  const overhang = keys.cells === 'hexes' ? (side * HEX.height - rowPitch) / 2 : 0;
  const seams = {
    x: Array.from({ length: keys.size.columns + 1 }, (_, column) => origin.x + column * side),
    y: Array.from({ length: keys.size.rows + 1 }, (_, row) => origin.y + overhang + row * rowPitch),
  };
  return {
    kind: 'board',
    drawing,
    seams,
    spots,
    seeThrough,
    samples: [{ drawing, spots }],
  };
}

/** Each marked cell as a square to lay on a real board, over a tab that names its place. */
function cutOuts(grid: Grid, side: number, context: PrintContext): Pieces {
  const marks = marksOf(grid, side, unheard);
  const pieces = markedCells(grid).map(({ cell, row }) => {
    const name = cellName(cell);
    const shapes = [
      use(marks[row] as Motif, { x: side / 2, y: side / 2 }),
      label(name, { x: side / 2, y: side + TAB / 2 }, fitted(name, side - 0.5, { size: SMALLEST, face: 'bold' })),
    ];
    return { front: { shapes }, alt: `${name}: ${grid.rows[row]?.alt}` };
  });
  const setting = settingNamed('style', 'corners');
  if (pieces.length === 0) throw refusal('components.no-cut-outs', { name: grid.name, setting }, 'style');
  return {
    kind: 'pieces',
    pieces: blocks(pieces, roomUnderNote(context), rectangles({ width: side, height: side + TAB })),
    note: context.say('components.note.cut-outs', { name: grid.name }),
    trueSize: true,
  };
}

/** Several to a page, or page after page. Nothing, if the grid is too large for its share of one. */
function padOf(
  grid: Grid,
  given: number | null,
  { perPage, pages }: ComponentOptions,
  context: PrintContext,
): Handout | undefined {
  const each = perPage ?? 1;
  const surround = surroundOf(grid, each === 1 ? context.title : '');
  const { share, most } = pageShares(each, context.areas)
    .map((one) => ({ share: one, most: sideFilling(grid, one, surround) }))
    .reduce((best, next) => (next.most > best.most ? next : best));
  const side = given ?? most;
  if (side > most || side < (given ?? LEAST_SIDE.sharing) || !holdsItsWords(grid, side)) return undefined;
  const { drawing, samples } = boardOf(grid, side, surround, context);
  const sheets = padPages(
    [drawing],
    { perPage: each, pages: pages ?? Math.ceil(grid.keys.copies / each) },
    share,
    context,
  );
  return { kind: 'handout', sheets, specimen: drawing, trueSize: given !== null, samples };
}

function draw(grid: Grid, options: ComponentOptions, context: PrintContext): Artwork {
  const { keys, name } = grid;
  const { style } = options;
  const given = options.square ?? keys.square;
  const asked = (['perPage', 'pages'] as const).filter((key) => options[key] !== null);
  const pad = style === 'board' && asked.length > 0 ? padOf(grid, given, options, context) : undefined;
  if (pad) return pad;
  for (const key of asked) context.warn(message('components.grid-not-small', { name, option: optionNamed(key) }));

  const { upright, turned } = context.shopAreas ?? context.areas;
  const titled = surroundOf(grid, style === 'board' ? context.title : '', !!context.shopAreas);
  const side = given ?? Math.max(sideFilling(grid, upright, titled), sideFilling(grid, turned, titled));
  if (side < LEAST_SIDE.alone || !holdsItsWords(grid, side)) {
    throw new NoRoom(
      message('components.cells-too-small', { name, side: Math.floor(side) }),
      given ? 'square' : 'paper',
    );
  }
  if (style !== 'board' && given === null)
    context.warn(message('components.overlay-unsized', { name, option: optionNamed('square') }));
  if (style === 'corners') return cutOuts(grid, side, context);
  // A title is never worth a second sheet.
  const isRoomy = [upright, turned].some((area) => fits(boardSize(grid, side, titled), area));
  const board = boardOf(grid, side, isRoomy ? titled : { ...titled, title: '' }, context, style === 'film');
  return { ...board, trueSize: given !== null, copies: keys.copies };
}

export const grid: Component<KeysOf<'grid'>> = {
  check(item, misfit) {
    const surround = surroundOf(item, item.name);
    const turned = { width: USUAL_AREA.height, height: USUAL_AREA.width - 10 };
    marksOf(
      item,
      item.keys.square ?? Math.max(sideFilling(item, USUAL_AREA, surround), sideFilling(item, turned, surround)),
      misfit,
    );
  },
  gives: ({ name, keys }) => message('components.gives.grid', { name, ...keys.size }),
  needs: (_item, { style }) => (style === 'film' ? [FILM] : []),
  draw,
  loose(item, options, context, room) {
    const surround = surroundOf(item, '');
    const side = options.square ?? item.keys.square ?? sideFilling(item, room, surround);
    if (side < LEAST_SIDE.alone || !holdsItsWords(item, side)) {
      throw new NoRoom(message('components.cells-too-small', { name: item.name, side: Math.floor(side) }), 'kit');
    }
    return new Array<Drawing>(item.keys.copies).fill(boardOf(item, side, surround, context).drawing);
  },
};
