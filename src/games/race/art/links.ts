/** A ladder, a snake and a plain path, each drawn along any curve. */
import { circle, d, line, path, placed, polygon } from '../../../drawing/draw.ts';
import { distance } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import type { Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { pointAt, type Waypoint } from '../../../track/centre-line.ts';
import type { RaceArt } from './index.ts';

/** A curve by distance along it. */
interface Spine {
  length: number;
  /** The point so far along, and so far to the right of it. */
  at(along: number, aside?: number): Point & { heading: number };
}

function spineOf(points: readonly Point[]): Spine {
  let length = 0;
  const waypoints = points.map((point, index): Waypoint => {
    length += distance(points[index - 1] ?? point, point);
    return { ...point, at: length, leg: undefined };
  });
  return {
    length,
    at(along, aside = 0) {
      const [here, before, after] = [
        pointAt(waypoints, along),
        pointAt(waypoints, along - 1),
        pointAt(waypoints, along + 1),
      ];
      const angle = Math.atan2(after.y - before.y, after.x - before.x);
      return {
        x: here.x - aside * Math.sin(angle),
        y: here.y + aside * Math.cos(angle),
        heading: (angle * 180) / Math.PI,
      };
    },
  };
}

/** Even steps from one distance to another, both included, about `stride` apart. */
function steps(from: number, to: number, stride: number): number[] {
  const count = Math.max(1, Math.round((to - from) / stride));
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

const join = (a: Point, b: Point): string => d`M${a.x} ${a.y}L${b.x} ${b.y}`;

/** A pale edge, which lifts a link off the scenery and off any link that it crosses. */
function halo(outline: readonly Point[], thickness: number, { paper }: RaceArt['theme']): Shape {
  return polygon(outline, { fill: paper, stroke: paper, strokeWidth: thickness + 1.1, saver: 'solid' });
}

export function ladder(points: readonly Point[], width: number, { theme, timber }: RaceArt): Shape[] {
  const { length, at } = spineOf(points);
  const [rail, outline] = [width * 0.17, width * 0.02 + 0.16];
  const half = (width - rail) / 2 - outline;
  const rungs = steps(width * 0.42, length - width * 0.42, width * 0.62)
    .map((along) => join(at(along, -half), at(along, half)))
    .join('');
  const side = (aside: number): Point[] => steps(0, length, 2).map((along) => at(along, aside));
  const rails = line(side(-half), {}).d + line(side(half), {}).d;
  const wood = (data: string, thickness: number): Shape[] => [
    path(data, { stroke: theme.path.edge, strokeWidth: thickness + 2 * outline, saver: 'solid' }),
    path(data, { stroke: timber, strokeWidth: thickness, saver: 'solid' }),
  ];
  return [
    halo([...side(-half), ...side(half).reverse()], rail + 2 * outline, theme),
    ...wood(rungs, rail * 0.7),
    ...wood(rails, rail),
  ];
}

/** A ribbon from a dot at the first point to an arrowhead at the last, with chevrons that show the way between. */
export function trail(points: readonly Point[], width: number, { theme }: RaceArt, colour: Colour): Shape[] {
  const { length, at } = spineOf(points);
  const [half, head] = [width * 0.25, Math.min(width * 0.95, length / 2)];
  const neck = length - head;
  const side = (aside: number): Point[] => steps(half * 1.6, neck, 1.5).map((along) => at(along, aside));
  const outline = [
    ...side(half),
    at(neck, width * 0.56),
    at(length),
    at(neck, -width * 0.56),
    ...side(-half).reverse(),
  ];
  const chevrons = steps(width * 0.3, neck + width * 0.2, width * 0.9)
    .slice(1, -1)
    .map(
      (along) =>
        line([at(along - half * 0.4, half * 0.55), at(along + half * 0.3), at(along - half * 0.4, -half * 0.55)], {}).d,
    );
  return [
    halo(outline, 0.35, theme),
    polygon(outline, { fill: tint(colour, 0.26), stroke: colour, strokeWidth: 0.4, saver: 'solid' }),
    ...(chevrons.length > 0 ? [path(chevrons.join(''), { stroke: colour, strokeWidth: 0.4, saver: 'solid' })] : []),
    polygon([at(neck, width * 0.56), at(length), at(neck, -width * 0.56)], { fill: colour, saver: 'solid' }),
    circle(at(half * 1.3), half * 1.45, { fill: colour, saver: 'solid' }),
  ];
}

const HEAD = 'M-.62 0C-.62-.3-.2-.56 .2-.56C.6-.56 .8-.42 .95-.3L.95 .3C.8 .42 .6 .56 .2 .56C-.2 .56-.62 .3-.62 0Z';
const TONGUE = 'M-.6 0H-.88M-1.05-.13L-.88 0L-1.05 .13';

/** Its snout is at the first point. `number` picks its skin and markings. */
export function snake(points: readonly Point[], width: number, { theme, skins }: RaceArt, number: number): Shape[] {
  const { at, ...spine } = spineOf(points);
  // So thin a tip can reach further into its space than the body could.
  const length = spine.length + width * 0.4;
  const [fill, markings] = skins[number % skins.length] as RaceArt['skins'][number];
  const girth = width * 0.36;
  const tail = Math.min(length * 0.55, width * 7);
  const half = (along: number): number =>
    girth *
    Math.min(1, 0.7 + along / (width * 8)) *
    Math.min(1, 0.07 + Math.sin((Math.min(1, (length - along) / tail) * Math.PI) / 2));
  const side = (sign: number): Point[] => steps(width * 0.5, length, 1.2).map((along) => at(along, sign * half(along)));
  const body = [...side(1), ...side(-1).reverse()];
  const marks = steps(width * 1.7, Math.max(width * 1.7, length - width * 0.9), width * 0.72).map((along) => {
    const [across, reach] = [half(along), half(along) * 0.3 + width * 0.06];
    const diamond = [
      at(along - reach * 1.6),
      at(along, across * 0.62),
      at(along + reach * 1.6),
      at(along, -across * 0.62),
    ];
    const chevron = [
      at(along, across),
      at(along + reach),
      at(along, -across),
      at(along + reach, -across),
      at(along + 2 * reach),
      at(along + reach, across),
    ];
    return polygon(number % 2 ? chevron : diamond, {}).d;
  });
  const outline = { stroke: theme.ink, strokeWidth: 0.3 };
  const scale = width * 0.9;
  const eyes = [-0.27, 0.27].flatMap((y) => [
    circle({ x: 0.08, y }, 0.2, { fill: WHITE, stroke: theme.ink, strokeWidth: 0.04, saver: 'solid' }),
    circle({ x: 0.03, y: y * 0.92 }, 0.1, { fill: theme.ink, saver: 'solid' }),
  ]);
  const head = [
    path(TONGUE, { stroke: '#c8201e', strokeWidth: 0.08, saver: 'solid' }),
    path(HEAD, { fill, stroke: theme.ink, strokeWidth: outline.strokeWidth / scale }),
    ...eyes,
    ...[-0.09, 0.09].map((y) => circle({ x: -0.43, y }, 0.035, { fill: theme.ink, saver: 'solid' })),
  ];
  const { x, y } = at(scale * 0.35);
  const neck = at(scale * 1.25);
  return [
    halo(body, outline.strokeWidth, theme),
    polygon(body, { fill, ...outline }),
    path(marks.join(''), { fill: markings }),
    polygon(body, { ...outline, saver: 'drop' }),
    placed(head, { x, y, scale, rotate: (Math.atan2(neck.y - y, neck.x - x) * 180) / Math.PI }),
  ];
}
