/** The Design pane's fields, declared as options, and their values as a row's words. */
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { type Effect, type EffectKind, FINISH, writeEffect } from '../../../games/race/engine/effects.ts';
import { MOST, type TableKind } from '../../../games/race/engine/tables.ts';
import { kitOptions, ruleOptions } from '../../../games/race/options.ts';
import { type About, choice, integer, mustBe, type Option, type ValuesOf } from '../../../options/declare.ts';
import { printedWords } from '../../../print/options.ts';
import { message } from '../../../text/message.ts';
import type { RowWords, TextRow } from './page-text.ts';

function needed(about: About, most: number): Option<string> {
  const option = printedWords(about, most);
  return {
    ...option,
    parse: (text) => (text.trim() ? option.parse(text) : { complaint: message('must-be-given', {}) }),
  };
}

const players = printedWords({ label: 'How many can play', help: 'Such as 2 to 4.' }, 60);

export const ABOUT_FIELDS = {
  title: needed({ label: 'Title', help: '' }, 100),
  summary: printedWords({ label: 'In a sentence', help: 'This is printed at the top of the rules.' }, 500),
  designer: printedWords({ label: 'Made by', help: 'Your name, for the foot of each sheet.' }, 200),
  players: {
    ...players,
    parse: (text: string) => (/^\s*$|[1-9]/.test(text) ? players.parse(text) : mustBe('a number or a range', text)),
  },
  time: printedWords({ label: 'Playing time', help: 'Such as 10 minutes.' }, 60),
  age: printedWords({ label: 'Age', help: 'Such as 7 and up.' }, 60),
};

const { length, dice, finish, meeting } = ruleOptions;
export const RACE_FIELDS = { length, theme: kitOptions.theme, layout: kitOptions.layout, dice, finish, meeting };

const EFFECTS: Record<EffectKind | 'none', [label: string, help: string]> = {
  none: ['Nothing', ''],
  go: ['Ladder or snake', 'A ladder leads forward, and a snake leads back.'],
  forward: ['Forward', ''],
  back: ['Back', ''],
  roll: ['Roll again', 'The same player throws again.'],
  miss: ['Miss a turn', ''],
  card: ['Draw a card', 'The player does what the card does.'],
  again: ['Move again', 'The token goes on as far as it was thrown.'],
  wait: ['Wait', 'The token stays until another lands here and takes its place.'],
};

export const effectHelp = (kind: keyof typeof EFFECTS): string => EFFECTS[kind][1];

/** The field that holds an effect's amount. */
export const AMOUNTS: Partial<Record<string, 'to' | 'steps' | 'turns'>> = {
  go: 'to',
  forward: 'steps',
  back: 'steps',
  miss: 'turns',
};

/** For a space or a card. */
export function rowFields(kind: TableKind, trackLength: number) {
  const isCard = kind === 'cards';
  const kinds = Object.entries(EFFECTS).filter(([each]) => !isCard || !['wait', 'card'].includes(each));
  const choices = Object.fromEntries(kinds.map(([each, [label]]) => [each, isCard && each === 'go' ? 'Go to' : label]));
  const help = isCard
    ? 'A question, or something that happens.'
    : 'A name, a question or a dare. An emoji in front is its picture.';
  return {
    says: (isCard ? needed : printedWords)({ label: 'Words', help }, MOST.says[kind]),
    does: choice({ label: 'What happens', help: '', choices, default: 'none' }) as Option<keyof typeof EFFECTS>,
    to: integer({
      label: 'To space',
      help: `Start is 0, and Finish is ${trackLength}.`,
      min: 0,
      max: trackLength,
      default: 0,
    }),
    steps: integer({ label: 'How many spaces', help: '', min: 1, max: Math.min(trackLength, 30), default: 2 }),
    turns: integer({ label: 'How many turns', help: '', min: 1, max: 5, default: 1 }),
    answer: printedWords(
      { label: 'Answer', help: 'For a question. It is printed only on the answer sheet.' },
      MOST.answer,
    ),
    copies: integer({ label: 'Copies', help: 'How many of this card are in the deck.', min: 1, max: 20, default: 1 }),
  };
}

export type RowValues = ValuesOf<ReturnType<typeof rowFields>>;

/** Those that the row has. */
export function valuesOf(row: TextRow | null | undefined, trackLength: number): Partial<RowValues> {
  const { says = '', answer = '' } = row?.words ?? {};
  const { kind, amount = 0 } = row?.effect ?? {};
  const field = AMOUNTS[kind ?? ''];
  const given = field && { [field]: spaceOf(amount, trackLength) };
  // An effect that cannot be read leaves none chosen, so that choosing any mends it.
  const does = (kind ?? (row?.words.does ? '' : 'none')) as RowValues['does'];
  return { says, answer, does, copies: row?.copies || 1, ...given };
}

/** The cell that a field is written in. */
export function wordsOf(key: string, values: RowValues, trackLength: number): RowWords {
  if (key === 'says' || key === 'answer' || key === 'copies') return { [key]: String(values[key]) };
  if (values.does === 'none') return { does: '' };
  const field = AMOUNTS[values.does];
  const effect: Effect = { kind: values.does, amount: field ? values[field] : 0 };
  return {
    does: writeEffect(field === 'to' && effect.amount === trackLength ? { ...effect, amount: FINISH } : effect),
  };
}
