/** Fetches the catalogue's topics, for a page's script or a worker. */
import type { TopicFiles } from '../text/kit-words.ts';
import { type Say, sayIn, type TopicFile } from '../text/say.ts';
import { baseOf, OUR_LANGUAGE } from '../text/tags.ts';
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

async function loadTopics(
  language: string,
  topics: readonly string[],
): Promise<(topic: string) => TopicFile | undefined> {
  const files = await Promise.all(
    topics.map((topic) => FILES[`../text/catalogue/${baseOf(language)}/${topic}.json`]?.()),
  );
  return (topic) => files[topics.indexOf(topic)];
}

/** Fetches the page's topics and the script's `own`, in the page's language alone. */
export async function loadSay({ language, topics }: PageWords, own: readonly Topic[]): Promise<Say> {
  return sayIn(language, await loadTopics(language, [...topics, ...own]));
}

/** For `kitSay`: the topics in a kit's language, and in English for what that lacks. */
export async function loadKitTopics(language: string, topics: readonly string[]): Promise<TopicFiles> {
  const [theirs, english] = await Promise.all([loadTopics(language, topics), loadTopics(OUR_LANGUAGE, topics)]);
  return (wanted, topic) => (wanted === OUR_LANGUAGE ? english : theirs)(topic);
}
