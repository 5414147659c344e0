/** How the build divides the catalogue into scripts. No script holds two languages, so a visitor fetches only their own. */
import { readdirSync } from 'node:fs';
import { packageFile } from '../node/package.ts';
import { PATTERN_FILES } from '../text/syllables.ts';
import type { Topic } from '../text/topics.ts';

/** Each is fetched only by the scripts that name it. */
export const ON_REQUEST: readonly Topic[] = ['cli', 'faults', 'studio', 'play', 'workshop', 'design', 'offline'];

const GAME_FOLDERS = readdirSync(packageFile('src/games'));

/** For Rollup's `manualChunks`. A game's topics share a script, and so do those that every kit needs. */
export function wordChunk(id: string): string | undefined {
  const [, language, topic] = /\/catalogue\/([\w-]+)\/([\w-]+)\.json$/.exec(id) ?? [];
  if (!topic) return undefined;
  const group = ON_REQUEST.includes(topic as Topic) ? topic : GAME_FOLDERS.find((game) => topic.startsWith(game));
  return `words-${language}-${group ?? 'shared'}`;
}

/** The language of a built script, if it holds words or hyphenation patterns. */
export function languageOfScript(name: string): string | undefined {
  const patterns = Object.entries(PATTERN_FILES).find(([, file]) => name.startsWith(`${file}.`));
  return patterns?.[0] ?? /^words-([a-z]+)-/.exec(name)?.[1];
}
