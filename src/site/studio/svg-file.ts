// Loaded on demand, since outlining text needs a font parser.
import { namespaces, SVG } from '@svgdotjs/svg.js';
import type { Drawing } from '../../drawing/shapes.ts';
import { fontsIn } from '../../render/fonts.ts';
import { svgFile } from '../../render/svg.ts';
import { loadFonts } from '../workers/fonts.ts';

export async function svgBlob(drawing: Drawing, credits: string): Promise<Blob> {
  const fonts = await loadFonts([...fontsIn([drawing]).keys()]);
  // In the page's own document it would be written as HTML, whose `&nbsp;` is no XML.
  const canvas = SVG();
  document.implementation.createDocument(namespaces.svg, null).append(canvas.node);
  return new Blob([svgFile(canvas, drawing, fonts, credits)], { type: 'image/svg+xml' });
}
