/** What stands on player 2's beach, and in the sky. Each motif is about one unit across, and centred on the origin. */
import { circle, path, placed } from '../../../drawing/draw.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import { blot, oval, sketch, stroke } from '../../../track/sketch.ts';
import { BARK, CORAL, CREAM, INK, LEAF, LEAF_DARK, SAND_DARK, SAND_SHADE, SHALLOWS, SUN, WATER } from './colours.ts';

const ORANGE = seatLook(1).colour;
const shadow = (y: number, across: number) => blot(oval(3, y, across, across * 0.18), SAND_SHADE, 'drop');

export const BEACH_HUT = sketch([
  stroke('M0-36V-54', BARK, 1.4, 'outline'),
  blot('M0-55L17-50L0-44Z', CORAL),
  stroke('M-28 38V48M28 38V48', BARK, 4, 'outline'),
  blot('M-32-10L0-34L32-10V38H-32Z', CREAM),
  blot('M-32-10L-23-17V38H-32ZM-14-23L-5-30V38H-14ZM5-30L14-23V38H5ZM23-17L32-10V38H23Z', ORANGE, 'drop'),
  blot('M0-40L42-9L38-4L0-32L-38-4L-42-9Z', BARK),
  path('M-11 38V6H11V38Z', { fill: CORAL, stroke: CREAM, strokeWidth: 2 }),
  circle({ x: 6, y: 24 }, 1.3, { fill: SUN, saver: 'drop' }),
  circle({ x: 0, y: -12 }, 9, { fill: WHITE, stroke: BARK, strokeWidth: 1.2 }),
  blot('M0-18.5L5.6-8.5H-5.6Z', ORANGE),
  blot('M-38 37H38V41H13V48H-13V41H-38Z', BARK),
]);

const FROND = 'M0 0C10-15 31-14 41 5L33 0L31 5L24-2L21 3L14-3L10 2Z';

export const PALM = sketch([
  shadow(47, 24),
  blot('M-10 48Q-12 8 1-22L7-20Q-1 10 2 48Z', '#b98a56'),
  stroke('M-9 36h9M-9 23h8M-7 10h7M-4-3h6', BARK, 1.2, 'drop'),
  ...[-48, 32, -10].flatMap((turn, index) =>
    [1, -1].map((way) =>
      placed([blot(FROND, index < 2 ? LEAF_DARK : LEAF)], { x: 4, y: -22, rotate: way * turn, mirror: way < 0 }),
    ),
  ),
  blot(oval(0, -18, 4, 4) + oval(8, -17, 4, 4), BARK),
]);

export const PARASOL = sketch([
  blot('M-30 22H46L36 44H-46Z', WATER),
  blot('M-20 22H-12L-27 44H-36ZM28 22H36L26 44H17Z', WHITE, 'drop'),
  stroke('M4 33L-10-42', BARK, 2.2, 'outline'),
  placed(
    [
      blot('M-42 0A42 32 0 0 1 42 0Q32-6 21 0Q10-6 0 0Q-10-6-21 0Q-32-6-42 0Z', WHITE),
      blot('M-42 0A42 32 0 0 1 0-32Q-19-22-21 0Q-32-6-42 0ZM0-32Q19-22 21 0Q10-6 0 0Z', CORAL, 'drop'),
      blot('M42 0A42 32 0 0 0 0-32Q19-22 21 0Q32-6 42 0Z', SUN, 'drop'),
    ],
    { x: -4, y: -9, rotate: -11 },
  ),
]);

export const SANDCASTLE = sketch([
  shadow(36, 48),
  stroke('M0-18V-44', BARK, 1.6, 'outline'),
  blot('M0-45L20-39L0-32Z', CORAL),
  blot('M-15 12L-13-22H-7V-16H-3V-22H3V-16H7V-22H13L15 12Z', '#ddb56a'),
  blot('M-42 36L-38-2H-33V3H-29V-2H-24V3H-20V10H20V3H24V-2H29V3H33V-2H38L42 36Z', SAND_DARK),
  blot('M-8 36V26A8 8 0 0 1 8 26V36ZM-3-1V-7A3 3 0 0 1 3-7V-1Z', BARK),
  blot(oval(-29, 17, 3, 3) + oval(29, 17, 3, 3), WHITE, 'drop'),
]);

export const ROCK_POOL = sketch([
  blot(oval(0, 6, 52, 25), SAND_SHADE, 'drop'),
  blot('M-45 5C-46-11-20-16 2-15C30-16 47-8 45 6C43 20 18 26-6 25C-30 25-44 18-45 5Z', SHALLOWS),
  stroke('M-30 8h12M14 16h14M20 0h12', WHITE, 1.4, 'drop'),
  stroke('M30-10q-4-6 0-11t0-10M36-8q5-5 2-10t3-8', LEAF, 2.4, 'drop'),
  blot('M-46-2Q-48-20-32-24Q-16-26-12-11Q-26-4-46-2ZM22-8Q24-19 35-17Q46-14 46-2Q34-3 22-8Z', '#a9adb4'),
  blot('M-22-9Q-20-19-9-19Q1-18 2-11Q-10-7-22-9Z', '#c9ccd1'),
  blot('M-9 8Q0-1 11 8Q0 16-9 8L-16 13V3Z', ORANGE),
  circle({ x: 5, y: 7 }, 1, { fill: INK, saver: 'solid' }),
]);

