/** Tables: columns as wide as their words want, rows ruled between, and headings repeated in each column of the sheet. */

import { d, path, rect } from '../../drawing/draw.ts';
import { tint } from '../../drawing/palette.ts';
import type { BlockOf, TextRun } from '../page.ts';
import {
  type Background,
  type Container,
  heightOf,
  kept,
  type LineBox,
  lineBox,
  onBackground,
  sideBySide,
  spaced,
  type Typography,
  unbroken,
  within,
} from './boxes.ts';
import { linesOf, widthsOf } from './lines.ts';

type Table = BlockOf<'table'>;

/** In ems. */
const PADDING = 0.4;
/** Text that must wrap is hard to read in a column narrower than this. */
const NARROWEST_TEXT = 10;
/** A row of more lines than this may run on into the next column. */
const WHOLE_ROW = 5;
/** A table no deeper than this share of a column stays in one. */
const WHOLE_TABLE = 0.5;

/** A column's widths: for its longest word, for text that reads well, and for its longest line. */
type Width = 'least' | 'comfortable' | 'most';
type TableColumn = { index: number } & Record<Width, number>;

function measured({ align, head, rows }: Table, container: Container): TableColumn[] {
  const { size } = container.typography;
  return align.map((_, index) => {
    const widths = [
      widthsOf(head[index] ?? [], 'bold', container),
      ...rows.map(({ cells }) => widthsOf(cells[index] ?? [], 'regular', container)),
    ];
    const widest = (key: 'least' | 'most'): number => widths.reduce((most, each) => Math.max(most, each[key]), 1);
    const padded = (ems: number): number => (ems + 2 * PADDING) * size;
    const [least, most] = [widest('least'), widest('most')];
    const comfortable = Math.max(least, Math.min(most, NARROWEST_TEXT));
    return { index, least: padded(least), comfortable: padded(comfortable), most: padded(most) };
  });
}

const known = new WeakMap<Table, { typography: Typography; columns: TableColumn[] }>();

/** Measured once for a setting, though it is asked both where the table goes and how to set it there. */
function columnsOf(table: Table, container: Container): TableColumn[] {
  const { typography } = container;
  const last = known.get(table);
  const columns = last?.typography === typography ? last.columns : measured(table, container);
  known.set(table, { typography, columns });
  return columns;
}

function total(columns: readonly TableColumn[], key: Width): number {
  return columns.reduce((sum, column) => sum + column[key], 0);
}

/** The narrowest that it can be without crowding its text. */
export function comfortableWidth(table: Table, container: Container): number {
  return total(columnsOf(table, container), 'comfortable');
}

/** As a browser shares out a table's width, but that no column grows wide while another is crowded. */
function shares(columns: readonly TableColumn[], width: number): number[] {
  const [from, to]: [Width, Width] =
    total(columns, 'comfortable') < width ? ['comfortable', 'most'] : ['least', 'comfortable'];
  const [narrow, wide] = [total(columns, from), total(columns, to)];
  if (wide <= width) return columns.map((column) => (column[to] * width) / wide);
  if (narrow >= width) return columns.map((column) => (column[from] * width) / narrow);
  return columns.map((column) => column[from] + ((column[to] - column[from]) * (width - narrow)) / (wide - narrow));
}

/** A table too wide for the sheet is set in parts, each led by the first column where there is room for it. */
function partsOf(columns: readonly TableColumn[], width: number): TableColumn[][] {
  const parts: TableColumn[][] = [];
  const lead = columns.slice(0, 1);
  for (const column of columns) {
    const part = parts.at(-1);
    if (part && total(part, 'least') + column.least <= width) part.push(column);
    else parts.push(part && total(lead, 'least') + column.least <= width ? [...lead, column] : [column]);
  }
  return parts;
}

function partOf({ align, head, rows }: Table, columns: readonly TableColumn[], outer: Container): LineBox[] {
  const { x, width, typography } = outer;
  const { size, line, accent, depth } = typography;
  const table = within(outer, { role: 'Table' });
  const widths = shares(columns, width);
  const rowOf = (cells: readonly TextRun[][], role: 'TH' | 'TD', background: Background): LineBox[] => {
    const row = within(table, { role: 'TR' });
    let left = x;
    const set = columns.map(({ index }, place) => {
      const share = widths[place] ?? 0;
      const cell = within({ ...row, x: left + PADDING * size, width: share - 2 * PADDING * size }, { role });
      left += share;
      const type = role === 'TH' ? ({ face: 'bold', fill: accent } as const) : {};
      const lines = linesOf(cells[index] ?? [], cell, { ...type, align: align[index] });
      // An empty cell still takes its place among the tags.
      return lines[0]?.fragments.length ? lines : [lineBox(line, [{ tags: cell.tags, shapes: [] }]), ...lines.slice(1)];
    });
    return onBackground(sideBySide(set, line, WHOLE_ROW), background, size * 0.14);
  };
  const ruled = (): Background => (height) => [
    path(d`M${x} ${height - 0.1}h${width}`, { stroke: tint(accent, 0.45), strokeWidth: 0.2, sharp: true }),
  ];
  const banded: Background = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(accent, 0.1), saver: 'drop' }),
    path(d`M${x} ${height - 0.2}h${width}`, { stroke: accent, strokeWidth: 0.4, sharp: true }),
  ];
  const top = head.some((cell) => cell.length) ? rowOf(head, 'TH', banded) : [];
  const again = top.map((each) => ({ ...each, fragments: each.fragments.map(({ shapes }) => ({ tags: [], shapes })) }));
  const heading = heightOf(again) < depth / 3 ? again : [];
  const body = rows.flatMap(({ cells }) => rowOf(cells, 'TD', ruled())).map((each) => ({ ...each, heading }));
  return body.length ? [...kept(top), ...body] : top;
}

export function tableBoxes(table: Table, container: Container): LineBox[] {
  const { depth, gap } = container.typography;
  return partsOf(columnsOf(table, container), container.width).flatMap((columns) =>
    spaced(unbroken(partOf(table, columns, container), depth * WHOLE_TABLE), gap * 1.5),
  );
}
