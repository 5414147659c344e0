/** Short ways to write shapes. */
import { matrixOf, type Placement } from './geometry.ts';
import {
  type Box,
  type Circle,
  type Drawing,
  type Group,
  holdsTags,
  type Motif,
  type Paint,
  type Path,
  type Point,
  type Rect,
  type Shape,
  type Tag,
  type Use,
} from './shapes.ts';
import { round } from './units.ts';

export function rect({ x, y, width, height }: Box, paint: Paint & { radius?: number }): Rect {
  return { kind: 'rect', x, y, width, height, ...paint };
}

export function circle({ x, y }: Point, radius: number, paint: Paint): Circle {
  return { kind: 'circle', x, y, radius, ...paint };
}

export function path(d: string, paint: Paint): Path {
  return { kind: 'path', d, ...paint };
}

/** Path data with its numbers rounded: path(d`M${x} ${y}h${width}`, paint). */
export function d(words: TemplateStringsArray, ...numbers: number[]): string {
  return words.reduce((data, word, index) => data + round(numbers[index - 1] ?? 0) + word);
}

function through(points: readonly Point[]): string {
  return points.map(({ x, y }, index) => `${index ? 'L' : 'M'}${round(x)} ${round(y)}`).join('');
}

export function line(points: readonly Point[], paint: Paint): Path {
  return path(through(points), paint);
}

export function polygon(points: readonly Point[], paint: Paint): Path {
  return path(`${through(points)}Z`, paint);
}

export function group(shapes: readonly Shape[], extras: Pick<Group, 'clip' | 'saver'> = {}): Group {
  return { kind: 'group', shapes, ...extras };
}

/** A drawing's shapes, cut off at its own edges. */
export function cropped({ width, height, shapes }: Drawing): Group {
  return group(shapes, { clip: { x: 0, y: 0, width, height } });
}

export function placed(shapes: readonly Shape[], placement: Placement): Group {
  return { kind: 'group', shapes, transform: matrixOf(placement) };
}

export function tagged(tag: Tag, shapes: readonly Shape[]): Group {
  return { kind: 'group', shapes, tag };
}

/** A drawing's shapes, read aloud by their own tags if they have any, and else as one figure. */
export function readAloud({ shapes, alt }: Drawing): readonly Shape[] {
  return holdsTags(shapes) ? shapes : [tagged({ role: 'Figure', alt }, shapes)];
}

export function use(motif: Motif, placement: Placement = {}): Use {
  return { kind: 'use', motif, transform: matrixOf(placement) };
}
