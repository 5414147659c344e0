/** Tables: columns as wide as their words want, rows ruled between, and headings repeated in each column of the sheet. */

import { d, path, placed, rect } from '../drawing/draw.ts';
import { BLACK, tint } from '../drawing/palette.ts';
import type { Box, Colour, Shape, TextStyle } from '../drawing/shapes.ts';
import { stackOf } from './columns.ts';
import { paragraphBoxes, widthsOf } from './paragraph.ts';
import type { MarkedText } from './runs.ts';
import {
  type Background,
  type ColumnFrame,
  type Fragment,
  heightOf,
  kept,
  type LineBox,
  lineBox,
  onBackground,
  type Stack,
  sideBySide,
  within,
} from './stack.ts';

/** Words, or whatever is drawn in the cell's whole box. */
export type TableCell = MarkedText | ((box: Box) => Shape[]);

interface TableColumn extends Omit<TextStyle, 'size'> {
  /** In mm. Without one, it takes its share by what it holds. */
  width?: number;
  /** Whether its cells are the headings of their rows. */
  heads?: boolean;
  /** A colour behind its cells. */
  wash?: Colour;
}

export interface TableContent {
  columns: readonly TableColumn[];
  head?: readonly TableCell[];
  rows: readonly (readonly TableCell[])[];
}

export interface TableLook {
  size: number;
  /** A line's height, in ems. */
  leading: number;
  accent: Colour;
  /** For a table to write in: its columns are ruled too, and each row is at least this deep, with its words centred. */
  rowHeight?: number;
  /** The least depth of the headings' row. */
  headHeight?: number;
  /** Where a row, counted from 0, has a depth or a colour of its own. */
  rowLook?(row: number): { rowHeight?: number; wash?: Colour } | undefined;
  /** The height of a full column, where the table may run on into another. */
  depth?: number;
}

/** In ems: beside a cell's words, and above and below them. */
const PADDING = { x: 0.4, y: 0.14 };
/** In ems. Text that must wrap is hard to read in a column narrower than this. */
const NARROWEST_TEXT = 10;
/** A row of more lines than this may run on into the next column. */
const WHOLE_ROW = 5;

/** A column's widths: for its longest word, for text that reads well, and for its longest line. */
type Width = 'least' | 'comfortable' | 'most';
export type ColumnWidths = { index: number; fixed: boolean } & Record<Width, number>;

/** `room` is the most that a picture may take. */
export function measuredColumns(
  { columns, head = [], rows }: TableContent,
  size: number,
  room: number,
): ColumnWidths[] {
  return columns.map(({ width, face = 'regular' }, index) => {
    if (width !== undefined) return { index, fixed: true, least: width, comfortable: width, most: width };
    const widths = [head, ...rows].map((cells, row) => {
      const cell = cells[index] ?? '';
      return widthsOf(typeof cell === 'function' ? '' : cell, { size, face: row ? face : 'bold' }, room);
    });
    const widest = (key: 'least' | 'most'): number => widths.reduce((most, each) => Math.max(most, each[key]), size);
    const [least, most] = [widest('least'), widest('most')];
    const comfortable = Math.max(least, Math.min(most, NARROWEST_TEXT * size));
    const padding = 2 * PADDING.x * size;
    return { index, fixed: false, least: least + padding, comfortable: comfortable + padding, most: most + padding };
  });
}

function total(columns: readonly ColumnWidths[], key: Width): number {
  return columns.reduce((sum, column) => sum + column[key], 0);
}

/** The narrowest that a table can be without crowding its text. */
export function comfortableWidth(columns: readonly ColumnWidths[]): number {
  return total(columns, 'comfortable');
}

/** As a browser shares out a table's width, but that no column grows wide while another is crowded. */
function shares(columns: readonly ColumnWidths[], width: number): number[] {
  const [from, to]: [Width, Width] =
    total(columns, 'comfortable') < width ? ['comfortable', 'most'] : ['least', 'comfortable'];
  const [narrow, wide] = [total(columns, from), total(columns, to)];
  if (wide <= width) {
    // What is to spare goes to the columns that have no width of their own.
    const growing = columns.some(({ fixed }) => !fixed) ? columns.filter(({ fixed }) => !fixed) : columns;
    const growth = (width - wide) / total(growing, to);
    return columns.map((column) => column[to] * (growing.includes(column) ? 1 + growth : 1));
  }
  if (narrow >= width) return columns.map((column) => (column[from] * width) / narrow);
  return columns.map((column) => column[from] + ((column[to] - column[from]) * (width - narrow)) / (wide - narrow));
}

/** A table too wide for the sheet is set in parts, each led by the first column where there is room for it. */
function partsOf(columns: readonly ColumnWidths[], width: number): ColumnWidths[][] {
  const parts: ColumnWidths[][] = [];
  const lead = columns.slice(0, 1);
  for (const column of columns) {
    const part = parts.at(-1);
    if (part && total(part, 'least') + column.least <= width + 1e-6) part.push(column);
    else parts.push(part && total(lead, 'least') + column.least <= width ? [...lead, column] : [column]);
  }
  return parts;
}

/** A column as it stands on the sheet. */
interface PlacedColumn extends TableColumn {
  index: number;
  x: number;
  width: number;
}

