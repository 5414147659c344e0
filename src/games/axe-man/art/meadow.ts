/** The meadow's cast: the Fox, his den and his paw print, and the rabbits and their burrow. */
import { path, placed, use } from '../../../drawing/draw.ts';
import type { Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import { blot, oval, sketch, stroke } from '../../../track/sketch.ts';
import { meadow } from '../../../track/themes/meadow.ts';
import {
  BUSH,
  DAISIES,
  EARTH,
  HEDGE,
  LEAF,
  LIME,
  MILK,
  OAK,
  PEAT,
  POPPIES,
  SUNSHINE,
  TUFT,
  WOOD,
} from '../../../track/themes/meadow-art.ts';
import type { ThemeArt } from './index.ts';

const GINGER = '#f08a2c';
const RUSSET = '#b5400f';
const FUR = '#fbf1e0';
const PINK = '#f5b3b3';

const EDGED = { stroke: PEAT, strokeWidth: 2 } as const;

const bothSides = (shapes: readonly Shape[]): Shape[] => [...shapes, placed(shapes, { mirror: true })];

const FACE: readonly Shape[] = [
  ...bothSides([
    path('M-42-48C-27-45-15-35-9-24L-38-4C-45-18-46-34-42-48Z', { fill: GINGER, stroke: PEAT, strokeWidth: 3 }),
    blot('M-37-39C-30-36-24-31-20-25L-35-14C-38-22-38-31-37-39Z', PEAT, 'solid'),
  ]),
  path('M0-28C18-28 32-20 38-6L50 13C36 19 22 27 9 42Q0 50-9 42C-22 27-36 19-50 13L-38-6C-32-20-18-28 0-28Z', {
    fill: GINGER,
    stroke: PEAT,
    strokeWidth: 3,
  }),
  ...bothSides([
    blot('M-46 12.5C-34 6-21 7-13 18C-9 24-7 32-6 42C-20 26-33 18-46 12.5Z', MILK, 'drop'),
    blot('M-28-4C-20-6-13-2-10 6C-18 8-25 4-28-4Z', PEAT, 'solid'),
    blot(oval(-18, -0.5, 1.9, 1.9), MILK, 'solid'),
  ]),
  blot(oval(0, 40, 8, 6.5), PEAT, 'solid'),
];

const FOX = sketch([
  path('M8 47C40 52 54 24 46 0C43-9 38-16 31-21C30-10 20-2 21 12C22 22 18 28 8 30Z', { fill: GINGER, ...EDGED }),
  path('M46 0C43-9 38-16 31-21C30-12 24-6 22 3L28 0L32 8L37 1L44 8Z', { fill: MILK, ...EDGED }),
  path('M-26-6C-30 8-40 20-39 36C-39 44-36 48-30 48H10C16 48 19 44 19 36C20 20 10 8 6-6Z', { fill: GINGER, ...EDGED }),
  blot('M-24-2H4C3 12-4 22-10 28C-16 22-23 12-24-2Z', MILK, 'drop'),
  placed(
    bothSides([
      stroke('M-15 18C-14 26-12 32-12 38M-3 30V38', PEAT, 1.8),
      blot('M-13 37L-10 34L-7.5 37L-5 34L-2 37V49H-16C-18 44-13 43-13 41Z', PEAT, 'solid'),
    ]),
    { x: -10 },
  ),
  placed(FACE, { x: -10, y: -19, scale: 0.62, rotate: -6 }),
]);

const PAW = `M0-2C12-2 16 10 25 19C34 30 26 44 13 42Q0 38-13 42C-26 44-34 30-25 19C-16 10-12-2 0-2Z${[
  oval(-14, -28, 11, 16),
  oval(14, -28, 11, 16),
  oval(-35, -3, 10, 13),
  oval(35, -3, 10, 13),
].join('')}`;

const DEN = sketch([
  use(OAK, { x: 17, y: -10, scale: 40 }),
  path('M-46 36C-46 4-30-22-2-22S44 4 45 36Z', { fill: '#dcae72', ...EDGED }),
  path('M-40 3C-33-14-20-24-2-24S31-14 38 3Q31 6 28-2Q20 1 16-8Q8-3 2-11Q-6-4-13-10Q-19-1-26-5Q-30 6-40 3Z', {
    fill: LEAF,
    ...EDGED,
  }),
  blot(oval(-33, 20, 4.5, 3) + oval(33, 14, 3.5, 2.4) + oval(35, 26, 4, 2.8) + oval(-29, 10, 2.6, 2), WOOD, 'drop'),
  path('M-21 36C-24-6 26-6 23 36Z', { fill: PEAT, ...EDGED, saver: 'solid' }),
  placed(bothSides([blot('M-12 0L-3 4C-5 9-12 8-12 0Z', SUNSHINE, 'solid')]), { x: 1, y: 16 }),
  use(BUSH, { x: -39, y: 39, scale: 13 }),
  use(TUFT, { x: 30, y: 39, scale: 12 }),
  use(POPPIES, { x: -24, y: -15, scale: 19 }),
]);

const BURROW = sketch([
  use(DAISIES, { x: -24, y: -26, scale: 21 }),
  use(POPPIES, { x: 25, y: -25, scale: 20 }),
  path('M-50 32C-50-8-32-36 0-36S50-8 50 32Z', { fill: LIME, ...EDGED }),
  blot(
    oval(-31, -10, 2.2, 2.2) +
      oval(-20, -24, 2, 2) +
      oval(2, -29, 2.2, 2.2) +
      oval(21, -22, 2, 2) +
      oval(33, -8, 2.2, 2.2),
    MILK,
    'drop',
  ),
  path('M-27 32V8C-27-32 27-32 27 8V32Z', { fill: WOOD, ...EDGED }),
  stroke('M-27 20h6M-27 7h6M-23-8l5 3M-13-19l3 5M0-22v6M13-19l-3 5M23-8l-5 3M27 7h-6M27 20h-6', EARTH, 1.3, 'drop'),
  path('M-21 32V8C-21-24 21-24 21 8V32Z', { fill: MILK, ...EDGED }),
  ...bothSides([
    stroke('M-39 12L-43 4M-39 12L-38 1M-39 12L-33 5', HEDGE, 2.2),
    path('M-44 14C-44 8-33 9-34 15C-35 21-38 27-41 30C-43 26-44 20-44 14Z', {
      fill: GINGER,
      stroke: PEAT,
      strokeWidth: 1.3,
    }),
  ]),
]);

/** A bounding rabbit, in a jacket of the given colour. */
function rabbit(coat: Colour): Motif {
  const fur = { fill: FUR, stroke: PEAT, strokeWidth: 2.2 } as const;
  return sketch([
    path('M24-18C16-30 16-46 24-52C33-46 35-30 32-17Z', fur),
    path('M18 14L39 19C46 21 44 29 37 28L14 25Z', fur),
    path(oval(-36, 6, 9.5, 9.5), { ...fur, fill: MILK }),
    path('M14-6C-8-12-34 0-32 22L-46 38C-50 45-42 49-37 45L-18 34C0 36 22 28 27 8Z', fur),
    stroke('M-18 34C-8 30-6 20-12 14', PEAT, 2),
    path('M14-7C6-9-4-8-12-5C-4 6 0 20 0 33C13 30 24 22 27 8Z', { fill: coat, stroke: PEAT, strokeWidth: 2.2 }),
    path('M12 19L29 33C34 38 27 44 22 40L6 27', fur),
    path('M14-12C2-18-8-32-6-44C6-44 18-32 22-19C34-24 44-14 48-3C50 6 40 12 28 11C16 10 10-2 14-12Z', fur),
    blot('M15-20C7-24 0-32-1-39C7-37 14-29 15-20ZM26-25C22-32 22-40 24-45C28-40 29-32 26-25Z', PINK, 'drop'),
    blot(oval(28, 2, 4.5, 3.2), PINK, 'drop'),
    blot(oval(34, -8, 2.8, 3.3) + oval(47, -2, 2.4, 2), PEAT, 'solid'),
  ]);
}

export const meadowArt: ThemeArt = {
  theme: meadow,
  danger: RUSSET,
  lane: '#fbd9b4',
  glow: '#ffeb9e',
  chaser: FOX,
  head: sketch(FACE),
  runner: rabbit,
  ears: sketch(
    bothSides([
      path('M-26-30C-38-46-36-66-28-72C-16-68-6-52-6-36Z', { fill: FUR, stroke: PEAT, strokeWidth: 3.5 }),
      blot('M-20-36C-28-46-29-57-26-63C-19-58-14-48-14-38Z', PINK),
    ]),
  ).shapes,
  mark: sketch([blot(PAW, RUSSET, 'solid')]),
  paleMark: sketch([
    placed([blot(PAW, PEAT, 'solid'), path(PAW, { fill: MILK, stroke: MILK, saver: 'drop' })], { scale: 0.8 }),
  ]),
  lair: DEN,
  refuge: BURROW,
};
