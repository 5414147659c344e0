/** The landmark, Start, Finish and every space, set along a centre line in a given frame at a given size. */

import { distance, distanceTo, type RoundedBox } from '../drawing/geometry.ts';
import type { Box, Point } from '../drawing/shapes.ts';
import {
  type CentreLine,
  capacityOf,
  centreLineOf,
  legsOf,
  pointAt,
  type Stretch,
  shareOut,
  stretchesOf,
} from './centre-line.ts';
import type { BoardFrame } from './frame.ts';
import type { Course, PathShape } from './lanes.ts';
import type { Measures } from './measures.ts';

interface Extent {
  /** How many spaces lie behind Start. */
  behind: number;
  /** How many steps lead from Start to Finish. */
  length: number;
}

export interface Space extends RoundedBox {
  /** Start is 0, and the spaces behind it are negative. */
  number: number;
  /** How far along the centre line its centre is. */
  at: number;
}

export interface Route {
  frame: BoardFrame;
  measures: Measures;
  line: CentreLine;
  /** What the path begins in: on a track with no landmark, Start. */
  landmark: RoundedBox;
  /** In order, from the hindmost to Finish. */
  spaces: Space[];
  /** The mean distance from space to space, and the least open ground between rows. */
  pitch: number;
  gap: number;
  /** In a grid, whose spaces are squares that touch: how many are in a row. */
  columns?: number;
}

function boxAt({ x, y }: Point, width: number, height = width, radius = width / 2): RoundedBox {
  return { x: x - width / 2, y: y - height / 2, width, height, radius };
}

function onOneSheet({ x, y, width, height }: Box, { edges }: BoardFrame): boolean {
  const cuts = (edges: readonly number[], from: number, size: number): boolean =>
    edges.some((edge) => edge > from - 1 && edge < from + size + 1);
  return !cuts(edges.x, x, width) && !cuts(edges.y, y, height);
}

/** Where the last of `count` spaces falls, if they are laid from the landmark at `pitch`. */
function reachOf(stretches: readonly Stretch[], count: number, pitch: number): number {
  let left = count;
  for (const stretch of stretches) {
    const room = capacityOf([stretch], pitch);
    if (left <= room) return stretch.from + (left - 1) * pitch;
    left -= room;
  }
  return Infinity;
}

/** Every place along a leg where Start may stand, in order. */
function startsOn(course: Course, line: CentreLine, leg: number, frame: BoardFrame, measures: Measures): Space[] {
  const { along, across } = measures.start;
  const [width, height, axis] = leg % 2 ? ([across, along, 'y'] as const) : ([along, across, 'x'] as const);
  const ends = course.corners.slice(leg, leg + 2);
  return line
    .filter(
      (step) =>
        step.leg === leg && ends.every((end) => Math.abs(end[axis] - step[axis]) >= (along - measures.space) / 2),
    )
    .map((step) => ({ ...boxAt(step, width, height, measures.token / 2), number: 0, at: step.at }))
    .filter((box) => onOneSheet(box, frame));
}

