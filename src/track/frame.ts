/** The boards that a number of sheets can make, each with a sky for the title, a field for the path and a foot. */
import type { Box, Size } from '../drawing/shapes.ts';
import { type Areas, SAFE } from '../print/part.ts';
import { FLAP, innerSpan, OFFCUT } from '../print/tiling.ts';

/** The edges of the sheets, from one side of the board to the other. */
export interface SheetEdges {
  x: readonly number[];
  y: readonly number[];
}

export interface BoardFrame extends Size {
  edges: SheetEdges;
  /** Where the sky meets the ground. */
  horizon: number;
  /** The part of the sky that holds the title. Like the key, it lies on one sheet. */
  heading: Box;
  key: Box;
  field: Box;
}

/** What a board must find room for beside its track. */
export interface Surrounds {
  keyHeight(width: number): number;
  /** The sky's depth, where it is to be no more than a strip for the title. The ground round a grid is then narrow too. */
  lowSky?: number;
}

/** The narrowest sheet that takes a long title and the key. */
const NARROWEST = 80;
/** A board any longer for its width than this would not suit a table. */
const MOST_OBLONG = 3.2;
const SIDE = 1;
/** The ground above the first row may be the foot of the skyline. */
const SKYLINE_DEPTH = 4;

function edgesOf(sheets: number, room: number): number[] {
  if (sheets === 1) return [0, room];
  const seams = Array.from({ length: sheets - 1 }, (_, index) => room - FLAP + index * innerSpan(room));
  return [0, ...seams, (seams.at(-1) ?? 0) + room - OFFCUT];
}

function oblongness({ x, y }: SheetEdges): number {
  const ratio = (x.at(-1) ?? 1) / (y.at(-1) ?? 1);
  return Math.max(ratio, 1 / ratio);
}

/** Every way to lay so many sheets edge to edge: for one, upright first; for more, the squarest first. */
export function arrangementsOf(sheets: number, { upright, turned }: Areas): SheetEdges[] {
  const arrangements: SheetEdges[] = [];
  for (let across = 1; across <= sheets; across++) {
    if (sheets % across) continue;
    for (const { width, height } of [upright, turned]) {
      arrangements.push({ x: edgesOf(across, width), y: edgesOf(sheets / across, height) });
    }
  }
  if (sheets === 1) return arrangements;
  return arrangements.filter((edges) => oblongness(edges) <= MOST_OBLONG).sort((a, b) => oblongness(a) - oblongness(b));
}

/** Nothing, if the sheets are too small for the title and the key. */
export function frameOf(edges: SheetEdges, { keyHeight, lowSky }: Surrounds): BoardFrame | undefined {
  const { x, y } = edges;
  const [width = 0, height = 0, firstRow = 0, lastRow = 0] = [x.at(-1), y.at(-1), y[1], y.at(-2)];
  const column = (index: number): { x: number; width: number } => ({
    x: x[index] ?? 0,
    width: (x[index + 1] ?? 0) - (x[index] ?? 0),
  });
  const [titled, keyed] = [column(Math.floor((x.length - 2) / 2)), column(Math.ceil((x.length - 2) / 2))];
  if (Math.min(titled.width, keyed.width) < NARROWEST) return undefined;

  const horizon = lowSky ?? Math.min(Math.max(23, firstRow * 0.105), 42);
  const panelWidth = Math.min(keyed.width - SAFE, 280);
  const panelHeight = keyHeight(panelWidth);
  const foot = height - SAFE / 2 - panelHeight;
  const top = horizon - SKYLINE_DEPTH;
  if (foot <= Math.max(lastRow, horizon) || firstRow <= horizon) return undefined;
  return {
    width,
    height,
    edges,
    horizon,
    heading: { ...titled, y: 0, height: horizon },
    key: { x: keyed.x + (keyed.width - panelWidth) / 2, y: foot, width: panelWidth, height: panelHeight },
    field: { x: SIDE, y: top, width: width - 2 * SIDE, height: foot - top },
  };
}
