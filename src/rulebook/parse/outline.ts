/** What can be told only from a whole page: its title, its sections, its headings' ranks, and where its links lead. */

import GithubSlugger, { slug } from 'github-slugger';
import { quoted } from '../../text/wording.ts';
import { anchorOf } from '../addresses.ts';
import { advice, faultOf } from '../fault.ts';
import {
  type Block,
  type Front,
  flatten,
  type Heading,
  type Item,
  type RulesPage,
  runsIn,
  type Section,
  type TextRun,
  titleOf,
} from '../page.ts';
import { roleOf } from '../roles.ts';
import { covered } from './blocks.ts';
import type { Source } from './source.ts';

const LONGEST_TITLE = 100;

function headingsIn(blocks: readonly Block[]): Heading[] {
  return blocks.filter((block) => block.type === 'heading');
}

/** The opening heading, if it gives the page its title or only repeats it. */
function titleHeading(blocks: readonly Block[], { title, language }: Front): Heading | undefined {
  const [first, ...rest] = headingsIn(blocks);
  if (!first || first.when) return undefined;
  const words = titleOf(first);
  const letters = (text: string): string => text.toLowerCase().replace(/[\s\p{P}]/gu, '');
  if (title) return letters(words) === letters(title) ? first : undefined;
  const outranks = rest.every(({ level }) => level > first.level);
  const isTitle =
    roleOf(words, language) === 'other'
      ? outranks || first.level === 1
      : outranks && first.level === 1 && rest.length > 0;
  return isTitle && words && words.length <= LONGEST_TITLE ? first : undefined;
}

/** A logo, a link or a footnote in the title stays where the heading was. */
function besidesTitle({ runs, at }: Heading): Block[] {
  const kept = runs.filter(({ picture, href }) => picture || href);
  return kept.length > 0
    ? [
        {
          type: 'paragraph',
          runs: kept.flatMap((run, index): TextRun[] => (index ? [{ text: ' ', at }, run] : [run])),
          at,
        },
      ]
    : [];
}

/** Each footnote goes before the next heading after it is cited. One that nothing cites goes by its own place. */
function withNotes(blocks: readonly Block[], { citations, notes }: Source): Block[] {
  let count = citations.size;
  const waiting = [...notes]
    .map(([label, note]) => {
      const { number, at } = citations.get(label) ?? { number: ++count, at: note.at };
      return { line: at.line, item: { ...note, number, id: `note:${number}` } };
    })
    .sort((a, b) => b.line - a.line || b.item.number - a.item.number);
  const before = (line: number): Block[] => {
    const items: Item[] = [];
    for (let next = waiting.at(-1); next && next.line < line; next = waiting.at(-1)) {
      items.push(next.item);
      waiting.pop();
    }
    return items[0] ? [{ type: 'list', start: 1, notes: true, items, at: items[0].at }] : [];
  };
  return [
    ...blocks.flatMap((block) => (block.type === 'heading' ? [...before(block.at.line), block] : block)),
    ...before(Infinity),
  ];
}

/** Levels are renumbered so that the page's main headings are level 2, whatever marks they were written with. */
function rank(headings: readonly Heading[]): void {
  const written = [...new Set(headings.map(({ level }) => level))].sort((a, b) => a - b);
  const topmost = headings.filter(({ level }) => level === written[0]);
  const overarching = written.length > 1 && (topmost.length === 1 || topmost[0] !== headings[0]) && written[0] === 1;
  const open: number[] = [];
  for (const heading of headings) {
    heading.level = written.indexOf(heading.level) + (overarching ? 1 : 2);
    while ((open.at(-1) ?? 0) >= heading.level) open.pop();
    heading.depth = Math.min(1 + open.push(heading.level), 6);
  }
}

