/** A page's text as the Design pane sees it. It is read by the validator's own parser, and however faulty it is. */
import {
  type CardRow,
  rowsBySpace,
  type SpaceRow,
  type TableColumn,
  type ThrowRow,
} from '../../../games/race/engine/declaration.ts';
import { readKeys } from '../../../games/race/engine/keys.ts';
import { columnNamed, readTables, type TableKind, tablesIn } from '../../../games/race/engine/tables.ts';
import { diceOf } from '../../../games/race/options.ts';
import { TOP } from '../../../rulebook/fault.ts';
import { withoutTables } from '../../../rulebook/kit/tables.ts';
import type { Block, FrontValue } from '../../../rulebook/page.ts';
import { type ParsedPage, parsePage } from '../../../rulebook/parse/index.ts';
import { Refusal } from '../../../text/message.ts';
import { type KitDetail, kitOf, type TextItem } from '../kit/kit-text.ts';
import { type CellRun, type CellWords, tidied } from '../words/markdown.ts';

/** The Design pane reads the text between keystrokes. A race with every space and card in use has under half of this. */
const LONGEST = 500_000;
const NO_RACE: FrontValue = { at: TOP, entries: [] };

/** What to write in some of a row's cells. */
export type RowWords = Partial<Record<TableColumn, CellWords>>;

/** The tables that take many rows at once, pasted or as pictures. */
export type FilledKind = Exclude<TableKind, 'throws'>;

export interface TextTable {
  kind: TableKind;
  /** Of its headings, and of its last row, counted from 1. */
  line: number;
  lastLine: number;
  columns: (TableColumn | undefined)[];
}

/** What only another table's rows have is empty: a card names no space, and a space has no copies. */
export interface TextRow extends SpaceRow, ThrowRow, CardRow {
  table: TextTable;
  /** Of each cell that has any. */
  words: Partial<Record<TableColumn, CellRun[]>>;
}

/** A key that cannot be read is left at its default. */
export interface PageText extends Omit<ReturnType<typeof readKeys>, 'faults'>, Record<TableKind, TextRow[]> {
  text: string;
  lines: string[];
  parsed: ParsedPage;
  /** The race's. */
  tables: TextTable[];
  kit: TextItem[];
  /** The row of each space, from Start to Finish. */
  bySpace: (TextRow | null)[];
}

function read(text: string): PageText {
  const parsed = parsePage(text);
  const kit = kitOf(parsed);
  // The kit's tables go first, or the race would take a deck among them for its own.
  const rest = withoutTables(parsed.page, new Set(kit.flatMap(({ tables }) => tables.map(({ block }) => block))));
  const keys = readKeys(parsed.race?.value ?? NO_RACE);
  const found = new Map<number, Pick<TextRow, 'table' | 'words'>>();
  const blocks = parsed.race ? (tablesIn(rest) as Map<Extract<Block, { type: 'table' }>, TableKind>) : [];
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
  const rows = parsed.race && readTables(rest, keys.chaser?.name);
  const rowsOf = (kind: TableKind): TextRow[] =>
    (rows?.[kind] ?? []).map(
      (row) => ({ named: [], every: [], totals: [], copies: 0, ...row, ...found.get(row.at.line) }) as TextRow,
    );
  const [spaces, throws, cards] = [rowsOf('spaces'), rowsOf('throws'), rowsOf('cards')];
  const bySpace = rowsBySpace({ spaces }, keys.options.length);
  return { ...keys, text, lines: text.split('\n'), parsed, tables, kit, spaces, throws, cards, bySpace };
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

export const allRows = ({ spaces, throws, cards }: PageText): TextRow[] => [...spaces, ...throws, ...cards];

/** A space by its number, a throw by its total, or a card by its row from 0. */
export interface RowDetail {
  kind: TableKind;
  number: number;
}

/** What the Design pane can open in place of its form. */
export type Detail =
  | RowDetail
  | KitDetail
  /** `title` is for a section that the page has yet to be given. */
  | { kind: 'sections'; number: number; title?: string }
  | { kind: 'paste'; into: FilledKind }
  | { kind: 'language' }
  | { kind: 'players' }
  | { kind: 'chaser' };

export function rowOf({ bySpace, throws, cards }: PageText, detail: Detail): TextRow | undefined {
  if (detail.kind === 'spaces') return bySpace[detail.number] ?? undefined;
  if (detail.kind === 'throws') return throws.find(({ totals }) => totals.includes(detail.number));
  return detail.kind === 'cards' ? cards[detail.number] : undefined;
}

/** Of the row that is open, if any is. */
export function lineOf(page: PageText, detail: Detail): number | undefined {
  return detail.kind === 'kit' ? page.kit[detail.item]?.rows[detail.row ?? -1]?.line : rowOf(page, detail)?.at.line;
}

const PARTS: Partial<Record<Detail['kind'], string>> = { cards: 'cards', sections: 'rules', players: 'pieces' };

/** The part of the kit on which a detail is printed. */
export function partShowing({ kit, parsed }: PageText, detail: Detail | undefined): string | undefined {
  if (detail?.kind === 'kit') return kit[detail.item]?.id;
  return (detail && PARTS[detail.kind]) ?? (parsed.race && 'board');
}

/** The tables that make the game's parts, which are no part of its prose. */
export function gameTables({ tables, kit }: PageText): { line: number; lastLine: number }[] {
  return [...tables, ...kit.flatMap((item) => item.tables)].sort((a, b) => a.line - b.line);
}

/** Every total that the game's dice can throw. */
export function totalsOf({ options }: PageText): number[] {
  const { count, sides } = diceOf(options.dice);
  return Array.from({ length: count * (sides - 1) + 1 }, (_, index) => count + index);
}

/** The first space, throw or card of a row, unless the game has no place for it. */
export function detailOf(page: PageText, row: TextRow): RowDetail | undefined {
  const { kind } = row.table;
  const total = row.totals.find((each) => totalsOf(page).includes(each)) ?? -1;
  const number = kind === 'throws' ? total : (kind === 'cards' ? page.cards : page.bySpace).indexOf(row);
  return number < 0 ? undefined : { kind, number };
}
