/** A track as a board: the theme's landscape, the path with its arrows, what the game puts on it, and the key. */
import { d, path, placed, polygon, rect, use } from '../drawing/draw.ts';
import { inset, matrixOf, transformPoint } from '../drawing/geometry.ts';
import type { Colour, Point, Saver, Shape } from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';
import { BLEED, type Board, type PrintContext } from '../print/part.ts';
import { between, type CentreLine, distanceTo, pointAt } from './centre-line.ts';
import { gridPaving } from './grid.ts';
import { keyOf } from './key.ts';
import { layOutTrack, type Track } from './layout.ts';
import { PATH_WIDTH } from './measures.ts';
import type { Route, Space } from './route.ts';
import { ARROW } from './spaces.ts';
import type { Theme } from './themes/theme.ts';

/** What a game puts on its track. */
export interface TrackArt {
  theme: Theme;
  /** All that stands on the path: the landmark, Start, Finish and each space, with whatever they show. */
  draw(route: Route): Shape[];
  alt: string;
}

/** The path is drawn in lengths of so many waypoints, so that each sheet holds only its own. */
const LENGTH = 30;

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

/** The centre line as curves, as far as a place on it. */
function curvesOf(line: CentreLine, end = Infinity): string[] {
  // Away from the bends, every other waypoint is enough for a smooth curve.
  const points = line.filter(
    ({ leg, at }, index) =>
      at <= end &&
      (index % 2 === 0 || leg === undefined || leg !== line[index - 2]?.leg || leg !== line[index + 2]?.leg),
  );
  const curves: string[] = [];
  for (let from = 0; from < points.length - 2; from += LENGTH)
    curves.push(curveBy(points.slice(from, from + LENGTH + 2)));
  return curves;
}

/** Bare ground parts the path from the scenery, and a firm edge holds it where a photocopier loses its colour. */
function paving({ line, spaces, measures: { space } }: Route, { ground, path: colours }: Theme): Shape[] {
  const width = space * PATH_WIDTH;
  const [edge, verge] = [space * 0.008 + 0.32, space * 0.02 + 0.7];
  const whole = curvesOf(line);
  const start = spaces.find(({ number }) => number === 0);
  const behind = start === spaces[0] ? [] : curvesOf(line, start?.at);
  const along = (curves: string[], stroke: Colour, strokeWidth: number, saver: Saver): Shape[] =>
    curves.map((curve) => path(curve, { stroke, strokeWidth, saver }));
  return [
    // Scenery keeps well back from Finish.
    ...spaces
      .slice(0, -1)
      .map((box) => rect(inset(box, -verge), { fill: ground, radius: box.radius + verge, saver: 'solid' })),
    ...along(whole, ground, width + 2 * (edge + verge), 'solid'),
    ...along(whole, colours.edge, width + 2 * edge, 'solid'),
    ...along(whole, colours.fill, width, 'solid'),
    ...along(behind, colours.behind, width, 'drop'),
  ];
}

/** Arrows on the bare path between each space and the next, small enough to touch neither. */
function arrows({ line, spaces, measures: { space } }: Route, theme: Theme): Shape[] {
  const dark = { shapes: [polygon(ARROW, { fill: theme.path.edge, saver: 'solid' })] };
  // For the dark paving behind Start. Line art has no such paving, and keeps the dark arrow beneath.
  const pale = { shapes: [...dark.shapes, polygon(ARROW, { fill: theme.paper, saver: 'drop' })] };
  const edge = (box: Space, towards: Space): number => {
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
    return Array.from({ length: count }, (_, arrow) => {
      const { x, y, heading } = pointAt(line, from + (bare * (arrow + 1)) / (count + 1));
      const touches = (scale: number): boolean =>
        ARROW.map((corner) => transformPoint(matrixOf({ x, y, scale, rotate: heading }), corner)).some(
          (corner) => Math.min(distanceTo(last, corner), distanceTo(next, corner)) < 0.35,
        );
      let scale = round(space * 0.11 + 1.4, 1);
      while (scale > 1 && touches(scale)) scale -= 0.1;
      return use(last.number < 0 ? pale : dark, { x, y, scale, rotate: heading });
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
    ...(route.columns ? gridPaving(route, theme) : [...paving(route, theme), ...arrows(route, theme)]),
    ...draw(route),
    placed(
      [
        rect(panel, { fill: theme.paper, stroke: theme.path.edge, strokeWidth: 0.35, radius: 2.5 }),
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
