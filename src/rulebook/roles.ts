/** The names that rulebooks give their sections. */

import { knownLanguage, LANGUAGES, type Language, vocabularyOf } from '../text/languages.ts';
import { type KnownRole, type Role, statesRules } from './page.ts';

/** Every language's, since a page's headings are not always in the language that it names. */
const FILLERS = LANGUAGES.flatMap((language) => vocabularyOf(language).fillers.split(' '));

/** The end of a turn is not that of the game. */
const OTHER_ENDS =
  /\b(end|ending|over|ende|fin|final|koniec) (?!(?:and|und|et|y|i|scoring|conditions?)\b)|\b(turn|round|phase) (end|over)/g;

function wordsIn(title: string): string[] {
  return (
    title
      .slice(0, 200)
      .toLowerCase()
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/\p{L}+/gu) ?? []
  );
}

function keywords(title: string): string {
  return wordsIn(title)
    .filter((word) => !FILLERS.includes(word))
    .join(' ');
}

const ROLES = Object.keys(vocabularyOf('en').sections) as KnownRole[];
const patterns = new Map<string, Record<'whole' | 'within', RegExp>>();

/** English names are known in every language. */
function patternsFor(role: KnownRole, language: Language = 'en'): Record<'whole' | 'within', RegExp> {
  const key = `${language} ${role}`;
  const names = `(${vocabularyOf('en').sections[role]}|${vocabularyOf(language).sections[role]})`;
  const made = patterns.get(key) ?? { whole: new RegExp(`^${names}$`), within: new RegExp(`(^| )${names}( |$)`) };
  patterns.set(key, made);
  return made;
}

/** "2. SET-UP:" is Setup, and "End of the game" is Winning. */
export function roleOf(title: string, language: string | undefined): Role {
  const [whole, short] = [wordsIn(title).join(' '), keywords(title)];
  const known = knownLanguage(language);
  return ROLES.find((role) => patternsFor(role, known).whole.test(statesRules({ role }) ? short : whole)) ?? 'other';
}

/** Whether a heading has a role's name among its words, as "Scoring and winning" has. */
export function speaksOf(title: string, role: KnownRole, language: string | undefined): boolean {
  const words = keywords(title).replace(OTHER_ENDS, '');
  return patternsFor(role, knownLanguage(language)).within.test(words);
}
