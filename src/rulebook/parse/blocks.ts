/** A page's elements as its blocks. */

import type { Vocabulary } from '../../text/languages.ts';
import { refusal } from '../../text/message.ts';
import { capitalised } from '../../text/wording.ts';
import { isDiagram } from '../addresses.ts';
import { faultOf } from '../fault.ts';
import {
  type Block,
  type Item,
  type Passage,
  plainText,
  type TextRun,
  type Tone,
  trimmed,
  type When,
} from '../page.ts';
import type { PageElement, PageNode } from './elements.ts';
import { fenceBlock } from './fences.ts';
import { BLOCK_TAGS } from './html.ts';
import { conditionOf, noteAttributes, pictureIn, runsOf } from './inline.ts';
import { countingOf } from './lists.ts';
import { addNote, type Source } from './source.ts';
import { tableBlocks } from './tables.ts';

const MOST_ALTERNATIVES = 1000;

function isElement(node: PageNode | undefined, tag: string): node is PageElement {
  return !!node && 'tag' in node && node.tag === tag;
}

function isBlank(node: PageNode): boolean {
  return 'tag' in node ? node.tag === '#comment' || node.tag === 'br' : !node.text.trim();
}

function breaksSheet({ attributes: { style = '', class: name = '' } }: PageElement, side: 'before' | 'after'): boolean {
  const styled = new RegExp(`break-${side}\\s*:\\s*(always|page|left|right)`, 'i').test(style);
  return styled || (side === 'before' && /(^|\s)(page[-_]?break|new[-_]?page)(\s|$)/i.test(name));
}

function isBlock(node: PageNode): node is PageElement {
  if (!('tag' in node)) return false;
  if (node.tag === '#note') return node.children.some(isBlock);
  return (
    BLOCK_TAGS.has(node.tag) ||
    ['#code', '#break', '#box'].includes(node.tag) ||
    breaksSheet(node, 'before') ||
    breaksSheet(node, 'after')
  );
}

/** A picture's title is its caption. */
function pictureBlocks(source: Source, node: PageElement): Block[] {
  noteAttributes(source, node);
  const { at, attributes } = node;
  const { src, alt, ...size } = pictureIn(source, node);
  if (isDiagram(src)) return [{ type: 'diagram', name: src.slice('diagram:'.length).toLowerCase(), alt, at }];
  return [{ type: 'image', src, alt, ...size, ...(attributes.title && { caption: attributes.title }), at }];
}

/** A picture that has a line to itself, between words, is a block. So is any diagram. */
function ownPictures(nodes: readonly PageNode[]): Set<PageNode> {
  const shown = nodes.filter((node) => !isBlank(node));
  const isApart = (other: PageNode | undefined, { at }: PageNode): boolean =>
    !other || (other.at.line !== at.line && !isElement(other, 'img'));
  return new Set(
    shown.filter(
      (node, index) =>
        isElement(node, 'img') &&
        (isDiagram(node.attributes.src ?? '') || (isApart(shown[index - 1], node) && isApart(shown[index + 1], node))),
    ),
  );
}

/** Obsidian ends a paragraph with ^abc123 for links to point to. */
function withoutBlockId(source: Source, runs: TextRun[]): TextRun[] {
  const last = runs.at(-1);
  const [mark, id = ''] = (last && !last.code && /(?:^| )\^((?=\d*[a-z])[a-z\d-]{4,40}|\d{6})$/.exec(last.text)) || [];
  if (!last || !mark) return runs;
  source.anchors.push({ id, at: last.at });
  return trimmed([...runs.slice(0, -1), { ...last, text: last.text.slice(0, -mark.length) }]);
}

function paragraphBlocks(source: Source, nodes: readonly PageNode[], tag: string): Block[] {
  const blocks: Block[] = [];
  const words: PageNode[] = [];
  const flush = (): void => {
    const runs = withoutBlockId(source, runsOf(source, words.splice(0), tag));
    if (runs[0]) blocks.push({ type: 'paragraph', runs, at: runs[0].at });
  };
  const pictures = ownPictures(nodes);
  for (const node of nodes) {
    if (pictures.has(node) && 'tag' in node) {
      flush();
      blocks.push(...pictureBlocks(source, node));
    } else words.push(node);
  }
  flush();
  const { when } = conditionOf(nodes);
  return when ? blocks.map((block) => ({ ...block, when })) : blocks;
}

