/** Builds a drawing's markup in a document, with svg.js. */
import { create, namespaces, type Svg } from '@svgdotjs/svg.js';
import type { Drawing } from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';
import type { Fonts } from './fonts.ts';
import { type Markup, markupOf, type SvgOptions } from './markup.ts';

/** The element without its children. */
export function nodeOf({ name, attributes, words }: Markup): SVGElement {
  const node = create(name) as SVGElement;
  // Straight onto the node: svg.js's attr() would try each value as a colour, a number and an image first.
  for (const [key, value] of Object.entries(attributes)) {
    if (key === 'xlink:href') node.setAttributeNS(namespaces.xlink, key, value);
    else node.setAttribute(key, value);
  }
  if (words !== undefined) node.textContent = words;
  return node;
}

function append(parent: SVGElement, children: readonly Markup[]): void {
  for (const child of children) append(parent.appendChild(nodeOf(child)), child.children);
}

/** Draws into an empty canvas. */
export function paintSvg(canvas: Svg, drawing: Drawing, options?: SvgOptions): Svg {
  const { attributes, children } = markupOf(drawing, options);
  append(canvas.attr(attributes).node, children);
  return canvas;
}

/** What XML allows nowhere, even escaped: most control characters, and half of a surrogate pair. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A true-size SVG file, with `credits` as its description. The canvas must be in an XML document. */
export function svgFile(canvas: Svg, drawing: Drawing, fonts: Fonts, credits: string): string {
  paintSvg(canvas, drawing, { fonts }).size(`${round(drawing.width)}mm`, `${round(drawing.height)}mm`);
  append(canvas.node, [{ name: 'desc', attributes: {}, words: credits, children: [] }]);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${canvas.node.outerHTML.replace(NOT_XML, '\ufffd')}\n`;
}
