import { circle, rect, use } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Point, Shape } from '../../../drawing/shapes.ts';
import { SIX } from '../engine/rules.ts';
import type { ThemeArt } from './index.ts';

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];

/** The pips of a face `side` across. The six is in the danger colour, with the chaser's head if there is room. */
export function pips(roll: number, { x, y }: Point, side: number, { theme, danger, head }: ThemeArt): Shape[] {
  const withHead = roll === SIX && side >= 12;
  const [across, down] = [side * (withHead ? 0.32 : 0.25), side * 0.27];
  const dots = (PIPS[roll - 1] ?? []).map((place) =>
    circle({ x: x + ((place % 3) - 1) * across, y: y + (Math.floor(place / 3) - 1) * down }, side * 0.09, {
      fill: roll === SIX ? danger : theme.ink,
      saver: 'solid',
    }),
  );
  return withHead ? [...dots, use(head, { x, y, scale: side * 0.42 })] : dots;
}

export function dieFace(roll: number, centre: Point, side: number, art: ThemeArt): Shape[] {
  const face = inset({ ...centre, width: 0, height: 0 }, -side / 2);
  const paint = { fill: WHITE, stroke: art.theme.ink, strokeWidth: 0.3, radius: side / 5 };
  return [rect(face, paint), ...pips(roll, centre, side, art)];
}
