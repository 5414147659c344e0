/** The spaces, which are the tops of trees that the Axe-Man has felled. */
import { BARK, BLOOD, BLUSH, GRAIN, NIGHT, PAPER, type Stump, stump } from '../../../track/themes/woods-art.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';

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
