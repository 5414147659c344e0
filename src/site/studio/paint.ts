import { SVG } from '@svgdotjs/svg.js';
import type { Drawing } from '../../drawing/shapes.ts';
import { svgSteps } from '../../render/svg.ts';

/** More shapes than this are put in over several frames, since laying them all out would hold up the controls. */
const SHAPES_AT_ONCE = 2500;
const SHAPES_A_FRAME = 600;

let painted = 0;

/** Draws in place of the holder's last drawing, which stays until there is something new to see. */
export async function paint(holder: Element, drawing: Drawing): Promise<void> {
  const canvas = SVG();
  let shapes = 0;
  for (const _ of svgSteps(canvas, drawing, { idPrefix: `p${painted++}-` })) {
    shapes++;
    if (shapes < SHAPES_AT_ONCE || (shapes - SHAPES_AT_ONCE) % SHAPES_A_FRAME > 0) continue;
    if (shapes === SHAPES_AT_ONCE) holder.replaceChildren(canvas.node);
    await new Promise(requestAnimationFrame);
  }
  if (shapes < SHAPES_AT_ONCE) holder.replaceChildren(canvas.node);
}
