/** What a browser would not show is not printed. */
import { quoted } from '../../text/wording.ts';
import { type Fault, faultOf } from '../fault.ts';
import type { PageElement, PageNode } from './elements.ts';

const UNDISPLAYED = /(?:^|;)\s*display\s*:\s*none\b/i;
const INVISIBLE =
  /(?:^|;)\s*(?:visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*transparent|(?:opacity|font-size)\s*:\s*(?:0+\.?0*|\.0+)(?![\d.]))/i;

function takesNoRoom({ tag, attributes }: PageElement): boolean {
  const { style = '', type = '' } = attributes;
  return 'hidden' in attributes || UNDISPLAYED.test(style) || (tag === 'input' && type.toLowerCase() === 'hidden');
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
    if (!isGone && !INVISIBLE.test(node.attributes.style ?? ''))
      return { ...node, children: withoutHidden(node.children, faults) };
    const words = contentOf(node).replace(/\s+/g, ' ').trim();
    if (words) faults.push(faultOf('content-lost', node.at, 'faults.hidden', { words: quoted(words) }));
    const isLeaf = node.tag === 'img' || node.tag === 'input';
    // An anchor is often hidden, and links must still find it.
    const isAnchor = node.tag === 'a' && !words;
    return isLeaf || (isGone && !isAnchor) ? [] : { ...node, children: [] };
  });
}
