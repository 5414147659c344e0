/** What a theme provides, and the plan of the sky, which all themes share. */

import { textWidth } from '../../drawing/measure.ts';
import type { Colour, Motif, Point, Shape } from '../../drawing/shapes.ts';
import { lettering } from '../../layout/fitting.ts';
import { SAFE } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import type { Route } from '../route.ts';

/** A track's look, whatever game is played on it. */
export interface Theme {
  /** For numbers and words. */
  ink: Colour;
  /** Pale, for whatever is written on: a space, and the key. */
  paper: Colour;
  ground: Colour;
  /** `edge` is dark, for the rims and arrows too. `behind` paves the path as far as Start, if spaces lie there. */
  path: { fill: Colour; edge: Colour; behind: Colour };
  /** Pale colours for the squares of a grid, which take them in turn. */
  squares: readonly Colour[];
  /** A faint pattern for the face of a space, one unit across and centred on the origin. */
  texture: Motif;
  /** All that lies between the ground and the path: the sky with the title, and the scenery. */
  landscape(route: Route, title: string): Shape[];
}

interface SkyPlan {
  title: Shape[];
  /** The place for a sun or a moon. */
  disc: Point & { scale: number };
  clearOfTitle(x: number): boolean;
}

export function planSky({ width, horizon, heading }: BoardFrame, title: string, fill: Colour): SkyPlan {
  const scale = horizon * 0.6;
  const right = heading.x + heading.width;
  const ownSheet = width - right > 60;
  const margin = Math.min(scale * 2, heading.width * 0.18);
  const left = heading.width > 180 || ownSheet ? margin : SAFE + 2;
  const box = {
    x: heading.x + left,
    y: SAFE + 0.5,
    width: heading.width - left - (ownSheet ? margin : scale * 2),
    height: horizon * 0.72 - SAFE,
  };
  const lines = lettering(title, box, { size: box.height * 1.08, face: 'display', fill });
  const half = Math.max(0, ...lines.map((each) => textWidth(each.text, each))) / 2 + 2;
  return {
    title: lines,
    disc: { x: ownSheet ? (right + width) / 2 : right - scale * 1.15, y: horizon * 0.46, scale },
    clearOfTitle: (x) => Math.abs(x - box.x - box.width / 2) > half,
  };
}
