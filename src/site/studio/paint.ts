import { SVG } from '@svgdotjs/svg.js';
import type { Drawing } from '../../drawing/shapes.ts';
import { svgSteps } from '../../render/svg.ts';
import { rest } from './timing.ts';

/** More shapes than this are put in over several frames, since laying them all out would hold up the controls. */
const SHAPES_AT_ONCE = 1200;
const SHAPES_A_FRAME = 700;

let painted = 0;

/** Draws in place of the holder's last drawing, which stays until there is something new to see. */
export async function paint(holder: Element, drawing: Drawing): Promise<void> {
  const canvas = SVG();
  const reveal = (): void => {
    if (!canvas.node.parentNode) holder.replaceChildren(canvas.node);
  };
  let allowance = SHAPES_AT_ONCE;
  for (const _ of svgSteps(canvas, drawing, { idPrefix: `p${painted++}-`, stamps: true })) {
    if (--allowance > 0) continue;
    reveal();
    await new Promise(requestAnimationFrame);
    await rest();
    allowance = SHAPES_A_FRAME;
  }
  reveal();
}
