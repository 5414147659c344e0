/** Ways to write small drawings, which are drawn 100 units to their size and used at a scale in mm. */
import { path, placed } from '../drawing/draw.ts';
import type { Colour, Motif, Saver, Shape } from '../drawing/shapes.ts';

export function sketch(shapes: readonly Shape[]): Motif {
  return { shapes: [placed(shapes, { scale: 0.01 })] };
}

export function blot(data: string, fill: Colour, saver?: Saver): Shape {
  return path(data, { fill, saver });
}

export function stroke(data: string, colour: Colour, strokeWidth: number, saver: Saver = 'solid'): Shape {
  return path(data, { stroke: colour, strokeWidth, saver });
}

/** Path data for an ellipse. */
export function oval(x: number, y: number, across: number, down: number): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

export type Dot = readonly [x: number, y: number];

/** Path data for discs of one size. */
export function dots(radius: number, ...places: readonly Dot[]): string {
  return places.map(([x, y]) => oval(x, y, radius, radius)).join('');
}

/** Shapes with their mirror image. */
export function bothSides(shapes: readonly Shape[]): Shape[] {
  return [...shapes, placed(shapes, { mirror: true })];
}
