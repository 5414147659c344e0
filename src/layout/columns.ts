/** Line boxes poured into columns and sheets. */

import { placed, tagged } from '../drawing/draw.ts';
import type { Shape, Size, Tag } from '../drawing/shapes.ts';
import { type Background, heightOf, type LineBox, type Stack } from './stack.ts';

/** Boxes that run through a number of columns. The next region begins below all of them. */
export interface Region {
  columns: number;
  boxes: readonly LineBox[];
  newSheet?: boolean;
}

/** The box that regions are poured into, again for each sheet. */
export interface ColumnGrid extends Size {
  columns: number;
  gutter: number;
}

/** Boxes as they stand in one column of one sheet. */
export interface Column {
  x: number;
  y: number;
  /** The height that its neighbours reach, which it may be eased out to. */
  height: number;
  boxes: readonly LineBox[];
}

const SLACK = 1e-6;

export function columnWidth(width: number, columns: number, gutter: number): number {
  return (width + gutter) / columns - gutter;
}

/** Where a column that begins at `from` should end. Only a `forced` one breaks what ought to be kept together. */
function columnEnd(boxes: readonly LineBox[], from: number, height: number, forced: boolean): number {
  let used = heightOf(boxes[from]?.heading ?? []);
  let [end, seam] = [from, from];
  for (let index = from; index < boxes.length; index++) {
    const box = boxes[index] as LineBox;
    used += box.height + (index > from ? box.space : 0);
    if (used > height + SLACK) return forced && end === from ? Math.max(seam === from ? index : seam, from + 1) : end;
    if (!box.keep) end = index + 1;
    if (!box.joined) seam = index + 1;
  }
  return boxes.length;
}

function columnEnds({ columns, boxes }: Region, from: number, height: number, forced: boolean): number[] {
  let end = from;
  return Array.from({ length: columns }, () => {
    end = columnEnd(boxes, end, height, forced);
    return end;
  });
}

/** The ends of the shortest columns that hold the rest of a region, if columns of `height` do. */
function balancedEnds(region: Region, from: number, height: number): number[] | undefined {
  const attempt = (trial: number): number[] | undefined => {
    const ends = columnEnds(region, from, trial, false);
    return ends.at(-1) === region.boxes.length ? ends : undefined;
  };
  let best = attempt(height);
  for (let low = 0, high = height; best && high - low > 0.2; ) {
    const middle = (low + high) / 2;
    const ends = attempt(middle);
    if (ends) [best, high] = [ends, middle];
    else low = middle;
  }
  return best;
}

/** The columns of each sheet. All but the first leave `head` clear at the top. */
export function flow(regions: readonly Region[], area: ColumnGrid, head = 0): Column[][] {
  const { gutter } = area;
  const sheets: Column[][] = [];
  let sheet: Column[] = [];
  let y = 0;
  const turnSheet = (): void => {
    sheets.push(sheet);
    [sheet, y] = [[], 0];
  };
  for (const region of regions) {
    const { columns, boxes } = region;
    const pitch = columnWidth(area.width, columns, gutter) + gutter;
    if (region.newSheet && y) turnSheet();
    for (let from = 0; from < boxes.length; ) {
      const top = y ? y + Math.max(boxes[from]?.space ?? 0, gutter / 2) : sheets.length && head;
      const ends =
        balancedEnds(region, from, area.height - top) ?? columnEnds(region, from, area.height - top, y === 0);
      const filled = ends.map((end, index) => {
        const own = boxes.slice(ends[index - 1] ?? from, end);
        return [...(own[0]?.heading ?? []), ...own];
      });
      const height = Math.max(...filled.map(heightOf));
      sheet.push(...filled.map((own, index) => ({ x: index * pitch, y: top, height, boxes: own })));
      from = ends.at(-1) ?? boxes.length;
      y = top + height;
      if (from < boxes.length) turnSheet();
    }
  }
  return [...sheets, sheet];
}

/** How far the spaces in a column may grow, as a share of themselves, to end it level with its neighbours. */
const MOST_EASE = 0.8;

function easeOf({ boxes, height }: Column): number {
  const spaces = boxes.slice(1).reduce((sum, { space }) => sum + space, 0);
  const ease = (height - heightOf(boxes)) / spaces;
  return ease <= MOST_EASE ? ease : 0;
}

/** A sheet's columns as shapes: decoration first, then the content in its tags, in reading order. */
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
    const reaches = new Map<Background, { top: number; bottom: number }>();
    let { y } = column;
    column.boxes.forEach(({ height, space, fragments, backgrounds }, index) => {
      if (index) y += space * (1 + ease);
      for (const { tags, shapes } of fragments) {
        const parent = tags.reduce(groupIn, content);
        if (shapes.length) parent.push(placed(shapes, { x, y }));
      }
      for (const background of backgrounds)
        reaches.set(background, { top: reaches.get(background)?.top ?? y, bottom: y + height });
      y += height;
    });
    for (const [background, { top, bottom }] of reaches)
      decoration.push(placed(background(bottom - top), { x, y: top }));
  }
  return [...decoration, ...content];
}

/** The boxes as one column, with its top left corner at the origin. */
export function stackOf(boxes: readonly LineBox[]): Stack {
  const height = heightOf(boxes);
  return { shapes: compose([{ x: 0, y: 0, height, boxes }]), height };
}
