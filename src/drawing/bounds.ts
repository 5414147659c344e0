import { boxAround, inset, overlap, squareAround, transformBox } from './geometry.ts';
import { textWidth } from './measure.ts';
import { type Segment, segmentsOf } from './segments.ts';
import {
  type Box,
  type Circle,
  type Path,
  type Point,
  type Rect,
  type Shape,
  strokeWidthOf,
  type Text,
} from './shapes.ts';
import { startOf } from './text.ts';

const known = new WeakMap<object, Box | undefined>();

function remembered<Key extends object>(key: Key, work: (key: Key) => Box | undefined): Box | undefined {
  if (!known.has(key)) known.set(key, work(key));
  return known.get(key);
}

/** A curve stays within its control points. */
function controlBox(segments: readonly Segment[]): Box | undefined {
  const points: Point[] = [];
  for (const { numbers } of segments) {
    for (let at = 0; at < numbers.length; at += 2) points.push({ x: numbers[at] ?? 0, y: numbers[at + 1] ?? 0 });
  }
  return points.length ? boxAround(points) : undefined;
}

function outlineBox(shape: Rect | Circle | Path): Box | undefined {
  if (shape.kind === 'rect') return shape;
  if (shape.kind === 'circle') return squareAround(shape, 2 * shape.radius);
  return remembered(segmentsOf(shape), controlBox);
}

/** From an accented capital down to a descender. */
function lineBox(line: Text): Box {
  return { x: startOf(line), y: line.y - line.size, width: textWidth(line.text, line), height: line.size * 1.25 };
}

/** A box that holds all of a shape's ink, or nothing if it has none. */
export function boundsOf(shape: Shape): Box | undefined {
  if (shape.kind === 'use' || shape.kind === 'group') {
    const whole = boundsOfAll(shape.kind === 'use' ? shape.motif.shapes : shape.shapes);
    const shown = whole && shape.kind === 'group' && shape.clip ? overlap(whole, shape.clip) : whole;
    return shown && shape.transform ? transformBox(shape.transform, shown) : shown;
  }
  if (shape.kind === 'text') return remembered(shape, lineBox);
  if (shape.kind === 'image') return shape;
  const outline = outlineBox(shape);
  return outline && inset(outline, shape.stroke ? -strokeWidthOf(shape) / 2 : 0);
}

function boxRound(shapes: readonly Shape[]): Box | undefined {
  const points: Point[] = [];
  for (const shape of shapes) {
    const box = boundsOf(shape);
    if (box) points.push(box, { x: box.x + box.width, y: box.y + box.height });
  }
  return points.length ? boxAround(points) : undefined;
}

export function boundsOfAll(shapes: readonly Shape[]): Box | undefined {
  return remembered(shapes, boxRound);
}
