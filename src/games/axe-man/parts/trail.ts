/** The path's centre line: a course with its corners rounded and its legs set gently winding. */
import type { Point } from '../../../drawing/shapes.ts';
import type { Course } from './lanes.ts';
import type { Measures } from './measures.ts';

export interface Step extends Point {
  /** How far along the trail it is. Bends count for less, so that spaces are as far apart on them as elsewhere. */
  at: number;
  /** The straight leg that it is on, or none on a bend. */
  leg: number | undefined;
}

export type Trail = readonly Step[];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function legsOf({ corners }: Course): [from: Point, to: Point][] {
  return corners.slice(1).map((to, leg) => [corners[leg] ?? to, to]);
}

export function trailOf(course: Course, { space, pitch }: Measures): Trail {
  // All lanes wind in step, and by less than would bring a space to a seam.
  const swayOf = (woods: number): number =>
    Math.max(0, Math.min((woods - pitch + space) / 2 - 0.1, space * course.winding));
  const sway = { x: swayOf(course.woods.x), y: swayOf(course.woods.y) };
  const wave = (2 * Math.PI) / (space * 3.4 + 55);
  // Winding skews a bend, which makes one half of it tighter.
  const skew = 1 - (sway.x + sway.y) * wave * 0.25;
  const steps: Step[] = [];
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

/** The point so far along a trail, and the way that it heads there, in degrees clockwise from the right. */
export function pointAt(trail: Trail, at: number): Point & { heading: number } {
  let [low, high] = [0, trail.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if ((trail[middle]?.at ?? 0) <= at) low = middle;
    else high = middle;
  }
  const [a, b] = [trail[low], trail[high]];
  if (!a || !b) throw new RangeError('The trail is empty.');
  const { x, y } = between(a, b, (at - a.at) / (b.at - a.at));
  return { x, y, heading: (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI };
}