/** A list item or a quotation takes over the condition of its first paragraph. */
function itemOf(source: Source, { children, at }: Pick<PageElement, 'children' | 'at'>): Item {
  const blocks = covered(blocksFrom(source, children));
  const [first, ...rest] = blocks;
  if (!first?.when) return { blocks, at };
  const { when, ...block } = first;
  return { blocks: [block, ...rest], when, at };
}

function listBlock(source: Source, list: PageElement): Block {
  const { children, at } = list;
  const nodes = children.filter((node) => !isBlank(node));
  const items = nodes.map((node) => itemOf(source, isElement(node, 'li') ? node : { children: [node], at: node.at }));
  for (const {
    blocks: [first],
  } of items) {
    const run = first?.type === 'paragraph' ? first.runs[0] : undefined;
    if (run) run.text = run.text.replace(/^\[ \] /, '[\u00a0\u00a0] ');
  }
  const counting = countingOf(source, list, nodes);
  if (!counting) return { type: 'list', start: null, items, at };
  const { numbers, ...style } = counting;
  const [start = 1] = numbers;
  const countsUp = numbers.every((number, index) => number === start + index);
  const numbered = countsUp ? items : items.map((item, index) => ({ ...item, number: numbers[index] }));
  return { type: 'list', start, ...style, items: numbered, at };
}

const CALLOUTS = ['note', 'tip', 'important', 'warning', 'caution', 'example'] as const;

/** A box under a label of its kind and its title: "Tip: Paddle hard". */
function callout(labels: Vocabulary['labels'], kind: string, title: TextRun[], { blocks, ...item }: Item): Block {
  const known = CALLOUTS.find((each) => each === kind.toLowerCase());
  const label = known ? labels[known] : capitalised(kind.toLowerCase());
  const repeated = plainText(title).toLowerCase() === label.toLowerCase();
  const lead = repeated ? [] : [{ text: title.length > 0 ? `${label}: ` : label, at: item.at }];
  const runs = [...lead, ...title].map((run): TextRun => ({ ...run, bold: true }));
  const tone = /^(warning|caution|danger|attention|error)$/i.test(kind) ? 'warning' : 'callout';
  return { type: 'aside', tone, blocks: [{ type: 'paragraph', runs, at: item.at }, ...blocks], ...item };
}

function toneOf(lead: string, { ourRuling, ourChange }: Vocabulary['labels']): Tone {
  const begins = (...labels: string[]): boolean => new RegExp(`^(${labels.join('|')})\\b`, 'i').test(lead);
  return begins('Our ruling', ourRuling) ? 'ruling' : begins('Our change', ourChange) ? 'change' : 'note';
}

function quotationBlock(source: Source, node: PageElement): Block {
  const item = itemOf(source, node);
  const [first, ...rest] = item.blocks;
  const [lead, ...runs] = first?.type === 'paragraph' ? first.runs : [];
  const [mark, kind] = /^\[!([\p{L}-]{1,30})\][+-]?/u.exec(lead?.text ?? '') ?? [];
  if (!lead || !mark || !kind)
    return { type: 'aside', tone: toneOf(plainText(lead ? [lead, ...runs] : []), source.labels), ...item };
  const after = {
    ...lead,
    text: lead.text.slice(mark.length),
    at: { ...lead.at, column: lead.at.column + mark.length },
  };
  const title = trimmed([after, ...runs.filter(({ at }) => at.line === lead.at.line)]);
  const body = trimmed(runs.filter(({ at }) => at.line !== lead.at.line));
  const blocks: Block[] = body[0] ? [{ type: 'paragraph', runs: body, at: body[0].at }, ...rest] : rest;
  return callout(source.labels, kind, title, { ...item, blocks });
}

function textIn(node: PageNode): string {
  if (!('tag' in node)) return node.text;
  return node.tag === 'br' ? '\n' : (node.attributes.alt ?? node.children.map(textIn).join(''));
}

