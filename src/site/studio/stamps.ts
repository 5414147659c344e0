/**
 * A browser copies and styles a motif afresh for each `<use>`, which is most of the cost of redrawing a board with
 * hundreds of trees. A marker looks the same, but is styled once and then stamped.
 */
import { create, namespaces } from '@svgdotjs/svg.js';

function node(name: string, attributes: Readonly<Record<string, string>>): Element {
  const made: Element = create(name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

/** Turns the motifs drawn so far into markers, but for those with text, which browsers size badly in one. */
export function stampMotifs(svg: SVGSVGElement): void {
  const defs = svg.querySelector('defs');
  if (!defs) return;
  // A marker inherits from where it is defined, and not from where it is used.
  for (const { name, value } of svg.lastElementChild?.attributes ?? []) {
    if (!defs.hasAttribute(name)) defs.setAttribute(name, value);
  }
  for (const motif of defs.querySelectorAll(':scope > g')) {
    if (motif.querySelector('text')) continue;
    const marker = node('marker', { id: motif.id, markerUnits: 'userSpaceOnUse', overflow: 'visible' });
    marker.append(...motif.childNodes);
    motif.replaceWith(marker);
  }
  const markers = new Set([...defs.querySelectorAll('marker')].map(({ id }) => `#${id}`));
  for (const use of svg.querySelectorAll('use')) {
    const motif = use.getAttributeNS(namespaces.xlink, 'href') ?? '';
    if (!markers.has(motif)) continue;
    const transform = use.getAttribute('transform') ?? '';
    use.replaceWith(node('path', { d: 'M0 0h1', transform, 'marker-start': `url(${motif})` }));
  }
}
