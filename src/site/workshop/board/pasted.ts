/** Questions pasted from a spreadsheet, and the spaces or cards that they fill. */

import Papa from 'papaparse';
import { deckSize } from '../../../games/race/engine/declaration.ts';
import { readEffect, writeEffect } from '../../../games/race/engine/effects.ts';
import { MOST, type TableKind } from '../../../games/race/engine/tables.ts';
import { ruleOptions } from '../../../games/race/options.ts';
import { complaining, mustBe } from '../../../options/declare.ts';
import { ends, rangeOf } from '../../../rulebook/numbers.ts';
import { english } from '../../../text/english.ts';
import { Refusal, refusal } from '../../../text/message.ts';
import { rowFields } from './fields.ts';
import { withRaceValue } from './front-matter.ts';
import { cardSpaces } from './mends.ts';
import { type PageText, pageTextOf, type RowWords } from './page-text.ts';
import { withRows } from './rows.ts';
import { withSpaces } from './spaces.ts';

const LONGEST = 200_000;
const [, LONGEST_TRACK] = ends(rangeOf(ruleOptions.length));

const HEADINGS = {
  says: /^(questions?|says|words|text|prompts?|clues?|tasks?|sums?)$/,
  answer: /^(correct )?(answers?|solutions?)$/,
  does: /^(does|effects?|actions?|what happens)$/,
  number: /^(#|no\.?|nr\.?|number)$/,
};
type Use = keyof typeof HEADINGS;

interface Cells {
  /** Counted from 1. */
  row: number;
  cells: string[];
}

/** A tab cannot be typed in a box, so a bar between spaces stands for one, as does any bar of a Markdown table. */
function tabbed(text: string): string {
  if (text.includes('\t')) return text;
  const ruleless = text.replace(/^ *\|[-:| ]*$/m, '');
  return ruleless.replaceAll(ruleless === text ? ' | ' : '|', '\t');
}

/** A spreadsheet copies its cells with tabs between them. A comma is only ever part of a question. */
function cellsIn(pasted: string): Cells[] {
  const text = tabbed(pasted.replace(/\r\n?/g, '\n'));
  const quoted = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' });
  // A spreadsheet puts quotes round a cell with a line break. Other quotes are the question's own.
  const { data } = quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter: '\t', fastMode: true }) : quoted;
  return data
    .map((cells, index) => ({ row: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function useNamed(cell: string): Use | undefined {
  return (Object.keys(HEADINGS) as Use[]).find((use) => HEADINGS[use].test(cell.toLowerCase().replace(/:$/, '')));
}

/** With no headings: any numbering, the question, and then its answer and its effect in either order. */
function usesGuessed(rows: readonly Cells[]): (Use | undefined)[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => rows.map(({ cells }) => cells[index] ?? ''));
  const uses: (Use | undefined)[] = [];
  for (const [index, column] of columns.entries()) {
    const filled = column.filter(Boolean);
    const later = columns.slice(index + 1).filter((each) => each.some(Boolean));
    // Numbers that begin past 1 are taken for questions, unless there is a question and an answer without them.
    const first = later.length > 1 ? Number.parseInt(column[0] ?? '', 10) : 1;
    const counts =
      rows.length > 1 &&
      later.flat().some((cell) => /\D/.test(cell)) &&
      column.every((cell, at) => cell.replace(/[.)]$/, '') === String(first + at));
    const acts = filled.every((cell) => /\p{L}/u.test(cell) && readEffect(cell));
    const wanted: Use[] = uses.includes('says') ? [acts ? 'does' : 'answer'] : [counts ? 'number' : 'says', 'says'];
    uses.push(filled.length > 0 ? wanted.find((use) => !uses.includes(use)) : undefined);
  }
  return uses;
}

function wordsIn({ row, cells }: Cells, uses: readonly (Use | undefined)[], kind: TableKind): RowWords {
  const spare = cells.find((cell, index) => cell && (!uses[index] || uses.indexOf(uses[index]) < index));
  if (spare) throw refusal('paste-spare-column', { row, typed: spare });
  const cellFor = (use: Use): string => cells[uses.indexOf(use)] ?? '';
  const fields = rowFields(kind, LONGEST_TRACK);
  const words: RowWords = {};
  for (const key of ['says', 'answer'] as const) {
    const parsed = fields[key].parse(cellFor(key));
    if ('complaint' in parsed)
      throw new Refusal(complaining(parsed.complaint, `In row ${row}, “${english(fields[key].label)}”`));
    if (parsed.value) words[key] = parsed.value;
  }
  if (!cellFor('does')) return words;
  const effect = readEffect(cellFor('does'));
  if (effect) return { ...words, does: writeEffect(effect) };
  const { complaint } = mustBe('an effect such as "forward 2" or "miss a turn"', cellFor('does'));
  throw new Refusal(complaining(complaint, `In row ${row}, “${english(fields.does.label)}”`));
}

/** Whatever stands above a row of headings is a title, and is passed over. Throws a Refusal that names a row at fault. */
export function pastedRows(pasted: string, kind: TableKind): RowWords[] {
  if (pasted.length > LONGEST) throw refusal('paste-too-large', { most: LONGEST });
  const all = cellsIn(pasted);
  if (all.length > LONGEST_TRACK) throw refusal('paste-too-many', { count: all.length, room: LONGEST_TRACK - 1 });
  const head = all.slice(0, 4).findIndex(({ cells }) => cells.map(useNamed).includes('says'));
  const rows = all.slice(head + 1);
  if (rows.length === 0) return [];
  const uses = all[head]?.cells.map(useNamed) ?? usesGuessed(rows);
  return rows.map((row) => wordsIn(row, uses, kind));
}

/** `replacing` takes the place of the cards that are there. A first deck brings spaces that draw from it. */
export function withPastedCards(page: PageText, rows: readonly RowWords[], replacing: boolean): string {
  const kept = replacing ? 0 : deckSize(page);
  if (kept + rows.length > MOST.cards) throw refusal('paste-too-many', { count: rows.length, room: MOST.cards - kept });
  const changed = new Map(replacing ? page.cards.map((row) => [row, undefined]) : []);
  const cards = rows.map((words) => ({ kind: 'cards' as const, words }));
  const isDrawn = page.spaces.some(({ effect }) => effect?.kind === 'card');
  return withRows(page, { changed, added: [...((!isDrawn && cardSpaces(page)) || []), ...cards] });
}

/** The spaces that hold words and no effect, or a question: those that `replacing` clears. */
export function wordySpaces({ bySpace }: PageText): number[] {
  return bySpace.flatMap((row, space) => {
    const isWordy = row && (row.words.answer || (row.words.says && !row.words.does));
    return isWordy && space > 0 && space < bySpace.length - 1 ? space : [];
  });
}

/** Spreads the rows along the spaces that have nothing on them, and lengthens a track that has too few. */
export function withPastedSpaces(page: PageText, rows: readonly RowWords[], replacing: boolean): string {
  const cleared = replacing ? wordySpaces(page) : [];
  const steps = page.spaces.flatMap(({ every }) => every);
  const isFree = (space: number): boolean => {
    const { says, does, answer } = page.bySpace[space]?.words ?? {};
    if (space >= page.options.length) return steps.every((step) => space % step > 0);
    return !does && ((!says && !answer) || cleared.includes(space));
  };
  const free: number[] = [];
  for (let space = 1; space < LONGEST_TRACK && (space < page.options.length || free.length < rows.length); space++)
    if (isFree(space)) free.push(space);
  if (free.length < rows.length) throw refusal('paste-too-many', { count: rows.length, room: free.length });

  const length = Math.max(page.options.length, (free.at(-1) ?? 0) + 1);
  const grown = length > page.options.length ? pageTextOf(withRaceValue(page, 'length', String(length))) : page;
  const changes = new Map<number, RowWords>(cleared.map((space) => [space, { says: '', answer: '' }]));
  for (const [index, words] of rows.entries()) {
    const space = free[Math.floor(((index + 0.5) * free.length) / rows.length)] as number;
    changes.set(space, { says: '', answer: '', ...words });
  }
  return withSpaces(grown as PageText, changes);
}
