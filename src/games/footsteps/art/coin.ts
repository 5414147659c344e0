import { circle } from '../../../drawing/draw.ts';
import type { Point, Shape } from '../../../drawing/shapes.ts';

/** A heavy milled edge tells it from a mark without colour. */
export function coin(centre: Point, radius: number): Shape[] {
  const edge = { stroke: '#8a6200', saver: 'solid' } as const;
  const tooth = (radius * 0.72 * Math.PI) / 16;
  return [
    circle(centre, radius * 0.92, { ...edge, fill: '#f7cf4f', strokeWidth: radius * 0.14 }),
    circle(centre, radius * 0.72, {
      ...edge,
      strokeWidth: radius * 0.24,
      dash: [tooth * 0.7, tooth * 1.3],
      sharp: true,
    }),
    circle(centre, radius * 0.44, { ...edge, strokeWidth: radius * 0.06 }),
  ];
}
