/** Changes rows of the Spaces and Cards tables. Every other line, and every other cell, stays as it was typed. */
import type { TableColumn } from '../../../games/race/engine/declaration.ts';
import {
  COLUMN_NAMES,
  COLUMNS,
  kindOfHeading,
  TABLE_NAMES,
  type TableKind,
} from '../../../games/race/engine/tables.ts';
import { refusal } from '../../../text/message.ts';
import { exactMarkdown, plainestMarkdown } from '../words/markdown.ts';
import { allRows, type PageText, pageTextOf, type RowWords, type TextRow, type TextTable } from './page-text.ts';

export interface RowChanges {
  /** New words for some cells of each row. A row with none is removed. */
  changed?: ReadonlyMap<TextRow, RowWords | undefined>;
  /** Each comes after a row, or else `first` or last in its kind's table. */
  added?: readonly { kind: TableKind; words: RowWords; after?: TextRow | 'first' }[];
}

/** `indent` is what stands before the first cell, in a list or a quotation. */
interface Line {
  indent: string;
  cells: string[];
}

const RULE = /^[\s>]*\|? *:?-+:? *(\||$)/;

function lineOf(text: string): Line {
  const indent = /^[\s>]*(?:(?:[-+*]|\d+[.)]) +(?=\|))?/.exec(text)?.[0] ?? '';
  const inside = text.slice(indent.length).replace(/^\||(?<!\\)\| *$/g, '');
  return { indent, cells: inside.split(/(?<!\\)\|/) };
}

const written = ({ indent, cells }: Line): string => `${indent}|${cells.join('|')}|`;

/** Works on the lines of one table, and widens it when a cell has no column. */
function tableEditor(table: TextTable, lines: string[][]) {
  const columns = [...table.columns];
  const at = (line: number): string[] => lines[line - 1] as string[];
  const head = (): Line => lineOf(at(table.line)[0] ?? '');
  if (!RULE.test(at(table.line + 1)?.[0] ?? '')) throw refusal('design.needs-the-text-pane');

  function addColumn(column: TableColumn): void {
    const name = ` ${COLUMN_NAMES[column]} `;
    for (let line = table.line; line <= table.lastLine; line++) {
      lines[line - 1] = at(line).map((text, index) => {
        const { indent, cells } = lineOf(text);
        while (cells.length < columns.length) cells.push(' ');
        const cell = index > 0 ? undefined : [name, '-'.repeat(name.length)][line - table.line];
        return written({ indent, cells: cells.toSpliced(columns.length, 0, cell ?? ' '.repeat(name.length)) });
      });
    }
    columns.push(column);
  }

  /** `text` is the row as it is, or nothing for a new one. */
  function filled(text: string | undefined, words: RowWords): string {
    const widths = head().cells.map(({ length }) => length);
    const { indent, cells } = text ? lineOf(text) : { ...lineOf(at(table.line + 1)[0] ?? ''), cells: [] };
    for (const [index, column] of columns.entries()) {
      const given = column && words[column];
      if (given === undefined && cells[index] !== undefined) continue;
      const comments = cells[index]?.match(/<!--.*?-->|%%.*?%%/g) ?? [];
      cells[index] = ` ${[plainestMarkdown(given ?? ''), ...comments].join(' ').trim()} `.padEnd(widths[index] ?? 0);
    }
    return written({ indent, cells });
  }

  function makeRoom(words: RowWords): void {
    for (const column of COLUMNS[table.kind])
      if (exactMarkdown(words[column]) && !columns.includes(column)) addColumn(column);
  }

  return {
    change(line: number, words: RowWords): void {
      makeRoom(words);
      at(line)[0] = filled(at(line)[0], words);
    },
    add(line: number, words: RowWords): void {
      makeRoom(words);
      at(line).push(filled(undefined, words));
    },
  };
}

/** An empty table, under its heading if the page has that, and otherwise under a new one before the fine print. */
function withTable({ lines, parsed }: PageText, kind: TableKind): string {
  const { sections } = parsed.page;
  const own = sections.findIndex(({ runs }) => kindOfHeading(runs) === kind);
  const next =
    own >= 0
      ? sections[own + 1]
      : sections.find(
          ({ role, runs }) => kindOfHeading(runs) === 'cards' || /example|variants|tips|credits/.test(role),
        );
  const at = next ? next.at.line - 1 : lines.length;
  const names = COLUMNS[kind]
    .filter((column) => column !== 'picture')
    .map((column) => ` ${COLUMN_NAMES[column]} `.padEnd(/says|does/.test(column) ? 14 : 0));
  const table = [names, names.map(({ length }) => '-'.repeat(length))].map((cells) => written({ indent: '', cells }));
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
  const editors = new Map<TextTable, ReturnType<typeof tableEditor>>();
  const editorOf = (table: TextTable) => editors.get(table) ?? editors.set(table, tableEditor(table, lines)).get(table);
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
