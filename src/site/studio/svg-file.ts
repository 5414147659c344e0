// Loaded on demand, since outlining text needs a font parser.

import { SVG } from '@svgdotjs/svg.js';
import type { Drawing } from '../../drawing/shapes.ts';
import { fontsIn } from '../../render/fonts.ts';
import { svgFile } from '../../render/svg.ts';
import { FONT_FILES } from '../workers/font-files.ts';
import { loadFonts } from '../workers/fonts.ts';

export async function svgBlob(drawing: Drawing, credits: string): Promise<Blob> {
  return new Blob([svgFile(SVG(), drawing, await loadFonts(FONT_FILES, fontsIn([drawing])), credits)], {
    type: 'image/svg+xml',
  });
}
