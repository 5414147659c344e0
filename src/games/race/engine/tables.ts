/** A page's Spaces, Throws and Cards tables, read into rows. */

import { illustrationOf, keywordsOf, lengthOf, splitPicture, wordsOf } from '../../../rulebook/cells.ts';
import { lostCharacters } from '../../../rulebook/check/characters.ts';
import { advice, type Fault } from '../../../rulebook/fault.ts';
import {
  type Block,
  flatten,
  type Place,
  plainText,
  type Row,
  type RulesPage,
  type TextRun,
} from '../../../rulebook/page.ts';
import { listOf, type Slots, suggestion } from '../../../text/message.ts';
import { quoted } from '../../../text/wording.ts';
import { beyondRaces, doesFor } from './allowed.ts';
import { spacesListed } from './cells.ts';
import type { Declaration, DeclaredRow, SpaceRow, TableColumn } from './declaration.ts';
import { type Does, soleEffect } from './effects.ts';
import { type FaultKey, raceFault } from './faults.ts';
import { plainWords, readDoes, wholeNumber } from './spelling.ts';

type Table = Extract<Block, { type: 'table' }>;
export type TableKind = 'spaces' | 'throws' | 'cards';

/** Each table's heading, and each column's, as a page spells them. */
export const TABLE_NAMES: Readonly<Record<TableKind, string>> = { spaces: 'Spaces', throws: 'Throws', cards: 'Cards' };
export const COLUMN_NAMES: Readonly<Record<TableColumn, string>> = {
  space: 'Space',
  throw: 'Throw',
  copies: 'Copies',
  picture: 'Picture',
  says: 'Says',
  does: 'Does',
  answer: 'Answer',
};

/** What else people call the columns. */
const SPELLINGS: Readonly<Record<TableColumn, RegExp>> = {
  space: /^(space|square)s?( (number|no\.?))?$/,
  throw: /^(throw|roll|spin)s?$/,
  copies: /^copies$/,
  picture: /^(picture|image|photo)s?$/,
  says: /^(says|(question|word|text|prompt|clue|task)s?)$/,
  does: /^(does|(effect|action)s?|what happens)$/,
  answer: /^(correct )?(answer|solution)s?$/,
};

export const COLUMNS: Readonly<Record<TableKind, readonly TableColumn[]>> = {
  spaces: ['space', 'says', 'does', 'answer', 'picture'],
  throws: ['throw', 'says', 'does', 'picture'],
  cards: ['copies', 'says', 'does', 'answer', 'picture'],
};
/** Each table must have one of these columns. */
const NEEDED: Readonly<Record<TableKind, readonly TableColumn[]>> = {
  spaces: ['space'],
  throws: ['throw'],
  cards: ['says', 'picture'],
};
export const MOST = {
  says: { spaces: 120, throws: 30, cards: 200 },
  answer: 100,
  cards: 200,
  rows: 1001,
};

const NO_EFFECT = /^(-*|–|—|none|nothing)$/i;

export function columnNamed(runs: readonly TextRun[]): TableColumn | undefined {
  const name = plainWords(keywordsOf(runs)).replace(/[:?]$/, '');
  return (Object.keys(SPELLINGS) as TableColumn[]).find((column) => SPELLINGS[column].test(name));
}

export function kindOfHeading(runs: readonly TextRun[]): TableKind | undefined {
  const name = /^(?:the |special )?(space|throw|card)s?:?$/.exec(plainWords(keywordsOf(runs)))?.[1];
  return name ? (`${name}s` as TableKind) : undefined;
}

/** Whatever its heading, a table is known by its columns. */
function kindOfTable({ head }: Table): TableKind | undefined {
  const columns = head.map(columnNamed);
  if (columns.includes('space')) return columns.filter(Boolean).length > 1 ? 'spaces' : undefined;
  if (columns.includes('throw') && columns.includes('does')) return 'throws';
  return columns.includes('copies') && NEEDED.cards.some((column) => columns.includes(column)) ? 'cards' : undefined;
}

/** Every block of the page, with the kind of table that it is or that its heading calls for. */
function blocksByKind({ intro, sections }: RulesPage): { block: Block; kind: TableKind | undefined }[] {
  return [{ runs: [], blocks: intro }, ...sections].flatMap(({ runs, blocks }) => {
    let under = kindOfHeading(runs);
    return flatten(blocks).map((block) => {
      if (block.type === 'heading') under = kindOfHeading(block.runs) ?? kindOfHeading(runs);
      return { block, kind: (block.type === 'table' && kindOfTable(block)) || under };
    });
  });
}