function routeAlong(
  course: Course,
  startLeg: number,
  frame: BoardFrame,
  measures: Measures,
  track: Extent,
): Route | 'too short' | undefined {
  const { space, pitch, start: size } = measures;
  const line = centreLineOf(course, measures);
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return undefined;
  const landmark = measures.landmark
    ? boxAt(first, measures.landmark, measures.landmark, measures.landmark / 4)
    : boxAt(first, size.along, size.across, measures.token / 2);
  const finish: Space = { ...boxAt(last, measures.finish), number: track.length, at: last.at };
  if (!onOneSheet(finish, frame)) return undefined;

  const ahead = track.length - 1;
  const open = stretchesOf(line, frame.edges, [landmark, finish], measures);
  const laid = (on: Stretch[], count: number, number: number): Space[] =>
    shareOut(on, count, pitch).map((at, index) => {
      const { x, y, width, height, radius } = boxAt(pointAt(line, at), space);
      return { x, y, width, height, radius, number: number + index, at };
    });
  if (!measures.landmark) {
    if (!onOneSheet(landmark, frame) || capacityOf(open, pitch) < ahead) return undefined;
    const spaces = [{ ...landmark, number: 0, at: 0 }, ...laid(open, ahead, 1), finish];
    const even = open.reduce((sum, { from, to }) => sum + to - from + pitch, 0) / ahead;
    return { frame, measures, line, landmark, spaces, pitch: even, gap: course.gap.y };
  }
  if (capacityOf(open, pitch) <= track.behind + ahead) return 'too short';
  const free = open.reduce((sum, { from, to }) => sum + to - from + pitch, space - size.along);
  const even = free / (track.behind + ahead + 1);

  // Start goes as near as it can to where even spacing would put it or, failing that, as early as it can.
  const placeAt = (spacing: number): number =>
    reachOf(open, track.behind + 1, spacing) + (size.along - space + spacing - pitch) / 2;
  const [earliest, evenest] = [placeAt(pitch), placeAt(Math.max(even, pitch))];
  const starts = startsOn(course, line, startLeg, frame, measures).filter(({ at }) => at >= earliest);
  const [nearest] = starts.toSorted((a, b) => Math.abs(a.at - evenest) - Math.abs(b.at - evenest));
  for (const start of new Set([nearest, starts[0]])) {
    if (!start || distanceTo(start, last) < finish.radius + pitch - space) continue;
    const stretches = stretchesOf(line, frame.edges, [landmark, start, finish], measures);
    const [before, after] = [stretches.filter(({ to }) => to < start.at), stretches.filter(({ to }) => to > start.at)];
    if (capacityOf(before, pitch) < track.behind || capacityOf(after, pitch) < ahead) continue;
    const spaces = [...laid(before, track.behind, -track.behind), start, ...laid(after, ahead, 1), finish];
    return { frame, measures, line, landmark, spaces, pitch: even, gap: course.gap.y };
  }
  return undefined;
}

/** A quick and generous count of the spaces that a course holds between its seams. */
function mostOn(course: Course, { edges }: BoardFrame, pitch: number): number {
  let most = 0;
  for (const [from, to] of legsOf(course)) {
    const axis = from.y === to.y ? 'x' : 'y';
    const [low, high] = [Math.min(from[axis], to[axis]) - pitch, Math.max(from[axis], to[axis]) + pitch];
    edges[axis].reduce((last, edge) => {
      // Winding adds a little to a leg's length.
      most += Math.max(0, Math.floor(((Math.min(high, edge) - Math.max(low, last)) * 1.02) / pitch));
      return edge;
    });
  }
  return most;
}

/** The route with the fewest lanes, and so the most open ground. Nothing, if the track does not fit. */
export function routeIn(frame: BoardFrame, measures: Measures, shape: PathShape, track: Extent): Route | undefined {
  const { pitch, start, landmark, finish, space } = measures;
  const toStart = landmark && landmark / 2 + track.behind * pitch + start.along / 2;
  const needed = toStart + (start.along + finish) / 2 + track.length * pitch - space;
  const fewest = Math.floor(needed / (Math.max(frame.width, frame.height) + space));
  for (let lanes = Math.max(shape.fewestLanes, fewest); ; lanes++) {
    const plain = shape.course(frame, measures, lanes, 0);
    if (!plain) return undefined;
    let length = 0;
    const ends = legsOf(plain).map(([from, to]) => {
      length += distance(from, to);
      return length;
    });
    if (length < needed || mostOn(plain, frame, pitch) < track.behind + track.length) continue;

    // Only the lane that holds Start is widened for it, so try the few legs that it may fall on, the earliest first.
    const earliest = ends.findIndex((end) => end >= toStart);
    const likeliest = ends.findIndex((end) => end >= (toStart * length) / needed);
    const legs = new Set(
      landmark ? [earliest, earliest + 1, likeliest, likeliest + 1, earliest + 2, likeliest + 2] : [0],
    );
    for (const leg of legs) {
      const course = leg < ends.length && shape.holdsStart(leg) && shape.course(frame, measures, lanes, leg);
      const route = course && routeAlong(course, leg, frame, measures, track);
      // Moving Start to another leg would not make the course any longer.
      if (route === 'too short') break;
      if (route) return route;
    }
  }
}
