/** The rest of the woods' cast: the axe that marks a space, and the runners and their gate. */

import { circle, path, placed, use } from '../../../drawing/draw.ts';
import type { Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import { blot, oval, sketch, stroke } from '../../../track/sketch.ts';
import { woods } from '../../../track/themes/woods.ts';
import { DUSK, GLOW, HAZE, LAMP, NIGHT, PAPER } from '../../../track/themes/woods-art.ts';
import { AXE, BLADE, EDGED, HAFT, woodsChaser } from '../../../track/themes/woods-chaser.ts';
import type { ThemeArt } from './index.ts';

/** The axe in silhouette: pale, over the dark one that line art keeps. */
const PALE_AXE = sketch([
  placed(
    [
      ...[HAFT, BLADE].map((data) => blot(data, NIGHT, 'solid')),
      ...[HAFT, BLADE].map((data) => path(data, { fill: PAPER, stroke: PAPER, strokeWidth: 3, saver: 'drop' })),
    ],
    { x: -6, rotate: 40 },
  ),
]);

const GATE_LEAF: readonly Shape[] = [
  stroke('M-33 29L-20 35M-33 2L-20 0M-28.5-9V31M-24-12V33M-20-15V35', NIGHT, 1.7),
  path('M-45-14h12v46h-12ZM-47-19h16v5h-16Z', { fill: HAZE, ...EDGED }),
  stroke('M-45-3h12M-45 8h12M-45 20h12M-39-3v11M-39 20v12', DUSK, 1, 'drop'),
  circle({ x: -39, y: -27 }, 11, { fill: GLOW, saver: 'drop' }),
  path('M-42.5-19L-44.5-31H-33.5L-35.5-19Z', { fill: LAMP, ...EDGED }),
  blot('M-47-31L-39-39L-31-31Z', NIGHT, 'solid'),
];

const GATE = sketch([
  blot(oval(0, 2, 33, 33), PAPER, 'drop'),
  ...GATE_LEAF,
  placed(GATE_LEAF, { mirror: true }),
  stroke('M-31-17C-27-47 27-47 31-17M-31-14C-20-36 20-36 31-14', NIGHT, 2),
  stroke('M0-31V-46M-10-29.5L-12-42M10-29.5L12-42M-19-26L-23-35M19-26L23-35', NIGHT, 1.7),
]);

/** A runner with a lantern, in a hooded coat of the given colour. */
function runner(coat: Colour): Motif {
  const outlined = { stroke: NIGHT, strokeWidth: 2.2 } as const;
  return sketch([
    circle({ x: 36, y: 4 }, 14, { fill: GLOW, saver: 'drop' }),
    stroke('M2 14L19 23L13 43L22 45M-8 14L-16 32L-35 27L-39 35', NIGHT, 7.5),
    stroke('M6-13L19-3L35-13', NIGHT, 6.5),
    path('M0-22L14-16C13-4 13 6 15 17C2 24-16 21-31 9C-20 3-10-8 0-22Z', { fill: coat, ...outlined }),
    stroke('M0-12L-18-14L-26-2', NIGHT, 6.5),
    path('M-16-43C-8-42-1-49 10-49A16 16 0 1 1-6-31C-10-34-14-38-16-43Z', { fill: coat, ...outlined }),
    circle({ x: 14, y: -32 }, 10, { fill: PAPER, ...outlined }),
    blot('M11-34a1.7 1.7 0 1 0 0 .1ZM19-34a1.7 1.7 0 1 0 0 .1ZM16.5-27.5a2 2 0 1 0 0 .1Z', NIGHT, 'solid'),
    path('M32 12L30-1H42L40 12Z', { fill: LAMP, ...outlined }),
    blot('M27 0L36-10L45 0Z', NIGHT, 'solid'),
  ]);
}

export const woodsArt: ThemeArt = {
  theme: woods,
  ...woodsChaser,
  glow: '#ffe596',
  runner,
  ears: [],
  mark: { shapes: [use(AXE, { rotate: 15, scale: 1.2 })] },
  paleMark: PALE_AXE,
  refuge: GATE,
};
