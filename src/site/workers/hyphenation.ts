/** Fetches a language's hyphenation patterns, for a kit that has a word long enough to need them. */
import createHyphenator, { type HyphenationFunctionSync, type PatternsDefinition } from 'hyphen';
import type { Say } from '../../text/say.ts';
import { LONG_WORD, type PatternFile, patternFileOf, withSyllables } from '../../text/syllables.ts';

const PATTERNS: Readonly<Record<PatternFile, () => Promise<{ default: PatternsDefinition }>>> = {
  'de-1996': () => import('hyphen/patterns/de-1996.js'),
  'en-gb': () => import('hyphen/patterns/en-gb.js'),
  es: () => import('hyphen/patterns/es.js'),
  fr: () => import('hyphen/patterns/fr.js'),
  it: () => import('hyphen/patterns/it.js'),
  nl: () => import('hyphen/patterns/nl.js'),
  pl: () => import('hyphen/patterns/pl.js'),
  pt: () => import('hyphen/patterns/pt.js'),
};

/** `text` holds all the words that the kit is made from. */
export async function hyphenating(say: Say, text: string): Promise<Say> {
  const file = patternFileOf(say.language);
  if (!file || !LONG_WORD.test(text)) return say;
  // Offline, they may not be stored yet. A word that is wider than its line is then split between its letters.
  const patterns = await PATTERNS[file]().catch(() => undefined);
  return patterns ? withSyllables(say, createHyphenator(patterns.default) as HyphenationFunctionSync) : say;
}
