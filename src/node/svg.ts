import { registerWindow, SVG, type Svg } from '@svgdotjs/svg.js';
import { createSVGWindow } from 'svgdom';
import type { Drawing } from '../drawing/shapes.ts';
import type { SvgOptions } from '../render/markup.ts';
import { paintSvg, svgFile } from '../render/svg.ts';
import { fonts } from './package.ts';

function blankCanvas(): Svg {
  const window = createSVGWindow();
  registerWindow(window, window.document);
  return SVG();
}

/** An `<svg>` element that scales to its place in a page. Its text is live unless `options` has fonts. */
export function svgElementOf(drawing: Drawing, options?: SvgOptions): string {
  return paintSvg(blankCanvas(), drawing, options).node.outerHTML;
}

/** A true-size SVG file that needs no font. */
export function svgOf(drawing: Drawing, credits = ''): string {
  return svgFile(blankCanvas(), drawing, fonts, credits);
}
