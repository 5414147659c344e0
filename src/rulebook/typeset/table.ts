/** Tables: columns as wide as their words want, rows ruled between, and headings repeated in each column of the page. */
import { d, path, rect } from '../../drawing/draw.ts';
import { tint } from '../../drawing/palette.ts';
import type { Block, Run } from '../page.ts';
import { linesOf, widthsOf } from './lines.ts';
import { abreast, type Frame, heightOf, kept, onPanel, type Panel, type Slab, slab, spaced, within } from './slab.ts';

type Table = Extract<Block, { type: 'table' }>;

/** In ems. A word longer than the longest is split, and does not widen its column. */
const PADDING = 0.4;
const LONGEST_WORD = 10;
/** A row of more lines than this may run on into the next column. */
const WHOLE_ROW = 5;

interface Column {
  index: number;
  least: number;
  most: number;
}

function columnsOf({ align, head, rows }: Table, size: number): Column[] {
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

function total(columns: readonly Column[], key: 'least' | 'most'): number {
  return columns.reduce((sum, column) => sum + column[key], 0);
}

export function leastWidth(table: Table, size: number): number {
  return total(columnsOf(table, size), 'least');
}

/** As a browser shares out a table's width: what is left after the longest words goes to the longest texts. */
function shares(columns: readonly Column[], width: number): number[] {
  const [least, most] = [total(columns, 'least'), total(columns, 'most')];
  if (most <= width) return columns.map((column) => (column.most * width) / most);
  if (least >= width) return columns.map((column) => (column.least * width) / least);
  return columns.map((column) => column.least + ((column.most - column.least) * (width - least)) / (most - least));
}

/** A table too wide for the page is set in parts, each led by the first column where there is room for it. */
function partsOf(columns: readonly Column[], width: number): Column[][] {
  const parts: Column[][] = [];
  const lead = columns.slice(0, 1);
  for (const column of columns) {
    const part = parts.at(-1);
    if (part && total(part, 'least') + column.least <= width) part.push(column);
    else parts.push(part && total(lead, 'least') + column.least <= width ? [...lead, column] : [column]);
  }
  return parts;
}

function partOf({ align, head, rows }: Table, columns: readonly Column[], outer: Frame): Slab[] {
  const { x, width, setting } = outer;
  const { size, line, accent, depth } = setting;
  const table = within(outer, { role: 'Table' });
  const widths = shares(columns, width);
  const rowOf = (cells: readonly Run[][], role: 'TH' | 'TD', panel: Panel): Slab[] => {
    const row = within(table, { role: 'TR' });
    let left = x;
    const set = columns.map(({ index }, place) => {
      const share = widths[place] ?? 0;
      const cell = within({ ...row, x: left + PADDING * size, width: share - 2 * PADDING * size }, { role });
      left += share;
      const type = role === 'TH' ? ({ face: 'bold', fill: accent } as const) : {};
      const lines = linesOf(cells[index] ?? [], cell, { ...type, align: align[index] });
      // An empty cell still takes its place among the tags.
      return lines[0]?.fragments.length ? lines : [slab(line, [{ tags: cell.tags, shapes: [] }]), ...lines.slice(1)];
    });
    return onPanel(abreast(set, line, WHOLE_ROW), panel, size * 0.14);
  };
  const ruled = (): Panel => (height) => [
    path(d`M${x} ${height - 0.1}h${width}`, { stroke: tint(accent, 0.45), strokeWidth: 0.2, sharp: true }),
  ];
  const banded: Panel = (height) => [
    rect({ x, y: 0, width, height }, { fill: tint(accent, 0.1), saver: 'drop' }),
    path(d`M${x} ${height - 0.2}h${width}`, { stroke: accent, strokeWidth: 0.4, sharp: true }),
  ];
  const top = head.some((cell) => cell.length) ? rowOf(head, 'TH', banded) : [];
  const again = top.map((each) => ({ ...each, fragments: each.fragments.map(({ shapes }) => ({ tags: [], shapes })) }));
  const heading = heightOf(again) < depth / 3 ? again : [];
  const body = rows.flatMap(({ cells }) => rowOf(cells, 'TD', ruled())).map((each) => ({ ...each, heading }));
  return body.length ? [...kept(top), ...body] : top;
}

export function tableSlabs(table: Table, frame: Frame): Slab[] {
  const { size, gap } = frame.setting;
  return partsOf(columnsOf(table, size), frame.width).flatMap((columns) =>
    spaced(partOf(table, columns, frame), gap * 1.5),
  );
}
