/** The small board, arrows and captions that the rules' diagrams are made from, and a position drawn with them. */

import { coordinates } from '../../../components/grid-field.ts';
import { circle, d, path, placed, rect } from '../../../drawing/draw.ts';
import { centreOf, distance, inset } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Box, Colour, Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { namer } from '../../../engine/replay.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { wrap } from '../../../layout/paragraph.ts';
import type { Stack } from '../../../layout/stack.ts';
import type { Say } from '../../../text/say.ts';
import { LAPIS } from '../art/colours.ts';
import { boxOf, chequers, fieldOf, middleOf } from '../art/field.ts';
import { pyramidMarker, shaded } from '../art/pyramid.ts';
import { homes, SIDE, type Square, squareName } from '../engine/board.ts';
import { pyramidOf, type State } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';

/** The band that carries the coordinates. */
export const RIM = 4.4;
export const WIDTH = 88;
export const LINE = 4;
const PLAIN = { size: SMALLEST };
export const CAPTION = { size: SMALLEST, face: 'bold', fill: LAPIS } as const;

/** A bold heading over plain words, in a column `width` across. Its first line is centred on the point. */
export function caption(heading: string, words: string, { x, y }: Point, width: number): Stack {
  const lines = [
    ...wrap(heading, width, CAPTION).map((text) => ({ text, style: CAPTION })),
    ...wrap(words, width, PLAIN).map((text) => ({ text, style: PLAIN })),
  ];
  const shapes = lines.map(({ text, style }, row) => label(text, { x, y: y + row * LINE }, style));
  return { shapes, height: lines.length * LINE };
}

/** A home in its player's colour. The symbol is hollow, so as not to look like a piece, and gives way to one. */
export function homeSquare(seat: number, box: Box, empty: boolean): Shape[] {
  const { colour, symbol } = seatLook(seat);
  const hollow = path(symbol, { fill: WHITE, stroke: colour, strokeWidth: 0.08 });
  return [
    rect(inset(box, 0.25), { fill: tint(colour, 0.25), stroke: colour, strokeWidth: 0.5, sharp: true }),
    ...(empty ? [placed([hollow], { ...centreOf(box), scale: box.width * 0.42 })] : []),
  ];
}

/** A framed board with coordinates and homes, with the field's top left corner on the origin. */
export function smallBoard(rules: RuleOptions, { pyramids }: State, cell: number): Shape[] {
  const field = { x: 0, y: 0, width: SIDE * cell, height: SIDE * cell };
  const frame = { x: -RIM, y: -1, width: field.width + RIM + 1, height: field.height + RIM + 1 };
  const labels = [0, 1].flatMap((edge) => coordinates(fieldOf(cell), edge, RIM / 2, WHITE));
  return [
    rect(inset(frame, 0.15), { fill: LAPIS, radius: 1 }),
    ...chequers(cell),
    ...labels,
    ...homes(rules).flatMap((home, seat) =>
      homeSquare(
        seat,
        boxOf(home, cell),
        pyramids.every(({ square }) => square !== home),
      ),
    ),
  ];
}

/** Places for pyramids that share a square: two on its diagonal, three in a heap, or four in its quarters. */
function places({ x, y, width }: Box, count: number): Box[] {
  const side = width * (count === 1 ? 1 : count === 2 ? 0.7 : 0.58);
  const far = width - side;
  // biome-ignore format: pairs read better on one line
  const offsets = count === 3 ? [[far / 2, 0], [0, far], [far, far]] as const : [[0, 0], [far, far], [far, 0], [0, far]] as const;
  return offsets.map(([across, down]) => ({ x: x + across, y: y + down, width: side, height: side }));
}

export function standingPyramids({ pyramids }: State, cell: number): Shape[] {
  const sharing = (square: Square): State['pyramids'] => pyramids.filter((other) => other.square === square);
  return pyramids.map((pyramid, seat) => {
    const all = sharing(pyramid.square);
    return pyramidMarker(
      seat,
      pyramid.size,
      places(boxOf(pyramid.square, cell), all.length)[all.indexOf(pyramid)] as Box,
    );
  });
}

