/** Questions pasted from a spreadsheet, and the spaces or cards that they fill. */

import { doesFor } from '../../../games/race/engine/allowed.ts';
import { deckSize } from '../../../games/race/engine/declaration.ts';
import { has } from '../../../games/race/engine/effects.ts';
import { readDoes, writeDoes } from '../../../games/race/engine/spelling.ts';
import { MOST } from '../../../games/race/engine/tables.ts';
import { ruleOptions } from '../../../games/race/options.ts';
import { illustrationOf } from '../../../rulebook/cells.ts';
import { TOP } from '../../../rulebook/fault.ts';
import { ends, rangeOf } from '../../../rulebook/numbers.ts';
import { type Message, message, refusal } from '../../../text/message.ts';
import { withRaceValue } from '../design/front-matter.ts';
import { headingIn, type PastedRow, rowsTaken, type TableReading } from '../paste/cells.ts';
import { problemWith } from '../words/problem.ts';
import { COPIES } from './fields.ts';
import { cardSpaces } from './mends.ts';
import { type FilledKind, type PageText, pageTextOf, type RowWords } from './page-text.ts';
import { withRows } from './rows.ts';
import { withSpaces } from './spaces.ts';

const [, LONGEST_TRACK] = ends(rangeOf(ruleOptions.length));

export type PastedUse = 'says' | 'answer' | 'does' | 'picture' | 'copies';

export const PASTED_USES: Readonly<Record<FilledKind, readonly PastedUse[]>> = {
  spaces: ['says', 'answer', 'does', 'picture'],
  cards: ['says', 'answer', 'does', 'picture', 'copies'],
};

const HEADINGS: Readonly<Record<PastedUse, RegExp>> = {
  says: /^(questions?|says|words?|text|prompts?|problems?|clues?|tasks?|sums?)$/,
  answer: /^(correct )?(answers?|solutions?)$/,
  does: /^(does|effects?|actions?|what happens)$/,
  picture: /^(picture|image|photo|emoji)s?$/,
  copies: /^(copies|quantity|qty)$/,
};

function useNamed(cell: string, kind: FilledKind): PastedUse | undefined {
  return PASTED_USES[kind].find((use) => HEADINGS[use].test(cell.toLowerCase().replace(/:$/, '')));
}

/** "Sum" or "Problem" may be a question, so it takes "Question" itself, or the name of another column. */
function isHeading(cells: readonly string[], kind: FilledKind): boolean {
  const isOther = (cell: string): boolean => (useNamed(cell, kind) ?? 'says') !== 'says';
  return cells.some((cell) => /^questions?:?$/i.test(cell)) || cells.slice(1).some(isOther);
}

/** "1.", "2.", "3." before the questions. Numbers that begin past 1 need a question and an answer after them. */
function isNumbering([first = [], ...later]: readonly string[][]): boolean {
  const start = later.length > 1 ? Number.parseInt(first[0] ?? '', 10) : 1;
  return (
    first.length > 1 &&
    later.flat().some((cell) => /\D/.test(cell)) &&
    first.every((cell, at) => cell.replace(/[.)]$/, '') === String(start + at))
  );
}

/** A first offer, for the user to correct: the columns as they are headed, or else words, answers and effects. */
export function readingOf(rows: readonly PastedRow[], kind: FilledKind): TableReading<PastedUse> {
  const heading = headingIn(rows, (cells) => isHeading(cells, kind));
  const { head, body } = rowsTaken(rows, heading);
  const columns = (rows[0]?.cells ?? []).map((_, column) => body.map(({ cells }) => cells[column] ?? ''));
  const named = columns.map((_, column) => useNamed(head?.cells[column] ?? '', kind));
  const uses = named.map((use, column) => (named.indexOf(use) === column ? use : undefined));
  for (const [column, cells] of columns.entries()) {
    const filled = cells.filter(Boolean);
    if (named[column] || filled.length === 0 || (column === 0 && isNumbering(columns))) continue;
    const acts = filled.every((cell) => /\p{L}/u.test(cell) && readDoes(cell));
    const areEmoji = columns.length > 1 && filled.every((cell) => illustrationOf(cell, TOP)?.text === cell);
    const isNotes = /^(notes?|comments?)$/i.test(head?.cells[column] ?? '');
    const wanted: PastedUse[] = isNotes
      ? []
      : [...(areEmoji ? (['picture'] as const) : []), 'says', acts ? 'does' : 'answer'];
    uses[column] = wanted.find((use) => !uses.includes(use));
  }
  return { ...heading, uses };
}

