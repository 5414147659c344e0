/** A page's tables. */
import { type LineBox, spaced, unbroken } from '../../layout/stack.ts';
import { type ColumnWidths, measuredColumns, type TableContent, tableParts } from '../../layout/table.ts';
import type { BlockOf } from '../page.ts';
import type { Container, Typography } from './container.ts';
import { phraseRuns } from './phrases.ts';

type Table = BlockOf<'table'>;

/** A table no deeper than this share of a column stays in one. */
const WHOLE_TABLE = 0.5;
const ANCHORS = { left: 'start', center: 'middle', right: 'end' } as const;

function contentOf({ align, head, rows }: Table, container: Container): TableContent {
  return {
    columns: align.map((side) => ({ anchor: ANCHORS[side] })),
    head: head.map((cell) => phraseRuns(cell, container)),
    rows: rows.map(({ cells }) => cells.map((cell) => phraseRuns(cell, container))),
  };
}

const known = new WeakMap<Table, { typography: Typography; columns: ColumnWidths[] }>();

/** Measured once for a setting, though it is asked both where the table goes and how to set it there. */
export function columnsOf(table: Table, container: Container): ColumnWidths[] {
  const { typography, width } = container;
  const last = known.get(table);
  if (last?.typography === typography) return last.columns;
  const columns = measuredColumns(contentOf(table, container), typography.size, width);
  known.set(table, { typography, columns });
  return columns;
}

export function tableBoxes(table: Table, container: Container): LineBox[] {
  const { size, line, accent, depth, gap } = container.typography;
  const look = { size, leading: line / size, accent, depth };
  return tableParts(contentOf(table, container), container, look, columnsOf(table, container)).flatMap((part) =>
    spaced(unbroken(part, depth * WHOLE_TABLE), gap * 1.5),
  );
}
