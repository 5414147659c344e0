/** An item's table, read into rows. */
import { distance } from 'fastest-levenshtein';
import { FORMATS, type KeysOf, KIT_COLUMNS, type KitColumn } from '../../components/formats.ts';
import { cellName, cellNamed, type GridCell } from '../../components/grid-cells.ts';
import { colourNamed } from '../../drawing/colour-names.ts';
import { listOf, type Slots, suggestion } from '../../text/message.ts';
import { quoted } from '../../text/wording.ts';
import { illustrationOf, keywordsOf, lengthOf, splitPicture, wordsOf } from '../cells.ts';
import { lostCharacters } from '../check/characters.ts';
import { advice, type Fault } from '../fault.ts';
import { readAmount } from '../numbers.ts';
import type { Row, TextRun } from '../page.ts';
import { inCell, type KitFaultKey, kitFault } from './faults.ts';
import type { KitFace, KitItem, KitRow } from './items.ts';
import type { ListedItem } from './listing.ts';
import { columnsMeant, SUM_LABEL } from './tables.ts';

/** In characters. No card holds as many, and more would only slow the search for a size that fits. */
const LONGEST_CELL = 3000;
const PICTURE_FILE = /^!\[.*\]\(.+\)$|^data:image\/|\.(png|jpe?g|gif|webp|svg|avif|hei[cf]|bmp|tiff?)$/i;

/** A table's headings and rows. The rows of a file are at their numbers, in place of lines. */
export interface ItemTable {
  head: Row;
  rows: Row[];
}

type Owner = ListedItem & Pick<KitItem, 'columns'>;

const placeOf = ({ at, cells }: Row): Pick<KitRow, 'line' | 'starts'> => ({
  line: at.line,
  starts: cells.map((cell) => cell[0]?.at.column ?? at.column),
});

const isFilled = (cell: readonly TextRun[] = []): boolean => cell.some(({ text, picture }) => picture || text.trim());

/** A column that a slip of the fingers has made a badge of. */
function slipFor(heading: string, names: readonly string[]): string | undefined {
  const typed = heading.toLowerCase();
  return names.find(
    (name) => name[0] === typed[0]?.toUpperCase() && distance(typed, name.toLowerCase()) <= name.length / 3,
  );
}

function columnsOf(item: ListedItem, { head, rows }: ItemTable, faults: Fault[]): KitItem['columns'] {
  const { kind } = item;
  const format = FORMATS[kind];
  const headings = head.cells.map((cell) => keywordsOf(cell));
  const meant = columnsMeant(kind, headings);
  const names = format.columns.map((column) => KIT_COLUMNS[column]);
  const unused = format.columns.filter((column) => !meant.includes(column)).map((column) => KIT_COLUMNS[column]);
  const found: [index: number, fault: Fault][] = [];
  let others = 0;
  const columns = headings.map((heading, index): KitItem['columns'][number] => {
    const use = meant[index];
    const values = { typed: quoted(heading), kind, most: format.others };
    const refuse = (key: KitFaultKey, more: Slots = {}): KitItem['columns'][number] => {
      found.push([index, kitFault(key, head.at, { ...values, ...more })]);
      return { use: null, heading };
    };
    const isUsed = rows.some(({ cells }) => isFilled(cells[index]));
    if (use) return { use: use === 'notes' ? null : use, heading };
    // A pad's columns are there to be filled in, and the one of its labels needs no heading.
    if (!isUsed && !(kind === 'pad' && (isFilled(head.cells[index]) || index === 0))) return { use: null, heading };
    if (kind !== 'pad' && !isFilled(head.cells[index])) return refuse('column-unheaded');
    if (
      kind !== 'pad' &&
      heading &&
      headings.slice(0, index).some((each) => each.toLowerCase() === heading.toLowerCase())
    )
      return refuse('column-twice');
    if (format.others === 0)
      return refuse('column-unknown', { suggestion: suggestion(heading, names), names: listOf(names, 'or') });
    if (others === format.others) return refuse('columns-too-many');
    const slip = slipFor(heading, unused);
    if (slip) found.push([index, advice(kitFault('column-misspelt', head.at, { ...values, column: slip }))]);
    return { use: others++, heading };
  });
  const shows = ({ use }: KitItem['columns'][number]): boolean => use !== null && use !== 'copies';
  if (found.length === 0 && kind === 'grid' && !meant.includes('square'))
    found.push([-1, kitFault('column-missing', head.at, { column: KIT_COLUMNS.square })]);
  else if (
    found.length === 0 &&
    kind === 'cards' &&
    !meant.some((use) => use && use !== 'notes') &&
    columns.some(shows)
  )
    found.push([-1, kitFault('column-missing', head.at, { column: KIT_COLUMNS.text })]);
  faults.push(...found.map(([index, each]) => inCell(each, { ...item, columns }, placeOf(head), index)));
  return columns;
}

