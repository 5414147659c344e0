/** The Design pane's fields, declared as options, and their values as a row's words. */
import { spaceOf } from '../../../games/race/engine/declaration.ts';
import { type Effect, FINISH, soleEffect } from '../../../games/race/engine/effects.ts';
import { writeEffect } from '../../../games/race/engine/spelling.ts';
import { MOST, type TableKind } from '../../../games/race/engine/tables.ts';
import { kitOptions, ruleOptions } from '../../../games/race/options.ts';
import { about, choice, complain, integer, type Option, type Parsed, type ValuesOf } from '../../../options/declare.ts';
import { printedWords } from '../../../print/options.ts';
import { faultyItem } from '../../../rulebook/parse/front-schema.ts';
import type { RowWords, TextRow } from './page-text.ts';

/** A text of the front matter, which may be left empty. */
function frontField(key: 'summary' | 'designer' | 'year' | 'source' | 'players' | 'time' | 'age', most: number) {
  const option = printedWords(about(`design.about.${key}`), most);
  const parse = (text: string): Parsed<string> => {
    const parsed = option.parse(text);
    const isFaulty = 'value' in parsed && parsed.value && faultyItem(key, parsed.value) !== undefined;
    return isFaulty ? complain('design.about.unread', { help: option.help }) : parsed;
  };
  return { ...option, parse };
}

const title = printedWords(about('design.about.title'), 100);

export const ABOUT_FIELDS = {
  title: { ...title, parse: (text: string) => (text.trim() ? title.parse(text) : complain('options.must-be-given')) },
  summary: frontField('summary', 500),
  designer: frontField('designer', 200),
  year: frontField('year', 40),
  source: frontField('source', 500),
  players: frontField('players', 60),
  time: frontField('time', 60),
  age: frontField('age', 60),
};

const { length, dice, finish, meeting } = ruleOptions;
export const RACE_FIELDS = { length, theme: kitOptions.theme, layout: kitOptions.layout, dice, finish, meeting };

const EFFECTS = {
  none: ['Nothing', ''],
  go: ['Ladder or snake', 'A ladder leads forward, and a snake leads back.'],
  forward: ['Forward', ''],
  back: ['Back', ''],
  start: ['Back to Start', ''],
  roll: ['Throw again', 'The same player throws again.'],
  miss: ['Miss a turn', ''],
  card: ['Draw a card', 'The player does what the card does.'],
  again: ['Move again', 'The token goes on as far as it was thrown.'],
  wait: ['Wait', 'The token stays until another lands here and takes its place.'],
} as const;

export const effectHelp = (kind: keyof typeof EFFECTS): string => EFFECTS[kind][1];

/** The field that holds an effect's amount. */
export const AMOUNTS: Partial<Record<string, 'to' | 'steps' | 'turns'>> = {
  go: 'to',
  forward: 'steps',
  back: 'steps',
  miss: 'turns',
};

export const COPIES = integer({
  label: 'Copies',
  help: 'How many of this card are in the deck.',
  min: 1,
  max: MOST.cards,
  default: 1,
});

/** For a space or a card. */
export function rowFields(kind: TableKind, trackLength: number) {
  const isCard = kind === 'cards';
  const kinds = Object.entries(EFFECTS).filter(([each]) => !isCard || !['wait', 'card'].includes(each));
  const choices = Object.fromEntries(kinds.map(([each, [label]]) => [each, isCard && each === 'go' ? 'Go to' : label]));
  return {
    does: choice({ label: 'What happens', help: '', choices, default: 'none' }) as Option<keyof typeof EFFECTS>,
    to: integer({
      label: 'To space',
      help: `Finish is ${trackLength}.`,
      min: 1,
      max: trackLength,
      default: 1,
    }),
    steps: integer({ label: 'How many spaces', help: '', min: 1, max: Math.min(trackLength, 30), default: 2 }),
    turns: integer({ label: 'How many turns', help: '', min: 1, max: 5, default: 1 }),
    copies: COPIES,
  };
}

export type RowValues = ValuesOf<ReturnType<typeof rowFields>>;

/** Those that the row has. */
export function valuesOf(row: TextRow | null | undefined, trackLength: number): Partial<RowValues> {
  const { kind, amount = 0 } = soleEffect(row?.does ?? []) ?? {};
  const field = AMOUNTS[kind ?? ''];
  const given = field && amount !== 0 && { [field]: spaceOf(amount, trackLength) };
  // An effect that cannot be read leaves none chosen, so that choosing any mends it.
  const does = (
    kind === 'go' && amount === 0 ? 'start' : (kind ?? (row?.words.does ? '' : 'none'))
  ) as RowValues['does'];
  return { does, copies: row?.copies || 1, ...given };
}

/** The cell that a field is written in. */
export function wordsOf(key: string, values: RowValues, trackLength: number): RowWords {
  if (key === 'copies') return { copies: String(values.copies) };
  if (values.does === 'none') return { does: '' };
  if (values.does === 'start') return { does: writeEffect({ kind: 'go', amount: 0 }) };
  const field = AMOUNTS[values.does];
  const effect: Effect = { kind: values.does, amount: field ? values[field] : 0 };
  return {
    does: writeEffect(field === 'to' && effect.amount === trackLength ? { ...effect, amount: FINISH } : effect),
  };
}
