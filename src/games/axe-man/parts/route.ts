/** The cabin, Start, Escape and every space, set along a trail in a given frame at a given size. */
import type { Box, Point } from '../../../drawing/shapes.ts';
import type { Frame } from './frames.ts';
import type { Course, Shaper } from './lanes.ts';
import type { Measures } from './measures.ts';
import { capacityOf, distanceTo, type Plot, type Run, runsOf, shareOut } from './runs.ts';
import { distance, legsOf, pointAt, type Trail, trailOf } from './trail.ts';

/** How many spaces lie behind Start, and how many steps lead from Start to Escape. */
export interface Track {
  behind: number;
  length: number;
}

export interface Space extends Plot {
  number: number;
  /** How far along the trail its centre is. */
  at: number;
}

export interface Route {
  frame: Frame;
  measures: Measures;
  trail: Trail;
  cabin: Plot;
  /** In order, from the hindmost to Escape. */
  spaces: Space[];
  /** The mean distance from space to space, and the least woodland between rows. */
  pitch: number;
  woods: number;
}

function plotAt({ x, y }: Point, width: number, height = width, radius = width / 2): Plot {
  return { x: x - width / 2, y: y - height / 2, width, height, radius };
}

function onOneSheet({ x, y, width, height }: Box, { grid }: Frame): boolean {
  const cuts = (edges: readonly number[], from: number, size: number): boolean =>
    edges.some((edge) => edge > from - 1 && edge < from + size + 1);
  return !cuts(grid.x, x, width) && !cuts(grid.y, y, height);
}

/** Where the last of `count` spaces falls, if they are laid from the cabin at `pitch`. */
function reachOf(runs: readonly Run[], count: number, pitch: number): number {
  let left = count;
  for (const run of runs) {
    const room = capacityOf([run], pitch);
    if (left <= room) return run.from + (left - 1) * pitch;
    left -= room;
  }
  return Infinity;
}

/** Every place along a leg where Start may stand, in order. */
function startsOn(course: Course, trail: Trail, leg: number, frame: Frame, measures: Measures): Space[] {
  const { along, across } = measures.start;
  const [width, height, axis] = leg % 2 ? ([across, along, 'y'] as const) : ([along, across, 'x'] as const);
  const ends = course.corners.slice(leg, leg + 2);
  return trail
    .filter(
      (step) =>
        step.leg === leg && ends.every((end) => Math.abs(end[axis] - step[axis]) >= (along - measures.space) / 2),
    )
    .map((step) => ({ ...plotAt(step, width, height, measures.token / 2), number: 0, at: step.at }))
    .filter((plot) => onOneSheet(plot, frame));
}

function routeAlong(
  course: Course,
  startLeg: number,
  frame: Frame,
  measures: Measures,
  track: Track,
): Route | 'too short' | undefined {
  const { space, pitch, start: size } = measures;
  const trail = trailOf(course, measures);
  const [first, last] = [trail[0], trail.at(-1)];
  if (!first || !last) return undefined;
  const cabin = plotAt(first, measures.cabin, measures.cabin, measures.cabin / 4);
  const gate: Space = { ...plotAt(last, measures.escape), number: track.length, at: last.at };
  if (!onOneSheet(gate, frame)) return undefined;

  const ahead = track.length - 1;
  const open = runsOf(trail, frame.grid, [cabin, gate], measures);
  if (capacityOf(open, pitch) <= track.behind + ahead) return 'too short';
  const free = open.reduce((sum, { from, to }) => sum + to - from + pitch, space - size.along);
  const even = free / (track.behind + ahead + 1);

  // Start goes as near as it can to where even spacing would put it or, failing that, as early as it can.
  const placeAt = (spacing: number): number =>
    reachOf(open, track.behind + 1, spacing) + (size.along - space + spacing - pitch) / 2;
  const [earliest, evenest] = [placeAt(pitch), placeAt(Math.max(even, pitch))];
  const starts = startsOn(course, trail, startLeg, frame, measures).filter(({ at }) => at >= earliest);
  const [nearest] = starts.toSorted((a, b) => Math.abs(a.at - evenest) - Math.abs(b.at - evenest));
  for (const start of new Set([nearest, starts[0]])) {
    if (!start || distanceTo(start, last) < gate.radius + pitch - space) continue;
    const runs = runsOf(trail, frame.grid, [cabin, start, gate], measures);
    const [before, after] = [runs.filter(({ to }) => to < start.at), runs.filter(({ to }) => to > start.at)];
    if (capacityOf(before, pitch) < track.behind || capacityOf(after, pitch) < ahead) continue;
    const laid = (on: Run[], count: number, number: number): Space[] =>
      shareOut(on, count, pitch).map((at, index) => {
        const { x, y, width, height, radius } = plotAt(pointAt(trail, at), space);
        return { x, y, width, height, radius, number: number + index, at };
      });
    const spaces = [...laid(before, track.behind, -track.behind), start, ...laid(after, ahead, 1), gate];
    return { frame, measures, trail, cabin, spaces, pitch: even, woods: course.woods.y };
  }
  return undefined;
}

/** A quick and generous count of the spaces that a course holds between its seams. */
function mostOn(course: Course, { grid }: Frame, pitch: number): number {
  let most = 0;
  for (const [from, to] of legsOf(course)) {
    const axis = from.y === to.y ? 'x' : 'y';
    const [low, high] = [Math.min(from[axis], to[axis]) - pitch, Math.max(from[axis], to[axis]) + pitch];
    grid[axis].reduce((last, edge) => {
      // Winding adds a little to a leg's length.
      most += Math.max(0, Math.floor(((Math.min(high, edge) - Math.max(low, last)) * 1.02) / pitch));
      return edge;
    });
  }
  return most;
}

/** The route with the fewest lanes, and so the most woodland. Nothing, if the track does not fit. */
export function routeIn(frame: Frame, measures: Measures, shaper: Shaper, track: Track): Route | undefined {
  const { pitch, start, cabin, escape: gate, space } = measures;
  const toStart = cabin / 2 + track.behind * pitch + start.along / 2;
  const needed = toStart + (start.along + gate) / 2 + track.length * pitch - space;
  const fewest = Math.floor(needed / (Math.max(frame.width, frame.height) + space));
  for (let lanes = Math.max(shaper.fewestLanes, fewest); ; lanes++) {
    const plain = shaper.course(frame, measures, lanes, 0);
    if (!plain) return undefined;
    let length = 0;
    const ends = legsOf(plain).map(([from, to]) => {
      length += distance(from, to);
      return length;
    });
    if (length < needed || mostOn(plain, frame, pitch) < track.behind + track.length) continue;

    // Only the lane that holds Start is widened for it, so try the few legs that it may fall on.
    const earliest = ends.findIndex((end) => end >= toStart);
    const likeliest = ends.findIndex((end) => end >= (toStart * length) / needed);
    const legs = new Set([likeliest, likeliest + 1, earliest, earliest + 1, earliest + 2, likeliest + 2]);
    for (const leg of legs) {
      const course = leg < ends.length && shaper.holdsStart(leg) && shaper.course(frame, measures, lanes, leg);
      const route = course && routeAlong(course, leg, frame, measures, track);
      // Moving Start to another leg would not make the course any longer.
      if (route === 'too short') break;
      if (route) return route;
    }
  }
}
