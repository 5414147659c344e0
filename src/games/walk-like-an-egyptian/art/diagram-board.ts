/** The small board and the arrows that the rules' pictures are made from. */
import { circle, d, path, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Box, Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { homes, SIDE, type Square } from '../board.ts';
import type { Rules } from '../options.ts';
import type { State } from '../rules.ts';
import { LAPIS, OCHRE } from './colours.ts';
import { boxOf, chequers } from './field.ts';
import { pyramidMarker } from './marker.ts';
import { coordinates } from './surround.ts';

/** The band that carries the coordinates. */
export const RIM = 4.4;

/** A framed board with coordinates and tinted homes, with the field's top left corner on the origin. */
export function smallBoard(rules: Rules, cell: number): Shape[] {
  const field = { x: 0, y: 0, width: SIDE * cell, height: SIDE * cell };
  const frame = { x: -RIM, y: -1, width: field.width + RIM + 1, height: field.height + RIM + 1 };
  const labels = [0, 1].flatMap((turn) => coordinates(cell, RIM / 2, turn, WHITE));
  return [
    rect(inset(frame, 0.15), { fill: LAPIS, radius: 1 }),
    ...chequers(cell),
    placed(labels, { x: field.width / 2, y: field.height / 2 }),
    ...homes(rules).map((home, seat) => {
      const { colour } = seatLook(seat);
      return rect(inset(boxOf(home, cell), 0.25), {
        fill: tint(colour, 0.25),
        stroke: colour,
        strokeWidth: 0.5,
        sharp: true,
      });
    }),
  ];
}

/** Places for pyramids that share a square: two side by side on its diagonal, or up to four in its quarters. */
function places({ x, y, width }: Box, count: number): Box[] {
  const side = width * (count === 1 ? 1 : count === 2 ? 0.7 : 0.58);
  const far = width - side;
  // biome-ignore format: a table
  const offsets = [[0, 0], [far, far], [far, 0], [0, far]] as const;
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
  const length = Math.hypot(to.x - from.x, to.y - from.y);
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
export function cross({ x, y }: Point, radius: number): Shape[] {
  const arm = radius * 0.48;
  const strokes = d`M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  return [
    circle({ x, y }, radius, { fill: WHITE, stroke: OCHRE, strokeWidth: radius * 0.14 }),
    path(strokes, { stroke: OCHRE, strokeWidth: radius * 0.3, saver: 'solid' }),
  ];
}
