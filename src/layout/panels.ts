/** Short topics shared out across a shallow panel, with wider columns for the wordier ones. No topic is split. */
import { lowest } from './bisect.ts';

/** The topics from one up to another, in one column. */
export interface PanelColumn {
  from: number;
  to: number;
  width: number;
}

/** All widths are in one unit and all depths in another, each as fine as the search need be. */
export interface PanelTopics {
  count: number;
  /** The width of the whole panel, and that between its columns. */
  room: number;
  gutter: number;
  /** The narrowest that a column of these topics may be, and the widest that any may be. */
  least(from: number): number;
  most: number;
  depthOf(column: PanelColumn): number;
}

/** The cheapest way to cut the topics into groups of neighbours. It is empty if `groupOf` allows none. */
function cheapestGroups<Group>(
  count: number,
  groupOf: (from: number, to: number) => Group | undefined,
  costOf: (groups: readonly Group[]) => number,
): Group[] {
  // Working back from the last topic, so that the best way to set the rest is always known.
  const best: Group[][] = [];
  for (let from = count - 1; from >= 0; from--) {
    const ways: Group[][] = [];
    for (let to = from + 1; to <= count; to++) {
      const group = groupOf(from, to);
      if (group === undefined) break;
      if (to === count || best[to]?.length) ways.push([group, ...(best[to] ?? [])]);
    }
    best[from] = ways.sort((a, b) => costOf(a) - costOf(b))[0] ?? [];
  }
  return best[0] ?? [];
}

/** The narrowest column in which these topics are no deeper than `depth`, if any is wide enough. */
function narrowest(
  { least, most, depthOf }: PanelTopics,
  from: number,
  to: number,
  depth: number,
): PanelColumn | undefined {
  const holds = (width: number): boolean => depthOf({ from, to, width }) <= depth;
  return holds(most) ? { from, to, width: lowest(Math.min(least(from), most), most, holds) } : undefined;
}

function widthOf(columns: readonly PanelColumn[], gutter: number): number {
  return columns.reduce((sum, { width }) => sum + width + gutter, -gutter);
}

/** A column with its place across the panel. */
export type PlacedTopics = PanelColumn & { x: number };

/** The columns widened alike until they fill the room. */
function spread(columns: readonly PanelColumn[], { room, gutter }: PanelTopics): PlacedTopics[] {
  const spare = (room - widthOf(columns, gutter)) / columns.length;
  return columns.map((column, index) => ({
    ...column,
    x: widthOf(columns.slice(0, index), gutter) + gutter + index * spare,
    width: column.width + spare,
  }));
}

/** The shallowest single row of columns, which are read down and may each hold several topics. */
export function inColumns(topics: PanelTopics): PlacedTopics[] {
  const { count, room, gutter, most, depthOf } = topics;
  const columnsAt = (depth: number): PanelColumn[] =>
    cheapestGroups(
      count,
      (from, to) => narrowest(topics, from, to, depth),
      (columns) => widthOf(columns, gutter),
    );
  const fits = (columns: readonly PanelColumn[]): boolean => columns.length > 0 && widthOf(columns, gutter) <= room;
  const deepest = Math.ceil(depthOf({ from: 0, to: count, width: most }));
  return spread(columnsAt(lowest(1, deepest, (depth) => fits(columnsAt(depth)))), topics);
}

/**
 * The shallowest rows, which are read across and have a topic to a column. Only a lone topic is deeper than `deepest`,
 * and each row costs `overhead` beyond its own depth.
 */
export function inRows(topics: PanelTopics, deepest: number, overhead: number): PlacedTopics[][] {
  const { count, room, gutter } = topics;
  const byDepth = Array.from({ length: deepest }, (_, depth) =>
    Array.from({ length: count }, (_, topic) => narrowest(topics, topic, topic + 1, depth + 1)),
  );
  const rowOf = (from: number, to: number): { depth: number; columns: PanelColumn[] } | undefined => {
    for (const [index, all] of byDepth.entries()) {
      const columns = all.slice(from, to).filter((column) => column !== undefined);
      if (columns.length === to - from && widthOf(columns, gutter) <= room) return { depth: index + 1, columns };
    }
    return to === from + 1 ? { depth: deepest + 1, columns: [{ from, to, width: room }] } : undefined;
  };
  const rows = cheapestGroups(count, rowOf, (all) => all.reduce((sum, { depth }) => sum + depth + overhead, 0));
  return rows.map(({ columns }) => spread(columns, topics));
}
