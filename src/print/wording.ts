/** The options that hold a user's own words. */
import { missingGlyph } from '../drawing/measure.ts';
import type { Option, Parsed } from '../options/declare.ts';
import { quoted } from '../options/refusal.ts';

const TITLE_LIMIT = 60;
const NAME_LIMIT = 24;
const MOST_NAMES = 8;

/** Accents joined to their letters, and without the invisible marks and odd spaces that come with pasted text. */
function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .trim();
}

function unprintable(text: string): { complaint: string } | undefined {
  const missing = missingGlyph(text);
  if (!missing) return undefined;
  return { complaint: `has ${missing}, which the fonts lack; use Latin, Greek or Cyrillic letters` };
}

export const titleOption: Option<string> = {
  label: 'Title',
  help: 'Your own title for the kit.',
  default: '',
  automatic: "the game's title",
  allowed: `up to ${TITLE_LIMIT} characters`,
  control: { kind: 'text', suggestions: [] },
  format: String,
  parse(typed): Parsed<string> {
    const value = tidy(typed);
    const { length } = [...value];
    if (length > TITLE_LIMIT) return { complaint: `must be at most ${TITLE_LIMIT} characters, not ${length}` };
    return unprintable(value) ?? { value };
  },
};

export const namesOption: Option<readonly string[]> = {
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
    if (value.length > MOST_NAMES) return { complaint: `must be at most ${MOST_NAMES} names, not ${value.length}` };
    const long = value.find((name) => [...name].length > NAME_LIMIT);
    if (long)
      return { complaint: `must be at most ${NAME_LIMIT} characters each, with commas between, not ${quoted(long)}` };
    return unprintable(value.join('')) ?? { value };
  },
};
