/** The languages that Kitpress has words in, and the words that it reads in a page of each. */
import { baseOf, OUR_LANGUAGE } from './tags.ts';
import VOCABULARY from './vocabulary.json';

export type Language = keyof typeof VOCABULARY;
export const LANGUAGES = Object.keys(VOCABULARY) as Language[];

/**
 * What the parser looks for in a page, and the labels that it fills in. The names of `sections` are patterns, for a
 * heading in lower case with its accents, its punctuation and its `fillers` taken out. The numbers
 * under Example, Variants, Tips and Credits are not held to an engine, so no other name may claim those. `hours` is how
 * that unit begins, and `traditional` stands for a designer whom nobody knows. All but the English are model-translated.
 */
export type Vocabulary = (typeof VOCABULARY)['en'];

/** The language of a tag such as de-AT, if we have words in it. */
export function knownLanguage(tag = OUR_LANGUAGE): Language | undefined {
  return LANGUAGES.find((language) => language === baseOf(tag));
}

export function vocabularyOf(tag: string | undefined): Vocabulary {
  return VOCABULARY[knownLanguage(tag) ?? 'en'];
}

/** In any of our languages, since a page may keep that word from the one that it was begun in. */
export function isTraditional(designer: string): boolean {
  return LANGUAGES.some((each) => VOCABULARY[each].traditional.toLowerCase() === designer.toLowerCase());
}

/** "German" and "Deutsch" are de, and de_at is de-AT. */
export function languageTag(typed: string): string | undefined {
  const lower = typed.trim().toLowerCase();
  const named = LANGUAGES.find((tag) =>
    [nameOf(tag, 'en'), nameOf(tag, tag)].some((name) => name.toLowerCase() === lower),
  );
  const tag = named ?? /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.exec(lower.replaceAll('_', '-'))?.[0];
  return tag && Intl.getCanonicalLocales(tag)[0];
}

/** What a `reader` of one language calls another. */
export function nameOf(tag: string, reader: string): string {
  return new Intl.DisplayNames(reader, { type: 'language' }).of(tag) ?? tag;
}