export function tablesIn(page: RulesPage): Map<Block, TableKind> {
  return new Map(
    blocksByKind(page).flatMap(({ block, kind }) => (block.type === 'table' && kind ? [[block, kind]] : [])),
  );
}

function columnsOf(table: Table, kind: TableKind, faults: Fault[]): (TableColumn | null)[] {
  const names = COLUMNS[kind].map((column) => COLUMN_NAMES[column]);
  const columns: (TableColumn | null)[] = [];
  for (const [index, runs] of table.head.entries()) {
    const [column, at, typed] = [columnNamed(runs), runs[0]?.at ?? table.at, keywordsOf(runs)];
    const known = column && COLUMNS[kind].includes(column);
    const isUsed = typed || table.rows.some(({ cells }) => keywordsOf(cells[index]));
    if (known && columns.includes(column)) {
      faults.push(raceFault('race-table', at, 'column-twice', { column: COLUMN_NAMES[column] }));
    } else if (!known && isUsed && !/^(notes?|comments?)$/i.test(typed)) {
      const values = { typed: quoted(typed), table: TABLE_NAMES[kind], suggestion: suggestion(typed, names) };
      const unknown = raceFault('race-table', at, 'column-unknown', { ...values, names: listOf(names, 'or') });
      faults.push(beyondRaces(typed, at, 'race-table') ?? unknown);
    }
    columns.push(known && !columns.includes(column) ? column : null);
  }
  const isReadable = NEEDED[kind].some((column) => columns.includes(column));
  if (!isReadable && !faults.some(({ line }) => line === table.at.line)) {
    const column = COLUMN_NAMES[NEEDED[kind][0] ?? 'says'];
    faults.push(raceFault('race-table', table.at, 'column-missing', { column }));
  }
  return isReadable ? columns : [];
}

/** One row's cells by what they are for, and a way to find fault with one. */
interface Cells {
  runs(column: TableColumn): TextRun[];
  text(column: TableColumn): string;
  at(column: TableColumn): Place;
  refuse(column: TableColumn, key: FaultKey, values?: Slots, code?: Fault['code']): void;
}

function doesIn({ text, at, refuse }: Cells, kind: TableKind, chaser: string, faults: Fault[]): Does {
  if (NO_EFFECT.test(text('does'))) {
    if (kind === 'throws' && !text('does')) refuse('throw', 'throw-does-nothing', {}, 'race-no-effect');
    return [];
  }
  const does = doesFor(text('does'), kind, chaser, at('does'));
  if ('code' in does) faults.push(does);
  else if (kind === 'cards' && soleEffect(does)?.kind === 'card') refuse('does', 'card-draws', {}, 'race-no-effect');
  return 'code' in does ? [] : does;
}

function limited({ refuse }: Cells, column: 'says' | 'answer', words: TextRun[], most: number): TextRun[] {
  const length = lengthOf(words);
  if (length > most) refuse(column, 'too-long', { length, most });
  return length > most ? [] : words;
}

function saidIn({ runs, text, at, refuse }: Cells): Pick<DeclaredRow, 'says' | 'picture'> {
  const [says, cell] = [wordsOf(runs('says')), wordsOf(runs('picture'))];
  if (cell.length === 0) return splitPicture(says);
  const picture = cell.length === 1 && cell[0]?.picture ? cell[0] : illustrationOf(text('picture'), at('picture'));
  if (!picture) refuse('picture', 'not-a-picture', { typed: quoted(text('picture')) });
  return { says, picture: picture ?? null };
}

/** A space with no words is still a space, but a card with none is blank. */
function checkWordless({ text, refuse }: Cells, kind: TableKind): void {
  const answer = quoted(text('answer'));
  if (text('answer') && kind === 'cards') refuse('answer', 'card-unasked', { answer });
  else if (text('answer')) refuse('answer', 'space-unasked', { answer }, 'race-no-question');
  else if (kind === 'cards') refuse('says', 'card-blank');
}

function spacesIn({ text, refuse }: Cells): Pick<SpaceRow, 'named' | 'every'> {
  const found = spacesListed(text('space'));
  if (!found) refuse('space', 'not-a-space', { typed: quoted(text('space')), empty: !text('space') });
  return found ?? { named: [], every: [] };
}

function totalsIn({ text, refuse }: Cells): number[] {
  const { named = [], every = [] } = spacesListed(text('throw').replace('+', '?')) ?? {};
  if (named.length > 0 && every.length === 0 && named.every((total) => total > 0)) return named;
  refuse('throw', 'not-a-throw', { typed: quoted(text('throw')), empty: !text('throw') });
  return [];
}

