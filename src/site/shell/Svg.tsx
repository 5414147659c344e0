import { h, type VNode } from 'preact';
import type { Markup } from '../../render/markup.ts';

function elementOf({ name, attributes, words, children }: Markup): VNode {
  return h(name, attributes, words ?? children.map(elementOf)) as VNode;
}

/** A drawing, inline, so that its text is set in the page's fonts. */
export function Svg({ markup }: { markup: Markup }): VNode {
  return elementOf(markup);
}
