/** The track: a trail through its scene, with each player's prints leading from the middle mark to their own end. */

import { type Players, playerName } from '../../../components/players.ts';
import { boundsOf, boundsOfAll } from '../../../drawing/bounds.ts';
import { circle, d, path, placed, rect } from '../../../drawing/draw.ts';
import { distance, squareAround } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Colour, Point, Shape, TextStyle } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import { type Board, type PrintContext, SAFE } from '../../../print/part.ts';
import { message, optionNamed } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { BARK, CREAM, GREEN } from '../art/colours.ts';
import { type Pose, standing, walking } from '../art/footprints.ts';
import { middleMark, SEATS } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { sceneOf, titleBox } from './scene.ts';
import { BAND, type Leg, legsOf, PATH_BREADTH, poseOn, type TrackPlan } from './track-plan.ts';

/** The depth of a sign. It holds two lines of the smallest type. */
const SIGN = 8.6;

/** Words on a white sign that is centred on the origin, no longer than they need, with `ends` of room at each end. */
function sign(
  words: string,
  most: number,
  ends: number,
  style: TextStyle,
  edge: Colour,
): { shapes: Shape[]; reach: number } {
  const width = most - 2 * ends;
  const lines = lettering(words, { x: -width / 2, y: 1.1 - SIGN / 2, width, height: SIGN - 2.2 }, style);
  const reach = Math.max(...lines.map((line) => textWidth(line.text, line))) / 2 + ends;
  const box = { x: -reach, y: -SIGN / 2, width: 2 * reach, height: SIGN };
  return { shapes: [rect(box, { fill: WHITE, stroke: edge, strokeWidth: 0.6, radius: SIGN / 2 }), ...lines], reach };
}

/** The name at a player's end, lettered to face them. */
function nameSign(seat: number, { width, height, head }: TrackPlan, players: Players): Shape {
  const top = head * 1.15;
  const { shapes, reach } = sign(
    playerName(seat, players),
    height - top - SAFE,
    8,
    { size: pt(16), face: 'bold' },
    seatLook(seat).colour,
  );
  const symbols = [-1, 1].map((way) => seatSymbol(seat, { x: way * (reach - SIGN / 2), y: 0 }, 4.5));
  const x = BAND - SIGN / 2 - 0.8;
  return placed([...shapes, ...symbols], {
    x: seat ? width - x : x,
    y: (top + height - SAFE) / 2,
    rotate: seat ? -90 : 90,
  });
}

function reminder({ width, height, foot }: TrackPlan, say: Say): Shape[] {
  if (foot === 0) return [];
  const { shapes } = sign(say('footsteps-parts.track.reminder'), width - 2 * BAND, 5, { size: pt(12) }, GREEN);
  return [placed(shapes, { x: width / 2, y: height - foot + SIGN / 2 + 1.2 })];
}

function curve(legs: readonly Leg[]): string {
  return legs.map(([a, b, c, e]) => d`M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${e.x} ${e.y}`).join('');
}

function ground(legs: readonly Leg[], radius: number): Shape[] {
  const data = curve(legs);
  const breadth = radius * PATH_BREADTH;
  // Two strokes make an edged path, which stays a pair of fine lines when ink is saved.
  return [
    path(data, { stroke: BARK, strokeWidth: breadth + 0.9, saver: 'solid' }),
    path(data, { stroke: CREAM, strokeWidth: breadth, saver: 'solid' }),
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

function startMark(centre: Point, radius: number, say: Say): Shape[] {
  return [
    circle(centre, radius, { fill: WHITE, stroke: GREEN, strokeWidth: 1.2, saver: 'solid' }),
    circle(centre, radius * 0.88, { fill: GREEN }),
    circle(centre, radius * 0.81, { stroke: WHITE, strokeWidth: 0.5, dash: [0.01, 1.3], saver: 'drop' }),
    ...lettering(
      say('footsteps-parts.track.start'),
      squareAround(centre, Math.max(10.2, radius * 1.12)),
      {
        size: radius * 0.4,
        face: 'display',
        fill: WHITE,
      },
      pt(6),
    ),
  ];
}

function endMark(seat: number, { x, y }: Point, radius: number, say: Say): Shape[] {
  const wins = say('footsteps-parts.track.wins');
  const { colour } = seatLook(seat);
  return [
    circle({ x, y }, radius, { fill: WHITE, stroke: colour, strokeWidth: 1.6, saver: 'solid' }),
    circle({ x, y }, radius - 2, { fill: tint(colour, 0.2), stroke: colour, strokeWidth: 0.4 }),
    seatSymbol(seat, { x, y: y - radius * 0.24 }, radius * 0.7),
    label(
      wins,
      { x, y: y + radius * 0.4 },
      fitted(wins, radius * 1.2, { size: Math.max(SMALLEST, radius * 0.4), face: 'display' }),
    ),
  ];
}

/** One player's half of the trail, walked from the start. */
function way(seat: number, { centres, radius }: TrackPlan, say: Say): Shape[] {
  const legs = legsOf(seat ? centres : centres.toReversed()).slice((centres.length - 1) / 2);
  const length = radius * 0.54;
  const steps = legs.map((leg) => stepsAlong(leg, radius, length));
  // Where marks stand too close for a print between them, a bar shows which comes next.
  const bars = curve(legs.filter((_, index) => !steps[index]?.length));
  const marks = legs.flatMap((leg, index) => {
    const pose = poseOn(leg, 1);
    if (index === legs.length - 1) return endMark(seat, pose, radius, say);
    return [
      circle(pose, radius, { fill: WHITE, stroke: GREEN, strokeWidth: 0.7, saver: 'solid' }),
      ...standing(seat, pose, radius),
    ];
  });
  return [
    path(bars, { stroke: GREEN, strokeWidth: 2.4, saver: 'solid' }),
    ...walking(seat, steps.flat(), length),
    ...marks,
  ];
}

/** Each step of the coin costs at least a point. */
export function warnOfTooFewPoints(rules: RuleOptions, { warn }: PrintContext): void {
  const steps = middleMark(rules);
  if (rules.points >= steps) return;
  const options = { pointsOption: optionNamed('points'), marksOption: optionNamed('marks') };
  warn(message('footsteps-parts.too-few-points', { points: rules.points, marks: steps, ...options }));
}

export function drawTrack(plan: TrackPlan, context: Pick<PrintContext, 'title'> & Players): Board {
  const { title, say } = context;
  const { width, height, centres, radius } = plan;
  const marks = centres.length;
  const box = titleBox(plan);
  const heading = lettering(title, box, { size: box.height * 1.1, face: 'display', fill: GREEN });
  const signs = [...SEATS.map((seat) => nameSign(seat, plan, context)), ...reminder(plan, say)];
  const shapes = [
    ...sceneOf(
      plan,
      boundsOfAll(heading) ?? box,
      signs.flatMap((each) => boundsOf(each) ?? []),
    ),
    ...heading,
    ...signs,
    ...ground(legsOf(centres), radius),
    ...SEATS.flatMap((seat) => way(seat, plan, say)),
    ...startMark(centres[(marks - 1) / 2] as Point, radius, say),
  ];
  const [left = '', right = ''] = SEATS.map((seat) => playerName(seat, context));
  const alt = say('footsteps-parts.track.alt', { marks, left, right });
  const spots = centres.map((centre, mark) => [mark, squareAround(centre, 2 * radius)]);
  return {
    kind: 'board',
    drawing: { width, height, shapes, alt },
    seams: plan.seams,
    spots: Object.fromEntries(spots),
  };
}
