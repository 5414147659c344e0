/** Cells that are pasted from a spreadsheet or typed, and what the user says of their rows and columns. */
import { refusal } from '../../../text/message.ts';

export const MOST_CELLS = { characters: 200_000, rows: 1100, columns: 26 };
/** Excel and Sheets put quotes round a cell only if it holds a line break or a tab. Any others are the cell's own. */
const CELL = /(?:"((?:[^"\t\n]|"")*[\t\n](?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;
const TABLE_RULE = /^ *\|? *:?-+:? *(\|[-:| ]*)$/m;
/** Titles may stand above a row of headings, in so many rows. */
const MOST_TITLES = 3;

export interface PastedRow {
  /** Counted from 1, as in the spreadsheet. */
  number: number;
  /** As many in every row. */
  cells: string[];
}

/** How a table is to be read. `Use` is what a column can be for. */
export interface TableReading<Use extends string> {
  /** Whether the first of the rows that are kept is a heading. */
  headed: boolean;
  /** By column. One with no use is left out. */
  uses: readonly (Use | undefined)[];
  /** The numbers of the rows that are left out. */
  leftOut: readonly number[];
}

/** A tab cannot be typed in a box, so a bar between spaces stands for one, as does any bar of a Markdown table. */
function tabbed(text: string): string {
  if (text.includes('\t')) return text;
  if (!TABLE_RULE.test(text)) return text.replaceAll(' | ', '\t');
  return text
    .replace(TABLE_RULE, '')
    .replace(/(?<!\\)\|/g, '\t')
    .replaceAll('\\|', '|');
}

/** A comma is only ever part of a cell. Throws a Refusal past a limit. */
export function cellsIn(pasted: string): PastedRow[] {
  if (pasted.length > MOST_CELLS.characters) throw refusal('design.paste.too-large', MOST_CELLS);
  const lines: string[][] = [[]];
  for (const [, quoted, plain = '', end] of tabbed(pasted.replace(/\r\n?/g, '\n')).matchAll(CELL)) {
    lines.at(-1)?.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === '\n') lines.push([]);
  }
  return filledRows(lines);
}

/** Without the rows and columns that are empty. Throws a Refusal past a limit. */
export function filledRows(lines: readonly (readonly string[])[]): PastedRow[] {
  const filled = new Set(lines.flatMap((cells) => cells.flatMap((cell, column) => (cell ? column : []))));
  const columns = [...filled].sort((a, b) => a - b);
  const rows = lines.flatMap((cells, index) => (cells.some(Boolean) ? { number: index + 1, cells } : []));
  if (rows.length > MOST_CELLS.rows || columns.length > MOST_CELLS.columns)
    throw refusal('design.paste.too-large', MOST_CELLS);
  return rows.map(({ number, cells }) => ({ number, cells: columns.map((column) => cells[column] ?? '') }));
}

/** The row of headings, if there is one, and the rows that are taken. */
export function rowsTaken(
  rows: readonly PastedRow[],
  { headed, leftOut }: Omit<TableReading<string>, 'uses'>,
): { head: PastedRow | undefined; body: PastedRow[] } {
  const kept = rows.filter(({ number }) => !leftOut.includes(number));
  return headed ? { head: kept[0], body: kept.slice(1) } : { head: undefined, body: kept };
}

/** Where a row is plainly one of headings, it is taken for that, and the lone cells above it for titles. */
export function headingIn(
  rows: readonly PastedRow[],
  isHeading: (cells: readonly string[]) => boolean,
): Omit<TableReading<string>, 'uses'> {
  const filledIn = ({ cells }: PastedRow): number => cells.filter(Boolean).length;
  const firstWide = rows.slice(0, MOST_TITLES + 1).findIndex((row) => filledIn(row) > 1);
  const at = [0, firstWide].find((index) => rows[index] && isHeading(rows[index].cells));
  return { headed: at !== undefined, leftOut: rows.slice(0, at ?? 0).map(({ number }) => number) };
}
