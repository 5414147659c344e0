/** The path and all that is on it: the track, its arrows, the spaces, the cabin and the gate. */
import { circle, d, group, path, rect, use } from '../../../drawing/draw.ts';
import { centreOf, inset } from '../../../drawing/geometry.ts';
import { seatSymbol } from '../../../drawing/seats.ts';
import type { Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { BARK, BLOOD, DAWN, GLOW, NIGHT, PAPER, SAND } from '../art/colours.ts';
import { AXE, AXE_MAN, CABIN, GATE } from '../art/figures.ts';
import { blot, sketch } from '../art/sketch.ts';
import { numeral, stumpOf } from '../art/stumps.ts';
import { axeStartSpace, isAxeSpace } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { TRACK } from './measures.ts';
import type { Route, Space } from './route.ts';
import { distanceTo } from './runs.ts';
import { between, pointAt } from './trail.ts';

/** The track is drawn in lengths of so many steps, so that each sheet holds only its own. */
const STEPS = 30;

const ARROW = sketch([blot('M-50-68L50 0L-50 68L-34 0Z', BARK, 'solid')]);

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

function track({ trail, measures: { space } }: Route): Shape[] {
  const lengths: string[] = [];
  // Away from the bends, every other step is enough for a smooth curve.
  const steps = trail.filter(
    ({ leg }, at) => at % 2 === 0 || leg === undefined || leg !== trail[at - 2]?.leg || leg !== trail[at + 2]?.leg,
  );
  for (let from = 0; from < steps.length - 2; from += STEPS) lengths.push(curveBy(steps.slice(from, from + STEPS + 2)));
  const width = space * TRACK;
  return [
    ...lengths.map((curve) => path(curve, { stroke: '#8f6f45', strokeWidth: width + 0.5, saver: 'solid' })),
    ...lengths.map((curve) => path(curve, { stroke: SAND, strokeWidth: width, saver: 'solid' })),
  ];
}

/** Arrows along the bare track between each space and the next. */
function arrows({ trail, spaces, measures: { space } }: Route): Shape[] {
  const edge = (plot: Space, towards: Space): number => {
    if (plot.number !== 0 && plot.width === space) return plot.at + Math.sign(towards.at - plot.at) * (space / 2);
    let [inside, outside] = [plot.at, towards.at];
    while (Math.abs(inside - outside) > 0.05) {
      const middle = (inside + outside) / 2;
      if (distanceTo(plot, pointAt(trail, middle)) < 0) inside = middle;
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
      const { x, y, heading } = pointAt(trail, from + Math.min(latest, (bare * (arrow + 1)) / (count + 1)));
      return use(ARROW, { x, y, scale, rotate: heading });
    });
  });
}

function stump(rules: RuleOptions, space: Space): Shape[] {
  const { number, width: size } = space;
  const { x, y } = centreOf(space);
  const top = use(stumpOf(rules, number).motif, { x, y, scale: size, rotate: (number * 137) % 360 });
  const [axed, his] = [isAxeSpace(rules, number), number === axeStartSpace(rules)];
  if (!axed && !his) {
    return [top, label(numeral(number), { x, y }, { size: size * 0.32 + 1, face: 'bold', fill: NIGHT })];
  }
  // Where he starts on an axe space, he stands aside for its mark.
  const aside = axed && his ? size * 0.17 : 0;
  const pictures = [
    ...(his ? [use(AXE_MAN, { x: x - aside, y: y - size * 0.13 + aside / 4, scale: size * 0.62 - aside * 0.7 })] : []),
    ...(axed
      ? [
          use(AXE, {
            x: x + aside * 1.35,
            y: y - size * 0.15 + aside / 2,
            scale: size * 0.55 - aside * 0.8,
            rotate: his ? 12 : 30,
          }),
        ]
      : []),
  ];
  const style = { size: size * (his ? 0.19 : 0.25), face: 'bold', fill: axed ? BLOOD : NIGHT } as const;
  const ring = his ? [circle({ x, y }, size * 0.52, { stroke: NIGHT, strokeWidth: size * 0.04, saver: 'solid' })] : [];
  return [top, ...ring, ...pictures, label(numeral(number), { x, y: y + size * (his ? 0.32 : 0.28) }, style)];
}

function start({ players }: RuleOptions, plot: Space): Shape[] {
  const { x, y } = centreOf(plot);
  const side = Math.min(plot.width, plot.height);
  const perRow = players > 4 && plot.width < plot.height ? Math.ceil(players / 2) : players;
  const symbol = side * 0.125;
  const seats = Array.from({ length: players }, (_, seat) => {
    const row = Math.floor(seat / perRow);
    const place = (seat % perRow) - (Math.min(perRow, players - row * perRow) - 1) / 2;
    return seatSymbol(seat, { x: x + place * symbol * 1.35, y: y + side * 0.17 + row * symbol * 1.4 }, symbol);
  });
  return [
    rect(inset(plot, -0.35), { fill: PAPER, stroke: BARK, strokeWidth: 0.7, radius: plot.radius }),
    rect(inset(plot, 1.5), { stroke: SAND, strokeWidth: 0.7, radius: plot.radius - 1.7, saver: 'drop' }),
    label('START', { x, y: y - side * 0.07 }, { size: side * 0.25, face: 'display', fill: NIGHT }),
    ...seats,
  ];
}

function gate(plot: Space): Shape[] {
  const { x, y } = centreOf(plot);
  const size = plot.width;
  return [
    circle({ x, y }, size / 2 + 0.35, { fill: DAWN, stroke: BARK, strokeWidth: 0.7 }),
    circle({ x, y: y - size * 0.06 }, size * 0.25, { fill: PAPER, saver: 'drop' }),
    use(GATE, { x, y: y - size * 0.09, scale: size * 0.72 }),
    label(
      numeral(plot.number),
      { x, y: y - size * 0.04 },
      { size: size * (plot.number > 99 ? 0.11 : 0.19), face: 'bold', fill: NIGHT },
    ),
    label('ESCAPE', { x, y: y + size * 0.28 }, { size: size * 0.165, face: 'display', fill: NIGHT }),
  ];
}

/** The light of the gate, which falls on the ground beneath the trees. */
export function gateLight({ spaces }: Route): Shape[] {
  return spaces.slice(-1).map((plot) => {
    const [centre, radius] = [centreOf(plot), plot.radius];
    return group([circle(centre, radius * 1.75, { fill: '#f1f0e6' }), circle(centre, radius * 1.35, { fill: GLOW })], {
      saver: 'drop',
    });
  });
}

export function pathOf(rules: RuleOptions, route: Route): Shape[] {
  const { cabin } = route;
  return [
    ...track(route),
    ...arrows(route),
    use(CABIN, { ...centreOf(cabin), y: cabin.y + cabin.height * 0.42, scale: cabin.width * 1.1 }),
    ...route.spaces.flatMap((space) => {
      if (space.number === 0) return start(rules, space);
      return space.number === rules.length ? gate(space) : stump(rules, space);
    }),
  ];
}
