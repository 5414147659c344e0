/** Messages on what was named or typed. Those that begin in lower case follow an option's flag or label. */
import type { Catalogue, Message } from '../message.ts';
import { didYouMean, listed, quoted } from '../wording.ts';

type Mistyped = { allowed: string; typed: string };

type Unknown = { typed: string; known: readonly string[] };

function mustBe({ allowed, typed }: Mistyped): string {
  return `must be ${allowed}, ${typed.trim() === '' ? 'but is empty' : `not ${quoted(typed)}`}`;
}

export const OPTIONS = {
  'not-allowed': mustBe,
  'not-a-choice': (values: Mistyped & { near: string | undefined }) =>
    `${mustBe(values)}${values.near ? ` (did you mean ${values.near}?)` : ''}`,
  'point-ambiguous': (values: Mistyped) =>
    `${mustBe(values)} (its point could mark decimals or thousands, so leave it out)`,
  'length-has-no-unit': (values: Mistyped) => `${mustBe(values)} (a number with no unit means mm)`,
  'size-has-no-unit': (values: Mistyped) => `${mustBe(values)} (with no unit that is mm; add in or cm)`,
  'too-long': ({ most, length }: { most: number; length: number }) =>
    `must be at most ${most} characters, not ${length}`,
  'too-many-names': ({ most, count }: { most: number; count: number }) => `must be at most ${most} names, not ${count}`,
  'name-too-long': ({ most, name }: { most: number; name: string }) =>
    `must be at most ${most} characters each, with commas between, not ${quoted(name)}`,
  'not-in-fonts': ({ character }: { character: string }) =>
    `has ${character}, which the fonts lack; use Latin, Greek or Cyrillic letters`,
  'not-an-option': ({ near }: { near: string | undefined }) =>
    `is not an option here${near ? ` (did you mean ${near}?)` : ''}`,

  'option-invalid': ({ key, complaint }: { key: string; complaint: Message }, { option, inner }) =>
    `${option(key)} ${inner(complaint)}.`,
  'option-unknown': ({ typed, known, complaint }: Unknown & { complaint: Message }, { inner }) =>
    `${quoted(`--${typed}`)} ${inner(complaint)}${didYouMean(typed, known) ? '' : `; the options are ${listed(known, 'and')}`}.`,
  'preset-unknown': ({ typed, known }: Unknown, { option }) =>
    `${option('preset')} must be ${listed(known)}, not ${quoted(typed)}${didYouMean(typed, known)}.`,
  'game-missing': ({ known }: { known: readonly string[] }) => `Name a game: ${listed(known)}.`,
  'game-unknown': ({ typed, known, aliases }: Unknown & { aliases: readonly string[] }) =>
    `There is no game ${quoted(typed)}${didYouMean(typed, [...known, ...aliases])}; the games are ${listed(known, 'and')}.`,
  'part-unknown': ({ title, typed, known }: Unknown & { title: string | undefined }) =>
    `${title ?? 'A rules page'} has no part ${quoted(typed)}${didYouMean(typed, known)}; ask for ${listed(known)}, or name none for the whole kit.`,
  'site-url-invalid': ({ typed, most }: { typed: string; most: number }) =>
    `SITE_URL must be a whole address of up to ${most} characters, such as https://example.org/kits/, not ${quoted(typed)}.`,
} satisfies Catalogue;
