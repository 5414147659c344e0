/** What a theme provides, and the plan of the sky, which all themes share. */

import { textWidth } from '../../drawing/measure.ts';
import type { Box, Colour, Motif, Point, Shape } from '../../drawing/shapes.ts';
import { lettering } from '../../layout/fitting.ts';
import { SAFE } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import type { Route } from '../route.ts';

/** What heads a board. */
export interface Masthead {
  title: string;
  /** The game's own, if it has one: dark enough to read on white. */
  colour?: Colour | undefined;
  /** Whether a picture will stand beside the title, in the place of the theme's sun or moon. */
  pictured?: boolean;
}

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
  landscape(route: Route, masthead: Masthead): Shape[];
}

interface SkyPlan {
  title: Shape[];
  /** The place for a sun or a moon. */
  disc: Point & { scale: number };
  clearOfTitle(x: number): boolean;
  /** Whether the sky is clear of the title and the disc, for `by` on each side. */
  isOpen(x: number, by: number): boolean;
}

function discOf({ width, horizon, heading }: BoardFrame): SkyPlan['disc'] & { ownSheet: boolean } {
  const scale = horizon * 0.6;
  const right = heading.x + heading.width;
  const ownSheet = width - right > 60;
  return { x: ownSheet ? (right + width) / 2 : right - scale * 1.15, y: horizon * 0.46, scale, ownSheet };
}

/** The square for a picture beside the title. It ends where the track may begin, and within the sky. */
export function mastheadPicture(frame: BoardFrame): Box {
  const side = Math.min(frame.field.y - 3, frame.horizon - 2);
  return { x: discOf(frame).x - side / 2, y: 2.5, width: side, height: side };
}

export function planSky(frame: BoardFrame, { title }: Masthead, fill: Colour): SkyPlan {
  const { horizon, heading } = frame;
  const { ownSheet, ...disc } = discOf(frame);
  const margin = Math.min(disc.scale * 2, heading.width * 0.18);
  const left = heading.width > 180 || ownSheet ? margin : SAFE + 2;
  const top = Math.min(SAFE + 0.5, horizon * 0.24);
  const box = {
    x: heading.x + left,
    y: top,
    width: heading.width - left - (ownSheet ? margin : disc.scale * 2),
    height: horizon * 0.72 + 0.5 - top,
  };
  const lines = lettering(title, box, { size: box.height * 1.08, face: 'display', fill });
  const half = Math.max(0, ...lines.map((each) => textWidth(each.text, each))) / 2 + 2;
  const clearOfTitle = (x: number): boolean => Math.abs(x - box.x - box.width / 2) > half;
  const isOpen = (x: number, by: number): boolean =>
    clearOfTitle(x - by) && clearOfTitle(x + by) && Math.abs(x - disc.x) > disc.scale * 0.7 + by;
  return { title: lines, disc, clearOfTitle, isOpen };
}
