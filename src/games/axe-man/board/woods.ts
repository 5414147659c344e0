/** Trees and creatures, scattered wherever the path leaves room. */
import { use } from '../../../drawing/draw.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { BLEED } from '../../../print/part.ts';
import * as woodland from '../art/woodland.ts';
import { chance } from './chance.ts';
import { TRACK } from './path.ts';
import type { Route } from './route.ts';
import { distanceTo, type Plot } from './runs.ts';

/** How far a point is from the path, or from anything else that the woods must keep off, up to `reach`. */
function clearanceOn(
  { trail, spaces, cabin, measures, frame }: Route,
  reach: number,
): (x: number, y: number) => number {
  const radius = (measures.space * TRACK) / 2;
  const track = trail.map(({ x, y }) => ({
    x: x - radius,
    y: y - radius,
    width: 2 * radius,
    height: 2 * radius,
    radius,
  }));
  const cell = measures.space;
  const columns = Math.ceil(frame.width / cell) + 8;
  const cells = new Map<number, Plot[]>();
  for (const plot of [...spaces, cabin, { ...frame.reminder, radius: 0 }, ...track]) {
    for (let row = Math.floor((plot.y - reach) / cell); row * cell < plot.y + plot.height + reach; row++) {
      for (let column = Math.floor((plot.x - reach) / cell); column * cell < plot.x + plot.width + reach; column++) {
        const near = cells.get(row * columns + column);
        if (near) near.push(plot);
        else cells.set(row * columns + column, [plot]);
      }
    }
  }
  return (x, y) => {
    let least = reach;
    const point = { x, y };
    for (const plot of cells.get(Math.floor(y / cell) * columns + Math.floor(x / cell)) ?? []) {
      least = Math.min(least, distanceTo(plot, point));
    }
    return least;
  };
}

const CREATURES = [
  woodland.LANTERN,
  woodland.OWL,
  woodland.TOADSTOOLS,
  woodland.LURKER,
  woodland.LANTERN,
  woodland.CHOPPING_BLOCK,
  woodland.BARE_TREE,
];

export function woodsOf(route: Route): Shape[] {
  const { frame, measures } = route;
  const tree = Math.min(measures.space * 0.3 + 9 + route.woods * 0.12, 32);
  const clearance = clearanceOn(route, tree * 0.5);
  const [across, down] = [tree * 0.54, tree * 0.4];
  const points: Point[] = [];
  for (let row = 0, y = frame.horizon + tree * 0.3; y < frame.height + BLEED; row++, y += down) {
    for (let x = (row % 2) * across * 0.5 - 1; x < frame.width + BLEED; x += across) {
      points.push({ x: x + (chance(x, y, 1) - 0.5) * across * 0.8, y: y + (chance(x, y, 2) - 0.5) * down * 0.9 });
    }
  }

  const creatures: Point[] = [];
  const shown: Shape[] = [];
  const size = Math.min(tree * 0.68, route.woods + measures.space * 0.1);
  for (const point of points) {
    if (
      point.x < size ||
      point.x > frame.width - size ||
      point.y > frame.height - size ||
      point.y < frame.horizon + size
    )
      continue;
    if (clearance(point.x, point.y) < size * 0.52) continue;
    if (creatures.some(({ x, y }) => Math.abs(y - point.y) < tree * 2.2 && Math.abs(x - point.x) < tree * 3.6))
      continue;
    const motif = CREATURES[creatures.length % CREATURES.length] as Motif;
    shown.push(use(motif, { x: point.x, y: point.y + size / 2, scale: size, mirror: chance(point.x) < 0.5 }));
    creatures.push(point);
  }

  const trees: { y: number; shape: Shape }[] = [];
  for (const { x, y } of points) {
    if (creatures.some((each) => Math.abs(each.x - x) < size * 0.8 && Math.abs(each.y - y) < size * 0.9)) continue;
    const room = clearance(x, y);
    if (room < 0) continue;
    const kind = chance(x, y, 3);
    let height = tree * (0.72 + chance(x, y, 4) * 0.45);
    // A tree may stand behind the path, but its tip must not touch the row above.
    while (height > tree * 0.45 && clearance(x, y - height * 0.6) < 0.5) height *= 0.85;
    if (height <= tree * 0.45 || y - height * 0.6 < frame.horizon * 0.85) continue;
    const motif = kind < 0.24 ? woodland.NEAR_PINE : kind < 0.55 ? woodland.GREEN_PINE : woodland.FAR_PINE;
    const foot = y + height * 0.4;
    trees.push({
      y: motif === woodland.FAR_PINE ? foot - tree : foot,
      shape: use(motif, { x, y: foot, scale: height }),
    });
  }
  return [...trees.sort((a, b) => a.y - b.y).map(({ shape }) => shape), ...shown];
}
