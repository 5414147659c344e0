/** A passage's elements as flat runs of styled text. */

import { MM_PER_INCH, MM_PER_POINT } from '../../drawing/units.ts';
import { quoted } from '../../text/wording.ts';
import { isDiagram } from '../addresses.ts';
import { faultOf } from '../fault.ts';
import { numeralOf } from '../numerals.ts';
import { type Extent, type PictureUse, type Place, type TextRun, trimmed, type When } from '../page.ts';
import type { PageElement, PageNode } from './elements.ts';
import { BLOCK_TAGS } from './html.ts';
import { countingOf } from './lists.ts';
import { addNote, type Source } from './source.ts';
import { reportUnread } from './unread.ts';

type Style = Omit<TextRun, 'text' | 'at'>;

const STYLES: readonly [tags: string[], style: Style][] = [
  [['strong', 'b', 'th', 'dt', 'summary', 'legend', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'], { bold: true }],
  [['em', 'i', 'cite', 'dfn', 'var', 'figcaption', 'caption'], { italic: true }],
  [['code', 'kbd', 'samp', 'tt', 'pre'], { code: true }],
  [['s', 'del', 'strike'], { struck: true }],
  [['u', 'ins'], { underlined: true }],
  [['mark'], { marked: true }],
  [['sup'], { script: 'sup' }],
  [['sub'], { script: 'sub' }],
];
const STYLE_OF = new Map(STYLES.flatMap(([tags, style]) => tags.map((tag) => [tag, style])));

/** The condition in a comment such as `<!-- if web or not stride -->`. */
function conditionIn(node: PageNode): When | undefined {
  const comment = 'tag' in node && node.tag === '#comment' ? (node.attributes.text ?? '') : '';
  const words = comment.length < 200 ? comment.slice(4, -3).toLowerCase().trim().split(/\s+/).join(' ') : '';
  if (!/^if (not )?[\w-]+( (and|or) (not )?[\w-]+)*$/.test(words)) return undefined;
  return words
    .slice(3)
    .split(' or ')
    .map((all) =>
      all.split(' and ').map((term) => ({ name: term.replace(/^not /, ''), not: term.startsWith('not ') })),
    );
}

/** The condition that ends a paragraph, a heading or a table's row. */
export function conditionOf(nodes: readonly PageNode[]): { when?: When } {
  const when = nodes.map(conditionIn).findLast(Boolean);
  return when ? { when } : {};
}

/** Notes what any element may carry: an id for links to lead to, and a script that will never run. */
export function noteAttributes(source: Source, { tag, attributes, at }: PageElement): void {
  const id = attributes.id ?? (tag === 'a' ? attributes.name : undefined);
  if (id) source.anchors.push({ id, at });
  const handler = Object.keys(attributes).find((name) => name.startsWith('on'));
  if (handler) source.faults.push(faultOf('raw-html', at, 'faults.attribute-never-runs', { name: quoted(handler) }));
}

/** Only addresses that a browser cannot take for a script, however it tidies them. */
function isSafe(url: string): boolean {
  return !/[\p{Cc}\\]/u.test(url) && (/^(https?:\/\/|mailto:)/i.test(url) || !/^(&#|[^/?#])*:|^\/\//.test(url));
}

function linkStyle(source: Source, { attributes, at }: PageElement): Style {
  const target = attributes.href?.trim();
  if (target === undefined) return {};
  if (isSafe(target)) {
    source.references.push({ kind: 'link', target, at, ...('#wiki' in attributes && { wiki: true }) });
    return { href: target };
  }
  source.faults.push(faultOf('link-unsafe', at, 'faults.link-unsafe', { target: quoted(target) }));
  return {};
}

const MM_PER_UNIT: Readonly<Record<string, number>> = { mm: 1, cm: 10, in: MM_PER_INCH, pt: MM_PER_POINT };
const PIXELS_PER_EM = 16;

function extentOf(text = ''): Extent | undefined {
  const [, digits, unit = 'px'] =
    /^\s*(\d{0,5}\.?\d{1,20})\s*(%|px|r?em|mm|cm|in|pt)?\s*$/.exec(text.toLowerCase()) ?? [];
  const [amount, mm] = [Number(digits), MM_PER_UNIT[unit]];
  if (!amount) return undefined;
  if (mm) return { amount: amount * mm, unit: 'mm' };
  return unit === '%' ? { amount, unit } : { amount: unit === 'px' ? amount : amount * PIXELS_PER_EM, unit: 'px' };
}

/** Its size may be in its style, its attributes or, as Obsidian has it, its description: `![A pond|300](pond.png)`. */
export function pictureIn(source: Source, { attributes, at }: PageElement): PictureUse & { alt: string } {
  const { src = '', style = '', title = '' } = attributes;
  const described = attributes.alt?.replace(/\s+/g, ' ').trim() || title;
  const [sized = '', wide, high] = /\| ?(\d+)(?:x(\d+))?$/.exec(described) ?? [];
  const styled = (name: string): string | undefined =>
    new RegExp(`(?:^|;)\\s*${name}\\s*:([^;]*)`, 'i').exec(style)?.[1];
  const width = extentOf(styled('width') ?? attributes.width ?? wide);
  const height = extentOf(styled('height') ?? attributes.height ?? high);
  const alt = described.slice(0, described.length - sized.length).trim();
  if (!alt) source.faults.push(faultOf('image-alt', at, 'faults.picture-undescribed'));
  if (!isDiagram(src)) source.references.push({ kind: 'image', target: src.trim(), at });
  return { src: src.trim(), alt, ...(width && { width }), ...(height && { height }) };
}

function citation(source: Source, label: string, at: Place): TextRun {
  const { number } = source.citations.get(label) ?? { number: source.citations.size + 1 };
  if (!source.citations.has(label)) source.citations.set(label, { number, at });
  // In brackets, so that a number before it is not raised to a power.
  return { text: `[${number}]`, at, script: 'sup', href: `#note:${number}` };
}

function addLeaf(source: Source, node: PageElement, style: Style, runs: TextRun[]): void {
  const { tag, attributes, at } = node;
  if (tag === 'br') runs.push({ text: '\n', at, ...style });
  else if (tag === '#citation') runs.push(citation(source, attributes.label ?? '', at));
  else if (tag === '#code') runs.push({ text: attributes.text ?? '', at, ...style, code: true });
  else if (tag === '#box') runs.push({ text: `${attributes.info}\n`, at, ...style, bold: true });
  else if (tag === 'input') {
    const box = 'checked' in attributes ? '[x] ' : '[\u00a0\u00a0] ';
    runs.push({ text: /checkbox|radio/.test(attributes.type ?? '') ? box : attributes.value || '________', at });
  } else if (tag === 'img') {
    const { alt, ...picture } = pictureIn(source, node);
    runs.push({ text: alt, at, ...style, picture });
  }
}

/** What stands before each item, if this is a list that counts them. */
function markersIn(source: Source, node: PageElement): string[] {
  if (node.tag !== 'ol' && node.tag !== 'ul') return [];
  const items = node.children.filter((child) => 'tag' in child && child.tag === 'li');
  const { numbers = [], numerals } = countingOf(source, node, items) ?? {};
  return numbers.map((number) => `${numeralOf(number, numerals)}. `);
}

/** Where blocks stand in a passage, as in a table's cell, each has its own lines. */
function addRuns(
  source: Source,
  nodes: readonly PageNode[],
  style: Style,
  runs: TextRun[],
  markers: string[] = [],
): void {
  for (const node of nodes) {
    if (!('tag' in node)) {
      if (!style.code) reportUnread(source, node);
      runs.push({ ...node, ...style });
      continue;
    }
    const { tag, attributes, children, at } = node;
    const newLine = (): void => {
      while (runs.at(-1)?.text.replaceAll(' ', '') === '' && !runs.at(-1)?.picture) runs.pop();
      if (runs.at(-1)?.text !== '\n') runs.push({ text: '\n', at });
    };
    const add = (text: string): unknown => runs.push({ text, at, ...style });
    noteAttributes(source, node);
    if (attributes.title && attributes.title !== (attributes.alt || (tag === 'img' && attributes.title))) {
      source.faults.push(faultOf('content-lost', at, 'faults.tooltip-lost', { words: quoted(attributes.title) }));
    }
    if (tag === '#note') {
      addNote(source, attributes.label ?? '', {
        at,
        blocks: [{ type: 'paragraph', runs: runsOf(source, children), at }],
      });
      continue;
    }
    const ownLine = BLOCK_TAGS.has(tag) && !/^t[dh]$/.test(tag);
    if (ownLine) newLine();
    if (tag === 'li') add(markers.shift() ?? '• ');
    if (tag === 'table') source.faults.push(faultOf('dialect-unread', at, 'faults.table-nested'));
    if (tag === 'q') add('“');
    addLeaf(source, node, style, runs);
    addRuns(
      source,
      children,
      { ...style, ...STYLE_OF.get(tag), ...(tag === 'a' && linkStyle(source, node)) },
      runs,
      markersIn(source, node),
    );
    if (tag === 'q') add('”');
    if (/^(t[dh]|option)$/.test(tag)) add(' ');
    if (ownLine) newLine();
  }
}

export function runsOf(source: Source, nodes: readonly PageNode[], tag = ''): TextRun[] {
  const runs: TextRun[] = [];
  addRuns(source, nodes, STYLE_OF.get(tag) ?? {}, runs);
  return trimmed(runs);
}
