/** Fetches the catalogue's topics, for a page's script or a worker. */
import { type Say, sayIn, type TopicFile } from '../text/say.ts';
import type { Topic } from '../text/topics.ts';

const FILES = import.meta.glob<TopicFile>('../text/catalogue/*/*.json', { import: 'default' });

/** `language` is a tag such as en-GB. Only its own files for these topics are fetched. */
export async function loadSay(language: string, topics: readonly (Topic | (string & {}))[]): Promise<Say> {
  const [folder] = language.split('-');
  const names = ['common', ...topics];
  const files = await Promise.all(names.map((topic) => FILES[`../text/catalogue/${folder}/${topic}.json`]?.()));
  return sayIn(language, (topic) => files[names.indexOf(topic)]);
}
