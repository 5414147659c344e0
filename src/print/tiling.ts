/** Where to split a board that is larger than a sheet. */
import type { Size } from '../drawing/shapes.ts';
import type { Rooms, Seams } from './part.ts';

/** The strip past a tile's right or lower edge, which its neighbour is glued onto. */
export const FLAP = 8;
/** The strip before a tile's left or upper edge, which is labelled and then cut off. */
export const OFFCUT = 4.5;

const SLACK = 1e-6;

export interface Tiling {
  room: keyof Rooms;
  /** The tiles' edges, from 0 to the board's width or height. */
  x: number[];
  y: number[];
  sheets: number;
}

/** The longest stretch of board that a sheet holds, along a side `room` long, with a neighbour on each hand. */
export function innerSpan(room: number): number {
  return room - FLAP - OFFCUT;
}

/** Takes the furthest seam each time, which gives the fewest tiles. */
function furthestCuts(extent: number, seams: readonly number[], room: number): number[] | undefined {
  const cuts = [0];
  for (let from = 0; ; ) {
    const reach = from + room - (from > 0 ? OFFCUT : 0) + SLACK;
    if (extent <= reach) return [...cuts, extent];
    const next = seams.findLast((seam) => seam <= reach - FLAP);
    if (next === undefined || next <= from) return undefined;
    cuts.push(next);
    from = next;
  }
}

/** As few tiles as possible, and of those the most even, so that none is a sliver. */
function cutsAlong(extent: number, allowed: readonly number[], room: number): number[] | undefined {
  const seams = allowed.filter((seam) => seam > 0 && seam < extent).sort((a, b) => a - b);
  let best = furthestCuts(extent, seams, room);
  for (let low = 0, high = room; best && best.length > 2 && high - low > 0.5; ) {
    const middle = (low + high) / 2;
    const cuts = furthestCuts(extent, seams, middle);
    if (cuts?.length === best.length) [best, high] = [cuts, middle];
    else low = middle;
  }
  return best;
}

/** The ways to tile a board, upright and turned, fewest sheets first. None, if its seams are too far apart. */
export function tilingsOf(size: Size, seams: Seams, rooms: Rooms): Tiling[] {
  const order: (keyof Rooms)[] = ['upright', 'turned'];
  return order
    .flatMap((room): Tiling[] => {
      const x = cutsAlong(size.width, seams.x, rooms[room].width);
      const y = cutsAlong(size.height, seams.y, rooms[room].height);
      return x && y ? [{ room, x, y, sheets: (x.length - 1) * (y.length - 1) }] : [];
    })
    .sort((a, b) => a.sheets - b.sheets);
}
