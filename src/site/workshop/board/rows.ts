/** Changes rows of the Spaces, Throws and Cards tables. Every other line, and every other cell, stays as it was typed. */
import type { TableColumn } from '../../../games/race/engine/declaration.ts';
import {
  COLUMN_NAMES,
  COLUMNS,
  kindOfHeading,
  TABLE_NAMES,
  type TableKind,
} from '../../../games/race/engine/tables.ts';
import { refusal } from '../../../text/message.ts';
import { isFinePrint } from '../design/sections.ts';
import { exactMarkdown } from '../words/markdown.ts';
import { lineOf, tableEditor, tableLines } from '../words/table-edits.ts';
import { allRows, type PageText, pageTextOf, type RowWords, type TextRow, type TextTable } from './page-text.ts';

export interface RowChanges {
  /** New words for some cells of each row. A row with none is removed. */
  changed?: ReadonlyMap<TextRow, RowWords | undefined>;
  /** Each comes after a row, or else `first` or last in its kind's table. */
  added?: readonly { kind: TableKind; words: RowWords; after?: TextRow | 'first' }[];
}

/** An empty table, under its heading if the page has that, and otherwise under a new one before the fine print. */
function withTable({ lines, parsed }: PageText, kind: TableKind): string {
  const { sections } = parsed.page;
  const own = sections.findIndex(({ runs }) => kindOfHeading(runs) === kind);
  const next =
    own >= 0 ? sections[own + 1] : sections.find((each) => kindOfHeading(each.runs) === 'cards' || isFinePrint(each));
  const at = next ? next.at.line - 1 : lines.length;
  const names = COLUMNS[kind]
    .filter((column) => column !== 'picture')
    .map((column) => COLUMN_NAMES[column].padEnd(/says|does/.test(column) ? 12 : 0));
  const table = tableLines([names]);
  const heading = own >= 0 ? [] : [`## ${TABLE_NAMES[kind]}`, ''];
  const gap = lines[at - 1]?.trim() ? [''] : [];
  return lines.toSpliced(at, 0, ...gap, ...heading, ...table, '').join('\n');
}

/** Throws a Refusal unless all the words can be read back from the result. */
export function withRows(page: PageText, { changed = new Map(), added = [] }: RowChanges): string {
  const lacking = added.find(({ kind }) => !page.tables.some((table) => table.kind === kind))?.kind;
  if (lacking) {
    const grown = pageTextOf(withTable(page, lacking));
    if (!grown?.tables.some(({ kind }) => kind === lacking)) throw refusal('design.needs-the-text-pane');
    const [before, after] = [allRows(page), allRows(grown)];
    const moved = (row: TextRow): TextRow => after[before.indexOf(row)] as TextRow;
    return withRows(grown, {
      changed: new Map([...changed].map(([row, words]) => [moved(row), words])),
      added: added.map((each) => (typeof each.after === 'object' ? { ...each, after: moved(each.after) } : each)),
    });
  }

  // Each line of the text becomes itself and the rows that are added after it.
  const lines = page.lines.map((line) => [line]);
  const editors = new Map<TextTable, ReturnType<typeof tableEditor<TableColumn>>>();
  const headingsOf = ({ kind }: TextTable) => new Map(COLUMNS[kind].map((column) => [column, COLUMN_NAMES[column]]));
  const editorOf = (table: TextTable) =>
    editors.get(table) ?? editors.set(table, tableEditor(table, lines, headingsOf(table))).get(table);
  for (const [row, words] of changed) editorOf(row.table)?.change(row.at.line, words ?? {});
  for (const { kind, words, after } of added) {
    const tables = page.tables.filter((each) => each.kind === kind);
    const table = typeof after === 'object' ? after.table : (tables.at(after ? 0 : -1) as TextTable);
    editorOf(table)?.add(typeof after === 'object' ? after.at.line : after ? table.line + 1 : table.lastLine, words);
  }
  for (const [row, words] of changed) if (!words) lines[row.at.line - 1]?.shift();
  const text = lines.flat().join('\n');

  const result = pageTextOf(text);
  const keysOf = (kind: TableKind, words: RowWords = {}): string[] =>
    Object.entries(words).flatMap(([column, each]) => {
      const cell = exactMarkdown(each);
      return cell ? `${kind} ${column} ${cell}` : [];
    });
  const found = new Set((result ? allRows(result) : []).flatMap(({ table, words }) => keysOf(table.kind, words)));
  const wanted = [
    ...[...changed].flatMap(([{ table }, words]) => keysOf(table.kind, words)),
    ...added.flatMap(({ kind, words }) => keysOf(kind, words)),
  ];
  if (!wanted.every((key) => found.has(key))) throw refusal('design.needs-the-text-pane');
  return text;
}

/** Whether a row has more in it than the game reads, such as a note or a comment. */
export function hasNotes({ lines }: PageText, { at, table }: TextRow): boolean {
  const line = lines[at.line - 1] ?? '';
  return /<!--|%%/.test(line) || lineOf(line).cells.some((cell, index) => !table.columns[index] && cell.trim());
}
