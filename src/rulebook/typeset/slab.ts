/** Every block is cut into slabs: strips a line or a figure deep, which flow into columns without being split. */
import type { Colour, Drawing, Shape, Tag } from '../../drawing/shapes.ts';

/** Shapes and the tags that enclose them, outermost first. Fragments that share a tag object share its group. */
export interface Fragment {
  tags: readonly Tag[];
  shapes: readonly Shape[];
}

/** Decoration behind neighbouring slabs, drawn once for each column that they reach. */
export type Panel = (height: number) => Shape[];

export interface Slab {
  height: number;
  /** Room above it, except at the head of a column. */
  space: number;
  /** Whether a column should not end after it. */
  keep: boolean;
  fragments: readonly Fragment[];
  /** Outermost first. */
  panels: readonly Panel[];
  /** What to repeat above it when it heads a column: its table's headings. */
  heading?: readonly Slab[];
}

/** What all the blocks of one setting of the page have in common. */
export interface Setting {
  size: number;
  /** The height of a line of body text, and the room between paragraphs. */
  line: number;
  gap: number;
  accent: Colour;
  /** The height of a full column. */
  depth: number;
  /** How much larger than life a diagram is drawn. */
  zoom: number;
  diagram(name: string): Drawing | undefined;
  images: Readonly<Record<string, Uint8Array>>;
  warn(message: string): void;
}

/** The part of a column that a block may fill, and what encloses it. */
export interface Frame {
  x: number;
  width: number;
  tags: readonly Tag[];
  /** The colour of bold words, where they are labels. */
  strong?: Colour;
  setting: Setting;
}

export function slab(height: number, fragments: readonly Fragment[] = [], keep = false): Slab {
  return { height, space: 0, keep, fragments, panels: [] };
}

export function within(frame: Frame, tag: Tag): Frame {
  return { ...frame, tags: [...frame.tags, tag] };
}

/** Deep nesting stops indenting while there is still room for words. */
export function indented(frame: Frame, left: number, right = 0): Frame {
  const roomy = frame.width - left - right >= 5 * frame.setting.size;
  return roomy ? { ...frame, x: frame.x + left, width: frame.width - left - right } : frame;
}

export function spaced(slabs: readonly Slab[], space: number): Slab[] {
  return slabs.map((each, index) => (index ? each : { ...each, space }));
}

export function kept(slabs: readonly Slab[]): Slab[] {
  return slabs.map((each) => ({ ...each, keep: true }));
}

/** The slabs on a panel, with `padding` above and below. */
export function onPanel(slabs: readonly Slab[], panel: Panel, padding: number): Slab[] {
  const last = slabs.at(-1);
  if (!last) return [];
  const padded = [
    slab(padding, [], true),
    ...spaced([...slabs.slice(0, -1), { ...last, keep: true }], 0),
    slab(padding),
  ];
  return padded.map((each) => ({ ...each, panels: [panel, ...each.panels] }));
}

export function heightOf(slabs: readonly Slab[]): number {
  return slabs.reduce((sum, { height, space }, index) => sum + height + (index ? space : 0), 0);
}

/** Columns of lines of one height, read across. Up to `whole` lines stay together; more may run on. */
export function abreast(columns: readonly (readonly Slab[])[], line: number, whole: number): Slab[] {
  const count = columns.reduce((most, { length }) => Math.max(most, length), 1);
  return Array.from({ length: count }, (_, at) =>
    slab(
      line,
      columns.flatMap((lines) => lines[at]?.fragments ?? []),
      count <= whole || at === 0 || at === count - 2,
    ),
  );
}
