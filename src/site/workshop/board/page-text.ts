/** A page's text as the Design pane sees it. It is read by the validator's own parser, and however faulty it is. */
import { type CardRow, rowsOf, type SpaceRow, type TableColumn } from '../../../games/race/engine/declaration.ts';
import { columnNamed, readTables, type TableKind, tablesIn } from '../../../games/race/engine/tables.ts';
import { kitOptions, type Options, ruleOptions } from '../../../games/race/options.ts';
import { readOptions } from '../../../options/read.ts';
import { type Block, plainText } from '../../../rulebook/page.ts';
import { type ParsedPage, parsePage } from '../../../rulebook/parse/index.ts';
import { Refusal } from '../../../text/message.ts';

/** The Design pane reads the text between keystrokes. A race with every space and card in use has under half of this. */
const LONGEST = 500_000;

/** The words in a row's cells, with no markup. */
export type RowWords = Partial<Record<TableColumn, string>>;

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
  words: RowWords;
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
      const words = table.columns.flatMap((column, index) =>
        column ? [[column, plainText(cells[index] ?? []).replace(/\s+/g, ' ')]] : [],
      );
      found.set(at.line, { table, words: Object.fromEntries(words) });
    }
    return table;
  });
  const rows = parsed.race ? readTables(parsed.page) : { spaces: [], cards: [] };
  const [spaces = [], cards = []] = [rows.spaces, rows.cards].map((some) =>
    some.map((row) => ({ named: [], every: [], copies: 0, ...row, ...found.get(row.at.line) }) as TextRow),
  );
  const bySpace = rowsOf({ spaces }, options.length);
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

export function spaceLabel({ options }: PageText, space: number): string {
  return space === 0 ? 'Start' : space === options.length ? 'Finish' : String(space);
}

/** A space, a card by its row from 0, or the box that fills either kind from a spreadsheet. */
export interface Detail {
  kind: TableKind;
  number: number | 'pasting';
}

export function rowOf({ bySpace, cards }: PageText, { kind, number }: Detail): TextRow | undefined {
  return (number !== 'pasting' && (kind === 'cards' ? cards : bySpace)[number]) || undefined;
}

/** The space or the card that a line of the text is about, if the Design pane can open it. */
export function detailAt({ bySpace, cards }: PageText, line: number): Detail | undefined {
  const isAtLine = (row: TextRow | null): boolean => row?.at.line === line;
  const [space, card] = [bySpace.findIndex(isAtLine), cards.findIndex(isAtLine)];
  if (space >= 0) return { kind: 'spaces', number: space };
  return card >= 0 ? { kind: 'cards', number: card } : undefined;
}
