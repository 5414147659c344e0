/** Tables: columns as wide as their words want, rows ruled between, and headings repeated in each column of the sheet. */
import { d, path, rect } from '../../drawing/draw.ts';
import { tint } from '../../drawing/palette.ts';
import type { Block, TextRun } from '../page.ts';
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
  within,
} from './boxes.ts';
import { linesOf, widthsOf } from './lines.ts';

type Table = Extract<Block, { type: 'table' }>;

/** In ems. A word longer than the longest is split, and does not widen its column. */
const PADDING = 0.4;
const LONGEST_WORD = 10;
/** A row of more lines than this may run on into the next column. */
const WHOLE_ROW = 5;

interface TableColumn {
  index: number;
  least: number;
  most: number;
}

function columnsOf({ align, head, rows }: Table, size: number): TableColumn[] {
  return align.map((_, index) => {
    const widths = [
      widthsOf(head[index] ?? [], 'bold'),
      ...rows.map(({ cells }) => widthsOf(cells[index] ?? [], 'regular')),
    ];
    const widest = (key: 'least' | 'most'): number => widths.reduce((most, each) => Math.max(most, each[key]), 1);
    const padded = (ems: number): number => (ems + 2 * PADDING) * size;
    return { index, least: padded(Math.min(widest('least'), LONGEST_WORD)), most: padded(widest('most')) };
  });
}

function total(columns: readonly TableColumn[], key: 'least' | 'most'): number {
  return columns.reduce((sum, column) => sum + column[key], 0);
}

export function leastWidth(table: Table, size: number): number {
  return total(columnsOf(table, size), 'least');
}

/** As a browser shares out a table's width: what is left after the longest words goes to the longest texts. */
function shares(columns: readonly TableColumn[], width: number): number[] {
  const [least, most] = [total(columns, 'least'), total(columns, 'most')];
  if (most <= width) return columns.map((column) => (column.most * width) / most);
  if (least >= width) return columns.map((column) => (column.least * width) / least);
  return columns.map((column) => column.least + ((column.most - column.least) * (width - least)) / (most - least));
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
  const { size, gap } = container.typography;
  return partsOf(columnsOf(table, size), container.width).flatMap((columns) =>
    spaced(partOf(table, columns, container), gap * 1.5),
  );
}
