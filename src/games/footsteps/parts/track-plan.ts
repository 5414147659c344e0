/** Where the marks stand: a winding trail on one sheet if it can, and otherwise columns on the fewest sheets. */

import { boxAround, distance } from '../../../drawing/geometry.ts';
import type { Point, Size } from '../../../drawing/shapes.ts';
import type { Areas, Seams } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import type { Pose } from '../art/footprints.ts';

/** The strip down each side that names the owner of that end. */
export const BAND = 14;
/** Holds a 2 euro coin, of 25.75 mm, inside its ring. */
const LEAST_RADIUS = 14;
const LEAST_PITCH = 2 * LEAST_RADIUS + 4;
/** The path's breadth, against a mark's radius. */
export const PATH_BREADTH = 1.1;
const LEAST_HEAD = 17;
const FOOT = 14;
/** The trail starts this far down, against the sky's depth, since the homes stand below the horizon. */
const BELOW_HOMES = 1.1;
/** On larger paper than A3 the track stays this size. */
const LARGEST: Size = { width: 410, height: 280 };
/** Narrower than this, a long title or name has no paper. */
const SMALLEST: Size = { width: 150, height: 100 };

export interface TrackPlan extends Size {
  /** From player 1's end. */
  centres: Point[];
  radius: number;
  /** The depth of the sky above the trail, and of the reminder below it, which a small track does without. */
  head: number;
  foot: number;
  seams: Seams;
}

/** The marks' centres, from player 1's end on the left. It is the same from either end, with the start at the origin. */
type Trail = Point[];

type Outline = Size & Pick<TrackPlan, 'head' | 'foot'>;

/** The lines halfway between columns or rows of marks. */
function lanes(places: readonly number[], radius: number): number[] {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  const between = sorted.slice(1).map((place, index) => (place + (sorted[index] ?? 0)) / 2);
  return [Math.min(...places) - radius - 2, ...between, Math.max(...places) + radius + 2];
}

function framed(centres: Trail, radius: number, frame: Outline): TrackPlan {
  const middle = { x: frame.width / 2, y: (frame.head * BELOW_HOMES + frame.height - frame.foot) / 2 };
  const moved = centres.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
  return { ...frame, radius, centres: moved, seams: { x: [], y: [] } };
}

/**
 * A winding track that fills `size`, with the largest marks that it holds, and none smaller than `least` in radius. One
 * that `heads` a sheet has a sky deep enough for a large title, and leaves the reminder to the rules below it.
 */
export function windingTrack(
  marks: number,
  { width, height }: Size,
  least: number,
  heads = false,
): TrackPlan | undefined {
  const bends = bendsFor(marks);
  const foot = heads || height < SMALLEST.height ? 0 : FOOT;
  const radii = [26, 22, 19, 17, 15.5, 14, 12, 10].filter((radius) => radius > least);
  // The marks shrink before the sky does.
  const tries = [
    ...radii.map((radius) => ({ radius, sky: 0.21 })),
    ...[0.21, 0.17, 0.13].map((sky) => ({ radius: least, sky })),
  ];
  for (const { radius, sky } of tries) {
    const head = heads ? Math.max(width * 0.115, height * (sky + 0.1)) : Math.max(LEAST_HEAD, height * sky);
    const air = radius + 2 + (radius - least) * 0.6;
    const area = { width: width - 2 * (BAND + air + 1), height: height - head * BELOW_HOMES - foot - 2 * air };
    // Larger marks must leave room for footprints between them.
    const pitch = 2 * radius + (radius === least ? 4 : (radius - least) * 4 + 7);
    const trail = meander(bends, area, pitch);
    if (trail) return framed(trail, radius, { width, height, head, foot });
  }
  return undefined;
}

function onOneSheet(marks: number, area: Size): TrackPlan | undefined {
  const width = Math.min(area.width, LARGEST.width);
  const height = Math.min(area.height, LARGEST.height, width * 0.75);
  if (width < SMALLEST.width || height < SMALLEST.height) return undefined;
  return windingTrack(marks, { width, height }, LEAST_RADIUS);
}