/** Words, a picture, or one before the other. `none` is no back at all. */
export function backOf(cell: readonly TextRun[]): KitFace | null {
  const [first, typed] = [cell[0], keywordsOf(cell)];
  if (!first || !isFilled(cell) || /^none$/i.test(typed)) return null;
  const file = !first.picture && PICTURE_FILE.test(typed) && illustrationOf(typed, first.at);
  if (file) return { text: [], picture: file };
  const { says, picture } = splitPicture(wordsOf(cell));
  return { text: says, picture };
}

/** "6", "×6" and a spreadsheet's "6.0". A row with none has one copy, and one with 0 is left out. */
function copiesIn(typed: string): number | undefined {
  const bare = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[x×] ?| ?[x×]$|(?<=\d)[.,]00?$/g, '');
  const amount = /^\d+$/.test(bare) ? Number(bare) : /^[a-z -]+$/.test(bare) && readAmount(bare);
  return typed === '' ? 1 : typeof amount === 'number' ? amount : undefined;
}

/** "a1", "a1, h8", or "a1-h1", which is every cell in the box between the two. */
function cellsListed(typed: string): GridCell[][] | undefined {
  const items = typed
    .replace(/ ?(?:[-–—:]|\bto\b) ?/gi, '-')
    .split(/[ ,;]+/)
    .filter((each) => each && each !== 'and');
  const ends = items.map((item) => item.split('-').map(cellNamed));
  const isSound = ends.length > 0 && ends.every((each) => each.length <= 2 && each.every(Boolean));
  return isSound ? (ends as GridCell[][]) : undefined;
}

function boxed([from, to = from]: readonly GridCell[]): GridCell[] {
  const between = (a = 0, b = 0): number[] =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, step) => Math.min(a, b) + step);
  return between(from?.row, to?.row).flatMap((row) =>
    between(from?.column, to?.column).map((column) => ({ column, row })),
  );
}

export function isOnGrid({ column, row }: GridCell, { size }: KeysOf<'grid'>): boolean {
  return row >= 0 && column < size.columns && row < size.rows;
}

export function lastCell({ size }: KeysOf<'grid'>): string {
  return cellName({ column: size.columns - 1, row: size.rows - 1 });
}

