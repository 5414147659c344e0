/** Finds each link a course from its space to the other: clear of numbers and words, and apart from the other links. */
import { centreOf, distance, distanceTo, inset } from '../../../drawing/geometry.ts';
import type { Box, Point } from '../../../drawing/shapes.ts';
import { type Random, seeded } from '../../../engine/random.ts';
import type { Route, Space } from '../../../track/route.ts';

export interface Link {
  from: Space;
  to: Space;
  look: 'ladder' | 'snake' | 'path';
}

/** What links must keep clear of. */
export interface Obstacles {
  /** The boxes round all that must stay readable. */
  marks: readonly Box[];
  /** Spaces that are drawn over the links, which pass between them and end at their rims. */
  solid: ReadonlySet<Space>;
}

/** What it costs to pass over each kind of thing, for each sample of a course. */
const COST = { mark: 240, nearMark: 4, offBoard: 320, link: 28, nearLink: 4, linkEnd: 120, space: 4, nearSolid: 36 };
/** The samples that one board's search may take, however many links share them. */
const EFFORT = 1_000_000;

const isSnake = ({ look }: Link): boolean => look === 'snake';
export const lengthOf = ({ from, to }: Link): number => distance(centreOf(from), centreOf(to));

export function linkWidth({ measures, columns }: Route): number {
  return Math.min(measures.space * 0.15 + (columns ? 2 : 2.6), 9);
}

/** The cost of passing over each place on the board. */
interface CostMap {
  /** Over all that is within `reach` of a box. */
  add(box: Box & { radius?: number }, reach: number, cost: number): void;
  at(x: number, y: number): number;
}

function costMap(route: Route): CostMap {
  const { frame, measures } = route;
  const open = inset({ ...frame.field, height: frame.height - frame.field.y }, linkWidth(route) / 2 + 0.5);
  const cell = measures.space / 24;
  const [columns, rows] = [Math.ceil(open.width / cell), Math.ceil(open.height / cell)];
  const costs = new Float32Array(columns * rows);
  return {
    add({ x, y, width, height, radius = 0 }, reach, cost) {
      const box = { x: x - open.x, y: y - open.y, width, height, radius };
      const first = (at: number): number => Math.max(0, Math.floor((at - reach) / cell));
      for (let row = first(box.y); row < rows && row * cell < box.y + height + reach; row++) {
        for (let column = first(box.x); column < columns && column * cell < box.x + width + reach; column++) {
          if (distanceTo(box, { x: (column + 0.5) * cell, y: (row + 0.5) * cell }) > reach) continue;
          costs[row * columns + column] = (costs[row * columns + column] ?? 0) + cost;
        }
      }
    },
    at(x, y) {
      const column = Math.floor((x - open.x) / cell);
      return (
        (column >= 0 && column < columns ? costs[Math.floor((y - open.y) / cell) * columns + column] : undefined) ??
        COST.offBoard
      );
    },
  };
}

/**
 * A course's shape, as numbers to vary: where it leaves one space and meets the other, in spaces from their centres,
 * and then how many spaces it strays from straight at each of some evenly set knots.
 */
type Bends = number[];
const FIRST_KNOT = 4;

/** Where a link meets a space: `offset` from its centre, or where that way meets the rim of a solid one. */
function endOn(own: Space, other: Space, offset: Point, isSolid: boolean): Point {
  const centre = centreOf(own);
  if (!isSolid) return { x: centre.x + offset.x * own.width, y: centre.y + offset.y * own.height };
  const far = centreOf(other);
  const lean = 0.25 / distance(centre, far);
  const [x, y] = [offset.x + (far.x - centre.x) * lean, offset.y + (far.y - centre.y) * lean];
  const isRound = own.radius >= own.width / 2;
  const scale = 0.5 / ((isRound ? Math.hypot(x, y) : Math.max(Math.abs(x), Math.abs(y)) * 1.04) || 1);
  return { x: centre.x + x * scale * own.width, y: centre.y + y * scale * own.height };
}

