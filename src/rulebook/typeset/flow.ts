/** Slabs poured into columns and pages. */
import type { Size } from '../../drawing/shapes.ts';
import { heightOf, type Slab } from './slab.ts';

/** Slabs that run through a number of columns. The next region begins below all of them. */
export interface Region {
  columns: number;
  slabs: readonly Slab[];
}

/** Slabs as they stand in one column of one page. */
export interface Column {
  x: number;
  y: number;
  /** The height that its neighbours reach, which it may be eased out to. */
  height: number;
  slabs: readonly Slab[];
}

const SLACK = 1e-6;

export function columnWidth(width: number, columns: number, gutter: number): number {
  return (width + gutter) / columns - gutter;
}

/** Where a column that begins at `from` should end. Only a `forced` one breaks what ought to be kept together. */
function columnEnd(slabs: readonly Slab[], from: number, height: number, forced: boolean): number {
  let used = heightOf(slabs[from]?.heading ?? []);
  let end = from;
  for (let index = from; index < slabs.length; index++) {
    const slab = slabs[index] as Slab;
    used += slab.height + (index > from ? slab.space : 0);
    if (used > height + SLACK) return forced && end === from ? Math.max(index, from + 1) : end;
    if (!slab.keep) end = index + 1;
  }
  return slabs.length;
}

function columnEnds({ columns, slabs }: Region, from: number, height: number, forced: boolean): number[] {
  let end = from;
  return Array.from({ length: columns }, () => {
    end = columnEnd(slabs, end, height, forced);
    return end;
  });
}

/** The ends of the shortest columns that hold the rest of a region, if columns of `height` do. */
function balancedEnds(region: Region, from: number, height: number): number[] | undefined {
  const attempt = (trial: number): number[] | undefined => {
    const ends = columnEnds(region, from, trial, false);
    return ends.at(-1) === region.slabs.length ? ends : undefined;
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

/** The columns of each page. */
export function flow(regions: readonly Region[], room: Size, gutter: number): Column[][] {
  const pages: Column[][] = [];
  let page: Column[] = [];
  let y = 0;
  for (const region of regions) {
    const { columns, slabs } = region;
    const pitch = columnWidth(room.width, columns, gutter) + gutter;
    for (let from = 0; from < slabs.length; ) {
      const top = y && y + Math.max(slabs[from]?.space ?? 0, gutter / 2);
      const ends =
        balancedEnds(region, from, room.height - top) ?? columnEnds(region, from, room.height - top, y === 0);
      const filled = ends.map((end, index) => {
        const own = slabs.slice(ends[index - 1] ?? from, end);
        return [...(own[0]?.heading ?? []), ...own];
      });
      const height = Math.max(...filled.map(heightOf));
      page.push(...filled.map((own, index) => ({ x: index * pitch, y: top, height, slabs: own })));
      from = ends.at(-1) ?? slabs.length;
      y = top + height;
      if (from < slabs.length) {
        pages.push(page);
        [page, y] = [[], 0];
      }
    }
  }
  return [...pages, page];
}
