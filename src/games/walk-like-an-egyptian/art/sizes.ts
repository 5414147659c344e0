import type { Size } from '../engine/rules.ts';

/** Looney Labs' pyramids, in mm. `face` is a side's height up its slope, which is more than the pyramid's own. */
export const MEASURES: Record<Size, { base: number; face: number }> = {
  large: { base: 25.4, face: 46.23 },
  medium: { base: 19.84, face: 36.31 },
  small: { base: 14.29, face: 26.39 },
};
