/** The spaces, which are the tops of trees that the Axe-Man has felled. */
import { circle } from '../../../drawing/draw.ts';
import type { Colour, Motif } from '../../../drawing/shapes.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { BARK, BLOOD, BLUSH, GRAIN, NIGHT, PAPER } from './colours.ts';
import { sketch, stroke } from './sketch.ts';

export interface Stump {
  /** Its clear top is one unit across. */
  motif: Motif;
  fill: Colour;
  edge: Colour;
}

const RINGS = 'M-41-8A42 42 0 1 1-38 18M30-16A34 34 0 1 1 12-32';

function stump(fill: Colour, grain: Colour, edge: Colour, thickness: number): Stump {
  const motif = sketch([
    circle({ x: 0, y: 0 }, 50 + thickness / 2, { fill, stroke: edge, strokeWidth: thickness }),
    stroke(RINGS, grain, 1.5, 'drop'),
    stroke('M-35-36L-30-29M49 10L42 9.5', edge, 1.2, 'drop'),
  ]);
  return { motif, fill, edge };
}

const PLAIN = stump(PAPER, GRAIN, BARK, 2.6);
const AXED = stump(BLUSH, '#f5c6b8', BLOOD, 3.4);
const BEHIND = stump('#efedf9', '#dedbf0', NIGHT, 2.6);
const HIS_OWN = stump('#d9d6ee', '#c8c4e4', NIGHT, 3.4);

export function stumpOf(rules: RuleOptions, space: number): Stump {
  if (isAxeSpace(rules, space)) return AXED;
  if (space === axeStartSpace(rules)) return HIS_OWN;
  return space < 0 ? BEHIND : PLAIN;
}

/** With a true minus sign, for the spaces behind Start. */
export function numeral(space: number): string {
  return String(space).replace('-', '−');
}
