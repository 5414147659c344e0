/** Plants and sights, scattered wherever the path leaves room. */

import { use } from '../../drawing/draw.ts';
import { centreOf, distanceTo, type RoundedBox } from '../../drawing/geometry.ts';
import type { Motif, Point, Shape } from '../../drawing/shapes.ts';
import { round } from '../../drawing/units.ts';
import { BLEED } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import { PATH_WIDTH } from '../measures.ts';
import type { Route } from '../route.ts';

function mix(hash: number, key: number): number {
  const once = Math.imul(hash ^ Math.round(key * 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A number from 0 to 1 that looks random but depends only on its arguments, so that a board is always the same. */
export function noise(first: number, second = 0, third = 0): number {
  return (mix(mix(mix(0x1e3779b9, first), second), third) >>> 0) / 2 ** 32;
}

/** Whether a point is more than `by` from the path, and from all else that scenery must keep off. */
type IsClear = (x: number, y: number, by: number) => boolean;

/** `by` may be up to `reach`. Boxes are filed by the squares that they come near, so each point meets only a few. */
function clearanceOn({ line, spaces, landmark, measures, frame }: Route, reach: number): IsClear {
  const square = measures.space * 0.75;
  const columns = Math.ceil(frame.width / square);
  const squareOf = (at: number, count: number): number => Math.min(Math.max(0, Math.floor(at / square)), count - 1);
  const rows = Math.ceil(frame.height / square);
  const near = Array.from({ length: columns * rows }, (): RoundedBox[] => []);
  const file = (x: number, y: number, width: number, height: number, radius: number): void => {
    const box = { x, y, width, height, radius };
    const [left, right] = [squareOf(x - reach, columns), squareOf(x + width + reach, columns)];
    for (let row = squareOf(y - reach, rows); row <= squareOf(y + height + reach, rows); row++) {
      for (let column = left; column <= right; column++) near[row * columns + column]?.push(box);
    }
  };
  for (const { x, y, width, height, radius } of [...spaces, landmark, { ...frame.key, radius: 0 }]) {
    file(x, y, width, height, radius);
  }
  const side = measures.space * PATH_WIDTH * 1.1;
  line.forEach(({ x, y }, step) => {
    if (step % 2 === 0) file(x - side / 2, y - side / 2, side, side, side / 2);
  });
  return (x, y, by) => {
    const point = { x, y };
    for (const box of near[squareOf(y, rows) * columns + squareOf(x, columns)] ?? []) {
      if (distanceTo(box, point) <= by) return false;
    }
    return true;
  };
}

/** How far up or down a plant may move to find room, in rows. */
const SHIFTS = [0, 0.25, -0.25, 0.5, -0.5];

/** Points in loose rows, `gap` apart, over all the ground. */
function scatter({ width, height, horizon }: BoardFrame, gap: Point): Point[] {
  const points: Point[] = [];
  for (let row = 0, y = horizon; y < height; row++, y += gap.y) {
    for (let x = ((row % 2) * gap.x) / 2 - 1; x < width + BLEED; x += gap.x) {
      points.push({ x: x + (noise(x, y, 1) - 0.5) * gap.x * 0.7, y: y + (noise(x, y, 2) - 0.5) * gap.y * 0.8 });
    }
  }
  return points;
}

function anyWithin(points: readonly Point[], { x, y }: Point, across: number, down: number): boolean {
  for (const other of points) if (Math.abs(other.y - y) < down && Math.abs(other.x - x) < across) return true;
  return false;
}

/** Places for sights `size` high: in the open, well apart, and cut by no seam. */
function openPlaces(frame: BoardFrame, isClear: IsClear, size: number): Point[] {
  const onSheet = (edges: readonly number[], at: number): boolean =>
    edges.every((edge) => Math.abs(edge - at) > size * 0.7);
  const found: Point[] = [];
  for (const point of scatter(frame, { x: size, y: size * 0.5 })) {
    const { x, y } = point;
    if (y < frame.horizon + size || x < 0 || x > frame.width || !isClear(x, y, size * 0.56 + 0.5)) continue;
    const crowded = anyWithin(found, point, size * 5, size * 2.6);
    if (!crowded && onSheet(frame.edges.x, x) && onSheet(frame.edges.y, y)) found.push(point);
  }
  return found;
}

export interface Plant {
  motif: Motif;
  /** How common it is, against the other plants. */
  share: number;
  /** Against a tree that suits the board. */
  height: number;
  /** It grows only in open ground, and not between close rows. */
  broad?: boolean;
  /** It is pale, and stands behind its neighbours. */
  distant?: boolean;
}

/** What a theme scatters. Each motif is one unit high and stands on the origin. */
export interface Scenery {
  plants: readonly Plant[];
  /** From one plant to the next, in the heights of a tree. */
  spacing: Point;
  /** Single things to come upon, used in turn. */
  sights: readonly Motif[];
}

function pick(plants: readonly Plant[], luck: number): Plant {
  let left = luck * plants.reduce((sum, { share }) => sum + share, 0);
  return plants.find(({ share }) => {
    left -= share;
    return left <= 0;
  }) as Plant;
}

/** Trees come in sizes so many mm apart, so that a board a little longer keeps the same ones in the same places. */
const TREE_STEP = 2.5;

export function sceneryOf(route: Route, { plants, spacing, sights }: Scenery): Shape[] {
  const { frame, measures, spaces } = route;
  const { key } = frame;
  const tall = Math.round(Math.min(measures.space * 0.42 + 7.5 + route.gap * 0.12, 32) / TREE_STEP) * TREE_STEP;
  const small = Math.min(tall * 0.7, route.gap + measures.space * 0.08);
  const isClear = clearanceOn(route, tall * 0.4 + 0.5);
  const places = openPlaces(frame, isClear, small);
  const finish = spaces.slice(-1).map(centreOf);
  const narrow = plants.filter(({ broad }) => !broad);

  const gap = { x: tall * spacing.x, y: tall * spacing.y };
  const grown: { depth: number; shape: Shape }[] = [];
  for (const { x, y } of scatter(frame, gap)) {
    const inTheOpen = isClear(x, y + tall * 0.4, tall * 0.3);
    const plant = pick(inTheOpen ? plants : narrow, noise(x, y, 3));
    // To a tenth of a millimetre, which keeps a file of thousands of plants short.
    const height = round(tall * plant.height * (0.76 + noise(x, y, 4) * 0.4), 1);
    // A plant may stand behind the path, so long as its crown shows and its tip keeps off the row above.
    const shift = SHIFTS.find((by) => isClear(x, y + by * gap.y, 1) && isClear(x, y + by * gap.y + tall * 0.3, 0));
    if (shift === undefined) continue;
    const tip = y + shift * gap.y;
    const middle = { x, y: tip + height / 2 };
    const foot = tip + height;
    const underKey = foot > key.y + key.height - 1 && x > key.x - 2 && x < key.x + key.width + 2;
    if (tip < frame.horizon * 0.9 || underKey) continue;
    if (anyWithin(places, middle, small * 0.5 + height * 0.25, (small + height) * 0.47)) continue;
    if (anyWithin(finish, middle, measures.finish * 0.55, measures.finish * 0.65)) continue;
    const shape = use(plant.motif, { x, y: foot, scale: height });
    // In line art, the mere tip or side of a plant is only a stray line.
    const whole = inTheOpen && Math.min(x, frame.width - x) > height / 2;
    grown.push({ depth: plant.distant ? foot - tall : foot, shape: whole ? shape : { ...shape, saver: 'drop' } });
  }
  return [
    ...grown.sort((a, b) => a.depth - b.depth).map(({ shape }) => shape),
    ...places.map(({ x, y }, index) =>
      use(sights[index % sights.length] as Motif, { x, y: y + small / 2, scale: small, mirror: noise(x) < 0.5 }),
    ),
  ];
}