/** `count` steps along the cubic B-spline that has those knots. */
function courseOf({ from, to }: Link, bends: Bends, space: number, count: number, solid: Obstacles['solid']): Point[] {
  const [ax = 0, ay = 0, bx = 0, by = 0] = bends;
  const { x, y } = endOn(from, to, { x: ax, y: ay }, solid.has(from));
  const end = endOn(to, from, { x: bx, y: by }, solid.has(to));
  const [dx, dy] = [end.x - x, end.y - y];
  const across = space / (Math.sqrt(dx * dx + dy * dy) || 1);
  // Mirrored past each end, so that the curve ends on its end points.
  const knots = [-(bends[FIRST_KNOT] ?? 0), 0, ...bends.slice(FIRST_KNOT), 0, -(bends.at(-1) ?? 0), 0];
  const points: Point[] = [];
  for (let step = 0; step <= count; step++) {
    const along = step / count;
    const place = along * (knots.length - 4);
    const knot = Math.floor(place);
    const [t, s] = [place - knot, 1 - place + knot];
    const sum =
      s * s * s * (knots[knot] ?? 0) +
      (4 - 3 * t * t * (2 - t)) * (knots[knot + 1] ?? 0) +
      (4 - 3 * s * s * (2 - s)) * (knots[knot + 2] ?? 0) +
      t * t * t * (knots[knot + 3] ?? 0);
    const aside = (sum / 6) * across;
    points.push({ x: x + dx * along - dy * aside, y: y + dy * along + dx * aside });
  }
  return points;
}

/** What its shape costs. Ends belong near the middles of their spaces; a ladder is best straight, and a snake wavy. */
function strainOf(link: Link, bends: Bends, grid: boolean): number {
  const [ax = 0, ay = 0, bx = 0, by = 0] = bends;
  let strain = 0;
  for (const reach of [Math.sqrt(ax * ax + ay * ay), Math.sqrt(bx * bx + by * by)]) {
    strain += reach ** 2 * 110 + Math.max(0, reach - 0.4) * 5000;
  }
  const knotAt = (index: number): number => (index < FIRST_KNOT ? 0 : (bends[index] ?? 0));
  let last = 0;
  for (let index = FIRST_KNOT; index < bends.length; index++) {
    const turn = knotAt(index - 1) - 2 * knotAt(index) + knotAt(index + 1);
    strain += (knotAt(index + 1) - knotAt(index - 1)) ** 2 * 4;
    if (!isSnake(link)) strain += turn ** 2 * (grid ? 250 : 110) * (link.look === 'path' ? 0.4 : 1);
    else strain += (Math.abs(turn) - (grid ? 2 : 1.3)) ** 2 * 16 + Math.max(0, turn * last) * (grid ? 25 : 8);
    last = turn;
  }
  return strain;
}

/** The cheapest shape that turns up in about `tries`: the best of some wide guesses, improved by ever smaller changes. */
function search(first: Bends, costOf: (bends: Bends) => number, wavy: boolean, tries: number, random: Random): Bends {
  const spread = (): number => random(2001) / 1000 - 1;
  const knots = first.length - FIRST_KNOT;
  const guess = (): Bends => {
    const [arch, swerve, wave] = [
      spread() ** 3 * knots * 0.35,
      spread() * knots * 0.06,
      wavy ? (random(2) - 0.5) * (1 - random(3) / 3) : 0,
    ];
    return first.map((_, index) => {
      const angle = (Math.PI * (index - FIRST_KNOT + 1)) / (knots + 1);
      if (index < FIRST_KNOT) return spread() * 0.3;
      return arch * Math.sin(angle) + swerve * Math.sin(2 * angle) + (index % 2 ? wave : -wave);
    });
  };
  const changed = (bends: Bends, step: number): Bends => {
    const [middle, reach, by] = [random(bends.length), random(3), spread() * step];
    if (middle < FIRST_KNOT)
      return bends.map((bend, index) => (index >> 1 === middle >> 1 ? bend + spread() * step * 0.6 : bend));
    return bends.map((bend, index) =>
      index < FIRST_KNOT ? bend : bend + by * Math.max(0, 1 - Math.abs(index - middle) / (reach + 1)),
    );
  };
  let found = [first, ...Array.from({ length: tries / 4 }, guess)].map((bends) => ({ bends, cost: costOf(bends) }));
  for (const [kept, step] of [
    [6, 0.5],
    [2, 0.3],
    [1, 0.12],
  ] as const) {
    found = found.sort((a, b) => a.cost - b.cost).slice(0, kept);
    for (const best of found) {
      for (let tried = 0; tried < tries / 4 / kept; tried++) {
        const bends = changed(best.bends, step);
        const cost = costOf(bends);
        if (cost < best.cost) Object.assign(best, { bends, cost });
      }
    }
  }
  return found[0]?.bends ?? first;
}

