/** Changes to the rows and columns of an item's table. */
import { FORMATS, KIT_COLUMNS } from '../../../components/formats.ts';
import { columnsMeant } from '../../../rulebook/kit/tables.ts';
import { refusal } from '../../../text/message.ts';
import type { PageText } from '../board/page-text.ts';
import { type CellRun, type CellWords, exactMarkdown, plainestMarkdown } from '../words/markdown.ts';
import { lineOf, tableEditor, written } from '../words/table-edits.ts';
import { reread, withItemTable } from './item-edits.ts';
import type { ItemColumn, ItemRow, TextItem, TextItemTable } from './kit-text.ts';

/** What to write in some of a row's cells. */
export type ItemWords = Partial<Record<ItemColumn, CellWords>>;

/** The table as it is typed, a heading row first. */
export function markdownRows({ lines }: PageText, { tables: [table], rows }: TextItem): string[][] {
  if (!table) return [[]];
  return [table, ...rows].map(({ line }) => {
    const { cells } = lineOf(lines[line - 1] ?? '');
    return table.columns.map((_, index) => cells[index]?.trim() ?? '');
  });
}

type Editor = ReturnType<typeof tableEditor<ItemColumn>>;

/** Every table is given the columns that `changes` need, or they would no longer be one item's. */
function withRowsEdited(
  page: PageText,
  item: TextItem,
  changes: readonly ItemWords[],
  edit: (editor: Editor, table: TextItemTable) => void,
): string {
  const lines = page.lines.map((line) => [line]);
  const { columns } = FORMATS[item.kind];
  const headings = new Map<ItemColumn, string>(columns.map((column) => [column, KIT_COLUMNS[column]]));
  const needed = columns.filter((column) => changes.some((words) => exactMarkdown(words[column])));
  for (const table of item.tables) {
    const editor = tableEditor(table, lines, headings);
    for (const column of needed) if (!table.columns.includes(column)) editor.addColumn(column);
    edit(editor, table);
  }
  return lines.flat().join('\n');
}

export function withChangedRows(page: PageText, item: TextItem, changes: ReadonlyMap<ItemRow, ItemWords>): string {
  return withRowsEdited(page, item, [...changes.values()], (editor, table) => {
    for (const [row, words] of changes) if (row.table === table) editor.change(row.line, words);
  });
}

/** They go at the end. An item that has no table is first given one. */
export function withNewRows(page: PageText, item: TextItem, rows: readonly ItemWords[]): string {
  if (item.tables.length === 0) {
    const [first] = FORMATS[item.kind].columns;
    const given = reread(withItemTable(page, item, [[first ? KIT_COLUMNS[first] : plainestMarkdown(item.name)]]));
    const now = given.kit.find(({ index, tables }) => index === item.index && tables.length > 0);
    if (!now) throw refusal('design.needs-the-text-pane');
    return withNewRows(given, now, rows);
  }
  return withRowsEdited(page, item, rows, (editor, table) => {
    if (table !== item.tables.at(-1)) return;
    const copies = table.columns.includes('copies') && { copies: '1' };
    for (const words of rows) editor.add(table.lastLine, { ...copies, ...words });
  });
}

/** The row after the last is a new one. It joins the text only once something is written in it. */
export function withItemWords(page: PageText, item: TextItem, number: number, words: ItemWords): string {
  const row = item.rows[number];
  if (row) return withChangedRows(page, item, new Map([[row, words]]));
  return Object.values(words).some(exactMarkdown) ? withNewRows(page, item, [words]) : page.text;
}

export function withoutRow({ lines }: PageText, { line }: ItemRow): string {
  return lines.toSpliced(line - 1, 1).join('\n');
}

/** A pad's label is bold where its row is a total. */
export const isTotal = (label: readonly CellRun[] = []): boolean => label.length > 0 && label.every(({ bold }) => bold);

/** Where a new row belongs, counted from 0: at the end, but above a pad's last totals. */
export function placeOfNewRow({ kind, rows }: TextItem): number {
  return kind === 'pad' ? rows.findLastIndex(({ words }) => !isTotal(words['own-0'])) + 1 : rows.length;
}

export function withBlankRowAbove({ lines }: PageText, { line, table }: ItemRow): string {
  const { indent } = lineOf(lines[line - 1] ?? '');
  return lines.toSpliced(line - 1, 0, written({ indent, cells: table.columns.map(() => ' ') })).join('\n');
}

export function withRowTwice({ lines }: PageText, { line }: ItemRow): string {
  return lines.toSpliced(line, 0, lines[line - 1] ?? '').join('\n');
}

/** The row takes another's place, which may be in another of the item's tables, and those between them shift along. */
export function withRowMoved({ lines }: PageText, from: ItemRow, to: ItemRow): string {
  const [row, there] = [lines[from.line - 1] ?? '', lines[to.line - 1] ?? ''];
  const moved = lineOf(there).indent + row.slice(lineOf(row).indent.length);
  return lines
    .toSpliced(from.line - 1, 1)
    .toSpliced(to.line - 1, 0, moved)
    .join('\n');
}

/** One of the item's own columns, by its place. The one after the last is a new one, and with no heading it goes. */
export function withOwnColumn(page: PageText, item: TextItem, index: number, heading: string | undefined): string {
  if (heading && columnsMeant(item.kind, [heading])[0]) throw refusal('design.kit.column.taken', { name: heading });
  const [head = [], ...body] = markdownRows(page, item);
  const rows =
    heading === undefined
      ? [head, ...body].map((cells) => cells.toSpliced(index, 1))
      : [head.toSpliced(index, 1, plainestMarkdown(heading)), ...body];
  return withItemTable(page, item, rows);
}
