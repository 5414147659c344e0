/** What a race page declares, as plain data, and the race that it makes under a set of options. */

import { type PictureUse, type Place, plainText, type TextRun } from '../../../rulebook/page.ts';
import type { PageDeclaration } from '../../game.ts';
import { type ChaserOptions, type Dice, diceOf, type Options, type RuleOptions } from '../options.ts';
import { type Does, type Effect, type EffectKind, FINISH, has, movesRival } from './effects.ts';
import { readDoes, writeDoes } from './spelling.ts';

export type TableColumn = 'space' | 'throw' | 'copies' | 'picture' | 'says' | 'does' | 'answer';

/** An emoji, which is its text, or a picture, which its text describes. */
export type PictureRun = TextRun;

/** A row of the Spaces, Throws or Cards table. */
export interface DeclaredRow {
  /** Its words, without its picture. */
  says: TextRun[];
  picture: PictureRun | null;
  does: Does;
  /** The Does cell as typed, less anything struck out. */
  typed: string;
  answer: TextRun[];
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

export interface ThrowRow extends DeclaredRow {
  totals: number[];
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

export interface Chaser extends ChaserOptions {
  /** As on its standee, or nothing. */
  name: string;
  /** As in the middle of a sentence: "the Kraken". */
  called: string;
  picture: PictureRun | null;
  /** What a player who is out does on each turn. With nothing, they have no turns. */
  outDoes: Does;
  places: Partial<Record<keyof ChaserOptions | 'then', Place>> & { chaser: Place };
}

export interface PlayerToken {
  name: string;
  picture: PictureRun | null;
}

export interface Declaration extends PageDeclaration {
  kind: 'race';
  /** Behind the whole board. */
  background: PictureRun | null;
  /** The players' own names and pictures, from the first seat on. */
  tokens: PlayerToken[];
  /** The page's own values, which the options start from, and where it gives each. */
  options: Options;
  places: Partial<Record<keyof Options | 'time', Place>> & { race: Place };
  /** How many minutes a game should take, where the page says. */
  minutes: readonly [least: number, most: number] | null;
  /** Whether the designer has written how to play, and so has the say on what a question calls for. */
  explained: boolean;
  openers: Opener[];
  chaser: Chaser | null;
  spaces: SpaceRow[];
  throws: ThrowRow[];
  cards: CardRow[];
}

export function isRace(declaration: PageDeclaration | undefined): declaration is Declaration {
  return declaration?.kind === 'race';
}

export interface Race extends Omit<RuleOptions, 'dice' | 'wrong' | 'right'> {
  declaration: Declaration;
  dice: Dice;
  chaser: Chaser | null;
  /** The lowest space: the end of the chaser's lane, or else Start. */
  first: number;
  /** What a wrong answer costs, and the percentage of answers that are right in a simulated game. */
  wrong: 'retry' | 'return' | Does;
  right: number;
  /** By space, from Start to Finish: the row that gives it its words, and what it does. */
  rows: (SpaceRow | null)[];
  does: Does[];
  /** By total: what a row of the Throws table does in place of the move. */
  throws: (Does | null)[];
  /** By row of the Cards table. */
  cards: Does[];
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
export function rowsBySpace<Row extends SpaceRow>({ spaces }: { spaces: Row[] }, length: number): (Row | null)[] {
  const rows = new Array<Row | null>(length + 1).fill(null);
  const steps = spaces.flatMap((row) => row.every.map((step) => ({ row, step }))).sort((a, b) => a.step - b.step);
  for (const { row, step } of steps) for (let space = step; space < length; space += step) rows[space] = row;
  for (const row of spaces) for (const named of row.named) if (named <= length) rows[spaceOf(named, length)] = row;
  return rows;
}

/** With a number in place of Finish. */
export function doesOn(length: number, does: Does): Does {
  return does.map((effects) => effects.map(({ kind, amount }) => ({ kind, amount: spaceOf(amount, length) })));
}

/** The percentage of answers that a playtest takes to be right, where a wrong one costs something. */
export const USUALLY_RIGHT = 75;

/** It may have faults, which `proofOf` finds. */
export function raceOf(declaration: Declaration, options: RuleOptions): Race {
  const { length, players, finish, meeting, wrong, right } = { ...declaration.options, ...options };
  const [{ chaser }, dice] = [declaration, diceOf(options.dice)];
  const rows = rowsBySpace(declaration, length);
  const doesOf = (row: DeclaredRow | null): Does => doesOn(length, row?.does ?? []);
  return {
    declaration,
    length,
    players,
    dice,
    finish,
    meeting,
    chaser,
    first: Math.min(0, chaser?.start ?? 0),
    wrong: wrong === 'retry' || wrong === 'return' ? wrong : doesOn(length, readDoes(wrong) ?? []),
    right: right ?? (wrong === 'retry' ? 100 : USUALLY_RIGHT),
    rows,
    does: rows.map(doesOf),
    throws: Array.from({ length: dice.count * dice.sides + 1 }, (_, total) => {
      const row = declaration.throws.find(({ totals }) => totals.includes(total));
      return row ? doesOf(row) : null;
    }),
    cards: declaration.cards.map(doesOf),
    openers: declaration.openers
      .filter(({ faces }) => canThrow(dice, faces))
      .map((opener) => ({ ...opener, space: spaceOf(opener.space, length) })),
  };
}

export function rowsIn({ spaces, throws, cards }: Pick<Declaration, 'spaces' | 'throws' | 'cards'>): DeclaredRow[] {
  return [...spaces, ...throws, ...cards];
}

/** Every cell that can act in a game: of spaces, throws and cards, for a wrong answer and for a player who is out. */
export function everyDoes({ does, throws, cards, wrong, chaser }: Race): Does[] {
  const all = [...does, ...throws, ...cards, typeof wrong === 'string' ? null : wrong, chaser?.outDoes];
  return all.filter((each): each is Does => !!each?.length);
}

/** Whether anything in the game has one of these effects. */
export function hasEffect(race: Race, ...kinds: EffectKind[]): boolean {
  return everyDoes(race).some((does) => has(does, ...kinds));
}

/** Whether a player ever has something to decide. */
export function hasChoices(race: Race): boolean {
  return everyDoes(race).some((does) => does.length > 1 || does.flat().some(movesRival));
}

/** Once a rival has been picked, it no longer matters that it had to be the leader. */
export function aimed(effects: readonly Effect[]): Effect[] {
  const first = effects.find(movesRival);
  return effects.map((effect) =>
    effect === first ? { ...effect, kind: effect.kind.replace('leader', 'rival') as EffectKind } : effect,
  );
}

/** All that a player can ever be asked to choose, by its spelling. A choice's move holds its place here. */
export function choicesOf(race: Race): Map<string, readonly Effect[]> {
  const cells = everyDoes(race);
  const offered = cells.filter((does) => does.length > 1 || does === race.chaser?.outDoes).flat();
  const onRivals = cells.flat(2).flatMap((effect) => (movesRival(effect) ? [[effect]] : []));
  return new Map([...offered, ...onRivals].map(aimed).map((effects) => [writeDoes([effects]), effects]));
}

export function deckSize({ cards }: Pick<Declaration, 'cards'>): number {
  return cards.reduce((total, { copies }) => total + copies, 0);
}

/** A row's picture and its words, as one line. */
export function askedIn({ picture, says }: DeclaredRow): TextRun[] {
  return picture ? [picture, ...(says.length > 0 ? [{ text: ' ', at: picture.at }] : []), ...says] : says;
}

/** Words that ask or tell a player something, as against a name such as "The old mill". */
const PROMPT = /\?|\S+ \S+[.…]$|^(?!(?:the|an?) )\S+ \S+ \S+/i;

/** Whether a row gives a player something to say or do, with no answer to check. */
export function isPrompt(row: DeclaredRow | null | undefined): boolean {
  return !!row && row.does.length === 0 && row.answer.length === 0 && PROMPT.test(plainText(row.says));
}

/** The share of spaces that set a player talking, outright or by a card. */
export function talkingShare({ rows, does, length, declaration }: Race): number {
  const ofDeck = deckSize({ cards: declaration.cards.filter(isPrompt) }) / (deckSize(declaration) || 1);
  const shares = rows.map((row, space) => (isPrompt(row) ? 1 : has(does[space] ?? [], 'card') ? ofDeck : 0));
  return shares.slice(1, length).reduce((sum, share) => sum + share, 0) / (length - 1);
}

export const isQuestion = (row: DeclaredRow | null | undefined): boolean => !!row && row.answer.length > 0;

export function hasQuestions({ spaces, cards }: Pick<Declaration, 'spaces' | 'cards'>): boolean {
  return [...spaces, ...cards].some(isQuestion);
}

/** Whether a picture is the whole of some question, as in a game of vocabulary. */
export function asksByPicture({ spaces, cards }: Pick<Declaration, 'spaces' | 'cards'>): boolean {
  return [...spaces, ...cards].some((row) => isQuestion(row) && !!row.picture && row.says.length === 0);
}

/** Every picture of the game, each with its place on the page. */
export function picturesOf(declaration: Declaration): (TextRun & { picture: PictureUse })[] {
  const { picture, background, tokens, chaser } = declaration;
  const ofRows = rowsIn(declaration).flatMap((row) => [row.picture, ...row.says, ...row.answer]);
  const runs = [picture, background, chaser?.picture, ...tokens.map((token) => token.picture), ...ofRows];
  return runs.filter((run): run is TextRun & { picture: PictureUse } => !!run?.picture);
}
