/** Shades a board by how often a mishap falls on each spot. It lies over the preview, and is never printed. */
import { SVG } from '@svgdotjs/svg.js';
import type { Box, Size } from '../../drawing/shapes.ts';
import type { Report } from '../../playtest/report.ts';

/** As the key shows it, in Preview.astro. */
const SHADE = '#d81e05';
const DEEPEST = 0.72;

export function worstOf(danger: Report['danger']): { spot: string; share: number } {
  return Object.entries(danger).reduce((worst, [spot, { share }]) => (share > worst.share ? { spot, share } : worst), {
    spot: '',
    share: 0,
  });
}

export function dangerLayer(board: Size, spots: Readonly<Record<string, Box>>, danger: Report['danger']): Element {
  const canvas = SVG().viewbox(0, 0, board.width, board.height).attr({ 'aria-hidden': 'true', fill: SHADE });
  const worst = worstOf(danger).share;
  for (const [spot, { share }] of Object.entries(danger)) {
    const box = spots[spot];
    if (!box || share === 0) continue;
    // The root keeps lesser dangers visible beside one that is far worse than the rest.
    const rx = Math.min(box.width, box.height) / 2;
    canvas.element('rect').attr({ ...box, rx, 'fill-opacity': DEEPEST * Math.sqrt(share / worst), 'data-spot': spot });
  }
  return canvas.node;
}
