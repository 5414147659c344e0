import type { Shape } from './shapes.ts';

/** What a group or a used motif holds. Other shapes hold nothing. */
export function childrenOf(shape: Shape): readonly Shape[] | undefined {
  if (shape.kind === 'group') return shape.shapes;
  return shape.kind === 'use' ? shape.motif.shapes : undefined;
}

const tagsWithin = new WeakMap<readonly Shape[], boolean>();

export function isOrHoldsTag(shape: Shape): boolean {
  return shape.kind === 'group' && (shape.tag !== undefined || holdsTags(shape.shapes));
}

export function holdsTags(shapes: readonly Shape[]): boolean {
  const found = tagsWithin.get(shapes) ?? shapes.some(isOrHoldsTag);
  tagsWithin.set(shapes, found);
  return found;
}
