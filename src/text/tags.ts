/** Language tags. They are apart from say.ts, so that a script which only makes links fetches no message formatter. */

/** That of our own words, and of a page which names none. */
export const OUR_LANGUAGE = 'en-GB';

/** de, for de-AT. */
export function baseOf(tag: string): string {
  return tag.replace(/-.*/, '');
}

/** English is at the top of the site, and each other language has a folder. */
export function languageFolder(tag = OUR_LANGUAGE): string {
  return baseOf(tag) === baseOf(OUR_LANGUAGE) ? '' : `${baseOf(tag)}/`;
}
