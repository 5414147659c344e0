/** The table in the file that an item's `from` names. */
import { message, Refusal } from '../../text/message.ts';
import { shownPath } from '../../text/wording.ts';
import { type Fault, fault, faultOf } from '../fault.ts';
import { blocksOf, type Row } from '../page.ts';
import { parsePage } from '../parse/index.ts';
import { MOST_COLUMNS } from '../parse/tables.ts';
import { inCell, kitFault } from './faults.ts';
import type { ListedItem } from './listing.ts';
import type { ItemTable } from './rows.ts';
import { readSpreadsheet, type SheetRow } from './spreadsheet.ts';
import { cellMarkdown } from './tables.ts';

export const TABLE_BYTES = 1_000_000;
/** No kind of item takes more rows, even with some of no copies. */
export const MOST_ROWS = 2000;

/** Gives the text of a file beside the page, and the code page that it was guessed to be in. Throws a Refusal that says why not. */
export type TableReader = (name: string) => { text: string; guessed?: string };

/** A cell is Markdown, so the file is read as the table that it would be on the page. A row of it is a line. */
function asMarkdown(rows: readonly SheetRow[]): string {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const lineOf = (cell: (index: number) => string): string =>
    `| ${Array.from({ length: width }, (_, index) => cell(index)).join(' | ')} |`;
  const [head, ...body] = rows.map(({ cells }) => lineOf((index) => cellMarkdown(cells[index] ?? '')));
  return [head, lineOf(() => '-'), ...body].join('\n');
}

function tableIn(item: ListedItem, from: string, read: TableReader, faults: Fault[]): ItemTable | undefined {
  const { at } = item;
  const inRow = (found: Fault, line: number): Fault => inCell(found, { from, at, columns: [] }, { line, starts: [] });
  const { text, guessed } = read(from);
  if (text.includes('\0')) {
    faults.push(kitFault('file-not-text', at, { file: shownPath(from) }));
    return undefined;
  }
  if (guessed) {
    const row = text.slice(0, text.search(/\P{ASCII}/u)).split('\n').length;
    faults.push(inRow(faultOf('encoding-guessed', at, 'faults.encoding-guessed', { encoding: guessed }), row));
  }
  const { rows, unclosed } = readSpreadsheet(text, item.kind);
  if (unclosed !== undefined) {
    faults.push(inRow(kitFault('quote-unclosed', at), unclosed));
    return undefined;
  }
  const wide = rows.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide || rows.length > MOST_ROWS + 1) {
    const limit = wide ? { what: 'columns', most: MOST_COLUMNS } : { what: 'rows', most: MOST_ROWS };
    faults.push(inRow(kitFault('too-many', at, limit), (wide ?? rows[MOST_ROWS + 1])?.number ?? 1));
    return undefined;
  }
  const parsed = parsePage(asMarkdown(rows));
  const numberOf = (line: number): number => rows[Math.max(0, line - 2)]?.number ?? 1;
  const told = parsed.faults.filter(({ code }) => code !== 'image-alt');
  faults.push(...told.map((found) => inRow(found, numberOf(found.line))));
  const placed = ({ cells, at: { line } }: Row): Row => ({
    at: { line: numberOf(line), column: 1 },
    cells: cells.map((cell) => cell.map((run) => ({ ...run, at }))),
  });
  const table = blocksOf(parsed.page).find((block) => block.type === 'table');
  return {
    head: placed({ cells: table?.head ?? [], at: { line: 1, column: 1 } }),
    rows: table?.rows.map(placed) ?? [],
  };
}

/** Nothing, if the file cannot be read. */
export function fileTable(item: ListedItem, from: string, read: TableReader, faults: Fault[]): ItemTable | undefined {
  try {
    return tableIn(item, from, read, faults);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.push(
      fault('kit-value', item.given.get('from')?.at ?? item.at, error.reason, message('faults.kit.use-a-table')),
    );
    return undefined;
  }
}