/** A cell's lines as part of one box `height` deep, in the middle of which they stand. */
function centred(lines: readonly LineBox[], height: number): Fragment[] {
  let y = (height - heightOf(lines)) / 2;
  return lines.flatMap((line) => {
    const top = y;
    y += line.height;
    return line.fragments.map(({ tags, shapes }) => ({
      tags,
      shapes: shapes.map((each) => placed([each], { y: top })),
    }));
  });
}

function rowBoxes(
  cells: readonly TableCell[],
  isHead: boolean,
  columns: readonly PlacedColumn[],
  table: ColumnFrame,
  { size, leading, accent, rowHeight, headHeight = 0 }: TableLook,
): LineBox[] {
  const row = within(table, { role: 'TR' });
  const line = size * leading;
  const set = columns.map((column) => {
    const { index, x, width, heads, anchor = 'start', face = 'regular', fill = BLACK } = column;
    const cell = cells[index] ?? '';
    const inner = { ...row, x: x + PADDING.x * size, width: width - 2 * PADDING.x * size };
    const frame = within(inner, { role: isHead || heads ? 'TH' : 'TD' });
    const style: TextStyle = { size, anchor, ...(isHead ? { face: 'bold', fill: accent } : { face, fill }) };
    const lines = typeof cell === 'function' ? [] : paragraphBoxes(cell, frame, style, leading);
    // An empty cell still takes its place among the tags.
    const opening = lines[0]?.fragments.length ? lines[0] : lineBox(line, [{ tags: frame.tags, shapes: [] }]);
    return { cell, column, tags: frame.tags, lines: [opening, ...lines.slice(1)] };
  });
  if (rowHeight === undefined && cells.every((cell) => typeof cell !== 'function')) {
    return sideBySide(
      set.map(({ lines }) => lines),
      line,
      WHOLE_ROW,
    );
  }
  const padding = PADDING.y * size;
  const height = Math.max(
    (isHead ? headHeight : (rowHeight ?? 0)) - 2 * padding,
    ...set.map(({ lines }) => heightOf(lines)),
  );
  const fragments = set.flatMap(({ cell, column: { x, width }, tags, lines }) =>
    typeof cell === 'function'
      ? { tags, shapes: cell({ x, y: -padding, width, height: height + 2 * padding }) }
      : centred(lines, height),
  );
  return [lineBox(height, fragments)];
}

function partBoxes(
  { columns: declared, head = [], rows }: TableContent,
  measured: readonly ColumnWidths[],
  outer: ColumnFrame,
  look: TableLook,
): LineBox[] {
  const { x, width } = outer;
  const { size, accent, rowHeight, depth = Infinity } = look;
  const table = within(outer, { role: 'Table' });
  const widths = shares(measured, width);
  const columns = measured.map(({ index }, place) => ({
    ...declared[index],
    index,
    x: widths.slice(0, place).reduce((sum, each) => sum + each, x),
    width: widths[place] ?? 0,
  }));
  const fine = { stroke: tint(accent, 0.45), strokeWidth: 0.2, sharp: true };
  const edges = [x + 0.1, ...columns.slice(1).map((column) => column.x), x + width - 0.1];
  const uprights = (height: number): Shape[] =>
    rowHeight === undefined ? [] : [path(edges.map((edge) => d`M${edge} 0v${height}`).join(''), fine)];
  const ruled = (height: number, rowWash: Colour | undefined): Shape[] => [
    ...columns.flatMap(({ wash, x, width }) =>
      wash ? rect({ x, y: 0, width, height }, { fill: wash, saver: 'drop' }) : [],
    ),
    ...(rowWash ? [rect({ x, y: 0, width, height }, { fill: rowWash, saver: 'drop' })] : []),
    ...uprights(height),
    path(d`M${x} ${height - 0.1}h${width}`, fine),
  ];
  const banded: Background = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(accent, 0.1), saver: 'drop' }),
    ...uprights(height),
    path(d`M${x} ${height - 0.2}h${width}`, { stroke: accent, strokeWidth: 0.4, sharp: true }),
  ];
  // Boxes that share a background share one drawing of it, so each row has its own.
  const rowOf = (cells: readonly TableCell[], isHead: boolean, own?: { wash?: Colour }): LineBox[] =>
    onBackground(
      rowBoxes(cells, isHead, columns, table, { ...look, ...own }),
      (height) => (isHead ? banded(height) : ruled(height, own?.wash)),
      size * PADDING.y,
    );
  const top = head.some((cell) => typeof cell === 'function' || cell.length) ? rowOf(head, true) : [];
  const again = top.map((each) => ({ ...each, fragments: each.fragments.map(({ shapes }) => ({ tags: [], shapes })) }));
  const heading = heightOf(again) < depth / 3 ? again : [];
  const body = rows
    .flatMap((cells, row) => rowOf(cells, false, look.rowLook?.(row)))
    .map((each) => ({ ...each, heading }));
  return body.length ? [...kept(top), ...body] : top;
}

/** The table as wide as its frame. One that is too wide for that is set in parts, one below another. */
export function tableParts(
  table: TableContent,
  frame: ColumnFrame,
  look: TableLook,
  measured: readonly ColumnWidths[] = measuredColumns(table, look.size, frame.width),
): LineBox[][] {
  return partsOf(measured, frame.width).map((columns) => partBoxes(table, columns, frame, look));
}

/** The table as one piece, `width` across, with its top left corner at the origin. */
export function tableStack(table: TableContent, width: number, look: TableLook): Stack {
  return stackOf(partBoxes(table, measuredColumns(table, look.size, width), { x: 0, width, tags: [] }, look));
}
