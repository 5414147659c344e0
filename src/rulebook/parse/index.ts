import type { Heading, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString as textOf } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';
import { refusal } from '../../text/message.ts';
import type { Fault } from '../fault.ts';
import { plainText, type Role, type RulesPage, type Section } from '../page.ts';
import { blocksFrom, headingBlock } from './blocks.ts';
import { type FrontMatter, readFront } from './front.ts';
import { checkLimits, PAGE_BYTES } from './limits.ts';
import { type Reference, type Source, sourceOf } from './source.ts';

/** A page, and what its checks need to know of the file that it came from. */
export interface ParsedPage {
  page: RulesPage;
  frontPassages: FrontMatter['passages'];
  references: Reference[];
  /** The ids that a link may point to. */
  ids: string[];
  /** The faults that showed in parsing. */
  faults: Fault[];
}

const ROLES: readonly [Role, RegExp][] = [
  ['goal', /^goals?$/],
  ['components', /^components?$/],
  ['setup', /^setup$/],
  ['playing', /^playing$/],
  ['winning', /^winning$/],
  ['rulings', /^rulings?$/],
  ['example', /^examples?$/],
  ['variants', /^variants?$/],
  ['tips', /^tips?$/],
  ['credits', /^credits?$/],
];

/** "2. SET-UP:" is Setup. */
function roleOf(heading: Heading): Role {
  const letters = textOf(heading, { includeHtml: false }).toLowerCase().replace(/\P{L}/gu, '');
  return ROLES.find(([, pattern]) => pattern.test(letters))?.[0] ?? 'other';
}

function markdownOf(source: Source, start: number): RootContent[] {
  // Blanking the front matter keeps every offset.
  const text = source.text.slice(0, start).replace(/[^\n]/g, ' ') + source.text.slice(start);
  // GitHub's search for bare addresses takes minutes over a long run of dots, so a link needs its brackets.
  const disable = { null: ['emailAutolink', 'protocolAutolink', 'wwwAutolink'] };
  const mdastExtensions = gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] }));
  const root = fromMarkdown(text, { extensions: [gfm(), { disable }], mdastExtensions });
  visit(root, 'definition', ({ identifier, url }) => {
    if (!source.definitions.has(identifier)) source.definitions.set(identifier, url);
  });
  return root.children;
}

/** Sections may be headed with #, ## or ###. A top heading that is none of them only repeats the title. */
function bodyOf(source: Source, nodes: RootContent[]): Pick<RulesPage, 'intro' | 'sections'> {
  const headings = nodes.filter((node) => node.type === 'heading');
  const depth = headings.find((heading) => roleOf(heading) !== 'other')?.depth ?? 2;
  const title = headings[0]?.depth === 1 && roleOf(headings[0]) === 'other' && depth > 1 ? headings[0] : undefined;
  const before: RootContent[] = [];
  const groups: [Heading, RootContent[]][] = [];
  for (const node of nodes.filter((each) => each !== title)) {
    if (node.type === 'heading' && node.depth <= depth) groups.push([node, []]);
    else (groups.at(-1)?.[1] ?? before).push(node);
  }
  const intro = blocksFrom(source, before, depth);
  const sections = groups.map(([heading, inside]): Section => {
    const { id, runs, at, when } = headingBlock(source, heading, 3);
    const blocks = blocksFrom(source, inside, depth);
    return { id, title: plainText(runs), role: roleOf(heading), blocks, at, ...(when && { when }) };
  });
  return { intro, sections };
}

/** Reads a rules page, however faulty. Throws a Refusal only for a text past the limits, or for what is not text. */
export function parsePage(saved: string): ParsedPage {
  if (saved.length > PAGE_BYTES) throw refusal('page-too-large', {});
  const text = saved.replace(/^\uFEFF+/, '').replace(/\r\r?\n|\r/g, '\n');
  if (text.includes('\0')) throw refusal('page-not-text', {});
  checkLimits(text.split('\n'));
  const source = sourceOf(text);
  const { front, passages, end } = readFront(source);
  const page = { front, ...bodyOf(source, markdownOf(source, end)) };
  const { references, ids, faults } = source;
  return { page, frontPassages: passages, references, ids: [...ids.keys()], faults };
}
