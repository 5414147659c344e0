import type { Markup } from './markup.ts';

const XLINK = 'http://www.w3.org/1999/xlink';

/** The element without its children. `create` makes an empty one, so that a live preview need not fetch svg.js. */
export function nodeOf({ name, attributes, words }: Markup, create: (name: string) => Element): Element {
  const node = create(name);
  // Straight onto the node: svg.js's attr() would try each value as a colour, a number and an image first.
  for (const [key, value] of Object.entries(attributes)) {
    if (key === 'xlink:href') node.setAttributeNS(XLINK, key, value);
    else node.setAttribute(key, value);
  }
  if (words !== undefined) node.textContent = words;
  return node;
}
