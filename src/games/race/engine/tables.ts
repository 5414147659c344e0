/** A page's Spaces and Cards tables, read into rows. */
import { charactersOf, printable } from '../../../drawing/measure.ts';
import { lostCharacters } from '../../../rulebook/check/characters.ts';
import { type Fault, fault } from '../../../rulebook/fault.ts';
import { type Block, flatten, plainText, type Row, type RulesPage, type TextRun } from '../../../rulebook/page.ts';
import { capitalised, listed, nearest, quoted } from '../../../text/wording.ts';
import type { CardRow, DeclaredRow, SpaceRow, TableColumn } from './declaration.ts';
import { type Effect, nearestEffect, plainWords, readEffect, spaceNamed, wholeNumber, writeEffect } from './effects.ts';

type Table = Extract<Block, { type: 'table' }>;
export type TableKind = 'spaces' | 'cards';

export const COLUMNS: Readonly<Record<TableKind, readonly TableColumn[]>> = {
  spaces: ['space', 'says', 'does', 'answer'],
  cards: ['copies', 'says', 'does', 'answer'],
};
/** The column that each table must have. */
const NEEDED = { spaces: 'space', cards: 'says' } as const;
export const MOST = {
  says: { spaces: 60, cards: 200 },
  answer: 100,
  cards: 200,
  rows: 1001,
  space: 9999,
  amount: 1000,
};

const EFFECTS = '"go to 14", "forward 3", "back 2", "move again", "roll again", "miss 1 turn", "wait" or "draw a card"';

const NO_EFFECT = /^(-*|–|—|none|nothing)$/i;

const textOf = (runs: readonly TextRun[] = []): string => printable(plainText(runs)).replace(/\s+/g, ' ').trim();

export function columnNamed(runs: readonly TextRun[]): TableColumn | undefined {
  const name = plainWords(textOf(runs)).replace(/:$/, '');
  return [...COLUMNS.spaces, ...COLUMNS.cards].find((column) => name === column || name === `${column}s`);
}

export function kindOfHeading(runs: readonly TextRun[]): TableKind | undefined {
  const name = /^(?:the |special )?(space|card)s?:?$/.exec(plainWords(textOf(runs)))?.[1];
  return name ? (name === 'space' ? 'spaces' : 'cards') : undefined;
}

/** Whatever its heading, a table is known by its columns. */
function kindOfTable({ head }: Table): TableKind | undefined {
  const columns = head.map(columnNamed);
  if (columns.includes('space')) return columns.filter(Boolean).length > 1 ? 'spaces' : undefined;
  return columns.includes('says') && columns.includes('copies') ? 'cards' : undefined;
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
  const names = COLUMNS[kind].map(capitalised);
  const columns: (TableColumn | null)[] = [];
  for (const [index, runs] of table.head.entries()) {
    const [column, at, typed] = [columnNamed(runs), runs[0]?.at ?? table.at, textOf(runs)];
    const known = column && COLUMNS[kind].includes(column);
    if (known && columns.includes(column)) {
      faults.push(fault('race-table', at, `The table has two ${capitalised(column)} columns.`, 'Join them into one.'));
    } else if (!known && (typed || table.rows.some(({ cells }) => textOf(cells[index])))) {
      const near = nearest(typed, names);
      const words = `${quoted(typed)} is not a column of the ${capitalised(kind)} table${near ? ` (did you mean ${near}?)` : ''}.`;
      const notes = /^(notes?|comments?)$/i.test(typed);
      if (!notes)
        faults.push(fault('race-table', at, words, `Call it ${listed(names)}; or Notes, if it is not to be printed.`));
    }
    columns.push(known && !columns.includes(column) ? column : null);
  }
  if (!columns.includes(NEEDED[kind]) && !faults.some(({ line }) => line === table.at.line)) {
    const needed = capitalised(NEEDED[kind]);
    faults.push(
      fault('race-table', table.at, `The table has no ${needed} column.`, `Head its first column "${needed}".`),
    );
  }
  return columns;
}

/** One row's cells by what they are for, and a way to find fault with one. */
interface Cells {
  text(column: TableColumn): string;
  refuse(column: TableColumn, words: string, fix: string, code?: Fault['code']): void;
}