/** Repeated ids are numbered, as on GitHub. Only twins under one heading cannot be told apart. */
function identify(source: Source, headings: readonly Heading[], language: string | undefined): void {
  const slugger = new GithubSlugger();
  const firsts = new Map<string, number>();
  const parents: string[] = [];
  for (const heading of headings) {
    const title = titleOf(heading);
    const wanted = heading.id.replace(/\s/g, '-') || slug(title) || 'section';
    const key = `${parents[heading.depth - 1]} ${wanted}`;
    const first = firsts.get(key);
    if (first) {
      const twin = faultOf('id-duplicate', heading.at, 'faults.heading-twice', { title: quoted(title), line: first });
      source.faults.push(heading.depth === 2 && roleOf(title, language) !== 'other' ? twin : advice(twin));
    } else firsts.set(key, heading.at.line);
    if (heading.id) source.anchors.push({ id: slug(title), at: heading.at });
    // An id that the page gives keeps its capitals and marks, unless it is taken.
    const given = heading.id && !(wanted in slugger.occurrences);
    if (given) slugger.occurrences[wanted] = 0;
    heading.id = given ? wanted : slugger.slug(slug(wanted) || 'section');
    parents[heading.depth] = heading.id;
  }
}

/** Sections are headed at the level that has most of the usual names, or above it. */
function sectionsOf(blocks: readonly Block[], language: string | undefined): Pick<RulesPage, 'intro' | 'sections'> {
  const roles = new Map(headingsIn(blocks).map((heading) => [heading, roleOf(titleOf(heading), language)]));
  const named = (level: number): number =>
    new Set([...roles].flatMap(([heading, role]) => (heading.level === level && role !== 'other' ? role : []))).size;
  const deepest = [2, 1, 3, 4, 5, 6, 7].reduce((best, level) => (named(level) > named(best) ? level : best));
  const intro: Block[] = [];
  const sections: Section[] = [];
  for (const block of blocks) {
    if (block.type === 'heading' && block.level <= deepest) {
      const { type: _, ...heading } = block;
      sections.push({ ...heading, title: titleOf(block), role: roles.get(block) ?? 'other', blocks: [] });
    } else (sections.at(-1)?.blocks ?? intro).push(block);
  }
  return {
    intro: covered(intro),
    sections: covered(sections.map((section) => ({ ...section, blocks: covered(section.blocks) }))),
  };
}

/** For each id that a link may use, that of the heading which it leads to. The top of the page is ''. */
function targetsOf({ anchors }: Source, headings: readonly Heading[]): Map<string, string> {
  let next = 0;
  const nearest = anchors
    .toSorted((a, b) => a.at.line - b.at.line)
    .map(({ id, at }): [string, string] => {
      // An anchor is often put just above its heading.
      while ((headings[next]?.at.line ?? Infinity) <= at.line + 2 && headings[next - 1]?.at.line !== at.line) next++;
      return [id, headings[next - 1]?.id ?? ''];
    });
  return new Map([['top', ''], ['readme', ''], ...nearest, ...headings.map(({ id }): [string, string] => [id, id])]);
}

function resolveLinks({ references }: Source, page: RulesPage, targets: Map<string, string>): void {
  const resolved = new Map<string, string>();
  for (const reference of references) {
    const { kind, target, wiki } = reference;
    const anchor = target.startsWith('#') ? anchorOf(target) : wiki && /^([^#]+)\.md$/.exec(target)?.[1];
    const id = kind === 'link' && anchor ? (targets.get(anchor) ?? targets.get(slug(anchor))) : undefined;
    if (id === undefined) continue;
    reference.target = `#${id}`;
    resolved.set(target, reference.target);
  }
  if (resolved.size > 0) for (const run of runsIn(page)) if (run.href) run.href = resolved.get(run.href) ?? run.href;
}

/** `name` is the title of a page that gives none. */
export function outlined(
  source: Source,
  front: Front,
  written: readonly Block[],
  name: string,
): { page: RulesPage; ids: string[]; title: Heading | undefined } {
  const title = titleHeading(written, front);
  if (title) source.anchors.push({ id: title.id || slug(titleOf(title)), at: { line: -2, column: 1 } });
  const blocks = withNotes(
    written.flatMap((block) => (block === title ? besidesTitle(title) : block)),
    source,
  );
  const headings = headingsIn(flatten(blocks));
  rank(headings);
  identify(source, headings, front.language);
  const page = {
    front: { ...front, title: front.title || (title ? titleOf(title) : name) },
    ...sectionsOf(blocks, front.language),
  };
  const targets = targetsOf(source, headings);
  resolveLinks(source, page, targets);
  return { page, ids: [...targets.keys()], title };
}
