import type { Image, ImageReference, Nodes, PhrasingContent } from 'mdast';
import { quoted } from '../../text/wording.ts';
import { fault } from '../fault.ts';
import type { Place, TextRun, When } from '../page.ts';
import { type Source, sourceTexts } from './source.ts';

type Style = Omit<TextRun, 'text' | 'at'>;

export function startOf(source: Source, node: Nodes): Place {
  return source.place(node.position?.start.offset ?? 0);
}

export function isComment(html: string): boolean {
  return html.startsWith('<!--') && html.indexOf('-->', 2) === html.trimEnd().length - 3;
}

/** The condition in a comment such as `<!-- if web or not stride -->`. */
export function conditionIn(html: string): When | undefined {
  const words =
    isComment(html) && html.length < 200 ? html.trim().slice(4, -3).toLowerCase().trim().split(/\s+/).join(' ') : '';
  if (!/^if (not )?[\w-]+( (and|or) (not )?[\w-]+)*$/.test(words)) return undefined;
  return words
    .slice(3)
    .split(' or ')
    .map((all) =>
      all.split(' and ').map((term) => ({ name: term.replace(/^not /, ''), not: term.startsWith('not ') })),
    );
}

/** The condition that ends a paragraph, a heading or a table's row. */
export function conditionOf(nodes: readonly PhrasingContent[]): { when?: When } {
  const when = nodes.map((node) => node.type === 'html' && conditionIn(node.value)).findLast(Boolean);
  return when ? { when } : {};
}

export function reportHtml(source: Source, html: string, at: Place): void {
  const message = `Raw HTML (${quoted(html.split('\n')[0] ?? '')}) never runs, and is shown as text.`;
  source.faults.push(fault('raw-html', at, message, 'Write it in Markdown, or put it between backticks.'));
}

/** Only addresses that a browser cannot take for a script, however it tidies them. */
function isSafe(url: string): boolean {
  return !/[\p{Cc}\\]/u.test(url) && (/^(https?:\/\/|mailto:)/i.test(url) || !/^[^/?#]*:|^\/\//.test(url));
}

function linkStyle(source: Source, url: string, at: Place): Style {
  if (isSafe(url)) {
    source.references.push({ kind: 'link', target: url, at });
    return { href: url };
  }
  const fix = 'Link to an https:// or mailto: address, a #heading or a file beside the page.';
  source.faults.push(fault('link-unsafe', at, `The link to ${quoted(url)} is of a kind that is never followed.`, fix));
  return {};
}

export function imageTarget(source: Source, node: Image | ImageReference): string {
  return (node.type === 'image' ? node.url : (source.definitions.get(node.identifier) ?? '')).trim();
}

function textRuns(source: Source, node: PhrasingContent, value: string, style: Style): TextRun[] {
  const { start, end } = node.position ?? {};
  return sourceTexts(source, value, start?.offset ?? 0, end?.offset ?? 0).map((piece) => ({ ...piece, ...style }));
}

/** Markdown leaves `[text][label]` as it stands when nothing defines the label. */
function reportLostLinks(source: Source, runs: TextRun[]): void {
  for (const { text, at } of runs) {
    for (const { index, 1: label = '' } of text.matchAll(/\[[^[\]]+\]\[([^[\]]+)\]/g)) {
      const place = { ...at, column: at.column + index };
      const fix = 'Add a line "[label]: address", or write the link as [text](address).';
      source.faults.push(fault('link-broken', place, `No address is given for the label ${quoted(label)}.`, fix));
    }
  }
}

const SPACED_LINK =
  /(?<!\\)(!?)\[[^[\]\\]*\]\(([^\n[\]]{1,300}?\.[a-z]\w{1,7}(?:[/#?][^\n()]{0,300}?)?)(?: "[^"\n]*")? *\)/gi;

/** It does the same with `[text](my file.md)`, for the space in its address. */
function reportSpacedLinks(source: Source, { position }: PhrasingContent): void {
  const start = position?.start.offset ?? 0;
  const raw = source.text.slice(start, position?.end.offset ?? 0);
  for (const { index, 1: picture, 2: address = '' } of raw.matchAll(SPACED_LINK)) {
    const message = `The address ${quoted(address)} has a space or a bracket in it, so the Markdown is shown as typed.`;
    const fix = 'Put the address between < and >, as in (<my pond.png>).';
    source.faults.push(fault(picture ? 'image-broken' : 'link-broken', source.place(start + index), message, fix));
  }
}

function nodeRuns(source: Source, node: PhrasingContent, style: Style): TextRun[] {
  const at = startOf(source, node);
  const inner = (children: PhrasingContent[], more: Style): TextRun[] =>
    children.flatMap((child) => nodeRuns(source, child, { ...style, ...more }));
  switch (node.type) {
    case 'text': {
      const runs = textRuns(source, node, node.value, style);
      reportLostLinks(source, runs);
      reportSpacedLinks(source, node);
      return runs;
    }
    case 'inlineCode':
      return [{ text: node.value.replaceAll('\n', ' '), at: { ...at, column: at.column + 1 }, ...style, code: true }];
    case 'strong':
      return inner(node.children, { bold: true });
    case 'emphasis':
      return inner(node.children, { italic: true });
    case 'delete':
      return inner(node.children, { struck: true });
    case 'link':
      return inner(node.children, linkStyle(source, node.url.trim(), at));
    case 'linkReference':
      return inner(node.children, linkStyle(source, source.definitions.get(node.identifier)?.trim() ?? '', at));
    case 'break':
      return [{ text: '\n', at, ...style }];
    case 'footnoteReference':
      return [{ text: `[${node.label}]`, at, ...style }];
    case 'html':
      if (isComment(node.value)) return [];
      if (/^<br ?\/?>$/i.test(node.value)) return [{ text: '\n', at, ...style }];
      reportHtml(source, node.value, at);
      return textRuns(source, node, node.value, style);
    default: {
      const message = 'A picture in a table, a heading, a link or emphasis is shown as its description alone.';
      source.faults.push(fault('content-lost', at, message, 'Give it a paragraph of its own.'));
      source.references.push({ kind: 'image', target: imageTarget(source, node), at });
      return [{ text: node.alt ?? '', at, ...style }];
    }
  }
}

/** The text of a passage as flat runs, with no space left at either end. */
export function runsOf(source: Source, nodes: readonly PhrasingContent[]): TextRun[] {
  const all = nodes.flatMap((node) => nodeRuns(source, node, {}));
  const hasText = ({ text }: TextRun): boolean => text.trim() !== '';
  const runs = all.slice(Math.max(all.findIndex(hasText), 0), all.findLastIndex(hasText) + 1);
  const [first, last] = [runs[0], runs.at(-1)];
  if (!first || !last) return [];
  const indent = first.text.length - first.text.trimStart().length;
  Object.assign(first, { text: first.text.slice(indent), at: { ...first.at, column: first.at.column + indent } });
  last.text = last.text.trimEnd();
  return runs;
}