function inColumns(marks: number, rows: number, pitch: number): TrackPlan {
  const trail = switchback(marks, rows, pitch);
  const { width, height } = boxAround(trail);
  const [head, foot] = [24, FOOT];
  const plan = framed(trail, LEAST_RADIUS, {
    width: Math.max(SMALLEST.width, width + pitch + 2 * BAND + 2),
    height: Math.max(SMALLEST.height, height + pitch + head * BELOW_HOMES + foot),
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

/** The whole trail, from the half that follows the start. */
function bothWays(half: readonly Point[]): Point[] {
  return [...half.map(({ x, y }) => ({ x: -x, y: -y })).reverse(), { x: 0, y: 0 }, ...half];
}

/** Unit steps whose heading swings to and fro, as a river's does. */
function swinging(steps: number, swing: number, rate: number): Point[] {
  let [x, y] = [0, 0];
  return Array.from({ length: steps }, (_, step) => {
    const heading = swing * Math.cos(rate * (step + 0.5));
    x += Math.cos(heading);
    y += Math.sin(heading);
    return { x, y };
  });
}

/** Whether each mark is plainly nearer to its neighbours than to any other. */
function isClear(centres: readonly Point[]): boolean {
  return centres.every((a, index) => centres.every((b, other) => other < index + 2 || distance(a, b) > 1.18));
}

/** Half of a winding trail in unit steps, with how far it reaches along and across. */
interface Bend {
  half: Point[];
  reach: number;
  rise: number;
  /** Of two trails with much the same room between marks, the gentler looks better. */
  grace: number;
}

/** The ways that a trail of `marks` may wind, with its ends outermost. */
function bendsFor(marks: number): Bend[] {
  const bends: Bend[] = [];
  for (let swing = 0; swing < 2.1; swing += 0.05) {
    for (let rate = 0.3; rate < 1.5; rate += 0.025) {
      const half = swinging((marks - 1) / 2, swing, rate);
      let [reach, rise] = [0, 0];
      for (const { x, y } of half) {
        reach = Math.max(reach, x);
        rise = Math.max(rise, Math.abs(y));
      }
      if ((half.at(-1)?.x ?? 0) > reach - 0.1) bends.push({ half, reach, rise, grace: 1 - 0.08 * swing * rate });
    }
  }
  return bends;
}

/** The trail that spreads its marks best, at least `leastPitch` apart and with every centre inside `area`. */
function meander(bends: readonly Bend[], area: Size, leastPitch: number): Trail | undefined {
  const pitchOf = ({ reach, rise }: Bend): number => Math.min(area.width / 2 / reach, area.height / 2 / rise);
  const best = bends
    .filter((bend) => pitchOf(bend) >= leastPitch)
    .sort((a, b) => pitchOf(b) * b.grace - pitchOf(a) * a.grace)
    .find(({ half }) => isClear(bothWays(half)));
  if (!best) return undefined;
  const pitch = pitchOf(best);
  const stretch = Math.min(area.width / 2 / best.reach, pitch * 1.25);
  return bothWays(best.half.map(({ x, y }) => ({ x: x * stretch, y: y * pitch })));
}

/** A trail up and down columns of an odd number of `rows`, which leaves straight lanes for seams. */
function switchback(marks: number, rows: number, pitch: number): Trail {
  const middle = (rows - 1) / 2;
  const half = Array.from({ length: (marks - 1) / 2 }, (_, index) => {
    const column = Math.floor((middle + index + 1) / rows);
    const row = ((middle + index + 1) % rows) - middle;
    return { x: column * pitch, y: (column % 2 ? -row : row) * pitch };
  });
  return bothWays(half);
}

/** A cubic curve from one mark to the next. */
export type Leg = readonly [from: Point, leaving: Point, arriving: Point, to: Point];

/** A smooth line through the marks. */
export function legsOf(centres: readonly Point[]): Leg[] {
  const handle = (index: number, way: number): Point => {
    const here = centres[index] as Point;
    const [before, after] = [centres[index - 1] ?? here, centres[index + 1] ?? here];
    return { x: here.x + way * 0.21 * (after.x - before.x), y: here.y + way * 0.21 * (after.y - before.y) };
  };
  return centres.slice(1).map((to, index) => [centres[index] as Point, handle(index, 1), handle(index + 1, -1), to]);
}

/** The place a `share` of the way along a leg. */
export function poseOn([a, b, c, d]: Leg, share: number): Pose {
  const at = (t: number, axis: keyof Point): number =>
    (1 - t) ** 3 * a[axis] + 3 * t * (1 - t) * ((1 - t) * b[axis] + t * c[axis]) + t ** 3 * d[axis];
  const [x, y] = [at(share, 'x'), at(share, 'y')];
  return { x, y, heading: (Math.atan2(at(share + 0.001, 'y') - y, at(share + 0.001, 'x') - x) * 180) / Math.PI };
}
