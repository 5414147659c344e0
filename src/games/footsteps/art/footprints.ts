/** Player 1 walks in shoes and player 2 barefoot, so that their trails differ without colour. */

import { circle, path, use } from '../../../drawing/draw.ts';
import { tint } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { sketch } from '../../../track/sketch.ts';
import { SEATS } from '../engine/rules.ts';

// Right feet, 100 units long with the toes up.
const SHOE =
  'M-3-50C10-50 19-34 19-16C19-4 15 4 13 14L-11 12C-10 2-18-6-18-22C-18-38-13-50-3-50Z' +
  'M-12 21L13 23C14 38 11 50-1 50C-13 50-14 36-12 21Z';
const SOLE =
  'M-6-31C6-32 20-23 20-10C20 4 13 16 12 34C11 45 6 50-1 50C-9 50-13 43-12 34C-11 24-2 18-3 7C-4-3-18-5-18-18C-18-26-13-30-6-31Z';
const TOES = [
  [-12, -42.5, 7.5],
  [1.5, -41.5, 4.8],
  [10.8, -37.5, 4.2],
  [18, -31.5, 3.6],
  [22.6, -24, 3.1],
] as const;

function footMotif(seat: number): Motif {
  const paint = { fill: tint(seatLook(seat).colour, seat ? 1 : 0.8) };
  const toes = TOES.map(([x, y, radius]) => circle({ x, y }, radius, paint));
  return sketch(seat ? [path(SOLE, paint), ...toes] : [path(SHOE, paint)]);
}

const FEET = SEATS.map(footMotif);

/** A place on a trail, and the way ahead in degrees clockwise from the right. */
export interface Pose extends Point {
  heading: number;
}

/** One print, `length` long, beside the line of the trail and a little turned out. */
function footprint(seat: number, { x, y, heading }: Pose, length: number, foot: 'left' | 'right'): Shape {
  const side = foot === 'left' ? -1 : 1;
  const across = ((heading + 90) * Math.PI) / 180;
  const reach = side * length * 0.27;
  return use(FEET[seat] as Motif, {
    x: x + Math.cos(across) * reach,
    y: y + Math.sin(across) * reach,
    rotate: heading + 90 + side * 6,
    scale: length,
    mirror: side < 0,
  });
}

/** Both feet together. */
export function standing(seat: number, pose: Pose, length: number): Shape[] {
  return [footprint(seat, pose, length, 'left'), footprint(seat, pose, length, 'right')];
}

/** A print at each pose, left and right by turns. */
export function walking(seat: number, poses: readonly Pose[], length: number): Shape[] {
  return poses.map((pose, index) => footprint(seat, pose, length, index % 2 ? 'right' : 'left'));
}
