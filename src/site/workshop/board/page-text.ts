/** A page's text as the Design pane sees it. It is read by the validator's own parser, and however faulty it is. */
import { type CardRow, rowsBySpace, type SpaceRow, type TableColumn } from '../../../games/race/engine/declaration.ts';
import { columnNamed, readTables, type TableKind, tablesIn } from '../../../games/race/engine/tables.ts';
import { kitOptions, type Options, ruleOptions } from '../../../games/race/options.ts';
import { readOptions } from '../../../options/read.ts';
import type { Block } from '../../../rulebook/page.ts';
import { type ParsedPage, parsePage } from '../../../rulebook/parse/index.ts';
import { Refusal } from '../../../text/message.ts';
import { type CellRun, type CellWords, tidied } from '../words/markdown.ts';

/** The Design pane reads the text between keystrokes. A race with every space and card in use has under half of this. */
const LONGEST = 500_000;

/** What to write in some of a row's cells. */
export type RowWords = Partial<Record<TableColumn, CellWords>>;

/** The tables that the Design pane lists. */
export type ListedKind = Exclude<TableKind, 'throws'>;

export interface TextTable {
  kind: TableKind;
  /** Of its headings, and of its last row, counted from 1. */
  line: number;
  lastLine: number;
  columns: (TableColumn | undefined)[];
}

/** A card's row names no space, and a space's has no copies. */
export interface TextRow extends SpaceRow, CardRow {
  table: TextTable;
  /** Of each cell that has any. */
  words: Partial<Record<TableColumn, CellRun[]>>;
}

export interface PageText {
  text: string;
  lines: string[];
  parsed: ParsedPage;
  /** A value that cannot be read is left at its default. */
  options: Options;
  tables: TextTable[];
  spaces: TextRow[];
  cards: TextRow[];
  /** The row of each space, from Start to Finish. */
  bySpace: (TextRow | null)[];
}

function read(text: string): PageText {
  const parsed = parsePage(text);
  const entries = parsed.race?.value.entries?.map(({ key, value }) => [key, value.text ?? ''] as const) ?? [];
  const options = readOptions({ ...ruleOptions, ...kitOptions }, entries).values as Options;
  const found = new Map<number, Pick<TextRow, 'table' | 'words'>>();
  const blocks = parsed.race ? (tablesIn(parsed.page) as Map<Extract<Block, { type: 'table' }>, TableKind>) : [];
  const tables = [...blocks].map(([{ head, rows, at }, kind]) => {
    const table = {
      kind,
      line: at.line,
      lastLine: rows.at(-1)?.at.line ?? at.line + 1,
      columns: head.map(columnNamed),
    };
    for (const { cells, at } of rows) {
      const words = table.columns.flatMap((column, index) => {
        const runs = tidied(cells[index] ?? []);
        return column && runs.length > 0 ? [[column, runs]] : [];
      });
      found.set(at.line, { table, words: Object.fromEntries(words) });
    }
    return table;
  });
  const rows = parsed.race ? readTables(parsed.page) : { spaces: [], cards: [] };
  const [spaces = [], cards = []] = [rows.spaces, rows.cards].map((some) =>
    some.map((row) => ({ named: [], every: [], copies: 0, ...row, ...found.get(row.at.line) }) as TextRow),
  );
  const bySpace = rowsBySpace({ spaces }, options.length);
  return { text, lines: text.split('\n'), parsed, options, tables, spaces, cards, bySpace };
}

/** An edit is checked by reading its result, which is then read again to be shown. */
let last: PageText | undefined;

/** Nothing, for a text that is too long or that the parser refuses. */
export function pageTextOf(text: string): PageText | undefined {
  try {
    if (last?.text !== text) last = text.length > LONGEST ? undefined : read(text);
    return last;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What the Design pane can open in place of its form: a space, a card or a section, each counted from 0, or a paste box. */
export type Detail =
  | { kind: ListedKind; number: number }
  /** `title` is for a section that the page has yet to be given. */
  | { kind: 'sections'; number: number; title?: string }
  | { kind: 'paste'; into: ListedKind };

export function rowOf({ bySpace, cards }: PageText, detail: Detail): TextRow | undefined {
  if (detail.kind === 'spaces') return bySpace[detail.number] ?? undefined;
  return detail.kind === 'cards' ? cards[detail.number] : undefined;
}

/** The part of the kit on which a detail is printed. */
export function partShowing(detail: Detail | undefined): string {
  return detail?.kind === 'cards' ? 'cards' : detail?.kind === 'sections' ? 'rules' : 'board';
}
