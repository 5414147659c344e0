import type { Colour, Motif, Shape } from '../../drawing/shapes.ts';
import type { Route } from '../route.ts';

/** A track's look, whatever game is played on it. */
export interface Theme {
  ground: Colour;
  path: { fill: Colour; edge: Colour };
  arrow: Motif;
  /** Behind the key. */
  panel: { fill: Colour; stroke: Colour };
  /** All that lies between the ground and the path: the sky with the title, and the scenery. */
  landscape(route: Route, title: string): Shape[];
}
