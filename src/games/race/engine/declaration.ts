/** What a race page declares, as plain data, and the race that it makes under a set of options. */

import type { Place } from '../../../rulebook/page.ts';
import { listed } from '../../../text/wording.ts';
import { type Dice, diceOf, type Options, type RuleOptions } from '../options.ts';
import { type Effect, type EffectKind, FINISH } from './effects.ts';

export type TableColumn = 'space' | 'copies' | 'says' | 'does' | 'answer';

/** A row of the Spaces or the Cards table. */
export interface DeclaredRow {
  says: string;
  effect: Effect | null;
  answer: string;
  at: Place;
  /** What each of its cells is for, from the left. */
  columns: (TableColumn | null)[];
  /** Where each cell's text begins. An empty cell has none. */
  cells: Partial<Record<TableColumn, Place>>;
}

export interface SpaceRow extends DeclaredRow {
  /** The spaces that it names outright, and the steps of any `every`. */
  named: number[];
  every: number[];
}

export interface CardRow extends DeclaredRow {
  copies: number;
}

/** A throw that goes straight to a space when it is made from Start. */
export interface Opener {
  /** The lowest first. */
  faces: number[];
  space: number;
  at: Place;
}

export interface Declaration {
  /** The folder of the code that makes a game of it. */
  kind: 'race';
  id: string;
  title: string;
  /** "Game by Ada Lee, 2024", or nothing. */
  credit: string;
  /** The page's own values, which the options start from, and where it gives each. */
  options: Options;
  places: Partial<Record<keyof Options | 'time', Place>> & { race: Place };
  /** How many may play, and how many minutes a game should take, where the page says. */
  players: [least: number, most: number] | null;
  minutes: readonly [least: number, most: number] | null;
  /** Whether the designer has written how to play, and so has the say on what a question calls for. */
  explained: boolean;
  openers: Opener[];
  spaces: SpaceRow[];
  cards: CardRow[];
}

export interface Race extends Omit<RuleOptions, 'dice'> {
  declaration: Declaration;
  dice: Dice;
  /** By space, from Start to Finish: the row that gives it its words and effect, and that effect. */
  rows: (SpaceRow | null)[];
  effects: (Effect | null)[];
  /** By row of the Cards table. */
  cards: (Effect | null)[];
  /** Those that these dice can throw. */
  openers: Opener[];
}

export function spaceOf(named: number, length: number): number {
  return named === FINISH ? length : named;
}

export function canThrow({ count, sides }: Dice, faces: readonly number[]): boolean {
  return faces.length === count && faces.every((face) => face >= 1 && face <= sides);
}

/** Where two `every` rows meet, the one with the longer step has the space, since it has fewer others. */
export function rowsOf<Row extends SpaceRow>({ spaces }: { spaces: Row[] }, length: number): (Row | null)[] {
  const rows = new Array<Row | null>(length + 1).fill(null);
  const steps = spaces.flatMap((row) => row.every.map((step) => ({ row, step }))).sort((a, b) => a.step - b.step);
  for (const { row, step } of steps) for (let space = step; space < length; space += step) rows[space] = row;
  for (const row of spaces) for (const named of row.named) if (named <= length) rows[spaceOf(named, length)] = row;
  return rows;
}

/** It may have faults, which `proofOf` finds. */
export function raceOf(declaration: Declaration, { length, players, dice, finish, meeting }: RuleOptions): Race {
  const rows = rowsOf(declaration, length);
  const effectOf = (row: DeclaredRow | null): Effect | null =>
    row?.effect ? { kind: row.effect.kind, amount: spaceOf(row.effect.amount, length) } : null;
  return {
    declaration,
    length,
    players,
    dice: diceOf(dice),
    finish,
    meeting,
    rows,
    effects: rows.map(effectOf),
    cards: declaration.cards.map(effectOf),
    openers: declaration.openers
      .filter(({ faces }) => canThrow(diceOf(dice), faces))
      .map((opener) => ({ ...opener, space: spaceOf(opener.space, length) })),
  };
}

export function deckSize({ cards }: Pick<Declaration, 'cards'>): number {
  return cards.reduce((total, { copies }) => total + copies, 0);
}

/** Whether any space has one of these effects. */
export function hasEffect({ effects }: Race, ...kinds: EffectKind[]): boolean {
  return effects.some((effect) => effect && kinds.includes(effect.kind));
}

export function hasQuestions({ spaces, cards }: Declaration): boolean {
  return [...spaces, ...cards].some(({ answer }) => answer !== '');
}

/** "Start", "space 4", "Finish" */
export function spaceName({ length }: Pick<Race, 'length'>, space: number): string {
  return space === 0 ? 'Start' : space === length ? 'Finish' : `space ${space}`;
}

const MOST_NAMED = 8;

/** "space 4", "spaces 4, 9 and 12" */
export function spacesInWords(spaces: readonly number[], most = MOST_NAMED): string {
  const more = spaces.length > most + 1 ? [`${spaces.length - most} more`] : [];
  const named = (more.length > 0 ? spaces.slice(0, most) : spaces).map(String);
  return `${spaces.length > 1 ? 'spaces' : 'space'} ${listed([...named, ...more], 'and')}`;
}
