/** The catalogue, as the site's build reads it. */

import { basename } from 'node:path';
import type { GameOutline } from '../../games/game.ts';
import type { TopicFiles } from '../../text/kit-words.ts';
import { type Say, sayIn, type TopicFile } from '../../text/say.ts';
import { baseOf, OUR_LANGUAGE } from '../../text/tags.ts';
import type { Topic } from '../../text/topics.ts';
import { ON_REQUEST } from '../word-chunks.ts';
import { ENGLISH } from './languages.ts';
import { oncePerBuild } from './once.ts';

const FILES = import.meta.glob<TopicFile>('../../text/catalogue/*/*.json', { import: 'default', eager: true });
const TOPICS = [...new Set(Object.keys(FILES).map((path) => basename(path, '.json')))];

/** A game's topics begin with the name of its folder, or with the id of one of its retellings. */
const GAME_FOLDERS = Object.entries(
  import.meta.glob<Pick<GameOutline, 'retellings'>>('../../games/*/options.ts', { eager: true }),
).map(([path, { retellings = [] }]) => [basename(path.replace('/options.ts', '')), ...retellings.map(({ id }) => id)]);

const topicFile: TopicFiles = (language, topic) => FILES[`../../text/catalogue/${baseOf(language)}/${topic}.json`];

/** Give it `Astro.params.language`, which is undefined in English. */
export const sayFor = oncePerBuild(
  (language?: string) => language ?? ENGLISH,
  (language = ENGLISH): Say =>
    sayIn(language === ENGLISH ? OUR_LANGUAGE : language, (topic) => topicFile(language, topic)),
);

/** The topics that all kits share, and those of one game. A page that can open `any` game has every game's. */
export function topicsFor(game: GameOutline | 'any' | undefined): string[] {
  const others = game === 'any' ? [] : GAME_FOLDERS.filter(([name]) => name !== (game?.declaration?.kind ?? game?.id));
  return TOPICS.filter(
    (topic) => !ON_REQUEST.includes(topic as Topic) && !others.flat().some((name) => topic.startsWith(name)),
  );
}