function effectIn({ text, refuse }: Cells, kind: TableKind): Effect | null {
  const typed = text('does');
  if (NO_EFFECT.test(typed)) return null;
  const effect = readEffect(typed);
  const several = typed.split(/[,;.!&]|\b(?:and|then)\b/i).flatMap((clause) => readEffect(clause) ?? []);
  if (!effect && several.length > 1) {
    const fix = `Keep one, such as "${writeEffect(several[0] as Effect)}". A space that it leads to can have another.`;
    refuse('does', `${quoted(typed)} is ${several.length} effects, and a row has one.`, fix, 'race-effect');
  } else if (!effect) {
    const near = nearestEffect(typed);
    const words = `${quoted(typed)} is not an effect${near ? ` (did you mean "${near}"?)` : ''}.`;
    refuse('does', words, `Write one of ${EFFECTS}. Other words go under Says.`, 'race-effect');
  } else if (effect.amount > (effect.kind === 'go' ? MOST.space : MOST.amount)) {
    refuse('does', `The number in ${quoted(typed)} is too large.`, `Keep it to ${MOST.amount} or less.`, 'race-effect');
  } else if (kind === 'cards' && effect.kind === 'wait') {
    refuse(
      'does',
      'A card cannot make a token wait.',
      'Use "miss 1 turn", or "go to" a space that does.',
      'race-effect',
    );
  } else {
    if (kind === 'cards' && effect.kind === 'card') {
      refuse('does', 'This does nothing, since a throw draws one card at most.', 'Use "roll again".', 'race-no-effect');
    }
    return effect;
  }
  return null;
}

/** The orders that a row's words give, such as "Mud! Go back 2." */
export function effectsSaid(words: string): Effect[] {
  return words
    .split(/[.,!?:;]| - |—/)
    .flatMap((clause) => (/\p{L}/u.test(clause) && readEffect(clause.trim().replace(/^(so|and|then|now) /i, ''))) || [])
    .filter(({ kind }) => kind !== 'card' && kind !== 'wait');
}

/** A link and a count of spaces can be two ways to say one move. */
function mayBeSame(...effects: Effect[]): boolean {
  const kinds = effects.map(({ kind }) => kind);
  return kinds.includes('go') && (kinds.includes('forward') || kinds.includes('back'));
}

/** Players obey the words, and the playtest obeys the effect, so the two must agree. */
function checkWords({ text, refuse }: Cells, effect: Effect | null): void {
  const said = effectsSaid(text('says'));
  const [first] = said;
  if (!first || said.some(({ kind, amount }) => kind === effect?.kind && amount === effect.amount)) return;
  const words = `The words say "${writeEffect(first)}"`;
  if (NO_EFFECT.test(text('does'))) {
    refuse(
      'says',
      `${words}, but the row has no effect.`,
      `Write "${writeEffect(first)}" under Does.`,
      'race-no-effect',
    );
  } else if (effect && !mayBeSame(first, effect)) {
    const code = effect.kind === first.kind ? 'number-mismatch' : 'race-no-effect';
    refuse('says', `${words}, but the effect is "${writeEffect(effect)}".`, 'Make the two agree.', code);
  }
}

/** A space with no words is still a space, but a card with none is blank. */
function checkWordless({ text, refuse }: Cells, kind: TableKind): void {
  if (text('says')) return;
  if (text('answer')) {
    const isCard = kind === 'cards';
    const words = `This ${isCard ? 'card' : 'space'} has the answer ${quoted(text('answer'))}, but no question.`;
    const fix = `Write the question under Says${isCard ? '' : ', or remove the answer'}.`;
    refuse('answer', words, fix, isCard ? 'race-value' : 'race-no-question');
  } else if (kind === 'cards') refuse('says', 'This card has no words.', 'Write what it says under Says.');
}

function limited({ text, refuse }: Cells, column: 'says' | 'answer', most: number): string {
  const { length } = charactersOf(text(column));
  if (length <= most) return text(column);
  refuse(column, `This has ${length} characters, and there is room for ${most}.`, 'Shorten it.');
  return '';
}

/** Nothing, if an item is neither a space, a range nor an `every`. */
function spacesListed(items: readonly string[]): Pick<SpaceRow, 'named' | 'every'> | undefined {
  const [named, every]: [number[], number[]] = [[], []];
  for (const item of items) {
    const step = wholeNumber(/^every(.+)/.exec(item)?.[1] ?? '');
    const [from, to, extra] = item.split('-').map(spaceNamed);
    if (step) every.push(step);
    else if (from === undefined) return undefined;
    else if (!item.includes('-')) named.push(from);
    else if (to === undefined || extra !== undefined || from < 0 || from > to || to > MOST.space) return undefined;
    else for (let space = from; space <= to && named.length <= MOST.space; space++) named.push(space);
  }
  return { named: [...new Set(named)], every: [...new Set(every)] };
}

