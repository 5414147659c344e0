/** Trees and what lurks among them, scattered wherever the path leaves room. */
import { use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { BLEED } from '../../../print/part.ts';
import {
  BARE_TREE,
  CHOPPING_BLOCK,
  FAR_PINE,
  GREEN_PINE,
  LANTERN,
  LURKER,
  NEAR_PINE,
  OWL,
  TOADSTOOLS,
} from '../art/woodland.ts';
import { chance } from './chance.ts';
import { type Clearance, clearanceOn } from './clearance.ts';
import type { Frame } from './frames.ts';
import type { Route } from './route.ts';
import { distance } from './trail.ts';

const SIGHTS = [OWL, LANTERN, LURKER, TOADSTOOLS, CHOPPING_BLOCK, LANTERN, LURKER];

/** Points in loose rows, `gap` apart, over all the ground. */
function scatter({ width, height, horizon }: Frame, gap: Point): Point[] {
  const points: Point[] = [];
  for (let row = 0, y = horizon; y < height; row++, y += gap.y) {
    for (let x = ((row % 2) * gap.x) / 2 - 1; x < width + BLEED; x += gap.x) {
      points.push({ x: x + (chance(x, y, 1) - 0.5) * gap.x * 0.7, y: y + (chance(x, y, 2) - 0.5) * gap.y * 0.8 });
    }
  }
  return points;
}

/** Places for sights `size` high: in the open, well apart, and cut by no seam. */
function glades(frame: Frame, clearance: Clearance, size: number): Point[] {
  const onSheet = (edges: readonly number[], at: number): boolean =>
    edges.every((edge) => Math.abs(edge - at) > size * 0.7);
  const found: Point[] = [];
  let firstNear = 0;
  for (const point of scatter(frame, { x: size * 0.8, y: size * 0.45 })) {
    const { x, y } = point;
    if (y < frame.horizon + size || x < 0 || x > frame.width || clearance(x, y) < size * 0.56) continue;
    while ((found[firstNear]?.y ?? y) < y - size * 4) firstNear++;
    const crowded = found.slice(firstNear).some((other) => Math.hypot((other.x - x) / 2, other.y - y) < size * 3);
    if (!crowded && onSheet(frame.grid.x, x) && onSheet(frame.grid.y, y)) found.push(point);
  }
  return found;
}

function treeFor(luck: number, inTheOpen: boolean): Motif {
  // Pale trees keep broad woods light. Between close rows, only the darker ones would part them clearly.
  const kind = inTheOpen ? luck : luck * 0.62;
  return kind < 0.25 ? NEAR_PINE : kind < 0.5 ? GREEN_PINE : kind < 0.55 ? BARE_TREE : FAR_PINE;
}

export function woodsOf(route: Route): Shape[] {
  const { frame, measures, spaces } = route;
  const tall = Math.min(measures.space * 0.35 + 8 + route.woods * 0.12, 32);
  const small = Math.min(tall * 0.7, route.woods + measures.space * 0.08);
  const clearance = clearanceOn(route, tall * 0.45);
  const sights = glades(frame, clearance, small);
  const gate = spaces.slice(-1).map((plot) => ({ centre: centreOf(plot), lit: plot.radius * 1.3 }));

  const gap = { x: tall * 0.55, y: tall * 0.54 };
  const trees = scatter(frame, gap).flatMap(({ x, y }) => {
    const height = tall * (0.74 + chance(x, y, 4) * 0.4);
    // A tree may stand behind the path, so long as its crown shows and its tip keeps off the row above.
    const tip = [0, 0.25, -0.25, 0.5, -0.5]
      .map((shift) => y + shift * gap.y)
      .find((top) => clearance(x, top) > 0.6 && clearance(x, top + height * 0.36) > 0);
    if (tip === undefined || tip < frame.horizon * 0.9) return [];
    const [middle, foot] = [{ x, y: tip + height / 2 }, tip + height];
    const hidesSight = sights.some(
      (sight) =>
        Math.abs(sight.x - x) < small * 0.45 + height * 0.2 && Math.abs(sight.y - middle.y) < (small + height) * 0.42,
    );
    const { reminder } = frame;
    const underPanel =
      foot > reminder.y + reminder.height - 1 && x > reminder.x - 2 && x < reminder.x + reminder.width + 2;
    if (hidesSight || underPanel || gate.some(({ centre, lit }) => distance(centre, middle) < lit)) return [];
    const motif = treeFor(chance(x, y, 3), clearance(x, middle.y) > height * 0.3);
    return { depth: motif === FAR_PINE ? foot - tall : foot, shape: use(motif, { x, y: foot, scale: height }) };
  });
  return [
    ...trees.sort((a, b) => a.depth - b.depth).map(({ shape }) => shape),
    ...sights.map(({ x, y }, index) =>
      use(SIGHTS[index % SIGHTS.length] ?? OWL, { x, y: y + small / 2, scale: small, mirror: chance(x) < 0.5 }),
    ),
  ];
}
