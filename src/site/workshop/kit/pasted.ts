/** Cells from a spreadsheet as the rows of an item. Each is Markdown, as it is in a file that `from` names. */
import { type ComponentKind, FORMATS, KIT_COLUMNS, type KitColumn } from '../../../components/formats.ts';
import { sameName } from '../../../options/read.ts';
import { cellMarkdown, columnsMeant, headingRow, SUM_LABEL } from '../../../rulebook/kit/tables.ts';
import { refusal } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import type { PageText } from '../board/page-text.ts';
import { type PastedRow, rowsTaken, type TableReading } from '../paste/cells.ts';
import { withItemTable } from './item-edits.ts';
import type { TextItem } from './kit-text.ts';
import { markdownRows } from './row-edits.ts';
import type { Workbook } from './spreadsheet.ts';

/** `own` is a card's badge or a column of a pad, and several columns may be that. */
export type ColumnUse = KitColumn | 'own' | 'notes';

/** What the columns of a table with no headings are taken for, by how many there are. The user can correct it. */
const UNHEADED: Record<ComponentKind, (count: number) => ColumnUse[]> = {
  cards: (count) => (count > 1 ? ['name', 'text'] : ['text']),
  tokens: () => ['text'],
  dice: () => ['text'],
  pad: (count) => new Array(count).fill('own'),
  grid: () => ['square', 'says'],
};

export function usesOf(kind: ComponentKind): ColumnUse[] {
  const { columns, others } = FORMATS[kind];
  return [...columns, ...(others > 0 ? (['own'] as const) : []), 'notes'];
}

/** A spreadsheet's last row often adds up the copies above it, and would double the deck. */
function sumRow(body: readonly PastedRow[], uses: TableReading<ColumnUse>['uses']): number[] {
  const [above, last] = [body.slice(0, -1), body.at(-1)];
  const copiesOf = ({ cells }: PastedRow): number => Number(cells[uses.indexOf('copies')] || 1);
  const isSum = last && above.length > 1 && copiesOf(last) === above.reduce((sum, row) => sum + copiesOf(row), 0);
  const filled = last?.cells.filter(Boolean) ?? [];
  const isLabelled = filled.length === 1 || filled.some((cell) => SUM_LABEL.test(cell));
  return isSum && isLabelled ? [last.number] : [];
}

/** A name has no more words than this. */
const NAME_WORDS = 4;

const isSentence = (cell: string): boolean => cell.split(/\s+/).length > (/[.!?]$/.test(cell) ? 1 : NAME_WORDS);
const isName = (cell: string): boolean => /^\p{L}.*\p{L}/u.test(cell) && !isSentence(cell);

/** A card's name and words may be headed anything, such as Dish and What it does, so they are known by their cells. */
function cardColumns(headings: readonly string[], body: readonly PastedRow[]): (ColumnUse | undefined)[] {
  const meant = columnsMeant('cards', headings);
  function propose(use: KitColumn, suits: (cells: string[]) => string[]): void {
    const column = meant.findIndex((taken, index) => {
      const cells = body.flatMap((row) => row.cells[index] || []);
      return !taken && suits(cells).length > cells.length / 2;
    });
    if (column >= 0 && !meant.includes(use)) meant[column] = use;
  }
  // Words that come again and again are a suit or a type, which is a badge.
  propose('name', (cells) => [...new Set(cells)].filter(isName));
  propose('text', (cells) => cells.filter(isSentence));
  return meant;
}

export function readingOf(rows: readonly PastedRow[], kind: ComponentKind): TableReading<ColumnUse> {
  const count = rows[0]?.cells.length ?? 0;
  const { index, known } = headingRow(rows, kind);
  // A pad's headings may be any words, so its first row is taken for them.
  const head = known > 0 || kind === 'pad' ? rows[index] : undefined;
  if (!head) {
    const uses = Array.from({ length: count }, (_, column) => UNHEADED[kind](count)[column]);
    return { headed: false, leftOut: [], uses };
  }
  const uses: (ColumnUse | undefined)[] = [];
  const meanings = kind === 'cards' ? cardColumns(head.cells, rows.slice(index + 1)) : columnsMeant(kind, head.cells);
  for (const [column, meant] of meanings.entries()) {
    const use = meant ?? (head.cells[column] || kind === 'pad' ? 'own' : undefined);
    const room = use === 'own' ? FORMATS[kind].others : 1;
    uses.push(uses.filter((each) => each === use).length < room ? use : undefined);
  }
  const titles = rows.slice(0, index).map(({ number }) => number);
  return { headed: true, uses, leftOut: [...titles, ...sumRow(rows.slice(index + 1), uses)] };
}