function rowOf(item: Owner, row: Row, marked: Set<string>, faults: Fault[]): KitRow {
  const place = placeOf(row);
  const indexOf = (use: KitColumn | number): number => item.columns.findIndex((each) => each.use === use);
  const typed = (use: KitColumn): string => keywordsOf(row.cells[indexOf(use)]);
  const report = (use: KitColumn | number, found: Fault): unknown =>
    faults.push(inCell(found, item, place, indexOf(use)));
  const refuse = (use: KitColumn, key: KitFaultKey, values: Slots = {}): unknown =>
    report(use, kitFault(key, row.at, { typed: quoted(typed(use)), ...values }));

  function printed(use: KitColumn | number): TextRun[] {
    const cell = row.cells[indexOf(use)] ?? [];
    if (lengthOf(cell) > LONGEST_CELL) {
      report(use, kitFault('overflow', row.at, { kind: item.kind }, 'kit-overflow'));
      return [];
    }
    if (!PICTURE_FILE.test(keywordsOf(cell)) || use !== 'back')
      for (const found of lostCharacters(cell)) report(use, found);
    return cell;
  }

  function picture(): TextRun | null {
    const cell = (row.cells[indexOf('picture')] ?? []).filter((run) => isFilled([run]));
    const [first] = cell;
    if (!first) return null;
    const found =
      cell.length === 1 && first.picture ? first : illustrationOf(cell.map(({ text }) => text).join(''), first.at);
    if (!found) refuse('picture', 'not-a-picture');
    else if (!found.picture) for (const lost of lostCharacters([first])) report('picture', lost);
    return found ?? null;
  }

  function cells(): GridCell[] {
    const keys = item.keys as KeysOf<'grid'>;
    const ends = cellsListed(typed('square'));
    const off = ends?.flat().find((cell) => !isOnGrid(cell, keys));
    if (!ends) refuse('square', 'not-a-square', { empty: !typed('square') });
    else if (off) refuse('square', 'off-grid', { cell: cellName(off), last: lastCell(keys) });
    const own: GridCell[] = [];
    for (const block of off ? [] : (ends ?? [])) {
      const more = boxed(block);
      const twice = more.map(cellName).find((name) => marked.has(name));
      if (twice) {
        refuse('square', 'square-twice', { cell: twice });
        break;
      }
      for (const cell of more) marked.add(cellName(cell));
      own.push(...more);
    }
    return own;
  }

  const copies = copiesIn(typed('copies'));
  if (copies === undefined) refuse('copies', 'not-copies');
  const colour = colourNamed(typed('colour')) ?? null;
  if (typed('colour') && !colour) refuse('colour', 'not-a-colour');
  if (row.when) faults.push(inCell(kitFault('row-condition', row.at), item, place));
  const text = wordsOf(printed(item.kind === 'grid' ? 'says' : 'text'));
  const own = picture();
  // A picture that is all of a row's words is its picture.
  const lone = !own && text.length === 1 && text[0]?.picture ? text[0] : undefined;
  return {
    copies: copies ?? 1,
    name: wordsOf(printed('name')),
    text: lone ? [] : text,
    picture: lone ?? own,
    colour,
    back: backOf(printed('back')),
    others: item.columns.flatMap(({ use }) => (typeof use === 'number' ? [wordsOf(printed(use))] : [])),
    cells: item.kind === 'grid' && indexOf('square') >= 0 ? cells() : [],
    ...place,
  };
}

/** A spreadsheet's last row often adds up the copies above it, and would double the deck. */
function isSumRow({ copies, name, text, picture }: KitRow, above: readonly KitRow[], { cells }: Row): boolean {
  const isLabelled = cells.some((cell) => SUM_LABEL.test(keywordsOf(cell)));
  const isBare = name.length + text.length === 0 && !picture && cells.filter(isFilled).length === 1;
  return above.length > 1 && (isLabelled || isBare) && copies === above.reduce((sum, each) => sum + each.copies, 0);
}

export function readRows(
  item: ListedItem,
  table: ItemTable,
  faults: Fault[],
): Pick<KitItem, 'columns' | 'headings' | 'rows'> {
  const columns = columnsOf(item, table, faults);
  const owner = { ...item, columns };
  const headings = columns.flatMap(({ use }, index) => {
    const cell = typeof use === 'number' ? (table.head.cells[index] ?? []) : undefined;
    faults.push(...lostCharacters(cell ?? []).map((found) => inCell(found, owner, placeOf(table.head), index)));
    return cell ? [wordsOf(cell)] : [];
  });
  // A pad may want a blank row, to write a label in.
  const filled = table.rows.filter(
    ({ cells }) => item.kind === 'pad' || columns.some(({ use }, index) => use !== null && isFilled(cells[index])),
  );
  const marked = new Set<string>();
  const rows = filled.map((row) => rowOf(owner, row, marked, faults));
  const [last, source] = [rows.at(-1), filled.at(-1)];
  if (last && source && item.from !== null && isSumRow(last, rows.slice(0, -1), source)) {
    faults.push(advice(inCell(kitFault('sum-row', source.at), owner, last)));
    rows.pop();
  }
  return { columns, headings, rows };
}
