/** Reads the catalogue from disk, a topic at a time. */

import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { RulesPage } from '../rulebook/page.ts';
import { kitSay } from '../text/kit-words.ts';
import { Refusal } from '../text/message.ts';
import { type Say, sayIn, type TopicFile } from '../text/say.ts';
import { patternFileOf, withSyllables } from '../text/syllables.ts';
import { baseOf, OUR_LANGUAGE } from '../text/tags.ts';
import { packageFile } from './package.ts';

/** Drawing cannot wait, so a language's hyphenation patterns are required when a word first needs them. */
const require = createRequire(import.meta.url);
const read = new Map<string, TopicFile | undefined>();

export function topicFile(language: string, topic: string): TopicFile | undefined {
  const path = `src/text/catalogue/${baseOf(language)}/${topic}.json`;
  if (!read.has(path)) {
    const file = packageFile(path);
    read.set(path, existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined);
  }
  return read.get(path);
}

/** The language of the command line and of the library's own messages. */
export const inEnglish: Say = sayIn(OUR_LANGUAGE, (topic) => topicFile(OUR_LANGUAGE, topic));

/** Does some work for a caller who has no catalogue, so that the message of any Refusal is its reason in English. */
export function refusingInEnglish<Result>(work: () => Result): Result {
  const reworded = (error: unknown): never => {
    throw error instanceof Refusal ? new Refusal(error.reason, error.option, inEnglish(error.reason)) : error;
  };
  try {
    const result = work();
    return result instanceof Promise ? (result.catch(reworded) as Result) : result;
  } catch (error) {
    return reworded(error);
  }
}

/** For the words that we print: in the language that was asked for, or else the page's. */
export function sayOfKit(page: RulesPage | undefined, language: string): Say {
  const say = kitSay(language || page?.front.language || OUR_LANGUAGE, topicFile, page?.words);
  const file = patternFileOf(say.language);
  return file ? withSyllables(say, (word) => require(`hyphen/${file}`).hyphenateSync(word)) : say;
}
