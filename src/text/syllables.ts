/** Where a long word may be hyphenated. The patterns are large, so they are loaded only for a kit that has such a word. */
import { type Say, sayWith } from './say.ts';
import { baseOf } from './tags.ts';

/** Each language's file of patterns in the `hyphen` package. */
export const PATTERN_FILES = {
  de: 'de-1996',
  en: 'en-gb',
  es: 'es',
  fr: 'fr',
  it: 'it',
  nl: 'nl',
  pl: 'pl',
  pt: 'pt',
} as const;

export type PatternFile = (typeof PATTERN_FILES)[keyof typeof PATTERN_FILES];

/** A shorter word fits any column that is worth reading. */
export const LONG_WORD = /\p{Ll}{13}|\p{Lu}{13}/u;

export function patternFileOf(language: string): PatternFile | undefined {
  return Object.entries(PATTERN_FILES).find(([base]) => base === baseOf(language))?.[1];
}

/** The same words, able to divide a long word. `hyphenate` puts a soft hyphen between a word's syllables. */
export function withSyllables(say: Say, hyphenate: (word: string) => string): Say {
  return sayWith({ ...say, syllablesOf: (word) => (LONG_WORD.test(word) ? hyphenate(word).split('\u00ad') : [word]) });
}
