import { slug } from 'github-slugger';
import type { Heading, Image, ImageReference, ListItem, Paragraph, PhrasingContent, RootContent, Table } from 'mdast';
import { counted, quoted } from '../../text/wording.ts';
import { fault } from '../fault.ts';
import { type Block, type Item, plainText, type Tone, type When } from '../page.ts';
import { fenceBlock } from './fences.ts';
import { conditionIn, conditionOf, imageTarget, isComment, reportHtml, runsOf, startOf } from './inline.ts';
import type { Source } from './source.ts';

export function headingBlock(source: Source, node: Heading, depth: 3 | 4): Extract<Block, { type: 'heading' }> {
  const runs = runsOf(source, node.children);
  const at = startOf(source, node);
  const wanted = slug(plainText(runs)) || 'section';
  const first = source.ids.get(wanted);
  if (first) {
    const message = `The heading ${quoted(plainText(runs))} has the same id as the one on line ${first.line}.`;
    source.faults.push(fault('id-duplicate', at, message, 'Reword one of them, or merge the two.'));
  }
  const id = first ? `${wanted}-line-${at.line}` : wanted;
  source.ids.set(id, at);
  return { type: 'heading', depth, id, runs, at, ...conditionOf(node.children) };
}

function imageBlock(source: Source, node: Image | ImageReference): Block {
  const [src, alt, at] = [
    imageTarget(source, node),
    node.alt?.replace(/\s+/g, ' ').trim() ?? '',
    startOf(source, node),
  ];
  if (!alt) {
    const fix = 'Say what it shows between the square brackets.';
    source.faults.push(fault('image-alt', at, 'The picture has no description for those who cannot see it.', fix));
  }
  if (/^diagram:/i.test(src)) return { type: 'diagram', name: src.slice('diagram:'.length).toLowerCase(), alt, at };
  source.references.push({ kind: 'image', target: src, at });
  return { type: 'image', src, alt, at };
}

/** A picture is a block of its own, so one in mid-paragraph splits the paragraph. */
function paragraphBlocks(source: Source, node: Paragraph): Block[] {
  const blocks: Block[] = [];
  const words: PhrasingContent[] = [];
  const flush = (): void => {
    const runs = runsOf(source, words.splice(0));
    if (runs[0]) blocks.push({ type: 'paragraph', runs, at: runs[0].at });
  };
  for (const child of node.children) {
    if (child.type === 'image' || child.type === 'imageReference') {
      flush();
      blocks.push(imageBlock(source, child));
    } else words.push(child);
  }
  flush();
  const condition = conditionOf(node.children);
  return blocks.map((block) => ({ ...block, ...condition }));
}

/** A list item or a quotation takes over the condition of its first paragraph. */
function container(source: Source, node: Pick<ListItem, 'children'>): Omit<Item, 'at'> {
  const [first, ...rest] = blocksFrom(source, node.children);
  if (!first?.when) return { blocks: first ? [first, ...rest] : [] };
  const { when, ...block } = first;
  return { blocks: [block, ...rest], when };
}

/** A task's box is kept as it was typed. */
function itemOf(source: Source, node: ListItem): Item {
  const item = { ...container(source, node), at: startOf(source, node) };
  const [first] = item.blocks;
  if (typeof node.checked === 'boolean' && first?.type === 'paragraph') {
    first.runs.unshift({ text: node.checked ? '[x] ' : '[\u00a0\u00a0] ', at: item.at });
  }
  return item;
}

function toneOf([first]: Block[]): Tone {
  const lead = first?.type === 'paragraph' ? plainText(first.runs) : '';
  return /^our ruling\b/i.test(lead) ? 'ruling' : /^our change\b/i.test(lead) ? 'change' : 'note';
}

function tableBlock(source: Source, node: Table): Block {
  const align = (node.align ?? []).map((side) => side ?? 'left');
  for (const { children } of node.children) {
    const surplus = children.slice(align.length).find((cell) => runsOf(source, cell.children).length > 0);
    if (!surplus) continue;
    const message = `The row has more cells than the table's ${counted(align.length, 'heading')}, and the rest are left out.`;
    const fix = 'Add a heading for each, or write a | within a cell as \\|.';
    source.faults.push(fault('content-lost', startOf(source, surplus), message, fix));
  }
  const [head, ...rows] = node.children.map((row) => ({
    cells: align.map((_, column) => runsOf(source, row.children[column]?.children ?? [])),
    at: startOf(source, row),
    ...conditionOf(row.children.flatMap((cell) => cell.children)),
  }));
  return { type: 'table', align, head: head?.cells ?? [], rows, at: startOf(source, node) };
}

function nodeBlocks(source: Source, node: RootContent, sectionDepth: number): Block[] {
  const at = startOf(source, node);
  switch (node.type) {
    case 'heading':
      return [headingBlock(source, node, node.depth > sectionDepth + 1 ? 4 : 3)];
    case 'paragraph':
      return paragraphBlocks(source, node);
    case 'list': {
      const items = node.children.map((item) => itemOf(source, item));
      return [{ type: 'list', start: node.ordered ? (node.start ?? 1) : null, items, at }];
    }
    case 'blockquote': {
      const inside = container(source, node);
      return [{ type: 'aside', tone: toneOf(inside.blocks), ...inside, at }];
    }
    case 'footnoteDefinition': {
      const label: Block = { type: 'paragraph', runs: [{ text: `[${node.label}]`, at }], at };
      return [{ type: 'aside', tone: 'note', blocks: [label, ...blocksFrom(source, node.children)], at }];
    }
    case 'table':
      return [tableBlock(source, node)];
    case 'code':
      return [fenceBlock(node, at)];
    case 'html':
      if (isComment(node.value) && !conditionIn(node.value)) return [];
      if (isComment(node.value)) {
        const fix = 'Move it to the end of the paragraph, heading or row that it is about.';
        source.faults.push(fault('condition-unknown', at, 'This condition follows no passage.', fix));
        return [];
      }
      reportHtml(source, node.value, at);
      return [{ type: 'code', text: node.value, line: at.line, at }];
    default:
      return [];
  }
}

/** A condition that has wrapped onto the line below its paragraph is, to Markdown, a block of its own. */
function conditionUnder(node: RootContent | undefined, next: RootContent | undefined): When | undefined {
  const adjoins = node?.type === 'paragraph' && node.position?.end.line === (next?.position?.start.line ?? 0) - 1;
  return adjoins && next?.type === 'html' ? conditionIn(next.value) : undefined;
}

function both(outer: When, inner: When = [[]]): When {
  return outer.flatMap((some) => inner.map((more) => [...some, ...more]));
}

/** Blocks from Markdown's nodes. A heading's condition covers all that stands under it. */
export function blocksFrom(source: Source, nodes: readonly RootContent[], sectionDepth = 2): Block[] {
  const covering: (When | undefined)[] = [];
  return nodes
    .flatMap((node, index) => {
      if (conditionUnder(nodes[index - 1], node)) return [];
      const when = conditionUnder(node, nodes[index + 1]);
      return nodeBlocks(source, node, sectionDepth).map((block) => (when ? { ...block, when } : block));
    })
    .map((block) => {
      if (block.type === 'heading') covering.length = block.depth - 3;
      const outer = covering.findLast(Boolean);
      const when = outer ? both(outer, block.when) : block.when;
      if (block.type === 'heading') covering.push(when);
      return when ? { ...block, when } : block;
    });
}
