/** The rules that a page leaves out, written in plain words from its declaration. */
import type { Medium } from '../../../rulebook/facts.ts';
import { TOP } from '../../../rulebook/fault.ts';
import {
  type Block,
  outlineOf,
  plainText,
  type Role,
  type RulesPage,
  type Section,
  type TextRun,
} from '../../../rulebook/page.ts';
import type { Message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import type { Race } from '../engine/declaration.ts';
import { plainWords } from '../engine/spelling.ts';
import { kindOfHeading, TABLE_NAMES, type TableKind } from '../engine/tables.ts';
import { diceInWords, type Options } from '../options.ts';
import { chaserName } from '../words.ts';
import { type Paragraph, type RulePassage, type RuleTopic, rule, TOPICS } from './rule-topics.ts';

function runsOf(sentence: Message, say: Say): TextRun[] {
  const b = (inside: (string | TextRun)[]): TextRun => ({ text: inside.join(''), at: TOP, bold: true });
  return say.parts<TextRun>(sentence, { b }).map((part) => (typeof part === 'string' ? { text: part, at: TOP } : part));
}

function paragraphOf(paragraph: Paragraph, say: Say): Block[] {
  const sentences = [paragraph].flat().filter((sentence) => sentence !== false);
  const runs = sentences.flatMap((sentence, index) => [
    ...(index > 0 ? [{ text: ' ', at: TOP }] : []),
    ...runsOf(sentence, say),
  ]);
  return runs.length > 0 ? [{ type: 'paragraph', runs, at: TOP }] : [];
}

function blocksOf(passages: readonly RulePassage[], say: Say): Block[] {
  return passages.flatMap((passage): Block[] => {
    if ('text' in passage) return paragraphOf(passage.text, say);
    const items = passage.items
      .flatMap((item) => paragraphOf(item, say))
      .map((block) => ({ blocks: [block], at: TOP }));
    return items.length > 0 ? [{ type: 'list', start: passage.list === 'numbered' ? 1 : null, items, at: TOP }] : [];
  });
}

const AFTER_RULES: readonly Role[] = ['rulings', 'example', 'variants', 'tips', 'credits'];

function rankOf({ role, runs }: Section, { chaser }: Race): number {
  const bare = (words: string): string => plainWords(words).replace(/^the /, '');
  const isChaser = !!chaser && ['chaser', bare(chaser.name)].includes(bare(plainText(runs)));
  const id: TableKind | 'chaser' | undefined = isChaser ? 'chaser' : kindOfHeading(runs);
  if (!id && AFTER_RULES.includes(role)) return TOPICS.length;
  return TOPICS.findIndex((topic) => (id ? topic.id === id : topic.role === role));
}

/** A table's heading is a keyword, and so in English. With no prose under it, it gives way to a section of ours. */
function isBareTable({ runs, blocks, depth }: Section, next: Section | undefined): boolean {
  return !!kindOfHeading(runs) && blocks.length === 0 && (next?.depth ?? 0) <= depth;
}

/** The designer's sections are kept as they are, and each table is put into words. */
export function withWrittenRules(page: RulesPage, race: Race, options: Options, medium: Medium, say: Say): RulesPage {
  // On one sheet, the board's key says it all.
  const isKeyed = medium === 'one-sheet';
  const write = (topic: RuleTopic): Block[] => (isKeyed ? [] : blocksOf(topic.write(race, options), say));
  const notesOn = (topic: RuleTopic): Block[] => {
    const blocks = (isKeyed ? [] : (topic.notes?.(race) ?? [])).flatMap((note) => paragraphOf(note, say));
    return blocks.length > 0 ? [{ type: 'aside', tone: 'note', blocks, at: TOP }] : [];
  };
  const sections = page.sections.filter((section, index, all) => !isBareTable(section, all[index + 1]));
  const ids = outlineOf({ ...page, sections }).map(({ id }) => id);
  for (const [rank, topic] of TOPICS.entries()) {
    const place = sections.findIndex((section) => rankOf(section, race) === rank);
    const own = sections[place];
    const titled = (): Pick<Section, 'title' | 'runs'> => {
      const title = say(topic.id === 'chaser' ? chaserName(race) : rule(`title.${topic.id}`));
      return { title, runs: [{ text: title, at: own?.at ?? TOP }] };
    };
    if (own) {
      const blocks = [...own.blocks, ...(topic.role && own.blocks.length > 0 ? notesOn(topic) : write(topic))];
      const isKeyword = Object.values(TABLE_NAMES).includes(own.title);
      sections.splice(place, 1, ...(blocks.length > 0 ? [{ ...own, ...(isKeyword && titled()), blocks }] : []));
      continue;
    }
    const blocks = write(topic);
    if (blocks.length === 0) continue;
    const id = ids.includes(topic.id) ? `${topic.id}:written` : topic.id;
    const isLater = (section: Section): boolean => section.at !== TOP && rankOf(section, race) > rank;
    const next = sections.findIndex(isLater);
    const section = { id, level: 2, depth: 2, at: TOP, ...titled(), role: topic.role ?? 'other', blocks };
    sections.splice(next < 0 ? sections.length : next, 0, section);
  }
  const { summary, players } = page.front;
  const front = {
    ...page.front,
    summary: summary || say(rule('summary', { length: race.length, dice: diceInWords(race.dice) })),
    players: players || say(rule('players', { most: race.players })),
  };
  return { ...page, front, sections };
}