function copiesIn({ text, refuse }: Cells): number {
  const copies = wholeNumber(plainWords(text('copies')).replace(/^[x×] ?| ?[x×]$/, '') || '1');
  if (!copies) refuse('copies', 'not-copies', { typed: quoted(text('copies')) });
  return copies ?? 0;
}

function readRow(
  { cells, at, when }: Row,
  columns: DeclaredRow['columns'],
  kind: TableKind,
  chaser: string,
  faults: Fault[],
): { row: DeclaredRow; reader: Cells } {
  const places: DeclaredRow['cells'] = {};
  for (const [index, column] of columns.entries()) if (column && cells[index]?.[0]) places[column] = cells[index][0].at;
  const reader: Cells = {
    runs: (column) => cells[columns.indexOf(column)] ?? [],
    text: (column) => keywordsOf(reader.runs(column)),
    at: (column) => places[column] ?? at,
    refuse: (column, key, values, code = 'race-value') => faults.push(raceFault(code, reader.at(column), key, values)),
  };
  if (when) faults.push(raceFault('race-table', at, 'row-condition'));
  faults.push(...lostCharacters(cells.filter((_, index) => columns[index] && columns[index] !== 'picture').flat()));
  const does = doesIn(reader, kind, chaser, faults);
  const { says, picture } = saidIn(reader);
  if (says.length === 0 && !picture) checkWordless(reader, kind);
  const row = {
    says: limited(reader, 'says', says, MOST.says[kind]),
    picture,
    does,
    typed: reader.text('does'),
    answer: limited(reader, 'answer', wordsOf(reader.runs('answer')), MOST.answer),
    at,
    columns,
    cells: places,
  };
  return { row, reader };
}

/** Answers, effects or questions that are not read would print for the players, and leave the board bare. */
function looksMeantForRace({ head, rows }: Table): boolean {
  const named = head.map(columnNamed);
  const holdsEffects = (_: unknown, index: number): boolean => {
    const filled = rows.map(({ cells }) => keywordsOf(cells[index])).filter((text) => /\p{L}/u.test(text));
    return filled.length > 0 && filled.filter((text) => readDoes(text)).length * 2 >= filled.length;
  };
  return named.some((column) => column && column !== 'picture' && column !== 'throw') || head.some(holdsEffects);
}

/** What Markdown took for prose, and tables that are not known by their heading or their columns. */
function unreadFaults(page: RulesPage, hasRows: boolean): Fault[] {
  const rowLike = /\|.*\||\S\t+\S/;
  return blocksByKind(page).flatMap(({ block, kind }) => {
    if (block.type === 'table') {
      if (kind || !looksMeantForRace(block)) return [];
      // Beside tables that are read, it may only be there to explain them.
      const found = raceFault('race-table', block.at, 'table-unread');
      return hasRows ? advice(found) : found;
    }
    const text = block.type === 'paragraph' ? plainText(block.runs) : block.type === 'code' ? block.text : '';
    return (kind ? rowLike : /\| *(says|does) *\|/i).test(text) ? raceFault('race-table', block.at, 'not-a-table') : [];
  });
}

/** `chaser` is the name that effects may call the chaser by. */
export function readTables(page: RulesPage, chaser = ''): Pick<Declaration, TableKind> & { faults: Fault[] } {
  const tables: Pick<Declaration, TableKind> = { spaces: [], throws: [], cards: [] };
  const faults: Fault[] = [];
  let deck = 0;
  for (const [table, kind] of tablesIn(page) as Map<Table, TableKind>) {
    const columns = columnsOf(table, kind, faults);
    const isFilled = ({ cells }: Row): boolean =>
      cells.some((cell, index) => columns[index] && (keywordsOf(cell) || cell.some(({ picture }) => picture)));
    for (const each of table.rows.filter(isFilled)) {
      const { row, reader } = readRow(each, columns, kind, chaser, faults);
      if (kind === 'spaces') tables.spaces.push({ ...row, ...spacesIn(reader) });
      else if (kind === 'throws') tables.throws.push({ ...row, totals: totalsIn(reader) });
      else {
        const copies = copiesIn(reader);
        tables.cards.push({ ...row, copies });
        deck += copies;
      }
      if (deck > MOST.cards || tables.cards.length > MOST.cards) {
        reader.refuse('copies', 'deck-too-large', { most: MOST.cards, deck });
        return { ...tables, cards: [], faults };
      }
      if (tables[kind].length > MOST.rows) {
        faults.push(raceFault('race-value', row.at, 'too-many-rows', { table: TABLE_NAMES[kind] }));
        return { ...tables, [kind]: [], faults };
      }
    }
  }
  const hasRows = Object.values(tables).some((rows) => rows.length > 0);
  return { ...tables, faults: [...unreadFaults(page, hasRows), ...faults] };
}