/** Of a workbook's sheets, the one that is named for the item, or else the first with the most headings that we know. */
export function likeliestSheet(sheets: Workbook['sheets'], { kind, name }: Pick<TextItem, 'kind' | 'name'>): number {
  const ranks = sheets.map((sheet) => (sameName(sheet.name, name) ? Infinity : headingRow(sheet.rows, kind).known));
  return ranks.indexOf(Math.max(...ranks));
}

/** The rows that are taken, under their headings. Throws a Refusal if the columns will not do. */
export function takenTable(
  rows: readonly PastedRow[],
  reading: TableReading<ColumnUse>,
  kind: ComponentKind,
  say: Say,
): string[][] {
  const { head, body } = rowsTaken(rows, reading);
  const kept = reading.uses.flatMap((use, index) => (use ? { use, index } : []));
  const own = kept.filter(({ use }) => use === 'own');
  if (own.length > FORMATS[kind].others)
    throw refusal('design.kit.paste.too-many-own', { kind, most: FORMATS[kind].others });
  if (kept.every(({ use }) => use === 'notes' || use === 'copies')) throw refusal('design.kit.paste.no-column');
  const headings = kept.map(({ use, index }) => {
    if (use !== 'own') return use === 'notes' ? 'Notes' : KIT_COLUMNS[use];
    const given = head?.cells[index] ?? '';
    const isUsable = head && (given || kind === 'pad');
    return isUsable
      ? given
      : say('design.kit.column.new', { kind, number: own.findIndex((each) => each.index === index) + 1 });
  });
  const taken = body.map(({ cells }) => kept.map(({ index }) => cells[index] ?? ''));
  return [headings, ...taken.filter((cells) => cells.some(Boolean))].map((cells) => cells.map(cellMarkdown));
}

/**
 * The item with more rows, or with these in place of its own. In a spreadsheet that is opened again, a row keeps what
 * it was given here in a column that the spreadsheet lacks, such as its picture.
 */
export function withPastedRows(page: PageText, item: TextItem, pasted: string[][], replacing: boolean): string {
  const { kind } = item;
  const [[oldHead = [], ...oldRows], [newHead = [], ...newRows]] = [markdownRows(page, item), pasted];
  // A pad's first column holds its labels, whatever it is called.
  const meaningsOf = (head: string[]): string[] =>
    columnsMeant(kind, head).map(
      (use, index) => use ?? (kind === 'pad' && index === 0 ? '' : `#${head[index]?.toLowerCase()}`),
    );
  const [had, given] = [meaningsOf(oldHead), meaningsOf(newHead)];
  const picked = (columns: string[], from: string[], cells: readonly string[] = []): string[] =>
    columns.map((column) => cells[from.indexOf(column)] ?? '');

  if (!replacing) {
    const added = given.filter((column) => !had.includes(column));
    const rows = newRows.map((cells) => picked([...had, ...added], given, cells));
    return withItemTable(page, item, [[...oldHead, ...picked(added, given, newHead)], ...oldRows, ...rows]);
  }
  const key = ['name', 'square', 'text'].find((column) => had.includes(column) && given.includes(column)) ?? 'name';
  const before = new Map(oldRows.map((cells) => [cells[had.indexOf(key)], cells]));
  const earlier = newRows
    .map((cells) => cells[given.indexOf(key)])
    .map((each) => (each ? before.get(each) : undefined));
  const carried = ['picture', 'colour', 'back'].filter(
    (column) => !given.includes(column) && earlier.some((cells) => cells?.[had.indexOf(column)]),
  );
  const rows = newRows.map((cells, index) => [...cells, ...picked(carried, had, earlier[index])]);
  return withItemTable(page, item, [[...newHead, ...picked(carried, had, oldHead)], ...rows]);
}
