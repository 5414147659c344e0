/** Every block is cut into line boxes, each a line or a picture deep, which flow into columns without being split. */

import type { Colour, Drawing, Shape, Tag } from '../../drawing/shapes.ts';
import type { Labels } from '../../text/labels.ts';
import type { Message } from '../../text/message.ts';
import type { Heading, Pictures } from '../page.ts';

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
  opens?: Heading;
  fragments: readonly Fragment[];
  /** Outermost first. */
  backgrounds: readonly Background[];
  /** What to repeat above it when it heads a column: its table's headings. */
  heading?: readonly LineBox[];
}

/** What all the blocks of one setting of the page have in common. */
export interface Typography {
  size: number;
  /** The height of a line of body text, and the room between paragraphs. */
  line: number;
  gap: number;
  accent: Colour;
  /** The height of a full column. */
  depth: number;
  sheetWidth: number;
  /** How much larger than life a diagram is drawn. */
  zoom: number;
  diagram(name: string): Drawing | undefined;
  pictures: Pictures;
  /** The ids that a link can lead to. */
  headings: ReadonlySet<string>;
  labels: Labels;
  /** Whether it is for a print shop. */
  shop: boolean;
  warn(message: Message): void;
}

/** The part of a column that a block may fill, and what encloses it. */
export interface Container {
  x: number;
  width: number;
  tags: readonly Tag[];
  /** The colour of bold words, where they are labels. */
  strong?: Colour;
  typography: Typography;
}

export function lineBox(height: number, fragments: readonly Fragment[] = [], keep = false): LineBox {
  return { height, space: 0, keep, fragments, backgrounds: [] };
}

export function within(container: Container, tag: Tag): Container {
  return { ...container, tags: [...container.tags, tag] };
}

/** Deep nesting stops indenting while there is still room for words. */
export function indented(container: Container, left: number, right = 0): Container {
  const roomy = container.width - left - right >= 5 * container.typography.size;
  return roomy ? { ...container, x: container.x + left, width: container.width - left - right } : container;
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