function searchCourses(links: readonly Link[], { marks, solid }: Obstacles, route: Route): Point[][] {
  const { frame, spaces, measures, columns } = route;
  const { space } = measures;
  const width = linkWidth(route);
  const map = costMap(route);
  for (const mark of marks) {
    map.add(mark, width / 2 + 0.3, COST.mark);
    map.add(mark, width / 2 + 1.3, COST.nearMark);
  }
  for (const each of solid) {
    map.add(each, -0.5, COST.mark);
    map.add(each, width / 3, COST.nearSolid);
  }
  map.add(frame.key, width / 2, COST.offBoard);
  if (!columns) for (const each of spaces) map.add(each, width / 4, COST.space);

  const samplesOf = (link: Link): number => Math.ceil((lengthOf(link) / space) * 8);
  const costOf = (link: Link, bends: Bends): number => {
    const course = courseOf(link, bends, space, samplesOf(link), solid);
    const [first, last] = [course[0] as Point, course.at(-1) as Point];
    // An end counts for more, and a stub would not be known for a ladder or a snake.
    let cost =
      3 * (map.at(first.x, first.y) + map.at(last.x, last.y)) + Math.max(0, space * 0.85 - distance(first, last)) * 25;
    for (const { x, y } of course) cost += map.at(x, y);
    return cost + strainOf(link, bends, !!columns);
  };
  const lay = (link: Link, bends: Bends, sign: number): void => {
    const dots = courseOf(link, bends, space, Math.ceil(samplesOf(link) / 2), solid).map((point) => ({
      ...point,
      width: 0,
      height: 0,
    }));
    for (const dot of dots) map.add(dot, width * 1.15, sign * COST.link);
    // A grid has no room to keep links this far apart.
    if (!columns) for (const dot of dots) map.add(dot, width * 2.4, sign * COST.nearLink);
    for (const end of [dots[0], dots.at(-1)]) map.add(end as Box, width * 1.4, sign * COST.linkEnd);
  };

  const random = seeded(1);
  const tries = Math.min(2400, EFFORT / 2 / links.reduce((sum, link) => sum + samplesOf(link) + 20, 0));
  const shapes = links.map((link): Bends => {
    const knots = Math.max(2, Math.round(lengthOf(link) / space / (isSnake(link) ? 0.85 : 1)) - 1);
    return new Array<number>(FIRST_KNOT + (columns && link.look === 'ladder' ? 1 : knots)).fill(0);
  });
  // The second round lets the first links make way for the last.
  for (const round of [1, 2]) {
    for (const [index, link] of links.entries()) {
      const before = shapes[index] as Bends;
      if (round > 1) lay(link, before, -1);
      shapes[index] = search(before, (bends) => costOf(link, bends), isSnake(link), tries, random);
      lay(link, shapes[index], 1);
    }
  }
  return links.map((link, index) =>
    courseOf(link, shapes[index] as Bends, space, Math.ceil(lengthOf(link) / 0.8), solid),
  );
}

/** The search is most of the work of drawing a board, and most of a designer's changes leave it as it was. */
let searched: { key: string; courses: Point[][] } | undefined;

/** A smooth course for each link, the same every time. */
export function coursesFor(links: readonly Link[], obstacles: Obstacles, route: Route): Point[][] {
  if (links.length === 0) return [];
  const { frame, spaces, measures, columns } = route;
  const ground = [frame.field, frame.height, frame.key, spaces, measures, columns];
  const key = JSON.stringify([links, obstacles.marks, [...obstacles.solid], ground]);
  if (searched?.key !== key) searched = { key, courses: searchCourses(links, obstacles, route) };
  return searched.courses;
}