interface ArrowLook {
  colour: Colour;
  width: number;
  /** How far short of its two points it starts and stops. */
  short: readonly [number, number];
  /** How far it bows out to its left. */
  bow?: number;
  dash?: readonly number[];
}

export function arrow(from: Point, to: Point, { colour, width, short, bow = 0, dash }: ArrowLook): Shape {
  const length = distance(from, to);
  const [start, end, head] = [short[0], length - short[1], width * 3.2];
  const middle = (start + end) / 2;
  const slant = Math.atan2(2 * bow, end - middle);
  const neck = { x: end - head * 0.8 * Math.cos(slant), y: -head * 0.8 * Math.sin(slant) };
  const shaft = d`M${start} 0Q${middle} ${-2 * bow} ${neck.x} ${neck.y}`;
  const point = path(d`M0 0L${-head} ${head * 0.48}V${-head * 0.48}Z`, { fill: colour, saver: 'solid' });
  const shapes = [
    path(shaft, { stroke: colour, strokeWidth: width, dash, saver: 'solid' }),
    placed([point], { x: end, rotate: (slant * 180) / Math.PI }),
  ];
  return placed(shapes, { ...from, rotate: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI });
}

/** A cross on a white disc, for a capture. */
export function cross({ x, y }: Point, radius: number, colour: Colour): Shape[] {
  const arm = radius * 0.48;
  const strokes = d`M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  return [
    circle({ x, y }, radius, { fill: WHITE, stroke: colour, strokeWidth: radius * 0.14 }),
    path(strokes, { stroke: colour, strokeWidth: radius * 0.3, saver: 'solid' }),
  ];
}

const CELL = 7.5;

/** A solid arrow for the mover; for each pyramid that it captured, a cross and a dashed arrow back. */
function lastMove(before: State, after: State): { under: Shape[]; over: Shape[] } {
  const marks = before.pyramids.map(({ square }, seat) => {
    const now = pyramidOf(after, seat).square;
    const colour = shaded(seatLook(seat).colour, 0.8);
    const [from, to] = [middleOf(square, CELL), middleOf(now, CELL)];
    if (now === square) return { under: [], over: [] };
    if (seat === before.turn) {
      const trail = arrow(from, to, { colour, width: 0.8, short: [0, from.x === to.x || from.y === to.y ? 3.4 : 4.4] });
      return { under: [circle(from, 1.1, { fill: colour, saver: 'solid' }), trail], over: [] };
    }
    // Where the mover now stands, the cross steps aside.
    const aside = square === pyramidOf(after, before.turn).square ? CELL * 0.32 : 0;
    const taken = { x: from.x + (to.x < from.x ? -aside : aside), y: from.y - aside };
    const trail = arrow(taken, to, { colour, width: 0.55, short: [1.5, 4], bow: 2, dash: [1, 1.2] });
    return { under: [trail], over: cross(taken, 1.7, colour) };
  });
  return { under: marks.flatMap(({ under }) => under), over: marks.flatMap(({ over }) => over) };
}

/** A position in a worked example, with the move that led to it. */
export function position(
  rules: RuleOptions,
  state: State,
  before: State | undefined,
  names: readonly string[],
  say: Say,
): Drawing {
  const { under, over } = lastMove(before ?? state, state);
  const shapes = [...smallBoard(rules, state, CELL), ...under, ...standingPyramids(state, CELL), ...over];
  const side = SIDE * CELL + RIM + 1;
  const places = state.pyramids.map(({ size, square }, seat) =>
    say('walk-like-an-egyptian.diagram.position-alt', { name: namer(names)(seat), size, square: squareName(square) }),
  );
  return { width: side, height: side, shapes: [placed(shapes, { x: RIM, y: 1 })], alt: places.join(' ') };
}
