/** The spaces that any game needs: a plain one with its number, and Start. Each stays within its box, rim and all. */
import { circle, rect, use } from '../drawing/draw.ts';
import { centreOf, inset } from '../drawing/geometry.ts';
import { WHITE } from '../drawing/palette.ts';
import { seatSymbol } from '../drawing/seats.ts';
import type { Box, Shape } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import type { Say } from '../text/say.ts';
import { numeral } from '../text/wording.ts';
import type { Space } from './route.ts';
import type { Theme } from './themes/theme.ts';

/** Start's colours, in every theme: green for go. */
export const START = { fill: '#dff5dc', edge: '#17693c' } as const;

/** A box for words, `drop` below a space's centre. All three measures are shares of the space. */
export function across(space: Box, drop: number, width: number, height: number): Box {
  const { x, y } = centreOf(space);
  const size = space.width;
  return { x: x - (size * width) / 2, y: y + size * (drop - height / 2), width: size * width, height: size * height };
}

export function plainSpace(box: Box, number: number, { ink, paper, path, texture }: Theme): Shape[] {
  const [centre, size] = [centreOf(box), box.width];
  const rim = size * 0.026;
  return [
    circle(centre, (size - rim) / 2, { fill: paper, stroke: path.edge, strokeWidth: rim }),
    { ...use(texture, { ...centre, scale: size, rotate: (number * 137) % 360 }), saver: 'drop' },
    label(numeral(number), centre, { size: size * (number > 99 ? 0.3 : 0.32) + 1, face: 'bold', fill: ink }),
  ];
}

/** The word on a dark band, over the symbol of each seat. */
export function startSpace(space: Space, players: number, say: Say): Shape[] {
  const { x, y } = centreOf(space);
  const side = Math.min(space.width, space.height);
  const rim = side * 0.04;
  const perRow = players > 4 && space.width < side * 1.4 ? Math.ceil(players / 2) : players;
  const [symbol, drop] = perRow < players ? [side * 0.115, 0.19] : [side * 0.135, 0.24];
  const seats = Array.from({ length: players }, (_, seat) => {
    const row = Math.floor(seat / perRow);
    const place = (seat % perRow) - (Math.min(perRow, players - row * perRow) - 1) / 2;
    return seatSymbol(seat, { x: x + place * symbol * 1.3, y: y + side * drop + row * symbol * 1.4 }, symbol);
  });
  const band = { x: space.x + rim / 2, y: y - side * 0.28, width: space.width - rim, height: side * 0.38 };
  const word = say('track.start');
  const radius = space.radius - rim / 2;
  return [
    rect(inset(space, rim / 2), { fill: START.fill, stroke: START.edge, strokeWidth: rim, radius, saver: 'solid' }),
    rect(band, { fill: START.edge }),
    label(word, centreOf(band), fitted(word, band.width * 0.9, { size: side * 0.27, face: 'display', fill: WHITE })),
    ...seats,
  ];
}
