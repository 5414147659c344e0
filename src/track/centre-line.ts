/** The path's centre line: a course with its corners rounded and its legs set gently winding, and where spaces may stand on it. */
import { between, distance, distanceTo, type RoundedBox } from '../drawing/geometry.ts';
import type { Point } from '../drawing/shapes.ts';
import type { SheetEdges } from './frame.ts';
import type { Course } from './lanes.ts';
import type { Measures } from './measures.ts';

export interface Waypoint extends Point {
  /** How far along the centre line it is. Bends count for less, so that spaces are as far apart on them as elsewhere. */
  at: number;
  /** The straight leg that it is on, or none on a bend. */
  leg: number | undefined;
}

export type CentreLine = readonly Waypoint[];

export function legsOf({ corners }: Course): [from: Point, to: Point][] {
  return corners.slice(1).map((to, leg) => [corners[leg] ?? to, to]);
}

export function centreLineOf(course: Course, { space, pitch }: Measures): CentreLine {
  // All lanes wind in step, and by less than would bring a space to a seam.
  const swayOf = (gap: number): number =>
    Math.max(0, Math.min((gap - pitch + space) / 2 - 0.1, space * course.winding));
  const sway = { x: swayOf(course.gap.x), y: swayOf(course.gap.y) };
  const wave = (2 * Math.PI) / (space * 3.4 + 55);
  // Winding skews a bend, which makes one half of it tighter.
  const skew = 1 - (sway.x + sway.y) * wave * 0.25;
  const steps: Waypoint[] = [];
  const add = (x: number, y: number, weight: number, leg?: number): void => {
    const step = { x: x + sway.x * Math.sin(y * wave), y: y + sway.y * Math.sin(x * wave + 0.6), at: 0, leg };
    const last = steps[steps.length - 1];
    if (last) step.at = last.at + distance(last, step) * weight;
    steps.push(step);
  };

  const stride = space / 4;
  const legs = legsOf(course);
  let lastRadius = 0;
  legs.forEach(([from, to], leg) => {
    const length = distance(from, to);
    const next = legs[leg + 1]?.[1];
    const radius = next ? Math.min(course.bend, length / 2, distance(to, next) / (legs[leg + 2] ? 2 : 1)) : 0;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const straight = length - lastRadius - radius;
    const strides = Math.ceil(straight / stride - 1e-6);
    if (leg === 0) add(from.x, from.y, 1, leg);
    for (let index = 1; index <= strides; index++) {
      const along = lastRadius + (straight * index) / strides;
      add(from.x + dx * along, from.y + dy * along, 1, leg);
    }
    lastRadius = radius;
    if (!next) return;

    const [nx, ny] = [Math.sign(next.x - to.x), Math.sign(next.y - to.y)];
    const half = Math.min(1, pitch / (2 * radius));
    const turns = Math.max(6, Math.ceil((radius * Math.PI) / 2 / stride));
    for (let index = 1; index <= turns; index++) {
      const angle = ((Math.PI / 2) * index) / turns;
      const [back, on] = [radius * (Math.sin(angle) - 1), radius * (1 - Math.cos(angle))];
      add(to.x + dx * back + nx * on, to.y + dy * back + ny * on, (half / Math.asin(half)) * skew);
    }
  });
  return steps;
}

/** The point so far along a centre line, and the way that it heads there, in degrees clockwise from the right. */
export function pointAt(line: CentreLine, at: number): Point & { heading: number } {
  let [low, high] = [0, line.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((line[middle]?.at ?? 0) <= at) low = middle;
    else high = middle;
  }
  const [a, b] = [line[low], line[high]];
  if (!a || !b) throw new RangeError('The centre line is empty.');
  const { x, y } = between(a, b, (at - a.at) / (b.at - a.at));
  return { x, y, heading: (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI };
}

/** From the first to the last place on the centre line that a space's centre may take. */
export interface Stretch {
  from: number;
  to: number;
}

export function stretchesOf(
  line: CentreLine,
  edges: SheetEdges,
  boxes: readonly RoundedBox[],
  { space, pitch }: Measures,
): Stretch[] {
  const [across, down] = [edges.x.slice(1, -1), edges.y.slice(1, -1)];
  const clearance = (point: Point): number => {
    let least = Infinity;
    for (const seam of across) least = Math.min(least, Math.abs(point.x - seam) - pitch / 2);
    for (const seam of down) least = Math.min(least, Math.abs(point.y - seam) - pitch / 2);
    for (const box of boxes) least = Math.min(least, distanceTo(box, point) - pitch + space / 2);
    return least;
  };

  // A centre line begins in the landmark and ends in Finish, so every stretch has both its ends.
  const stretches: Stretch[] = [];
  let [from, lastAt, lastClear] = [0, 0, -1];
  for (let index = 0, step = line[0]; step; step = line[++index]) {
    // Clearance changes no faster than the centre line advances, so most steps cannot be the last before an end.
    if (index > 0 && (line[index + 1]?.at ?? Infinity) - lastAt < Math.abs(lastClear)) continue;
    const clear = clearance(step);
    if (clear >= 0 !== lastClear >= 0) {
      const at = lastAt + ((step.at - lastAt) * lastClear) / (lastClear - clear);
      if (clear >= 0) from = Math.max(at, (stretches.at(-1)?.to ?? -Infinity) + pitch);
      else if (at >= from) stretches.push({ from, to: at });
    }
    lastAt = step.at;
    lastClear = clear;
  }
  return stretches;
}

export function capacityOf(stretches: readonly Stretch[], pitch: number): number {
  return stretches.reduce((total, { from, to }) => total + Math.floor((to - from) / pitch) + 1, 0);
}

/** Places for `count` spaces, as evenly spaced as the stretches allow. They must have the capacity. */
export function shareOut(stretches: readonly Stretch[], count: number, pitch: number): number[] {
  const total = stretches.reduce((sum, { from, to }) => sum + to - from + pitch, 0);
  const shares = stretches.map(({ from, to }) => {
    const length = to - from + pitch;
    return { from: from - pitch / 2, length, spaces: Math.floor((count * length) / total) };
  });
  for (let left = count - shares.reduce((sum, { spaces }) => sum + spaces, 0); left > 0; left--) {
    shares.reduce((a, b) => (b.length / (b.spaces + 1) > a.length / (a.spaces + 1) ? b : a)).spaces++;
  }
  return shares.flatMap(({ from, length, spaces }) =>
    Array.from({ length: spaces }, (_, index) => from + (length * (index + 0.5)) / spaces),
  );
}
