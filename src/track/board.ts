/** A track as a board: the theme's landscape, the path with its arrows, what the game puts on it, and the key. */
import { d, path, placed, rect, use } from '../drawing/draw.ts';
import { inset } from '../drawing/geometry.ts';
import type { Point, Shape } from '../drawing/shapes.ts';
import { BLEED, type Board, type PrintContext } from '../print/part.ts';
import { between, distanceTo, pointAt } from './centre-line.ts';
import { keyOf } from './key.ts';
import { layOutTrack, type Track } from './layout.ts';
import { PATH_WIDTH } from './measures.ts';
import type { Route, Space } from './route.ts';
import type { Theme } from './themes/theme.ts';

/** What a game puts on its track. */
export interface TrackArt {
  theme: Theme;
  /** All that stands on the path: the landmark, Start, Finish and each space, with whatever they show. */
  draw(route: Route): Shape[];
  alt: string;
}

/** The path is drawn in lengths of so many steps, so that each sheet holds only its own. */
const STEPS = 30;

/** A smooth curve from midway between the first two points to midway between the last two. */
function curveBy(points: readonly Point[]): string {
  let data = '';
  points.reduce((last, point) => {
    const { x, y } = between(last, point, 0.5);
    data += data ? d`Q${last.x} ${last.y} ${x} ${y}` : d`M${x} ${y}`;
    return point;
  });
  return data;
}

function paving({ line, measures: { space } }: Route, theme: Theme): Shape[] {
  const lengths: string[] = [];
  // Away from the bends, every other step is enough for a smooth curve.
  const steps = line.filter(
    ({ leg }, at) => at % 2 === 0 || leg === undefined || leg !== line[at - 2]?.leg || leg !== line[at + 2]?.leg,
  );
  for (let from = 0; from < steps.length - 2; from += STEPS) lengths.push(curveBy(steps.slice(from, from + STEPS + 2)));
  const width = space * PATH_WIDTH;
  return [
    ...lengths.map((curve) => path(curve, { stroke: theme.path.edge, strokeWidth: width + 0.5, saver: 'solid' })),
    ...lengths.map((curve) => path(curve, { stroke: theme.path.fill, strokeWidth: width, saver: 'solid' })),
  ];
}

/** Arrows along the bare path between each space and the next. */
function arrows({ line, spaces, measures: { space } }: Route, theme: Theme): Shape[] {
  const edge = (box: Space, towards: Space): number => {
    if (box.number !== 0 && box.width === space) return box.at + Math.sign(towards.at - box.at) * (space / 2);
    let [inside, outside] = [box.at, towards.at];
    while (Math.abs(inside - outside) > 0.05) {
      const middle = (inside + outside) / 2;
      if (distanceTo(box, pointAt(line, middle)) < 0) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return spaces.slice(1).flatMap((next, index) => {
    const last = spaces[index] ?? next;
    const from = edge(last, next);
    const bare = edge(next, last) - from;
    const count = Math.max(1, Math.floor(bare / (space * 0.42)));
    const scale = space * 0.09 + 1.2;
    // Where spaces are close, an arrow's tail is tucked under the one that it leads from.
    const latest = bare - scale / 2 - space * 0.045;
    return Array.from({ length: count }, (_, arrow) => {
      const { x, y, heading } = pointAt(line, from + Math.min(latest, (bare * (arrow + 1)) / (count + 1)));
      return use(theme.arrow, { x, y, scale, rotate: heading });
    });
  });
}

/** Each space is a spot, named by its number. Throws a Refusal if the track cannot fit this paper. */
export function trackBoard(track: Track, { theme, draw, alt }: TrackArt, context: PrintContext): Board {
  const route = layOutTrack(track, context);
  const { width, height, edges, key } = route.frame;
  const panel = { x: 0, y: 0, width: Math.floor(key.width), height: key.height };
  const shapes = [
    rect(inset({ x: 0, y: 0, width, height }, -BLEED), { fill: theme.ground, saver: 'drop' }),
    ...theme.landscape(route, context.title),
    ...paving(route, theme),
    ...arrows(route, theme),
    ...draw(route),
    placed(
      [
        rect(panel, { ...theme.panel, strokeWidth: 0.35, radius: 2.5 }),
        ...keyOf(track.key, panel.width, context.largePrint).shapes,
      ],
      key,
    ),
  ];
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt },
    seams: { x: edges.x.slice(1, -1), y: edges.y.slice(1, -1) },
    spots: Object.fromEntries(route.spaces.map(({ number, x, y, width, height }) => [number, { x, y, width, height }])),
  };
}