function elementBlocks(source: Source, node: PageElement): Block[] {
  const { tag, attributes, children, at } = node;
  // Until the page's outline is known, a heading's level is the one that it was written with.
  if (/^h\d$/.test(tag)) {
    const [level, runs] = [Number(tag[1]), runsOf(source, children)];
    const heading = {
      type: 'heading',
      level,
      depth: level,
      id: attributes.id ?? '',
      runs,
      at,
      ...conditionOf(children),
    } as const;
    // A word processor saves a blank line in a heading's style as an empty heading.
    return runs.length > 0 || heading.when ? [heading] : [];
  }
  noteAttributes(source, node);
  switch (tag) {
    case 'ul':
    case 'ol':
      return [listBlock(source, node)];
    case 'li':
      return [{ type: 'list', start: null, items: [itemOf(source, node)], at }];
    case 'blockquote':
      return [quotationBlock(source, node)];
    case 'details':
    case 'aside':
      return [{ type: 'aside', tone: 'note', ...itemOf(source, node) }];
    case '#box': {
      const [kind = '', ...title] = attributes.info?.trim().split(' ') ?? [];
      return [callout(source.labels, kind, trimmed([{ text: title.join(' '), at }]), itemOf(source, node))];
    }
    case '#note':
      addNote(source, attributes.label ?? '', itemOf(source, node));
      return [];
    case 'table':
      return tableBlocks(source, node, (loose) => blocksFrom(source, loose));
    case '#code':
      return [fenceBlock(attributes.text ?? '', attributes.info, at)];
    case 'pre':
      return [{ type: 'code', text: textIn(node).replace(/^\n/, '').trimEnd(), line: at.line, fence: '', at }];
    case '#break':
      return [{ type: 'break', at }];
    case 'hr':
      return breaksSheet(node, 'before') || breaksSheet(node, 'after') ? [] : [{ type: 'rule', at }];
    case 'img':
      return pictureBlocks(source, node);
    default:
      return blocksFrom(source, children, tag);
  }
}

/** A condition that has wrapped onto the line below its paragraph is, to Markdown, a block of its own. */
function placeCondition(source: Source, above: Block[], comment: PageNode): void {
  const { when } = conditionOf([comment]);
  if (!when) return;
  const last = above.at(-1);
  const end = last?.type === 'paragraph' ? last.runs.at(-1) : last && 'alt' in last ? last : undefined;
  if (end?.at.line === comment.at.line - 1) for (const block of above) block.when = when;
  else source.faults.push(faultOf('condition-unknown', comment.at, 'faults.condition-astray'));
}

/** `tag` is that of the element which holds the nodes, and may make their text bold or italic. */
export function blocksFrom(source: Source, nodes: readonly PageNode[], tag = ''): Block[] {
  const groups: Block[][] = [];
  const loose: PageNode[] = [];
  function flush(): void {
    const words = loose.splice(0);
    const blocks = paragraphBlocks(source, words, tag);
    if (blocks.length > 0) groups.push(blocks);
    else for (const node of words) placeCondition(source, groups.at(-1) ?? [], node);
  }
  for (const node of nodes) {
    if (!isBlock(node)) {
      loose.push(node);
      continue;
    }
    if (loose.length > 0) flush();
    if (breaksSheet(node, 'before')) groups.push([{ type: 'break', at: node.at }]);
    groups.push(elementBlocks(source, node));
    if (breaksSheet(node, 'after')) groups.push([{ type: 'break', at: node.at }]);
  }
  if (loose.length > 0) flush();
  return groups.flat();
}

function both(outer: When, { when: inner = [[]], at }: Passage): When {
  if (outer.length * inner.length > MOST_ALTERNATIVES)
    throw refusal('files.conditions-too-many', { line: at.line, most: MOST_ALTERNATIVES });
  return outer.flatMap((some) => inner.map((more) => [...some, ...more]));
}

/** A heading's condition covers all that stands under it. */
export function covered<Each extends Passage & { level?: number }>(passages: readonly Each[]): Each[] {
  const covering: (When | undefined)[] = [];
  return passages.map((passage) => {
    if (passage.level) covering.length = passage.level;
    const outer = covering.findLast(Boolean);
    const when = outer ? both(outer, passage) : passage.when;
    if (passage.level) covering.push(when);
    return when ? { ...passage, when } : passage;
  });
}