function spacesIn({ text, refuse }: Cells): Pick<SpaceRow, 'named' | 'every'> {
  const items = plainWords(text('space'))
    .replace(/ ?(?:-|\.{2,3}|\bto\b) ?/g, '-')
    .replace(/\b(?:spaces?|squares?)\b|(?<=\d)(?:st|nd|rd|th|\.0+)\b/g, '')
    .replace(/\bevery +/g, 'every')
    .split(/[ ,;&/]+|\band\b/)
    .filter(Boolean);
  const found = items.length > 0 && spacesListed(items);
  if (found) return found;
  const words = text('space') ? `${quoted(text('space'))} does not name a space.` : 'This row names no space.';
  refuse('space', words, 'Write a number, a list such as "5, 9, 14", a range such as "10-14", or "every 6".');
  return { named: [], every: [] };
}

function copiesIn({ text, refuse }: Cells): number {
  const copies = wholeNumber(plainWords(text('copies')).replace(/^[x×] ?| ?[x×]$/, '') || '1');
  if (!copies) refuse('copies', `${quoted(text('copies'))} is not a number of copies.`, 'Write a whole number from 1.');
  return copies ?? 0;
}

function readRow({ cells, at, when }: Row, columns: DeclaredRow['columns'], kind: TableKind, faults: Fault[]) {
  const places: DeclaredRow['cells'] = {};
  for (const [index, column] of columns.entries()) if (column && cells[index]?.[0]) places[column] = cells[index][0].at;
  const reader: Cells = {
    text: (column) => textOf(cells[columns.indexOf(column)]),
    refuse: (column, words, fix, code = 'race-value') => faults.push(fault(code, places[column] ?? at, words, fix)),
  };
  if (when) faults.push(fault('race-table', at, 'A row of the game cannot have a condition.', 'Remove the condition.'));
  const printed = cells.filter((_, index) => columns[index]).flat();
  faults.push(...lostCharacters(printed));
  for (const { picture, at: where } of printed) {
    if (picture)
      faults.push(
        fault('content-lost', where, 'A picture here is printed as its description.', 'Use an emoji, or words.'),
      );
  }
  const effect = effectIn(reader, kind);
  checkWords(reader, effect);
  checkWordless(reader, kind);
  const [says, answer] = [limited(reader, 'says', MOST.says[kind]), limited(reader, 'answer', MOST.answer)];
  return { row: { says, effect, answer, at, columns, cells: places }, reader };
}

/** Rows that Markdown took for prose would leave the board bare with no word said. */
function strayRowFaults(page: RulesPage): Fault[] {
  const rowLike = /\|.*\||\S\t+\S/;
  return blocksByKind(page).flatMap(({ block, kind }) => {
    const text = block.type === 'paragraph' ? plainText(block.runs) : block.type === 'code' ? block.text : '';
    if (!(kind ? rowLike : /\| *(says|does) *\|/i).test(text)) return [];
    const fix =
      'Begin with a row of column names, and then a row such as |---|---| with as many cells. Leave no blank line in it.';
    return fault('race-table', block.at, 'These lines are not read as a table.', fix);
  });
}

export function readTables(page: RulesPage): { spaces: SpaceRow[]; cards: CardRow[]; faults: Fault[] } {
  const [spaces, cards, faults]: [SpaceRow[], CardRow[], Fault[]] = [[], [], strayRowFaults(page)];
  let deck = 0;
  for (const [table, kind] of tablesIn(page) as Map<Table, TableKind>) {
    const columns = columnsOf(table, kind, faults);
    const filled = table.rows.filter(({ cells }) => cells.some((cell, index) => columns[index] && textOf(cell)));
    for (const each of columns.includes(NEEDED[kind]) ? filled : []) {
      const { row, reader } = readRow(each, columns, kind, faults);
      if (kind === 'spaces') spaces.push({ ...row, ...spacesIn(reader) });
      else {
        const copies = copiesIn(reader);
        cards.push({ ...row, copies });
        deck += copies;
      }
      if (deck > MOST.cards || cards.length > MOST.cards) {
        reader.refuse('copies', `A deck has at most ${MOST.cards} cards, and this row makes ${deck}.`, 'Remove some.');
        return { spaces, cards: [], faults };
      }
      if (spaces.length > MOST.rows) {
        faults.push(
          fault('race-value', row.at, 'The Spaces table has more rows than any track has spaces.', 'Remove some.'),
        );
        return { spaces: [], cards, faults };
      }
    }
  }
  return { spaces, cards, faults };
}
