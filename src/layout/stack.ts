/** Every block is cut into line boxes, each a line or a picture deep, which flow into columns without being split. */

import { placed } from '../drawing/draw.ts';
import type { Bookmark, Shape, Tag } from '../drawing/shapes.ts';

/** Shapes and the tags that enclose them, outermost first. Fragments that share a tag object share its group. */
export interface Fragment {
  tags: readonly Tag[];
  shapes: readonly Shape[];
}

/** Decoration behind neighbouring boxes, drawn once for each column that they reach. */
export type Background = (height: number) => Shape[];

export interface LineBox {
  height: number;
  /** Room above it, except at the head of a column. */
  space: number;
  /** Whether a column should not end after it. */
  keep: boolean;
  /** Whether it is of a piece with the next, so that even a heading is parted from its text first. */
  joined?: boolean;
  /** A page break, which has nothing to show. */
  endsSheet?: true;
  /** The heading whose first line it is. */
  opens?: Bookmark;
  fragments: readonly Fragment[];
  /** Outermost first. */
  backgrounds: readonly Background[];
  /** What to repeat above it when it heads a column: its table's headings. */
  heading?: readonly LineBox[];
}

/** The part of a column that a block may fill, and the tags that enclose it. */
export interface ColumnFrame {
  x: number;
  width: number;
  tags: readonly Tag[];
}

/** Shapes that hang from the origin, and how far down they reach. */
export interface Stack {
  shapes: Shape[];
  height: number;
}

/** One below another, with `gap` between. */
export function stacked(stacks: readonly { shapes: readonly Shape[]; height: number }[], gap = 0): Stack {
  let y = 0;
  const shapes = stacks.map((each) => {
    const top = y;
    y += each.height + gap;
    return placed(each.shapes, { y: top });
  });
  return { shapes, height: Math.max(0, y - gap) };
}

export function lineBox(height: number, fragments: readonly Fragment[] = [], keep = false): LineBox {
  return { height, space: 0, keep, fragments, backgrounds: [] };
}

export function within<Frame extends ColumnFrame>(frame: Frame, tag: Tag): Frame {
  return { ...frame, tags: [...frame.tags, tag] };
}

/** With a shape that is only for the eye. */
export function decorated(box: LineBox, shape: Shape): LineBox {
  return { ...box, fragments: [...box.fragments, { tags: [], shapes: [shape] }] };
}

export function spaced(boxes: readonly LineBox[], space: number): LineBox[] {
  return boxes.map((each, index) => (index ? each : { ...each, space }));
}

export function kept(boxes: readonly LineBox[]): LineBox[] {
  return boxes.map((each) => ({ ...each, keep: true }));
}

/** The boxes as one piece, if they are no deeper than `depth`. */
export function unbroken(boxes: readonly LineBox[], depth: number): LineBox[] {
  const fits = heightOf(boxes) <= depth;
  return boxes.map((box, index) => (fits && index < boxes.length - 1 ? { ...box, keep: true, joined: true } : box));
}

/** The boxes on a background, with `padding` above and below. */
export function onBackground(boxes: readonly LineBox[], background: Background, padding: number): LineBox[] {
  const last = boxes.at(-1);
  if (!last) return [];
  const padded = [
    lineBox(padding, [], true),
    ...spaced([...boxes.slice(0, -1), { ...last, keep: true }], 0),
    lineBox(padding),
  ];
  return padded.map((each) => ({ ...each, backgrounds: [background, ...each.backgrounds] }));
}

export function heightOf(boxes: readonly LineBox[]): number {
  return boxes.reduce((sum, { height, space }, index) => sum + height + (index ? space : 0), 0);
}

/** A line that a picture has made tall, as several of the usual height. */
function sliced(box: LineBox, line: number): LineBox[] {
  const count = Math.ceil(box.height / line - 0.1);
  if (count <= 1) return [box];
  return unbroken(
    Array.from({ length: count }, (_, index) => lineBox(line, index ? [] : box.fragments)),
    Infinity,
  );
}

/** Columns of lines, read across. Up to `whole` lines stay together; more may run on. */
export function sideBySide(given: readonly (readonly LineBox[])[], line: number, whole: number): LineBox[] {
  const columns = given.map((lines) => lines.flatMap((box) => sliced(box, line)));
  const count = columns.reduce((most, { length }) => Math.max(most, length), 1);
  return Array.from({ length: count }, (_, at) => {
    const joined = columns.some((lines) => lines[at]?.joined);
    const fragments = columns.flatMap((lines) => lines[at]?.fragments ?? []);
    return { ...lineBox(line, fragments, joined || count <= whole || at === 0 || at === count - 2), joined };
  });
}
