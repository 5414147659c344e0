/** The rest of the meadow's cast: the paw print that marks a space, and the rabbits and their burrow. */
import { path, placed, use } from '../../../drawing/draw.ts';
import type { Colour, Motif } from '../../../drawing/shapes.ts';
import { blot, bothSides, oval, sketch, stroke } from '../../../track/sketch.ts';
import { meadow } from '../../../track/themes/meadow.ts';
import { DAISIES, EARTH, HEDGE, LIME, MILK, PEAT, POPPIES, WOOD } from '../../../track/themes/meadow-art.ts';
import { EDGED, GINGER, meadowChaser, RUSSET } from '../../../track/themes/meadow-chaser.ts';
import type { ThemeArt } from './index.ts';

const FUR = '#fbf1e0';
const PINK = '#f5b3b3';

const PAW = `M0-2C12-2 16 10 25 19C34 30 26 44 13 42Q0 38-13 42C-26 44-34 30-25 19C-16 10-12-2 0-2Z${[
  oval(-14, -28, 11, 16),
  oval(14, -28, 11, 16),
  oval(-35, -3, 10, 13),
  oval(35, -3, 10, 13),
].join('')}`;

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
  ...meadowChaser,
  glow: '#ffeb9e',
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
  refuge: BURROW,
};
