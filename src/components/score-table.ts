/** A table to write in, ruled both ways. */
import { inset } from '../drawing/geometry.ts';
import type { Box, Shape, TextStyle } from '../drawing/shapes.ts';
import { stackOf } from '../layout/columns.ts';
import { lettering } from '../layout/fitting.ts';
import type { MarkedText } from '../layout/runs.ts';
import type { Stack } from '../layout/stack.ts';
import { type TableCell, type TableContent, type TableLook, tableParts } from '../layout/table.ts';

/** A row that a child can write in, beside type that is `zoom` times 9 pt. */
export function leastRow(zoom: number): number {
  return Math.max(6.9, 4.8 * zoom);
}

/** Words of ours in a cell that cannot grow. A language whose words are longer has them smaller. */
export function snugCell(text: MarkedText, style: TextStyle): TableCell {
  return (box): Shape[] => lettering(text, inset(box, 0.5), style, style.size * 0.65);
}

/** It has no tags, so that a pad's pages are each read aloud as one blank form, and are stored once. */
export function scoreTable(
  content: TableContent,
  width: number,
  look: Omit<TableLook, 'leading'>,
): Stack & { rows: Box[] } {
  const boxes = tableParts(content, { x: 0, width: width + 1e-6, tags: [] }, { ...look, leading: 1.1 }).flat();
  // The boxes of one row, the headings' among them, share a background.
  const rows = new Map<unknown, Box>();
  let bottom = 0;
  for (const { backgrounds, height } of boxes) {
    const y = rows.get(backgrounds[0])?.y ?? bottom;
    bottom += height;
    rows.set(backgrounds[0], { x: 0, y, width, height: bottom - y });
  }
  const untagged = boxes.map((box) => ({
    ...box,
    fragments: box.fragments.map(({ shapes }) => ({ tags: [], shapes })),
  }));
  return { ...stackOf(untagged), rows: [...rows.values()].slice(-content.rows.length) };
}
