import { boundsOf } from '../drawing/bounds.ts';
import { inset, multiply, overlap, transformBox } from '../drawing/geometry.ts';
import { type Box, type Matrix, type Shape, strokeWidthOf } from '../drawing/shapes.ts';

function holds(outer: Box, inner: Box): boolean {
  const across = inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width;
  return across && inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/** An unfilled frame puts no ink in a window that lies wholly inside it. */
function framesOnly(shape: Shape, window: Box, matrix: Matrix | undefined): boolean {
  if (shape.kind !== 'rect' || shape.fill || matrix) return false;
  return holds(inset(shape, strokeWidthOf(shape) / 2 + (shape.radius ?? 0)), window);
}

/** The shapes that may show in `window`, so that a tile carries its own part of a board and not the whole. */
export function shapesIn(shapes: readonly Shape[], window: Box, matrix?: Matrix): Shape[] {
  const shown: Shape[] = [];
  for (const shape of shapes) {
    const own = boundsOf(shape);
    const bounds = own && matrix ? transformBox(matrix, own) : own;
    if (!bounds || !overlap(bounds, window) || framesOnly(shape, window, matrix)) continue;
    if (shape.kind !== 'group' || holds(window, bounds)) shown.push(shape);
    else {
      const within = matrix && shape.transform ? multiply(matrix, shape.transform) : (shape.transform ?? matrix);
      const kept = shapesIn(shape.shapes, window, within);
      if (kept.length > 0) shown.push({ ...shape, shapes: kept });
    }
  }
  return shown;
}