function cellFor(use: PastedUse, typed: string, kind: FilledKind): { cell: string } | { problem: Message } {
  if (use === 'does') {
    const does = doesFor(typed, kind, '', TOP);
    return 'code' in does ? { problem: message('design.paste.no-effect', { typed }) } : { cell: writeDoes(does) };
  }
  if (use === 'picture')
    return illustrationOf(typed, TOP) ? { cell: typed } : { problem: message('design.paste.no-picture', { typed }) };
  if (use === 'copies') {
    const parsed = COPIES.parse(typed);
    return 'value' in parsed
      ? { cell: String(parsed.value) }
      : { problem: message('design.paste.no-copies', { typed }) };
  }
  const problem = problemWith(typed, use === 'says' ? MOST.says[kind] : MOST.answer);
  return problem ? { problem } : { cell: typed };
}

export type TakenRows = { rows: RowWords[] } | { problem: Message; faulty?: { row: number; use: PastedUse } };

/** The words of each row that is taken, or what is wrong with the first that cannot be. */
export function takenRows(all: readonly PastedRow[], reading: TableReading<PastedUse>, kind: FilledKind): TakenRows {
  const { body } = rowsTaken(all, reading);
  if (body.length > 0 && !reading.uses.some((use) => use === 'says' || use === 'picture'))
    return { problem: message('design.paste.no-words-column') };
  const rows: RowWords[] = [];
  for (const { number: row, cells } of body) {
    const wrong = (use: PastedUse, problem: Message): TakenRows => ({
      problem: message('design.paste.in-row', { row, problem }),
      faulty: { row, use },
    });
    const words: RowWords = {};
    for (const [column, use] of reading.uses.entries()) {
      if (!use || !cells[column]) continue;
      const read = cellFor(use, cells[column], kind);
      if ('problem' in read) return wrong(use, read.problem);
      words[use] = read.cell;
    }
    if (!words.says && !words.picture && (kind === 'cards' || words.answer || !words.does))
      return wrong('says', message('design.paste.no-words'));
    rows.push(words);
  }
  return { rows };
}

/** `replacing` takes the place of the cards that are there. A first deck brings spaces that draw from it. */
export function withPastedCards(page: PageText, rows: readonly RowWords[], replacing: boolean): string {
  const kept = replacing ? 0 : deckSize(page);
  const count = rows.reduce((total, { copies = '1' }) => total + Number(copies), 0);
  if (kept + count > MOST.cards) throw refusal('design.paste.too-many', { count, room: MOST.cards - kept });
  const changed = new Map(replacing ? page.cards.map((row) => [row, undefined]) : []);
  const cards = rows.map((words) => ({ kind: 'cards' as const, words }));
  const isDrawn = page.spaces.some(({ does }) => has(does, 'card'));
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
    const { says, picture, does, answer } = page.bySpace[space]?.words ?? {};
    if (space >= page.options.length) return steps.every((step) => space % step > 0);
    return !does && ((!says && !picture && !answer) || cleared.includes(space));
  };
  const free: number[] = [];
  for (let space = 1; space < LONGEST_TRACK && (space < page.options.length || free.length < rows.length); space++)
    if (isFree(space)) free.push(space);
  if (free.length < rows.length) throw refusal('design.paste.too-many', { count: rows.length, room: free.length });

  const length = Math.max(page.options.length, (free.at(-1) ?? 0) + 1);
  const grown = length > page.options.length ? pageTextOf(withRaceValue(page, 'length', String(length))) : page;
  const changes = new Map<number, RowWords>(cleared.map((space) => [space, { says: '', picture: '', answer: '' }]));
  for (const [index, words] of rows.entries()) {
    const space = free[Math.floor(((index + 0.5) * free.length) / rows.length)] as number;
    changes.set(space, { says: '', picture: '', answer: '', ...words });
  }
  return withSpaces(grown as PageText, changes);
}
