/** Headings, each level in a look of its own. */

import { d, path } from '../../drawing/draw.ts';
import { GREY, tint } from '../../drawing/palette.ts';
import type { Colour, Shape, Tag } from '../../drawing/shapes.ts';
import { decorated, kept, type LineBox, lineBox, spaced, within } from '../../layout/stack.ts';
import { type Heading, titleOf } from '../page.ts';
import type { Container } from './container.ts';
import { type LineStyle, linesOf, type Phrase, widthOf } from './phrases.ts';

/** By level, from 1. `above` is the room before it, in gaps between paragraphs. */
const STYLES: readonly (LineStyle & { above: number })[] = [
  { face: 'display', scale: 1.8, above: 2.8 },
  { face: 'display', scale: 1.36, above: 1.7 },
  { face: 'bold', scale: 1.14, above: 1.5 },
  { face: 'bold', above: 1.3 },
  { face: 'italic', above: 1.3 },
  { face: 'bold', fill: GREY, above: 1.2 },
  { face: 'italic', fill: GREY, above: 1.2 },
];

export function rule(from: number, to: number, y: number, stroke: Colour, strokeWidth?: number): Shape {
  return path(d`M${from} ${y}H${to}`, { stroke, strokeWidth, sharp: true });
}

/** A main heading has a rule that runs on to the column's edge, and one above those is underlined. */
export function titleBoxes(phrases: readonly Phrase[], level: number, tag: Tag, container: Container): LineBox[] {
  const { accent, gap, size } = container.typography;
  const { above = 1, ...style } = STYLES[level - 1] ?? {};
  const right = container.x + container.width;
  const lines = linesOf(phrases, within(container, tag), { fill: accent, ...style });
  const [only] = lines.length === 1 ? lines : [];
  if (level === 1 && lines.length > 0)
    lines.push(decorated(lineBox(size * 0.5), rule(container.x + 0.1, right - 0.1, 0.3, accent, 0.6)));
  if (level === 2 && only) {
    const from = container.x + widthOf(phrases, container, style) + 0.6 * size;
    if (from < right) lines[0] = decorated(only, rule(from, right, only.height * 0.58, tint(accent, 0.45)));
  }
  return spaced(kept(lines), gap * above);
}

export function headingBoxes(heading: Heading, container: Container): LineBox[] {
  const { id, level, depth, runs } = heading;
  const bookmark = { id, title: titleOf(heading), depth };
  const tag = { role: `H${depth}`, bookmark } as Tag;
  return titleBoxes(runs, level, tag, container).map((box, index) => (index ? box : { ...box, opens: bookmark }));
}
