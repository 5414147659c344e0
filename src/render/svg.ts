/** Builds a drawing's markup in a document, with svg.js. */
import { create, type Svg } from '@svgdotjs/svg.js';
import type { Drawing } from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';
import type { Fonts } from './fonts.ts';
import { type Markup, markupOf, type SvgOptions } from './markup.ts';
import { nodeOf } from './node.ts';

function append(parent: Element, children: readonly Markup[]): void {
  for (const child of children) append(parent.appendChild(nodeOf(child, create)), child.children);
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
