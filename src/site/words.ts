/** Fetches the catalogue's topics, for a page's script or a worker. */
import { type Say, sayIn, type TopicFile } from '../text/say.ts';
import type { Topic } from '../text/topics.ts';

const FILES = import.meta.glob<TopicFile>('../text/catalogue/*/*.json', { import: 'default' });

/** A web page's language, as a tag such as en-GB, and the topics that any script or worker on it may need. */
export interface PageWords {
  language: string;
  topics: string[];
}

/** As Base.astro wrote them into the page. */
export function pageWords(): PageWords {
  const { language = '', topics = '' } = document.body.dataset;
  return { language, topics: topics.split(' ') };
}

/** Fetches the page's topics and the script's `own`, in the page's language alone. */
export async function loadSay({ language, topics }: PageWords, own: readonly Topic[]): Promise<Say> {
  const [folder] = language.split('-');
  const names = [...topics, ...own];
  const files = await Promise.all(names.map((topic) => FILES[`../text/catalogue/${folder}/${topic}.json`]?.()));
  return sayIn(language, (topic) => files[names.indexOf(topic)]);
}
