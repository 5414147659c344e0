/** A pyramid: its true sizes, and its marker, which shows it small and from the side. */

import { circle, path, placed, polygon } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import { channelsOf, colourOf, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook, seatSymbol } from '../../../drawing/seats.ts';
import type { Box, Colour, Paint, Point, Shape } from '../../../drawing/shapes.ts';
import { type PyramidSize, SIZES } from '../engine/rules.ts';
import { OUTLINE } from './colours.ts';

/** Looney Labs' pyramids, in mm. `face` is a side's height up its slope, which is more than the pyramid's own. */
export const MEASURES: Record<PyramidSize, { base: number; face: number }> = {
  large: { base: 25.4, face: 46.23 },
  medium: { base: 19.84, face: 36.31 },
  small: { base: 14.29, face: 26.39 },
};

/** How much of its box each size fills. */
const SHARE: Record<PyramidSize, number> = { large: 0.92, medium: 0.76, small: 0.6 };

const BODY = 'M0-.5L.5 .45H-.5Z';
const SHADED_SIDE = 'M0-.5L.5 .45H.33Z';

export function shaded(colour: Colour, light: number): Colour {
  return colourOf(channelsOf(colour).map((channel) => channel * light));
}

/** Three pips for large and one for small, as on shop-bought pyramids. */
export function pips(size: PyramidSize, { x, y }: Point, radius: number, paint: Paint): Shape[] {
  const count = SIZES.length - SIZES.indexOf(size);
  return Array.from({ length: count }, (_, index) =>
    circle({ x: x + (index - (count - 1) / 2) * radius * 3, y }, radius, { ...paint, saver: 'solid' }),
  );
}

function standing(size: PyramidSize, box: Box, colour: Colour, details: readonly Shape[]): Shape {
  const body = [
    path(BODY, { fill: colour, saver: 'solid' }),
    path(SHADED_SIDE, { fill: shaded(colour, 0.76), saver: 'drop' }),
    path(BODY, { stroke: OUTLINE, strokeWidth: 0.035, saver: 'solid' }),
  ];
  return placed([...body, ...details], { ...centreOf(box), scale: SHARE[size] * Math.min(box.width, box.height) });
}

/** One player's pyramid, standing in a square or any other box. */
export function pyramidMarker(seat: number, size: PyramidSize, box: Box): Shape {
  const { colour, symbol } = seatLook(seat);
  const paint = { fill: WHITE, stroke: OUTLINE, saver: 'solid' } as const;
  return standing(size, box, colour, [
    placed([path(symbol, { ...paint, strokeWidth: 0.05 })], { x: -0.025, y: 0.07, scale: 0.34 }),
    ...pips(size, { x: -0.05, y: 0.35 }, 0.052, { ...paint, strokeWidth: 0.018 }),
  ]);
}

/** Anyone's pyramid, for showing how a size moves. */
export function plainMarker(size: PyramidSize, box: Box): Shape {
  return standing(size, box, WHITE, pips(size, { x: -0.04, y: 0.27 }, 0.065, { fill: OUTLINE }));
}

/** The place where a pyramid waits: too pale to be taken for the pyramid itself. */
export function ghostMarker(seat: number, size: PyramidSize, box: Box): Shape {
  const { colour } = seatLook(seat);
  const corners = [
    { x: 0, y: -0.4 },
    { x: 0.42, y: 0.38 },
    { x: -0.42, y: 0.38 },
  ];
  const shapes = [
    polygon(corners, { fill: tint(colour, 0.25), saver: 'drop' }),
    seatSymbol(seat, { x: 0, y: 0.04 }, 0.27),
    ...pips(size, { x: 0, y: 0.28 }, 0.04, { fill: OUTLINE }),
  ];
  return placed(shapes, { ...centreOf(box), scale: box.width });
}
