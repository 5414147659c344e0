import { centreOf } from '../drawing/geometry.ts';
import type { Point } from '../drawing/shapes.ts';
import { SAFE } from '../print/part.ts';
import { type BoardFrame, frameOf, type SheetEdges, type Surrounds } from './frame.ts';
import { type Measures, measuresOf } from './measures.ts';
import type { Route, Space } from './route.ts';

/** It holds a flat counter, and ten such squares go across a sheet of A4 or Letter. */
export const SMALLEST_SQUARE = 18;
/** The least ground beside the squares. */
const MARGIN = 3.5;
/** The ground between the squares and what stands below them. */
export const GAP = 4;
/** The most rows to a column, or columns to a row. */
const MOST_OBLONG = 2.2;
const NARROWEST_KEY = 50;

interface Extent {
  length: number;
  behind: number;
  players: number;
}

export function gridStart(space: number): Measures['start'] {
  return { along: Math.max(34, space * 1.2), across: Math.max(21, space * 0.72) };
}

/** How many of `count` squares each sheet holds, after the room kept at each end. Nothing, if they do not fit. */
function shareSquares(
  edges: readonly number[],
  count: number,
  space: number,
  ends: [number, number],
): number[] | undefined {
  const last = edges.length - 2;
  const counts = edges.slice(1).map((edge, sheet) => {
    const span = edge - (edges[sheet] ?? 0) - (sheet === 0 ? ends[0] : 0) - (sheet === last ? ends[1] : 0);
    return Math.floor(span / space);
  });
  let spare = counts.reduce((sum, each) => sum + each, -count);
  if (spare < 0) return undefined;
  for (; spare > 0; spare--) counts[counts.indexOf(Math.max(...counts))] = Math.max(...counts) - 1;
  return counts.every((each) => each > 0) ? counts : undefined;
}

/** The sheets' edges drawn in to meet the squares' own. */
function edgesRound(counts: readonly number[], space: number, [before, after]: [number, number]): number[] {
  let edge = before;
  const inner = counts.map((count) => (edge += count * space));
  return [0, ...inner.slice(0, -1), edge + after];
}

interface Fit {
  frame: BoardFrame;
  space: number;
  columns: number;
  start: Space;
  /** From the furthest behind Start. */
  lane: Space[];
}

/**
 * The spaces behind Start, in rows that begin beside it and turn at each end. They keep to the squares' columns, and so
 * clear of the seams. `lead` is how many columns Start takes, and `pitch` the depth of a row.
 */
function laneOf(behind: number, corner: Point, columns: number, space: number, lead: number, pitch: number): Space[] {
  const size = space - 1;
  return Array.from({ length: behind }, (_, index) => {
    const number = index - behind;
    const [row, step] = [Math.floor((lead - number - 1) / columns), (lead - number - 1) % columns];
    const x = corner.x + (row % 2 ? columns - 1 - step : step) * space + 0.5;
    const y = corner.y + row * pitch + (pitch - size) / 2;
    return { x, y, width: size, height: size, radius: size / 2, number, at: number * space };
  });
}

