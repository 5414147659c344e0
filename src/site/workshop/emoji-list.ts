/** The emoji that the picker offers, with their names in a language, as the site's build writes them out. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { EmojiGroup } from './emoji-search.ts';

/** Later ones are missing from too many phones. */
const LATEST_VERSION = 14;
/** Skin tones and hair, which are no pictures by themselves. */
const COMPONENTS = 2;

interface Entry {
  emoji: string;
  label: string;
  tags?: string[];
  group?: number;
  order?: number;
  version: number;
}

const require = createRequire(import.meta.url);
const emojibase = (path: string) => require(`emojibase-data/${path}.json`);

/** `wanted` is a code such as en. Where the emoji have no names in it, they have their English ones. */
export function emojiList(wanted: string): EmojiGroup[] {
  const language = existsSync(require.resolve('emojibase-data/package.json').replace('package.json', wanted))
    ? wanted
    : 'en';
  const entries: Entry[] = emojibase(`${language}/data`);
  const groups: { message: string; order: number }[] = emojibase(`${language}/messages`).groups;
  const offered = entries
    .filter(({ version }) => version <= LATEST_VERSION)
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return groups
    .filter(({ order }) => order !== COMPONENTS)
    .map(({ message, order }) => ({
      name: message,
      emoji: offered
        .filter(({ group }) => group === order)
        .map(({ emoji, label, tags = [] }) => [plainly(emoji), label, tags.join(' ')]),
    }));
}

/** As a keyboard types it: only a character that is text by default needs the mark that makes it a picture. */
function plainly(emoji: string): string {
  return emoji.replace(/(?<=\p{Emoji_Presentation})\uFE0F/gu, '');
}
