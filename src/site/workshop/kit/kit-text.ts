/** A kit's items as the Design pane sees them: found as the validator finds them, and however faulty their cells are. */
import type { KitColumn } from '../../../components/formats.ts';
import { sameName } from '../../../options/read.ts';
import { keywordsOf } from '../../../rulebook/cells.ts';
import { type ListedItem, listedItems } from '../../../rulebook/kit/listing.ts';
import { columnsMeant, tablesUnder } from '../../../rulebook/kit/tables.ts';
import { type BlockOf, type FrontEntry, outlineOf, plainText, titleOf } from '../../../rulebook/page.ts';
import type { ParsedPage } from '../../../rulebook/parse/index.ts';
import { type CellRun, tidied } from '../words/markdown.ts';
import type { TablePlace } from '../words/table-edits.ts';

/** A card's badge or a column of a pad, by its place in the table from 0. */
type OwnColumn = `own-${number}`;
export type ItemColumn = KitColumn | 'notes' | OwnColumn;

export const isOwn = (column: ItemColumn): column is OwnColumn => column.startsWith('own-');

export interface TextItemTable extends TablePlace<ItemColumn> {
  columns: ItemColumn[];
  headings: string[];
  block: BlockOf<'table'>;
}

export interface ItemRow {
  line: number;
  table: TextItemTable;
  /** Of each cell that has any. */
  words: Partial<Record<ItemColumn, CellRun[]>>;
}

export interface TextItem extends ListedItem {
  /** Its place in the list under `kit`. */
  index: number;
  /** Its kind as it is spelt there, such as "die". */
  kindKey: string;
  headingLine: number | undefined;
  /** There may be several, such as one for each suit. They all have the same columns. */
  tables: TextItemTable[];
  rows: ItemRow[];
}

/** An item by its place among those that can be read, and what is open of it. */
export interface KitDetail {
  kind: 'kit';
  item: number;
  /** From 0. The one after the last is a new one. */
  row?: number;
  /** The cell of a grid that a new row is to mark. */
  cell?: string;
  paste?: true;
}

function tableOf({ kind }: ListedItem, block: BlockOf<'table'>): TextItemTable {
  const { head, rows, at } = block;
  const meant = columnsMeant(kind, head.map(keywordsOf));
  return {
    block,
    line: at.line,
    lastLine: rows.at(-1)?.at.line ?? at.line + 1,
    // A second column of notes must not be taken for the first.
    columns: meant.map((use, index): ItemColumn => (use && meant.indexOf(use) === index ? use : `own-${index}`)),
    headings: head.map(plainText),
  };
}

function rowsOf(table: TextItemTable): ItemRow[] {
  return table.block.rows.map(({ cells, at }) => {
    const words = table.columns.flatMap((column, index) => {
      const runs = tidied(cells[index] ?? []);
      return runs.length > 0 ? [[column, runs]] : [];
    });
    return { line: at.line, table, words: Object.fromEntries(words) };
  });
}

export function kitOf({ kit, page }: ParsedPage): TextItem[] {
  if (!kit) return [];
  return listedItems(kit.value, [], []).map((listed) => {
    const tables = listed.from ? [] : tablesUnder(page, listed.name).map((block) => tableOf(listed, block));
    const above = tables[0]?.line ?? Number.POSITIVE_INFINITY;
    const heading = outlineOf(page).findLast(
      (each) => each.at.line < above && sameName(titleOf(each).replace(/:$/, ''), listed.name),
    );
    const isHead = ({ at }: FrontEntry): boolean => at === listed.at;
    const index = kit.value.items?.findIndex(({ entries }) => entries?.some(isHead)) ?? -1;
    return {
      ...listed,
      index,
      kindKey: kit.value.items?.[index]?.entries?.find(isHead)?.key ?? listed.kind,
      headingLine: heading?.at.line,
      tables,
      rows: tables.flatMap(rowsOf),
    };
  });
}

/** A cell that cannot be read counts as one. */
export function copiesOf(runs: readonly CellRun[] = []): number {
  return Number(/\d{1,4}/.exec(plainText(runs))?.[0] ?? 1);
}

/** Of its cards, its tokens or its faces. */
export function countOf({ rows }: TextItem): number {
  return rows.reduce((sum, { words }) => sum + copiesOf(words.copies), 0);
}
