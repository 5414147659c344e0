/** A page's columns as shapes: decoration first, then the content in its tags, in reading order. */
import { placed, tagged } from '../../drawing/draw.ts';
import type { Shape, Tag } from '../../drawing/shapes.ts';
import type { Column } from './flow.ts';
import { heightOf, type Panel } from './slab.ts';

/** How far the spaces in a column may grow, as a share of themselves, to end it level with its neighbours. */
const MOST_EASE = 0.8;

function easeOf({ slabs, height }: Column): number {
  const spaces = slabs.slice(1).reduce((sum, { space }) => sum + space, 0);
  const ease = (height - heightOf(slabs)) / spaces;
  return ease <= MOST_EASE ? ease : 0;
}

export function compose(columns: readonly Column[]): Shape[] {
  const decoration: Shape[] = [];
  const content: Shape[] = [];
  const groups = new Map<Tag, Shape[]>();
  const groupIn = (parent: Shape[], tag: Tag): Shape[] => {
    const shapes = groups.get(tag) ?? [];
    if (!groups.has(tag)) parent.push(tagged(tag, shapes));
    groups.set(tag, shapes);
    return shapes;
  };
  for (const column of columns) {
    const { x } = column;
    const ease = easeOf(column);
    const reaches = new Map<Panel, { top: number; bottom: number }>();
    let { y } = column;
    column.slabs.forEach(({ height, space, fragments, panels }, index) => {
      if (index) y += space * (1 + ease);
      for (const { tags, shapes } of fragments) {
        const parent = tags.reduce(groupIn, content);
        if (shapes.length) parent.push(placed(shapes, { x, y }));
      }
      for (const panel of panels) reaches.set(panel, { top: reaches.get(panel)?.top ?? y, bottom: y + height });
      y += height;
    });
    for (const [panel, { top, bottom }] of reaches) decoration.push(placed(panel(bottom - top), { x, y: top }));
  }
  return [...decoration, ...content];
}
