/** Fits the track to the paper: a winding trail on one sheet if it can, and otherwise columns on the fewest sheets. */
import { boxAround } from '../../../drawing/geometry.ts';
import type { Point, Size } from '../../../drawing/shapes.ts';
import type { Areas, Seams } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import { bendsFor, meander, switchback, type Trail } from './trail.ts';

/** The band down each side that names the owner of that end. */
export const BAND = 14;
/** Holds a 2 euro coin, of 25.75 mm, inside its ring. */
const LEAST_RADIUS = 14;
const LEAST_PITCH = 32;
/** On larger paper than A3 the track stays this size. */
const LARGEST: Size = { width: 410, height: 280 };
/** Narrower than this, a long title or name has no room. */
const SMALLEST: Size = { width: 150, height: 100 };

export interface TrackPlan extends Size {
  /** From player 1's end. */
  centres: Point[];
  radius: number;
  /** The depth of the title above the trail, and of the reminder below it. */
  head: number;
  foot: number;
  seams: Seams;
}

type Frame = Size & Pick<TrackPlan, 'head' | 'foot'>;

/** The lines halfway between columns or rows of marks. */
function lanes(places: readonly number[], radius: number): number[] {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const between = sorted.slice(1).map((place, index) => (place + (sorted[index] ?? 0)) / 2);
  return [Math.min(...places) - radius - 2, ...between, Math.max(...places) + radius + 2];
}

function framed(centres: Trail, radius: number, frame: Frame): TrackPlan {
  const middle = { x: frame.width / 2, y: (frame.head + frame.height - frame.foot) / 2 };
  const moved = centres.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
  return { ...frame, radius, centres: moved, seams: { x: [], y: [] } };
}

function onOneSheet(marks: number, room: Size): TrackPlan | undefined {
  const width = Math.min(room.width, LARGEST.width);
  const height = Math.min(room.height, LARGEST.height, width * 0.75);
  if (width < SMALLEST.width || height < SMALLEST.height) return undefined;
  const frame = { width, height, head: Math.max(17, height * 0.135), foot: 13 };
  const bends = bendsFor(marks);
  for (const radius of [26, 22, 19, 17, 15.5, LEAST_RADIUS]) {
    const air = radius + 2 + (radius - LEAST_RADIUS) * 0.8;
    const area = { width: width - 2 * (BAND + air + 1), height: height - frame.head - frame.foot - 2 * air };
    // Larger marks must leave room for footprints between them.
    const needed = radius === LEAST_RADIUS ? LEAST_PITCH : 2 * radius + (radius - LEAST_RADIUS) * 4 + 7;
    const trail = meander(bends, area, needed);
    if (trail) return framed(trail, radius, frame);
  }
  return undefined;
}

function inColumns(marks: number, rows: number, pitch: number): TrackPlan {
  const trail = switchback(marks, rows, pitch);
  const { width, height } = boxAround(trail);
  const [head, foot] = [17, 13];
  const plan = framed(trail, LEAST_RADIUS, {
    width: Math.max(SMALLEST.width, width + pitch + 2 * BAND + 2),
    height: Math.max(SMALLEST.height, height + pitch + head + foot),
    head,
    foot,
  });
  const along = (axis: keyof Point): number[] =>
    lanes(
      plan.centres.map((centre) => centre[axis]),
      plan.radius,
    );
  return { ...plan, seams: { x: along('x'), y: along('y') } };
}

export function planTrack(marks: number, areas: Areas): TrackPlan {
  const whole = onOneSheet(marks, areas.turned.width > areas.upright.width ? areas.turned : areas.upright);
  if (whole) return whole;
  const sheets = (plan: TrackPlan): number => tilingsOf(plan, plan.seams, areas)[0]?.sheets ?? Infinity;
  const plans = [44, 41, 38, 36, 34, LEAST_PITCH].flatMap((pitch) =>
    [3, 1, 5].filter((rows) => rows < marks).map((rows) => inColumns(marks, rows, pitch)),
  );
  return plans.reduce((best, plan) => (sheets(plan) < sheets(best) ? plan : best));
}
