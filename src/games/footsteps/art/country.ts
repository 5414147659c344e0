/** What stands in player 1's meadow. Each motif is about one unit across, and centred on the origin. */
import { circle, path, rect } from '../../../drawing/draw.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Colour, Motif } from '../../../drawing/shapes.ts';
import { blot, dots, oval, sketch, stroke } from '../../../track/sketch.ts';
import { BARK, CORAL, CREAM, GRASS_SHADE, INK, LEAF, LEAF_DARK, LEAF_LIGHT, SHALLOWS, SUN, WATER } from './colours.ts';

const BLUE = seatLook(0).colour;
const shadow = (y: number, across: number) => blot(oval(3, y, across, across * 0.18), GRASS_SHADE, 'drop');

export const COTTAGE = sketch([
  blot(oval(27, -47, 5, 3.5) + oval(35, -52, 7, 4), WHITE, 'drop'),
  blot('M18-39H29V-14H18Z', CORAL),
  path('M-40 2H40V46H-40Z', { fill: CREAM, stroke: BARK, strokeWidth: 1.2 }),
  blot('M-34-28H34L50 6H-50Z', BLUE),
  stroke('M-38-17H38M-43-6H43', tint(BLUE, 0.65), 1.2, 'drop'),
  blot('M-14 6V-8L0-21L14-8V6Z', CREAM),
  circle({ x: 0, y: -4 }, 5.5, { fill: BLUE }),
  blot('M-8 46V24A8 8 0 0 1 8 24V46Z', BLUE),
  circle({ x: 4, y: 33 }, 1.3, { fill: SUN, saver: 'drop' }),
  ...[-32, 17].flatMap((x) => [
    rect({ x, y: 15, width: 15, height: 15 }, { fill: SUN, stroke: BARK, strokeWidth: 1.2 }),
    stroke(`M${x + 7.5} 15v15M${x} 22.5h15`, BARK, 1.2, 'outline'),
    blot(`M${x - 8} 47a7 7 0 0 1 7-8a8 8 0 0 1 15-1a7 7 0 0 1 8 9Z`, LEAF, 'drop'),
    blot(oval(x, 43, 1.8, 1.8) + oval(x + 7, 38, 1.8, 1.8) + oval(x + 14, 43, 1.8, 1.8), CORAL, 'drop'),
  ]),
]);

const CROWN =
  'M-22 20A19 19 0 0 1-36-11A20 20 0 0 1-18-36A21 21 0 0 1 19-36A20 20 0 0 1 36-11A19 19 0 0 1 22 20A30 30 0 0 1-22 20Z';

function tree(lit: Colour, shade: Colour, fruit: boolean): Motif {
  return sketch([
    shadow(47, 26),
    blot('M-8 48Q-4 34-4 18H4Q4 34 8 48Z', BARK),
    blot(CROWN, lit),
    blot(
      'M36-11A19 19 0 0 1 22 20A30 30 0 0 1-22 20A19 19 0 0 1-40 3A18 18 0 0 0-15 7A22 22 0 0 0 17 3A20 20 0 0 0 36-11Z',
      shade,
      'drop',
    ),
    fruit
      ? blot(dots(3.6, [-20, -12], [-4, -30], [4, -6], [21, -20], [22, 5], [-13, 8]), CORAL)
      : stroke('M-22-16q5 6 11 2M2-28q5 6 11 2M4-10q5 6 11 2', shade, 2, 'drop'),
  ]);
}

export const APPLE_TREE = tree(LEAF_LIGHT, LEAF, true);
export const OAK = tree(LEAF, LEAF_DARK, false);

export const POPLAR = sketch([
  shadow(47, 15),
  blot('M-3 48V25H3V48Z', BARK, 'drop'),
  blot('M0-52C14-36 19-6 17 14C16 28 8 34 0 34S-16 28-17 14C-19-6-14-36 0-52Z', LEAF_LIGHT, 'drop'),
  blot('M0-52C14-36 19-6 17 14C16 28 8 34 0 34C7 12 6-24 0-52Z', LEAF, 'drop'),
]);

