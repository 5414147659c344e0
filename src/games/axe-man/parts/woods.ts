/** Trees and what lurks among them, scattered wherever the path leaves room. */
import { use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { round } from '../../../drawing/units.ts';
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
import { clearanceOn, type IsClear } from './clearance.ts';
import type { Frame } from './frames.ts';
import type { Route } from './route.ts';

const SIGHTS = [OWL, LANTERN, LURKER, TOADSTOOLS, CHOPPING_BLOCK, LANTERN, LURKER];
/** How far up or down a tree may move to find room, in rows. */
const SHIFTS = [0, 0.25, -0.25, 0.5, -0.5];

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

function anyWithin(points: readonly Point[], { x, y }: Point, across: number, down: number): boolean {
  for (const other of points) if (Math.abs(other.y - y) < down && Math.abs(other.x - x) < across) return true;
  return false;
}

/** Places for sights `size` high: in the open, well apart, and cut by no seam. */
function glades(frame: Frame, isClear: IsClear, size: number): Point[] {
  const onSheet = (edges: readonly number[], at: number): boolean =>
    edges.every((edge) => Math.abs(edge - at) > size * 0.7);
  const found: Point[] = [];
  for (const point of scatter(frame, { x: size, y: size * 0.5 })) {
    const { x, y } = point;
    if (y < frame.horizon + size || x < 0 || x > frame.width || !isClear(x, y, size * 0.56)) continue;
    const crowded = anyWithin(found, point, size * 5, size * 2.6);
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
  const { reminder } = frame;
  const tall = Math.min(measures.space * 0.42 + 7.5 + route.woods * 0.12, 32);
  const small = Math.min(tall * 0.7, route.woods + measures.space * 0.08);
  const isClear = clearanceOn(route, tall * 0.4);
  const sights = glades(frame, isClear, small);
  const gate = spaces.slice(-1).map(centreOf);

  const gap = { x: tall * 0.68, y: tall * 0.58 };
  const trees: { depth: number; shape: Shape }[] = [];
  for (const { x, y } of scatter(frame, gap)) {
    // To a tenth of a millimetre, which keeps a file of thousands of trees short.
    const height = round(tall * (0.76 + chance(x, y, 4) * 0.4), 1);
    // A tree may stand behind the path, so long as its crown shows and its tip keeps off the row above.
    const shift = SHIFTS.find((by) => isClear(x, y + by * gap.y, 0.5) && isClear(x, y + by * gap.y + height * 0.34, 0));
    if (shift === undefined) continue;
    const tip = y + shift * gap.y;
    const middle = { x, y: tip + height / 2 };
    const foot = tip + height;
    const underPanel =
      foot > reminder.y + reminder.height - 1 && x > reminder.x - 2 && x < reminder.x + reminder.width + 2;
    if (tip < frame.horizon * 0.9 || underPanel) continue;
    if (anyWithin(sights, middle, small * 0.45 + height * 0.2, (small + height) * 0.42)) continue;
    if (anyWithin(gate, middle, measures.escape * 0.55, measures.escape * 0.65)) continue;
    const motif = treeFor(chance(x, y, 3), isClear(x, middle.y, height * 0.3));
    trees.push({ depth: motif === FAR_PINE ? foot - tall : foot, shape: use(motif, { x, y: foot, scale: height }) });
  }
  return [
    ...trees.sort((a, b) => a.depth - b.depth).map(({ shape }) => shape),
    ...sights.map(({ x, y }, index) =>
      use(SIGHTS[index % SIGHTS.length] ?? OWL, { x, y: y + small / 2, scale: small, mirror: chance(x) < 0.5 }),
    ),
  ];
}
