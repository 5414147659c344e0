/**
 * How a grid is drawn, whether a page lists it or a coded game frames it in art of its own: whole, on film or as cut-outs.
 * The field's top left corner is on the origin.
 */
import { circle, d, line, path, placed, polygon, rect, use } from '../drawing/draw.ts';
import { boxAround, centreOf, corners, hexagon, squareAround } from '../drawing/geometry.ts';
import { WHITE } from '../drawing/palette.ts';
import type { Colour, Motif, Paint, Point, Shape, Size, TextStyle } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { SMALLEST } from '../layout/fitting.ts';
import { FILM } from '../print/part.ts';
import { type Message, message } from '../text/message.ts';
import type { ComponentOptions } from './formats.ts';
import {
  cellBox,
  cellName,
  cellsOf,
  type Field,
  fieldSize,
  fileName,
  type GridCell,
  isDarkCell,
} from './grid-cells.ts';

export interface FieldLook {
  /** For lines and words. */
  ink: Colour;
  light: Colour;
  dark: Colour;
  hatch: Colour;
}

/** What is on a cell. Its art is centred on the origin. */
export interface CellMark {
  cell: GridCell;
  art: Motif;
}

/** The depth of a strip that holds coordinates, beside a field or under a cut-out. */
export const BAND = 5;
const ORIGIN = { x: 0, y: 0 };

export const isOfPoints = ({ cells }: Field): boolean => cells === 'dots' || cells === 'points';
export const isSquared = ({ cells }: Field): boolean => cells === 'squares' || cells === 'chequered';

const middleOf = (field: Field, cell: GridCell): Point => centreOf(cellBox(field, cell));

/** One cell's outline, centred on the origin. */
export function cellShape(field: Field, paint: Paint): Shape {
  const { cells, side } = field;
  if (cells === 'hexes') return polygon(hexagon(ORIGIN, side, 30), paint);
  return isOfPoints(field) ? circle(ORIGIN, side * 0.45, paint) : rect(squareAround(ORIGIN, side), paint);
}

/** Diagonal lines across a square, `count` to a side, stopping just short of its edges. */
function hatching(side: number, count: number): string[] {
  const short = side / 100;
  return Array.from({ length: 2 * count - 1 }, (_, index) => {
    const reach = ((index + 1) * side) / count;
    const [near, far] = [Math.max(0, reach - side) + short, Math.min(side, reach) - short];
    return d`M${near} ${far}L${far} ${near}`;
  });
}

/** Every other line of its hatching stays when the ink saver takes the colour away, so that the square is still dark. */
function darkSquare(side: number, { dark, hatch }: FieldLook): Motif {
  const lines = hatching(side, 2 * Math.max(side < 10 ? 2 : 3, Math.round(side / 6)));
  const marks = (kept: boolean): Shape =>
    path(lines.filter((_, index) => (index % 2 === 1) === kept).join(''), {
      stroke: hatch,
      strokeWidth: Math.min(0.15, side / 60),
      saver: kept ? 'outline' : 'drop',
    });
  return { shapes: [rect({ x: 0, y: 0, width: side, height: side }, { fill: dark }), marks(true), marks(false)] };
}

/** Some of the cells, or all of them. */
export function chequered(field: Field, look: FieldLook, cells: readonly GridCell[] = cellsOf(field)): Shape[] {
  const dark = darkSquare(field.side, look);
  // One ground under them all, since a screen shows what is behind through the joins between separate squares.
  const ground = rect(boxAround(cells.flatMap((cell) => corners(cellBox(field, cell)))), { fill: look.light });
  return [ground, ...cells.filter(isDarkCell).map((cell) => use(dark, cellBox(field, cell)))];
}

/**
 * The field's edge, with a tick at each cell, to line a film up by. Each cell's stretch is a line of its own, so that the
 * middle stays blank and needs no sheet.
 */
function registration({ columns, rows, side }: Field, stroke: Colour): Shape[] {
  const edge = (count: number, at: (along: number, inward: number) => Point): Shape[] =>
    Array.from({ length: count }, (_, index) => {
      const tick = index ? [at(index * side, 3)] : [];
      return line([...tick, at(index * side, 0), at((index + 1) * side, 0)], { stroke, strokeWidth: 0.3 });
    });
  return [
    ...edge(columns, (x, y) => ({ x, y })),
    ...edge(columns, (x, y) => ({ x, y: rows * side - y })),
    ...edge(rows, (y, x) => ({ x, y })),
    ...edge(rows, (y, x) => ({ x: columns * side - x, y })),
  ];
}

/** With no lines of its own, a grid of points has every row and column, and every point. */
function pointsAndLines(field: Field, stroke: Colour): Shape[] {
  const { columns, rows, side, lines: own = [] } = field;
  const every = [
    ...Array.from({ length: rows }, (_, row) => [
      { column: 0, row },
      { column: columns - 1, row },
    ]),
    ...Array.from({ length: columns }, (_, column) => [
      { column, row: 0 },
      { column, row: rows - 1 },
    ]),
  ];
  const at = (cell: GridCell): Point => middleOf(field, cell);
  const isOwn = own.length > 0;
  const weight = Math.max(0.4, side * 0.045);
  const ring = circle(ORIGIN, side * 0.17, { fill: WHITE, stroke, strokeWidth: weight * 1.4, saver: 'solid' });
  const point: Motif = {
    shapes: [isOwn ? ring : circle(ORIGIN, Math.min(1, side * 0.05), { fill: stroke, saver: 'solid' })],
  };
  const points = isOwn ? [...new Map(own.flat().map((cell) => [cellName(cell), cell])).values()] : cellsOf(field);
  return [
    ...(isOwn ? own : every).map((cells) =>
      line(cells.map(at), { stroke, strokeWidth: isOwn ? weight : 0.3, saver: 'solid' }),
    ),
    ...points.map((cell) => use(point, at(cell))),
  ];
}

