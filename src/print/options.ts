/** The options that every kit has. */

import { charactersOf, missingGlyph } from '../drawing/measure.ts';
import {
  type About,
  about,
  automatic,
  type Complaint,
  choice,
  complain,
  integer,
  labelled,
  length,
  mustBe,
  type Option,
  type Parsed,
  toggle,
  type ValuesOf,
} from '../options/declare.ts';
import { message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { namesIn, namesText, tidy } from './names.ts';
import { paperOption } from './paper.ts';

const TITLE_LIMIT = 60;
const NAME_LIMIT = 40;
const MOST_PEOPLE = 200;
/** In a tournament. All may play all up to 45 players, in as many rounds. */
export const MOST_GAMES = 1000;
const MOST_ROUNDS = 45;
/** A class. */
export const USUAL_GROUP = 30;

function unprintable(text: string): { complaint: Complaint } | undefined {
  const missing = missingGlyph(text);
  if (!missing) return undefined;
  return complain('options.not-in-fonts', { character: missing });
}

/** Words of up to `most` characters, all of which the fonts can set. */
export function printedWords(words: About, most: number): Option<string> {
  return {
    ...words,
    default: '',
    allowed: message('options.allowed.characters', { most }),
    control: { kind: 'text', suggestions: [] },
    format: String,
    parse(typed): Parsed<string> {
      const value = tidy(typed);
      const { length } = charactersOf(value);
      if (length > most) return complain('options.too-long', { most, length });
      return unprintable(value) ?? { value };
    },
  };
}

const titleOption: Option<string> = {
  ...printedWords(about('print-options.title'), TITLE_LIMIT),
  automatic: message('print-options.title.automatic'),
};

const namesOption: Option<readonly string[]> = {
  ...about('print-options.names'),
  default: [],
  automatic: message('print-options.names.automatic'),
  allowed: message('print-options.names.allowed', { names: MOST_PEOPLE, most: NAME_LIMIT }),
  control: { kind: 'text', suggestions: [], lines: true },
  format: namesText,
  parse(typed): Parsed<readonly string[]> {
    const value = namesIn(typed);
    if (value.length > MOST_PEOPLE)
      return complain('options.too-many-names', { most: MOST_PEOPLE, count: value.length });
    const long = value.find((name) => charactersOf(name).length > NAME_LIMIT);
    if (long) return complain('options.name-too-long', { most: NAME_LIMIT, name: quoted(long) });
    return unprintable(value.join('')) ?? { value };
  },
};

const ROUNDS_ALLOWED = message('print-options.tournament.allowed', { most: MOST_ROUNDS });
const rounds = integer({ ...about('print-options.tournament'), min: 1, max: MOST_ROUNDS, default: 1 });

const tournamentOption: Option<number | 'all'> = {
  ...rounds,
  allowed: ROUNDS_ALLOWED,
  control: {
    kind: 'text',
    suggestions: [
      { value: 'all', label: message('print-options.tournament.all') },
      ...[3, 4, 5, 6].map((count) => ({
        value: String(count),
        label: message('print-options.tournament.rounds', { count }),
      })),
    ],
  },
  format: String,
  parse(typed): Parsed<number | 'all'> {
    if (typed.trim().toLowerCase() === 'all') return { value: 'all' };
    const parsed = rounds.parse(typed);
    return 'value' in parsed ? parsed : mustBe(ROUNDS_ALLOWED, typed, ['all']);
  },
};

export const printOptions = {
  kit: choice({
    ...about('print-options.kit'),
    choices: labelled('print-options.kit', ['one-sheet', 'full']),
    aliases: { onesheet: 'one-sheet', 'one sheet': 'one-sheet', one_sheet: 'one-sheet', '1-sheet': 'one-sheet' },
    default: 'full',
    common: true,
  }),
  group: automatic(
    message('print-options.group.automatic'),
    integer({
      ...about('print-options.group'),
      min: 2,
      max: MOST_PEOPLE,
      default: USUAL_GROUP,
      common: true,
    }),
  ),
  tournament: automatic(message('print-options.tournament.automatic'), tournamentOption),
  paper: paperOption,
  margin: automatic(
    message('print-options.margin.automatic'),
    length({ ...about('print-options.margin'), min: 0, max: 100, default: 0 }),
  ),
  ink: choice({
    ...about('print-options.ink'),
    choices: labelled('print-options.ink', ['colour', 'grey', 'saver']),
    aliases: { color: 'colour', gray: 'grey', greyscale: 'grey', grayscale: 'grey' },
    default: 'colour',
    common: true,
  }),
  largePrint: toggle({ ...about('print-options.large-print') }),
  rulings: toggle({ ...about('print-options.rulings') }),
  shop: toggle({ ...about('print-options.shop') }),
  copies: integer({ ...about('print-options.copies'), min: 1, max: 100, default: 1 }),
  title: titleOption,
  names: namesOption,
};

export type PrintOptions = ValuesOf<typeof printOptions>;
