/** The first text of a page that is begun here. It is in the site's language, and says so. */
import type { Say } from '../../text/say.ts';
import { baseOf, OUR_LANGUAGE } from '../../text/tags.ts';

function languageLines({ language }: Say): string[] {
  return baseOf(language) === baseOf(OUR_LANGUAGE) ? [] : [`language: ${baseOf(language)}`];
}

function withFront(lines: readonly string[], prose: string): string {
  return lines.length > 0 ? ['---', ...lines, '---', '', prose].join('\n') : prose;
}

export function blankRules(say: Say): string {
  const keys = ['title', 'summary', 'designer', 'players'] as const;
  const lines = keys.map((key) => `${key}: ${say(`workshop.blank.${key}`)}`);
  return withFront([...lines, ...languageLines(say)], say('workshop.blank.rules'));
}

/** Its table has the columns that most cards need, and no rows. */
export function blankDeck(say: Say): string {
  const name = say('design.kit.new.cards');
  const lines = [`title: ${say('workshop.blank.deck-title')}`, ...languageLines(say), 'kit:', `  - cards: ${name}`];
  return withFront(lines, `## ${name}\n\n| Copies | Name | Picture | Text |\n|--------|------|---------|------|\n`);
}

/** For pasted prose, which has no front matter to name its language. */
export function inSiteLanguage(prose: string, say: Say): string {
  return withFront(languageLines(say), prose);
}
