/** From a file, as anyone's editor saved it, to a rules page. */
import { vocabularyOf } from '../../text/languages.ts';
import { refusal } from '../../text/message.ts';
import type { Fault } from '../fault.ts';
import type { KitItem } from '../kit/items.ts';
import type { RulesPage } from '../page.ts';
import { blocksFrom } from './blocks.ts';
import { type FrontMatter, readFront } from './front.ts';
import { outlined } from './outline.ts';
import { checkSize, type Reference, type Source } from './source.ts';
import { treeOf } from './tree.ts';

/** A page, and what its checks need to know of the file that it came from. */
export interface ParsedPage {
  page: RulesPage;
  /** The title's passage is the opening heading, where that gave it. */
  frontPassages: FrontMatter['passages'];
  frontKeys: FrontMatter['keys'];
  race?: FrontMatter['race'];
  kit?: FrontMatter['kit'];
  /** What `kit` lists, once that has been read. */
  items?: KitItem[];
  words?: FrontMatter['words'];
  references: Reference[];
  /** The ids that a link may point to. */
  ids: string[];
  /** The faults that showed in parsing. */
  faults: Fault[];
}

/**
 * Reads a rules page, however faulty. `name` is its title if it has neither front matter nor a heading to give one.
 * Throws a Refusal only for what is not text, or is past a limit.
 */
export function parsePage(saved: string, name = ''): ParsedPage {
  const text = saved.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  if (text.includes('\0') || text.startsWith('%PDF-')) throw refusal('files.page-not-text');
  checkSize(text);
  const { front, passages, keys, race, kit, words, faults, end } = readFront(text);
  const { labels } = vocabularyOf(front.language);
  const source: Source = { labels, faults, references: [], anchors: [], citations: new Map(), notes: new Map() };
  // The front matter's lines are left blank, so that the others keep their numbers.
  const body = text.slice(0, end).replace(/[^\n]+/g, '') + text.slice(end);
  const { page, ids, title } = outlined(source, front, blocksFrom(source, treeOf(body, source)), name || labels.rules);
  const frontPassages = { ...(title && { title: [title.runs] }), ...passages };
  const own = words && { words: Object.fromEntries(words.map(({ key, value }) => [key, value.text ?? ''])) };
  return {
    page: { ...page, ...own },
    words,
    frontPassages,
    frontKeys: keys,
    race,
    kit,
    references: source.references,
    ids,
    faults,
  };
}
