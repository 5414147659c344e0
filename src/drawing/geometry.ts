import type { Box, Matrix, Point, Size } from './shapes.ts';

/** Applied in the order mirror (left for right), scale, rotate (degrees, clockwise), then move to x and y. */
export interface Placement extends Partial<Point> {
  rotate?: number;
  scale?: number;
  mirror?: boolean;
}

export function matrixOf({ x = 0, y = 0, rotate = 0, scale = 1, mirror = false }: Placement): Matrix {
  const cos = Math.cos((rotate * Math.PI) / 180) * scale;
  const sin = Math.sin((rotate * Math.PI) / 180) * scale;
  const flip = mirror ? -1 : 1;
  return [cos * flip, sin * flip, -sin, cos, x, y];
}

export function transformPoint([a, b, c, d, e, f]: Matrix, { x, y }: Point): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The matrix that applies `inner`, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d] = outer;
  const [p, q, r, s, x, y] = inner;
  const origin = transformPoint(outer, { x, y });
  return [a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, origin.x, origin.y];
}

export function scaleOf([a, b]: Matrix): number {
  return Math.hypot(a, b);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function corners({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function squareAround({ x, y }: Point, side: number): Box {
  return { x: x - side / 2, y: y - side / 2, width: side, height: side };
}

/** The corners of a hexagon that is `width` across its flats, from the angle `first` in degrees. */
export function hexagon({ x, y }: Point, width: number, first: number): Point[] {
  return Array.from({ length: 6 }, (_, corner) => {
    const angle = ((first + 60 * corner) * Math.PI) / 180;
    return { x: x + (width / Math.sqrt(3)) * Math.cos(angle), y: y + (width / Math.sqrt(3)) * Math.sin(angle) };
  });
}

/** The smallest box that holds every point. */
export function boxAround(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The smallest upright box that holds a box once it is transformed. */
export function transformBox(matrix: Matrix, { x, y, width, height }: Box): Box {
  const { 0: a, 1: b, 2: c, 3: d } = matrix;
  return {
    x: a * x + c * y + matrix[4] + Math.min(0, a * width) + Math.min(0, c * height),
    y: b * x + d * y + matrix[5] + Math.min(0, b * width) + Math.min(0, d * height),
    width: Math.abs(a * width) + Math.abs(c * height),
    height: Math.abs(b * width) + Math.abs(d * height),
  };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Shrinks a box on every side; a negative amount grows it. */
export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function fits(size: Size, space: Size): boolean {
  return size.width <= space.width + 1e-6 && size.height <= space.height + 1e-6;
}

/** The area that two boxes share, if any. Boxes that only touch share none. */
export function overlap(a: Box, b: Box): Box | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 1e-6 && height > 1e-6 ? { x, y, width, height } : undefined;
}

/** A box with round corners: a disc, when the radius is half its side. */
export interface RoundedBox extends Box {
  radius: number;
}

/** Negative inside the box. */
export function distanceTo({ x, y, width, height, radius }: RoundedBox, point: Point): number {
  const dx = Math.max(0, Math.abs(point.x - x - width / 2) - width / 2 + radius);
  const dy = Math.max(0, Math.abs(point.y - y - height / 2) - height / 2 + radius);
  return Math.sqrt(dx * dx + dy * dy) - radius;
}
