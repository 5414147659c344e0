/** The track: a trail across a notebook's page, with each player's prints leading from the start to their own end. */
import { circle, d, path, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { GREY, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatName, seatSymbol } from '../../../drawing/seats.ts';
import type { Point, Shape, TextStyle } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { BLEED, type Board, type PrintContext, SAFE } from '../../../print/part.ts';
import { GREEN, type Pose, RULING, SAND, SEATS, standing, walking } from '../art/footprints.ts';
import { shrunk } from '../art/lettering.ts';
import type { RuleOptions } from '../options.ts';
import { BAND, distance, type Leg, legsOf, planTrack, poseOn, type TrackPlan } from './track-plan.ts';

const GRID = 7;

/** Squared paper, between the title and the reminder. */
function squares({ width, height, head, foot }: TrackPlan): Shape {
  const depth = height - head - foot;
  const rows = Math.round(depth / GRID);
  const side = depth / rows;
  const columns = Math.floor(width / side / 2);
  const across = Array.from({ length: rows + 1 }, (_, row) => d`M0 ${head + row * side}h${width}`);
  const down = Array.from(
    { length: 2 * columns + 1 },
    (_, column) => d`M${width / 2 + (column - columns) * side} ${head}v${depth}`,
  );
  return path([...across, ...down].join(''), { stroke: tint(GREEN, 0.16), strokeWidth: 0.2, saver: 'drop' });
}

/** The band at a player's end, lettered to face them. */
function band(seat: number, { width, height }: TrackPlan, names: readonly string[]): Shape {
  const { colour } = seatLook(seat);
  const name = seatName(seat, names);
  const style = fitted(name, height - 2 * SAFE - 14, { size: pt(16), face: 'bold' });
  const reach = textWidth(name, style) / 2 + 5;
  const wash = { x: -height / 2 - BLEED, y: -BAND, width: height + 2 * BLEED, height: BAND + BLEED };
  const y = -BAND / 2 - 1.8;
  return placed(
    [
      rect(wash, { fill: tint(colour, 0.2), saver: 'drop' }),
      path(d`M${wash.x} ${-BAND}h${wash.width}`, { stroke: colour, strokeWidth: 0.8, sharp: true }),
      label(name, { x: 0, y }, style),
      ...[-reach, reach].map((x) => seatSymbol(seat, { x, y }, 4.5)),
    ],
    { x: seat ? width : 0, y: height / 2, rotate: seat ? -90 : 90 },
  );
}

function curve(legs: readonly Leg[]): string {
  return legs.map(([a, b, c, e]) => d`M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${e.x} ${e.y}`).join('');
}

function ground(legs: readonly Leg[], radius: number): Shape[] {
  const data = curve(legs);
  const breadth = radius * 1.1;
  // Two strokes make an edged path, which stays a pair of fine lines when ink is saved.
  return [
    path(data, { stroke: '#76683f', strokeWidth: breadth + 0.7, saver: 'solid' }),
    path(data, { stroke: SAND, strokeWidth: breadth, saver: 'solid' }),
  ];
}

/** As many prints as have room between two marks, evenly spaced. */
function stepsAlong(leg: Leg, radius: number, length: number): Pose[] {
  const [from, , , to] = leg;
  const clearance = radius + length / 2 + 1;
  const samples = Array.from({ length: 100 }, (_, index) => poseOn(leg, index / 100));
  const free = samples.filter((pose) => distance(pose, from) > clearance && distance(pose, to) > clearance);
  const [first, last] = [free[0], free.at(-1)];
  if (!first || !last) return [];
  const span = distance(first, last);
  const count = Math.floor(span / (length * 0.7)) + 1;
  const stride = span / Math.max(1, count - 0.7);
  return Array.from({ length: count }, (_, index) => {
    const reach = span / 2 + (index - (count - 1) / 2) * stride;
    return free.find((pose) => distance(first, pose) >= reach) ?? last;
  });
}

function startMark(centre: Point, radius: number): Shape[] {
  return [
    circle(centre, radius, { fill: WHITE, stroke: GREEN, strokeWidth: 1.2 }),
    circle(centre, radius - 2, { fill: GREEN }),
    circle(centre, radius - 3.4, { stroke: WHITE, strokeWidth: 0.5, dash: [0.01, 1.3], saver: 'drop' }),
    label('Start', centre, { size: radius * 0.52, face: 'display', fill: WHITE }),
  ];
}

function endMark(seat: number, { x, y }: Point, radius: number): Shape[] {
  const { colour } = seatLook(seat);
  return [
    circle({ x, y }, radius, { fill: WHITE, stroke: colour, strokeWidth: 1.6 }),
    circle({ x, y }, radius - 2, { fill: tint(colour, 0.2), stroke: colour, strokeWidth: 0.4 }),
    seatSymbol(seat, { x, y: y - radius * 0.24 }, radius * 0.7),
    label('wins', { x, y: y + radius * 0.4 }, { size: radius * 0.4, face: 'display' }),
  ];
}

/** One player's half of the trail, walked from the start. */
function way(seat: number, { centres, radius }: TrackPlan): Shape[] {
  const legs = legsOf(seat ? centres : centres.toReversed()).slice((centres.length - 1) / 2);
  const length = radius * 0.54;
  const steps = legs.map((leg) => stepsAlong(leg, radius, length));
  // Where marks stand too close for a print between them, a bar shows which comes next.
  const bars = curve(legs.filter((_, index) => !steps[index]?.length));
  const marks = legs.flatMap((leg, index) => {
    const pose = poseOn(leg, 1);
    if (index === legs.length - 1) return endMark(seat, pose, radius);
    return [circle(pose, radius, { fill: WHITE, stroke: GREEN, strokeWidth: 0.7 }), ...standing(seat, pose, radius)];
  });
  return [
    path(bars, { stroke: GREEN, strokeWidth: 2.4, saver: 'solid' }),
    ...walking(seat, steps.flat(), length),
    ...marks,
  ];
}

/** Words across the board between the bands, centred on `y`. */
function across(words: string, y: number, { width }: TrackPlan, style: TextStyle): Shape {
  const column = { x: BAND + 4, y: 0, width: width - 2 * BAND - 8 };
  const { shapes, height } = shrunk(words, column, { ...style, anchor: 'middle' }, pt(9));
  return placed(shapes, { y: y - height / 2 });
}

export function drawTrack({ marks }: RuleOptions, { areas, title, names }: PrintContext): Board {
  const plan = planTrack(marks, areas);
  const { width, height, head, foot, centres, radius } = plan;
  const shapes = [
    squares(plan),
    path(d`M0 ${head}h${width}M0 ${height - foot}h${width}`, { stroke: RULING, saver: 'drop' }),
    ...SEATS.map((seat) => band(seat, plan, names)),
    across(title, (head + SAFE - 1) / 2, plan, { size: (head - SAFE) * 0.66, face: 'display', fill: GREEN }),
    across('The higher bid moves the coin one mark towards the bidder’s own end.', height - foot + 4.2, plan, {
      size: pt(11),
      face: 'italic',
      fill: GREY,
    }),
    ...ground(legsOf(centres), radius),
    ...SEATS.flatMap((seat) => way(seat, plan)),
    ...startMark(centres[(marks - 1) / 2] as Point, radius),
  ];
  const [left, right] = SEATS.map((seat) => seatName(seat, names));
  const alt = `A trail of ${marks} marks with the start in the middle. The left end is for ${left}, and the right end for ${right}.`;
  const spots = centres.map((centre, mark) => [mark, inset({ ...centre, width: 0, height: 0 }, -radius)]);
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt },
    seams: plan.seams,
    spots: Object.fromEntries(spots),
  };
}
