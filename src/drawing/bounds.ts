import { boxAround, corners, inset, overlap, transformBox } from './geometry.ts';
import { textWidth } from './measure.ts';
import { type Box, type Circle, type Path, type Point, type Rect, type Shape, strokeWidthOf } from './shapes.ts';
import { stepsOf } from './steps.ts';
import { startOf } from './text.ts';

const known = new WeakMap<Shape | readonly Shape[], Box | undefined>();

function remembered(key: Shape | readonly Shape[], work: () => Box | undefined): Box | undefined {
  const box = known.get(key) ?? work();
  known.set(key, box);
  return box;
}

function outlineBox(shape: Rect | Circle | Path): Box {
  if (shape.kind === 'rect') return shape;
  if (shape.kind === 'circle') return inset({ x: shape.x, y: shape.y, width: 0, height: 0 }, -shape.radius);
  // A curve stays within its control points.
  const points: Point[] = [];
  for (const { numbers } of stepsOf(shape)) {
    for (let at = 0; at < numbers.length; at += 2) points.push({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0 });
  }
  return boxAround(points);
}

/** A box that holds all of a shape's ink, or nothing if it has none. */
export function boundsOf(shape: Shape): Box | undefined {
  return remembered(shape, () => {
    if (shape.kind === 'text') {
      // From an accented capital down to a descender.
      const { size, y } = shape;
      return { x: startOf(shape), y: y - size, width: textWidth(shape.text, shape), height: size * 1.25 };
    }
    if (shape.kind === 'use' || shape.kind === 'group') {
      const whole = boundsOfAll(shape.kind === 'use' ? shape.motif.shapes : shape.shapes);
      const shown = whole && shape.kind === 'group' && shape.clip ? overlap(whole, shape.clip) : whole;
      return shown && shape.transform ? transformBox(shape.transform, shown) : shown;
    }
    if (shape.kind === 'image') return shape;
    if (shape.kind === 'path' && shape.d === '') return undefined;
    return inset(outlineBox(shape), shape.stroke ? -strokeWidthOf(shape) / 2 : 0);
  });
}

export function boundsOfAll(shapes: readonly Shape[]): Box | undefined {
  return remembered(shapes, () => {
    const points = shapes.flatMap((shape) => {
      const box = boundsOf(shape);
      return box ? corners(box) : [];
    });
    return points.length ? boxAround(points) : undefined;
  });
}
