/** The meadow's chaser: a fox, with his den. */
import { path, placed, use } from '../../drawing/draw.ts';
import type { Shape } from '../../drawing/shapes.ts';
import type { ChaserLook } from '../chaser.ts';
import { blot, bothSides, oval, sketch, stroke } from '../sketch.ts';
import { BUSH, LEAF, MILK, OAK, PEAT, POPPIES, SUNSHINE, TUFT, WOOD } from './meadow-art.ts';

export const GINGER = '#f08a2c';
export const RUSSET = '#b5400f';

export const EDGED = { stroke: PEAT, strokeWidth: 2 } as const;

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

export const meadowChaser: ChaserLook = { danger: RUSSET, lane: '#fbd9b4', chaser: FOX, head: sketch(FACE), lair: DEN };
