import { circle, rect, use } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { WHITE } from '../../../drawing/palette.ts';
import type { Point, Shape } from '../../../drawing/shapes.ts';
import { AXE, BLOOD, NIGHT } from '../../../track/themes/woods-art.ts';

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]];

/** The pips of a face `side` across. The six is red, and bears the axe where there is room to see it. */
export function pips(roll: number, { x, y }: Point, side: number): Shape[] {
  const axed = roll === 6 && side >= 12;
  const [across, down] = [side * (axed ? 0.32 : 0.25), side * 0.27];
  const dots = (PIPS[roll - 1] ?? []).map((place) =>
    circle({ x: x + ((place % 3) - 1) * across, y: y + (Math.floor(place / 3) - 1) * down }, side * 0.09, {
      fill: roll === 6 ? BLOOD : NIGHT,
      saver: 'solid',
    }),
  );
  return axed ? [...dots, use(AXE, { x: x - side * 0.03, y, scale: side * 0.68 })] : dots;
}

export function dieFace(roll: number, centre: Point, side: number): Shape[] {
  const face = inset({ ...centre, width: 0, height: 0 }, -side / 2);
  return [rect(face, { fill: WHITE, stroke: NIGHT, strokeWidth: 0.3, radius: side / 5 }), ...pips(roll, centre, side)];
}