/** Film has no ground, and leaves squares to the board that it lies on. */
function bareCells(field: Field, look: FieldLook, seeThrough: boolean): Shape[] {
  const { cells, columns, rows, side } = field;
  const { ink: stroke, light } = look;
  const whole = { ...ORIGIN, ...fieldSize(field) };
  const onEach = (shape: Shape): Shape[] => {
    const motif = { shapes: [shape] };
    return cellsOf(field).map((cell) => use(motif, middleOf(field, cell)));
  };
  if (isOfPoints(field)) {
    const dot = circle(ORIGIN, Math.min(1.2, 0.35 + side * 0.045), { fill: stroke, saver: 'solid' });
    return [
      ...(seeThrough ? [] : [rect(whole, { fill: light, stroke: look.dark, strokeWidth: 0.3, radius: side / 4 })]),
      ...(cells === 'dots' ? onEach(dot) : pointsAndLines(field, stroke)),
    ];
  }
  if (cells === 'hexes')
    return onEach(cellShape(field, { fill: seeThrough ? undefined : light, stroke, strokeWidth: 0.3 }));
  if (seeThrough) return registration(field, stroke);
  if (cells === 'chequered') return chequered(field, look);
  const rules = [
    ...Array.from({ length: columns - 1 }, (_, column) => d`M${(column + 1) * side} 0v${whole.height}`),
    ...Array.from({ length: rows - 1 }, (_, row) => d`M0 ${(row + 1) * side}h${whole.width}`),
  ];
  return [
    rect(whole, { fill: light, saver: 'drop' }),
    path(rules.join(''), { stroke, strokeWidth: side < 10 ? 0.15 : 0.3, sharp: true }),
  ];
}

/** The cells and what is on them, for paper or for film. */
export function drawField(field: Field, look: FieldLook, marks: readonly CellMark[], seeThrough = false): Shape[] {
  return [...bareCells(field, look, seeThrough), ...marks.map(({ cell, art }) => use(art, middleOf(field, cell)))];
}

/**
 * The letters or the numbers along one edge, `offset` outside it. Edges count clockwise from the bottom, and the far two
 * read from the far side.
 */
export function coordinates(field: Field, edge: number, offset: number, fill: Colour, size = SMALLEST): Shape[] {
  const { width, height } = fieldSize(field);
  const style: TextStyle = { size, face: 'bold', fill };
  const isFar = edge >= 2;
  const upright = (words: string, at: Point): Shape =>
    placed([label(words, ORIGIN, fitted(words, field.side * 0.85, style))], { ...at, rotate: isFar ? 180 : 0 });
  if (edge % 2) {
    const x = isFar ? width + offset : -offset;
    return Array.from({ length: field.rows }, (_, row) =>
      upright(String(row + 1), { x, y: middleOf(field, { column: 0, row }).y }),
    );
  }
  // Small letters look low in their band, so they are raised a little.
  const y = isFar ? 0.15 - offset : height + offset - 0.15;
  return Array.from({ length: field.columns }, (_, column) =>
    upright(fileName(column), { x: middleOf(field, { column, row: 0 }).x, y }),
  );
}

/**
 * A marked cell to lay on a real board, over a tab that names its place. It is turned by `rotate`, and its tab may jut
 * out to the left by `overhang`.
 */
export function cellCutOut(
  field: Field,
  look: FieldLook,
  { cell, art }: CellMark,
  { rotate = 0, overhang = 0 } = {},
): Size & Motif {
  const { width, height } = fieldSize({ ...field, columns: 1, rows: 1 });
  const { x, y } = middleOf(field, cell);
  const ground = field.cells === 'chequered' ? [placed(chequered(field, look, [cell]), { x: -x, y: -y })] : [];
  const name = cellName(cell);
  const style = fitted(name, width - 0.5, { size: SMALLEST, face: 'bold', fill: WHITE });
  const shapes = [
    placed([...ground, use(art)], { x: width / 2, y: height / 2, rotate }),
    rect({ x: -overhang, y: height, width: width + overhang, height: BAND }, { fill: look.ink, saver: 'drop' }),
    label(name, { x: width / 2, y: height + BAND / 2 }, style),
  ];
  return { width, height: height + BAND, shapes };
}

/** What an overlay calls for: the real board, where the size of its cells is known, and any film. */
export function overlayNeeds(
  style: ComponentOptions['style'],
  square: number | null,
  isChessboard: boolean,
): Message[] {
  if (style === 'board') return [];
  const board = square ? [message('components.real-board', { chess: isChessboard, square: Math.round(square) })] : [];
  return style === 'film' ? [...board, FILM] : board;
}
