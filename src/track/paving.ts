/** What the spaces stand on: a path or a grid's squares, with the arrows that show the way. */
import { d, path, polygon, line as polyline, rect, use } from '../drawing/draw.ts';
import { between, centreOf, distanceTo, inset, matrixOf, transformPoint } from '../drawing/geometry.ts';
import type { Colour, Motif, Point, Saver, Shape } from '../drawing/shapes.ts';
import { round } from '../drawing/units.ts';
import { type CentreLine, pointAt } from './centre-line.ts';
import { GAP } from './grid.ts';
import { PATH_WIDTH } from './measures.ts';
import type { Route, Space } from './route.ts';
import type { Theme } from './themes/theme.ts';

/** The arrow from one space to the next: about one unit long, and pointing right. */
const ARROW: readonly Point[] = [
  { x: -0.5, y: -0.66 },
  { x: 0.5, y: 0 },
  { x: -0.5, y: 0.66 },
  { x: -0.2, y: 0 },
];

/** An arrow that must be shorter than this, as between a corner of Start and a bend, may leave the middle of the path. */
const SMALL_ARROW = 2.45;
/** In mm, along the path and across it, the nearest first. */
const NUDGES: readonly Point[] = [0, 0.5, -0.5, 1, -1, 2, -2, 3, -3].flatMap((y) =>
  [0, 0.4, -0.4].map((x) => ({ x, y })),
);

function arrowIn({ path }: Theme): Motif {
  return { shapes: [polygon(ARROW, { fill: path.edge, saver: 'solid' })] };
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
function pathPaving({ line, spaces, measures: { space } }: Route, { ground, path: colours }: Theme): Shape[] {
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
function pathArrows({ line, spaces, measures: { space } }: Route, theme: Theme): Shape[] {
  const dark = arrowIn(theme);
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
      const { heading: rotate, ...middle } = pointAt(line, from + (bare * (arrow + 1)) / (count + 1));
      const places = NUDGES.map((nudge) => transformPoint(matrixOf({ ...middle, rotate }), nudge));
      const isClear = (place: Point, scale: number): boolean =>
        ARROW.map((corner) => transformPoint(matrixOf({ ...place, scale, rotate }), corner)).every(
          (corner) => Math.min(distanceTo(last, corner), distanceTo(next, corner)) >= 0.35,
        );
      const placeAt = (scale: number): Point | undefined =>
        (scale < SMALL_ARROW ? places : [middle]).find((place) => isClear(place, scale));
      let scale = round(space * 0.11 + 1.4, 1);
      while (scale > 1 && !placeAt(scale)) scale -= 0.1;
      return use(last.number < 0 ? pale : dark, { ...(placeAt(scale) ?? middle), scale, rotate });
    });
  });
}

/** No square has the colour of one beside, above or below it. */
export function squareColour({ frame: { field } }: Route, { x, y, width }: Space, { squares }: Theme): Colour {
  const [column, row] = [Math.round((x - field.x) / width), Math.round((y - field.y) / width)];
  return squares[(column + row * (squares.length > 2 ? 2 : 1)) % squares.length] as Colour;
}

function rowsOf({ spaces, columns = 1 }: Route): Space[][] {
  const squares = spaces.filter(({ number }) => number > 0);
  return Array.from({ length: Math.ceil(squares.length / columns) }, (_, row) =>
    squares.slice(row * columns, (row + 1) * columns),
  );
}

/** An arrow into each row, and one along it. */
export function gridArrows(route: Route, theme: Theme): Shape[] {
  const { space } = route.measures;
  const arrow = arrowIn(theme);
  const scale = space * 0.04 + 1.4;
  return rowsOf(route).flatMap(([first, second], row) => {
    const { x, y } = centreOf(first as Space);
    // Off centre, clear of the number below and of any sign above.
    const up = use(arrow, { x: x + space * 0.35, y: y + space / 2 + (row ? 0 : GAP / 2), scale, rotate: -90 });
    return second ? [up, use(arrow, { x: (x + centreOf(second).x) / 2, y, scale, rotate: row % 2 ? 180 : 0 })] : [up];
  });
}

/** The squares in their colours, and a wall between rows but for where the track turns. */
function gridPaving(route: Route, theme: Theme): Shape[] {
  const { spaces, measures } = route;
  const { space } = measures;
  const squares = spaces.filter(({ number }) => number > 0);
  const lane = spaces.filter(({ number }) => number <= 0).map(centreOf);
  const { edge } = theme.path;
  const wall = space * 0.016 + 0.4;
  const rows = rowsOf(route);
  const walls = rows.map((row, index) => {
    const [first, last] = [row[0] as Space, row.at(-1) as Space];
    const [left, right] = [Math.min(first.x, last.x), Math.max(first.x, last.x) + space];
    // A row is entered from below at its first square, and left from the top of its last.
    const floor = [left + (index % 2 ? 0 : space), right - (index % 2 ? space : 0)];
    const open = index < rows.length - 1 ? space : 0;
    const roof = [left + (index % 2 ? open : 0), right - (index % 2 ? 0 : open)];
    const data =
      d`M${floor[0] ?? 0} ${first.y + space}H${floor[1] ?? 0}M${roof[0] ?? 0} ${first.y}H${roof[1] ?? 0}` +
      d`M${left} ${first.y}v${space}M${right} ${first.y}v${space}`;
    return path(data, { stroke: edge, strokeWidth: wall });
  });
  return [
    ...(lane.length > 1 ? [polyline(lane, { stroke: theme.path.behind, strokeWidth: space * 0.6 })] : []),
    ...squares.map((each) => rect(inset(each, -1.3), { fill: theme.ground, radius: 1.3, saver: 'solid' })),
    ...squares.map((each) => rect(each, { fill: squareColour(route, each, theme), stroke: edge, strokeWidth: 0.15 })),
    ...walls,
  ];
}

/** A grid's arrows lie over its spaces, so its game draws them. */
export function pavingOf(route: Route, theme: Theme): Shape[] {
  return route.columns ? gridPaving(route, theme) : [...pathPaving(route, theme), ...pathArrows(route, theme)];
}
