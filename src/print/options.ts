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
  type Option,
  type Parsed,
  toggle,
  type ValuesOf,
} from '../options/declare.ts';
import { message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { paperOption } from './paper.ts';

const TITLE_LIMIT = 60;
const NAME_LIMIT = 24;
const MOST_NAMES = 8;
/** A class. */
export const USUAL_GROUP = 30;

/** Accents joined to their letters, and without the invisible marks and odd spaces that come with pasted text. */
function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]|\ufe0e|\u200d(?!\p{Extended_Pictographic})/gu, '')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();
}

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
  allowed: message('print-options.names.allowed', { names: MOST_NAMES, most: NAME_LIMIT }),
  control: { kind: 'text', suggestions: [] },
  format: (names) => names.join(','),
  parse(typed): Parsed<readonly string[]> {
    // A blank between two names leaves that seat unnamed; blanks at the end mean nothing.
    const all = typed.split(/\r\n|[,;\t\r\n，、]/).map(tidy);
    const value = all.slice(0, all.findLastIndex(Boolean) + 1);
    if (value.length > MOST_NAMES) return complain('options.too-many-names', { most: MOST_NAMES, count: value.length });
    const long = value.find((name) => charactersOf(name).length > NAME_LIMIT);
    if (long) return complain('options.name-too-long', { most: NAME_LIMIT, name: quoted(long) });
    return unprintable(value.join('')) ?? { value };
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
      max: 200,
      default: USUAL_GROUP,
      common: true,
    }),
  ),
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