export const BUSH = sketch([
  shadow(26, 48),
  blot('M-42 26A18 18 0 0 1-28-6A24 24 0 0 1 16-12A22 22 0 0 1 42 26Z', LEAF, 'drop'),
  blot(dots(4, [-24, 10], [-6, -8], [6, 12], [25, 4]), WHITE, 'drop'),
]);

export const SHEEP = sketch([
  shadow(35, 38),
  stroke('M-22 14V34M-11 16V34M8 16V34M18 14V34', INK, 4.5, 'outline'),
  path(
    'M-32 8A11 11 0 0 1-33-13A12 12 0 0 1-15-24A13 13 0 0 1 7-24A12 12 0 0 1 26-14A12 12 0 0 1 26 9A12 12 0 0 1 8 20A14 14 0 0 1-14 20A11 11 0 0 1-32 8Z',
    { fill: WHITE, stroke: '#b4bfa8', strokeWidth: 1.6 },
  ),
  blot(`M22-20Q34-28 42-16Q51 0 42 4Q28 6 22-20Z${oval(19, -15, 8, 4)}`, INK),
  blot(oval(30, -23, 9, 6), WHITE),
  circle({ x: 37, y: -11 }, 2, { fill: WHITE, saver: 'drop' }),
]);

export const POND = sketch([
  blot('M-52 6C-54-16-24-26 2-24C34-24 54-12 52 6C50 24 22 30-6 29C-34 29-50 22-52 6Z', GRASS_SHADE, 'drop'),
  blot('M-47 5C-48-13-22-21 2-20C31-20 49-10 47 5C45 20 20 26-6 25C-31 25-46 19-47 5Z', SHALLOWS),
  stroke('M-16 9h30M-8 13h14M20-8h14M-36 0h9', WHITE, 1.3, 'drop'),
  blot('M30 9L39 6A9 4.5 0 1 0 39 11Z', LEAF),
  blot(oval(27, 6, 3, 2.4), '#f6b8c8', 'drop'),
  blot(oval(-27, 13, 7, 3.4), LEAF, 'drop'),
  stroke('M-38-8V-30M-33-11L-31-36M-43-5L-47-24M-29-12Q-27-22-22-26', LEAF_DARK, 1.2, 'outline'),
  stroke('M-38-25v-7M-31.4-31l.6-7', BARK, 3, 'outline'),
  blot('M12-12L19-10L12-7.5Z', CORAL),
  blot('M-15-5Q-8-1 2-4A6.5 6.5 0 1 1 11-4Q14 7 0 7Q-13 7-15-5Z', SUN),
  circle({ x: 8, y: -11 }, 1, { fill: INK, saver: 'solid' }),
  stroke('M-7 0Q-2 5 4 0', WATER, 0.8, 'drop'),
]);

export const FENCE = sketch([
  shadow(20, 50),
  stroke('M-48-5H48M-48 9H48', BARK, 3, 'drop'),
  path([-40, -20, 0, 20, 40].map((x) => `M${x - 5} 20V-13L${x}-20L${x + 5}-13V20Z`).join(''), {
    fill: WHITE,
    stroke: BARK,
    strokeWidth: 1.2,
  }),
]);

export const TUFT = sketch([stroke('M-12 22Q-14 0-30-12M0 22Q2-4-2-28M12 22Q16 2 30-8', LEAF, 8, 'drop')]);

function flowers(petal: Colour): Motif {
  const heads = [
    [-24, -6],
    [18, -24],
  ] as const;
  const petals = heads.flatMap(([x, y]) =>
    [0, 1, 2, 3, 4].map((fifth) => oval(x + 13 * Math.sin(fifth * 1.257), y - 13 * Math.cos(fifth * 1.257), 9, 9)),
  );
  return sketch([
    stroke('M-8 44Q-22 24-24-6M4 44Q16 14 18-24M8 44Q22 28 34 26', LEAF, 5.5, 'drop'),
    blot(petals.join(''), petal, 'drop'),
    blot(dots(7, ...heads), SUN, 'drop'),
  ]);
}

export const DAISIES = flowers(WHITE);
export const CORNFLOWERS = flowers(tint(BLUE, 0.6));
