/** What a browser would not show is not printed. */
import { quoted } from '../../text/wording.ts';
import { type Fault, faultOf } from '../fault.ts';
import type { PageElement, PageNode } from './elements.ts';

const ZERO = String.raw`(?:0+\.?0*|\.0+)(?![\d.])`;

function declaring(...declarations: string[]): RegExp {
  return new RegExp(String.raw`(?:^|;)\s*(?:${declarations.join('|').replaceAll(': ', String.raw`\s*:\s*`)})`, 'i');
}

const UNDISPLAYED = declaring('display: none');
const INVISIBLE = declaring(
  'visibility: (?:hidden|collapse)',
  'color: transparent',
  `(?:opacity|font-size): ${ZERO}`,
  String.raw`transform: scale[xy]?\(${ZERO}`,
  // Moved off the screen.
  String.raw`(?:left|top|text-indent|margin-left): -(?:999|\d{4})`,
);
const CLIPPED = declaring('overflow: (?:hidden|clip)');
const SIZELESS = declaring(`(?:max-)?(?:width|height): (?:${ZERO}|1px)`);

function styleOf({ attributes }: PageElement): string {
  return (attributes.style ?? '').replace(/\/\*[^*]*\*\//g, '');
}

function isInvisible(style: string): boolean {
  return INVISIBLE.test(style) || (CLIPPED.test(style) && SIZELESS.test(style));
}

function takesNoRoom(element: PageElement): boolean {
  const { tag, attributes } = element;
  const isHiddenInput = tag === 'input' && attributes.type?.toLowerCase() === 'hidden';
  return 'hidden' in attributes || UNDISPLAYED.test(styleOf(element)) || isHiddenInput;
}

/** Its words, with a picture's description or else its file's name. */
function contentOf(node: PageNode): string {
  if (!('tag' in node)) return node.text;
  const { tag, attributes, children } = node;
  if (tag === 'img') return attributes.alt || attributes.src || '';
  if (tag === 'input') return attributes.value ?? '';
  return tag === '#code' ? (attributes.text ?? '') : children.map(contentOf).join('');
}

/** An element that is only invisible keeps its place, so that a table's columns and a list's numbers do too. */
export function withoutHidden(nodes: readonly PageNode[], faults: Fault[]): PageNode[] {
  return nodes.flatMap((node) => {
    if (!('tag' in node)) return node;
    const isGone = takesNoRoom(node);
    if (!isGone && !isInvisible(styleOf(node))) return { ...node, children: withoutHidden(node.children, faults) };
    const words = contentOf(node).replace(/\s+/g, ' ').trim();
    if (words) faults.push(faultOf('content-lost', node.at, 'faults.hidden', { words: quoted(words) }));
    const isLeaf = node.tag === 'img' || node.tag === 'input';
    // An anchor is often hidden, and links must still find it.
    const isAnchor = node.tag === 'a' && !words;
    return isLeaf || (isGone && !isAnchor) ? [] : { ...node, children: [] };
  });
}