export const CRAB = sketch([
  stroke(
    'M-22 10L-38 14L-43 26M-18 17L-30 23L-32 33M22 10L38 14L43 26M18 17L30 23L32 33M-20 2L-33-10M20 2L33-10M-8-4V-16M8-4V-16',
    CORAL,
    4,
    'outline',
  ),
  blot(
    `${oval(0, 9, 26, 17)}M-34-8A13 13 0 0 1-40-33L-34-20L-26-32A13 13 0 0 1-34-8ZM34-8A13 13 0 0 0 40-33L34-20L26-32A13 13 0 0 0 34-8Z`,
    CORAL,
  ),
  blot(oval(-8, -17, 5.5, 5.5) + oval(8, -17, 5.5, 5.5), WHITE),
  blot(oval(-7, -17, 2.5, 2.5) + oval(7, -17, 2.5, 2.5), INK, 'solid'),
  stroke('M-8 10Q0 17 8 10', INK, 2.2, 'outline'),
]);

export const BEACH_BALL = sketch([
  shadow(36, 34),
  circle({ x: 0, y: 0 }, 36, { fill: WHITE }),
  blot('M-10-20Q-30-10-33 14A36 36 0 0 1-28-23Z', SUN, 'drop'),
  blot('M-10-20Q-20 10-6 35.5A36 36 0 0 0 24 27Q14-6-10-20Z', CORAL),
  blot('M-10-20Q18-22 35-6A36 36 0 0 0 8-35Q-4-30-10-20Z', WATER),
]);

export const BUCKET = sketch([
  shadow(34, 44),
  stroke('M34 22L42-26M36-28h12', CORAL, 5, 'outline'),
  blot('M24 12L44 15L40 34H23Z', CORAL),
  stroke('M-38-8C-38-44 12-44 12-8', INK, 2.5, 'outline'),
  blot('M-38-8H12L6 34H-32Z', WATER),
  stroke('M-39-8H13', SHALLOWS, 6, 'drop'),
]);

export const STARFISH = sketch([
  path('M4-38L12-11L39-7L16 9L20 36L-2 19L-26 32L-17 5L-37-14L-9-13Z', {
    fill: tint(CORAL, 0.75),
    stroke: tint(CORAL, 0.75),
    strokeWidth: 9,
    saver: 'drop',
  }),
  stroke('M0 0L3-26M0 0L26-4M0 0L13 24M0 0L-18 21M0 0L-25-9', CREAM, 3, 'drop'),
]);

export const SHELL = sketch([
  blot(
    'M-10 22L-38-4A12 12 0 0 1-26-22A14 14 0 0 1-9-31A14 14 0 0 1 9-31A14 14 0 0 1 26-22A12 12 0 0 1 38-4L10 22L15 32H-15Z',
    '#f3bfae',
    'drop',
  ),
  stroke('M-5 18L-24-17M-2 16L-8-25M2 16L8-25M5 18L24-17', WHITE, 3, 'drop'),
]);

export const DUNE_GRASS = sketch([
  blot('M-46 34Q0 8 46 34Z', SAND_SHADE, 'drop'),
  stroke('M-8 24Q-12-4-34-18M-2 24Q-2-14-12-38M3 24Q6-12 16-32M9 24Q16 0 36-10', '#9fb56a', 5, 'drop'),
]);

export const RIPPLES = sketch([stroke('M-44-8q14-12 28 0t28 0M-14 14q14-12 28 0t28 0', SAND_DARK, 5, 'drop')]);

export const SAILING_BOAT = sketch([
  blot('M3-50Q34-20 38 24H3Z', WHITE),
  blot('M-3-38Q-14 0-34 24H-3Z', CORAL),
  blot('M-42 30H44Q38 46 26 48H-28Q-38 44-42 30Z', BARK),
]);

export const CLOUD = sketch([
  blot('M-42 14A11 11 0 0 1-34-6A19 19 0 0 1 2-13A15 15 0 0 1 27-4A10 10 0 0 1 42 14Z', WHITE, 'drop'),
]);

export const GULLS = sketch([stroke('M-46-8q12-12 22 2q10-14 22-2M8 18q10-10 18 2q8-12 18-2', INK, 3.5, 'outline')]);

export const SUNSHINE = sketch([
  circle({ x: 0, y: 0 }, 28, { fill: SUN }),
  ...Array.from({ length: 12 }, (_, ray) => placed([stroke('M0-37V-48', SUN, 5, 'outline')], { rotate: 30 * ray })),
]);