function fitGrid(
  room: SheetEdges,
  { length, behind }: Extent,
  columns: number,
  space: number,
  surrounds: Surrounds,
): Fit | undefined {
  const rows = Math.ceil(length / columns);
  const margin = surrounds.lowSky ? MARGIN - 1 : MARGIN;
  const across = shareSquares(room.x, columns, space, [margin, margin]);
  if (!across || !shareSquares(room.y, rows, space, [5, 20])) return undefined;
  // Scenery shows at each side, as far as both end sheets have room.
  const slack = (sheet: number): number =>
    ((room.x[sheet + 1] ?? 0) - (room.x[sheet] ?? 0) - (across[sheet] ?? 0) * space) / (across.length > 1 ? 1 : 2);
  const left = Math.min(slack(0), slack(across.length - 1), space * 0.9);
  const x = edgesRound(across, space, [left, left]);
  const whole = frameOf({ x, y: room.y }, surrounds);
  if (!whole) return undefined;

  // The key stands beside Start, unless a lane does: it then goes under both.
  const { along, across: tall } = gridStart(space);
  const lead = Math.ceil(along / space);
  const pitch = Math.max(space, tall);
  const laneDepth = behind > 0 ? Math.ceil((lead + behind) / columns) * pitch + GAP / 2 : 0;
  const startWidth = behind > 0 ? lead * space - 0.5 : along;
  const keyLeft = Math.max(whole.key.x, behind > 0 ? left : left + along + GAP / 2);
  const keyWidth = Math.min(whole.key.x + whole.key.width, whole.width - left) - keyLeft;
  if (keyWidth < NARROWEST_KEY || left + startWidth >= (x[1] ?? 0)) return undefined;
  const foot = Math.max(tall, laneDepth + surrounds.keyHeight(keyWidth));
  const ends: [number, number] = [whole.horizon - 2, GAP + foot + (surrounds.lowSky ? 0.3 : SAFE / 2)];
  const down = shareSquares(room.y, rows, space, ends);
  if (!down) return undefined;
  const top = Math.min(
    whole.horizon + space * 0.45,
    (room.y[1] ?? 0) - (down[0] ?? 0) * space - (down.length > 1 ? 0 : ends[1]),
  );
  const y = edgesRound(down, space, [top, ends[1]]);
  const below = top + rows * space + GAP;
  const key = { x: keyLeft, y: below + laneDepth, width: keyWidth, height: foot - laneDepth };
  const field = { x: left, y: top, width: columns * space, height: rows * space };
  const frame = { ...whole, height: y.at(-1) ?? 0, edges: { x, y }, key, field };
  const height = behind > 0 ? pitch : Math.min(foot, tall * 1.5);
  const start = { x: left, y: below, width: startWidth, height, radius: 4, number: 0, at: 0 };
  return { frame, space, columns, start, lane: laneOf(behind, start, columns, space, lead, pitch) };
}

/** A square number of spaces makes a square. Otherwise the rows may be of any length that suits a table. */
function columnsFor(length: number): number[] {
  const root = Math.sqrt(length);
  if (Number.isInteger(root)) return [root];
  const fewest = Math.ceil(root / Math.sqrt(MOST_OBLONG));
  return Array.from({ length: Math.floor(root * Math.sqrt(MOST_OBLONG)) - fewest + 1 }, (_, more) => fewest + more);
}

/** The grid with the largest squares on any of these arrangements of sheets. Full rows, and rows of ten, are worth a little size. */
export function gridOn(
  arrangements: readonly SheetEdges[],
  extent: Extent,
  [smallest, largest]: [number, number],
  surrounds: Surrounds,
): Route | undefined {
  const { length, players } = extent;
  const fits = arrangements.flatMap((room) =>
    columnsFor(length).flatMap((columns) => {
      for (let space = largest; space >= smallest; space -= 0.5) {
        const found = fitGrid(room, extent, columns, space, surrounds);
        if (found) return found;
      }
      return [];
    }),
  );
  const worth = ({ space, columns }: Fit): number => space * (length % columns ? 1 : 1.15) * (columns === 10 ? 1.1 : 1);
  const [best] = fits.sort((a, b) => worth(b) - worth(a));
  if (!best) return undefined;

  const { frame, space, columns, start, lane } = best;
  const { field } = frame;
  const squares = Array.from({ length }, (_, index): Space => {
    const [row, step] = [Math.floor(index / columns), index % columns];
    const x = field.x + (row % 2 ? columns - 1 - step : step) * space;
    const y = field.y + field.height - (row + 1) * space;
    return { x, y, width: space, height: space, radius: 0, number: index + 1, at: (index + 1) * space };
  });
  const spaces = [...lane, start, ...squares];
  const measures = { ...measuresOf(space, { players, landmark: false }), start: gridStart(space), finish: space };
  const line = spaces.map((each) => ({ ...centreOf(each), at: each.at, leg: undefined }));
  return { frame, measures, line, landmark: start, spaces, pitch: space, gap: space / 2, columns };
}
