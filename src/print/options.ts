/** The options that every kit has. */

import { charactersOf, missingGlyph } from '../drawing/measure.ts';
import {
  type About,
  automatic,
  choice,
  integer,
  length,
  type Option,
  type Parsed,
  toggle,
  type ValuesOf,
} from '../options/declare.ts';
import { type Message, message } from '../text/message.ts';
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

function unprintable(text: string): { complaint: Message } | undefined {
  const missing = missingGlyph(text);
  if (!missing) return undefined;
  return { complaint: message('not-in-fonts', { character: missing }) };
}

/** Words of up to `most` characters, all of which the fonts can set. */
export function printedWords(about: About, most: number): Option<string> {
  return {
    ...about,
    default: '',
    allowed: `up to ${most} characters`,
    control: { kind: 'text', suggestions: [] },
    format: String,
    parse(typed): Parsed<string> {
      const value = tidy(typed);
      const { length } = charactersOf(value);
      if (length > most) return { complaint: message('too-long', { most, length }) };
      return unprintable(value) ?? { value };
    },
  };
}

const titleOption: Option<string> = {
  ...printedWords({ label: 'Title', help: 'Your own title for the kit.' }, TITLE_LIMIT),
  automatic: "the game's title",
};

const namesOption: Option<readonly string[]> = {
  label: 'Names',
  help: "The players' names in seat order, with commas between.",
  default: [],
  automatic: 'Player 1, Player 2 and so on',
  allowed: `up to ${MOST_NAMES} names of up to ${NAME_LIMIT} characters`,
  control: { kind: 'text', suggestions: [] },
  format: (names) => names.join(','),
  parse(typed): Parsed<readonly string[]> {
    // A blank between two names leaves that seat unnamed; blanks at the end mean nothing.
    const all = typed.split(/\r\n|[,;\t\r\n，、]/).map(tidy);
    const value = all.slice(0, all.findLastIndex(Boolean) + 1);
    if (value.length > MOST_NAMES)
      return { complaint: message('too-many-names', { most: MOST_NAMES, count: value.length }) };
    const long = value.find((name) => charactersOf(name).length > NAME_LIMIT);
    if (long) return { complaint: message('name-too-long', { most: NAME_LIMIT, name: long }) };
    return unprintable(value.join('')) ?? { value };
  },
};

export const printOptions = {
  kit: choice({
    label: 'Kit',
    help: 'One sheet holds the whole game, and needs no glue. The full kit has larger, separate parts.',
    choices: { 'one-sheet': 'One sheet', full: 'Full kit' },
    aliases: { onesheet: 'one-sheet', 'one sheet': 'one-sheet', one_sheet: 'one-sheet', '1-sheet': 'one-sheet' },
    default: 'full',
    common: true,
  }),
  group: automatic(
    'one table',
    integer({
      label: 'People',
      help: 'Prints enough tables for a class or club of this many, and a results sheet.',
      min: 2,
      max: 200,
      default: USUAL_GROUP,
      common: true,
    }),
  ),
  paper: paperOption,
  margin: automatic(
    '6.35 mm, and 12.7 mm at the bottom',
    length({ label: 'Margin', help: 'The blank edge on all four sides.', min: 0, max: 100, default: 0 }),
  ),
  ink: choice({
    label: 'Ink',
    help: 'Colour, shades of grey, or line art that saves ink.',
    choices: { colour: 'Colour', grey: 'Grey', saver: 'Ink saver' },
    aliases: { color: 'colour', gray: 'grey', greyscale: 'grey', grayscale: 'grey' },
    default: 'colour',
    common: true,
  }),
  largePrint: toggle({ label: 'Large print', help: 'Rules and score sheets at 16 pt or more.' }),
  rulings: toggle({ label: 'Rulings', help: 'Adds our rulings, with their reasons, to the printed rules.' }),
  shop: toggle({ label: 'For a print shop', help: 'Each board in one piece, with bleed and crop marks, in CMYK.' }),
  copies: integer({ label: 'Copies', help: 'Whole kits, one after another.', min: 1, max: 100, default: 1 }),
  title: titleOption,
  names: namesOption,
};

export type PrintOptions = ValuesOf<typeof printOptions>;
