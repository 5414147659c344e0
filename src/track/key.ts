/** The key: the rules in brief, in a panel at the foot of the board. */
import { textWidth } from '../drawing/measure.ts';
import { BLACK } from '../drawing/palette.ts';
import type { Point, Shape } from '../drawing/shapes.ts';
import { label, paragraph, wrap } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';

export interface KeyEntry {
  heading: string;
  words: string;
  icon(centre: Point, size: number): Shape[];
}

const PADDING = { x: 3, y: 2.6 };
const GUTTER = 3.2;

/** Columns that fill `room` on as few lines as can be: wordier entries take wider ones. */
function columnsFor(row: readonly KeyEntry[], room: number, size: number): number[] {
  const narrowest = size * 7.6;
  const length = row.reduce((sum, { words }) => sum + textWidth(words, { size }), 0);
  for (let lines = Math.ceil(length / room); ; lines++) {
    const widths = row.map(({ words }) => {
      let width = Math.max(narrowest, textWidth(words, { size }) / lines + GUTTER);
      while (wrap(words, width - GUTTER, { size }).length > lines) width += 1.5;
      return width;
    });
    const spare = room - widths.reduce((sum, width) => sum + width, 0);
    if (spare >= 0) return widths.map((width) => width + spare / row.length);
  }
}

/** The words for a panel `width` across with its top left corner at the origin, in as few rows as its headings allow. */
export function keyOf(
  entries: readonly KeyEntry[],
  width: number,
  largePrint: boolean,
): { shapes: Shape[]; height: number } {
  const size = pt(largePrint ? 12 : width > 240 ? 10 : 9);
  const icon = size * 1.3;
  const room = width - 2 * PADDING.x + GUTTER;
  const rows = Math.ceil(entries.length / Math.max(1, Math.floor(room / (size * 9.2))));
  const perRow = Math.ceil(entries.length / rows);

  const shapes: Shape[] = [];
  let y = PADDING.y;
  for (let first = 0; first < entries.length; first += perRow) {
    const row = entries.slice(first, first + perRow);
    const widths = columnsFor(row, room, size);
    let [x, depth] = [PADDING.x, 0];
    for (const [index, entry] of row.entries()) {
      const column = widths[index] ?? 0;
      const body = paragraph(entry.words, { x, y: y + icon + 0.6, width: column - GUTTER }, { size, fill: BLACK }, 1.2);
      shapes.push(
        ...entry.icon({ x: x + icon / 2, y: y + icon / 2 }, icon),
        label(
          entry.heading,
          { x: x + icon + 1.4, y: y + icon / 2 },
          { size: size * 1.08, face: 'bold', anchor: 'start' },
        ),
        ...body.shapes,
      );
      x += column;
      depth = Math.max(depth, body.height);
    }
    y += icon + 0.6 + depth + 1.6;
  }
  return { shapes, height: y - 1.6 + PADDING.y };
}
