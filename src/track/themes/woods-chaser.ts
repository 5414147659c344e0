/** The woods' chaser: a hooded woodsman, with his axe and his cabin. */
import { circle, path, placed, use } from '../../drawing/draw.ts';
import type { Shape } from '../../drawing/shapes.ts';
import type { ChaserLook } from '../chaser.ts';
import { blot, oval, sketch, stroke } from '../sketch.ts';
import { BARK, DUSK, HAZE, LAMP, NIGHT, PAPER, SKY, TIMBER } from './woods-art.ts';

const BLOOD = '#a82c2c';
const STEEL = '#cfd6e2';

export const EDGED = { stroke: NIGHT, strokeWidth: 2 } as const;

export const HAFT = 'M-11-49h8C-2-10-5 18 0 47L-10 50C-14 20-9-10-11-49Z';
export const BLADE = 'M-18-42H0C9-42 17-45 23-50C32-37 31-18 21-6C17-17 10-23 0-23H-18Z';

export const AXE = sketch([
  path(HAFT, { fill: TIMBER, ...EDGED }),
  path(BLADE, { fill: PAPER, ...EDGED }),
  path('M-18-42H0C6-42 12-43 17-46C23-36 23-24 17-14C13-20 8-23 0-23H-18Z', { fill: BLOOD, ...EDGED, saver: 'solid' }),
]);

const HOOD: readonly Shape[] = [
  blot('M-4-35C4-32 8-25 7-19C4-12-11-12-15-19C-16-25-12-32-4-35Z', '#0f0e24', 'solid'),
  blot('M-12.5-26L-5.5-22.5C-7-19-13-19.5-12.5-26ZM4.5-26L-2.5-22.5C-1-19 5-19.5 4.5-26Z', LAMP, 'solid'),
];

const WOODSMAN = sketch([
  blot('M-20 34h11v16h-17c0-4 3-5 6-6ZM1 34h11v10c3 1 6 2 6 6H1Z', NIGHT, 'solid'),
  path(
    'M-9-47C1-47 12-36 12-22L11-15C21-11 25 0 26 14L29 40L21 35L15 42L7 36L-1 43L-8 36L-16 42L-23 35L-35 40L-32 14C-31 0-28-10-19-15C-21-22-20-31-16-37C-15-41-18-44-23-45C-19-48-14-47-9-47Z',
    { fill: SKY, stroke: NIGHT, strokeWidth: 1.5 },
  ),
  blot('M-19-15C-10-8 3-8 11-15L15-12.5C8-4-4-2-11-4L-13 9L-18 5L-23 8L-19-7L-23-12.5Z', BLOOD),
  stroke('M-25 3C-26 14-20 21-11 21M20 0C22 6 19 10 12 9M-6 27L-7 33M12 20L14 33', DUSK, 1.6),
  ...HOOD,
  use(AXE, { x: 17, y: -4, scale: 78, rotate: 32 }),
  circle({ x: -4, y: 20 }, 4.6, { fill: STEEL, stroke: NIGHT, strokeWidth: 1.5 }),
  circle({ x: 7, y: 3 }, 4.6, { fill: STEEL, stroke: NIGHT, strokeWidth: 1.5 }),
]);

const HOODED_HEAD = sketch([
  blot(
    'M-8-50C16-50 40-24 40 10C40 22 37 28 46 42C20 53-20 53-46 42C-37 28-40 22-40 10C-40-8-36-20-26-32C-24-38-28-44-36-46C-28-51-18-50-8-50Z',
    SKY,
  ),
  placed(HOOD, { x: 10, y: 68, scale: 2.5 }),
]);

const LOGS = [-4, 4, 12, 20, 28];

const CABIN = sketch([
  stroke('M24-40C24-46 32-41 35-45S44-44 48-48', HAZE, 3, 'drop'),
  path('M17-36h12v22h-12Z', { fill: DUSK, ...EDGED }),
  path('M-34-8L-1-35L34-8V33H-34Z', { fill: TIMBER, ...EDGED }),
  stroke('M-14-24H12M-24-16H22M-34-8H34M-34 0H34M-34 8H34M-34 16H34M-34 24H34', BARK, 1, 'drop'),
  path(LOGS.map((y) => oval(-35, y, 4, 4) + oval(35, y, 4, 4)).join(''), {
    fill: '#e3c08c',
    stroke: NIGHT,
    strokeWidth: 1.3,
  }),
  path('M-48-3C-30-14-13-29-2-45C11-29 29-14 47-5L43 2C27-7 11-19-1-32C-13-19-28-6-44 4Z', { fill: SKY, ...EDGED }),
  path(`M-25 3h17v16h-17Z${oval(-1, -15, 5, 5)}`, { fill: LAMP, ...EDGED }),
  stroke('M-16.5 3v16M-25 11h17', NIGHT, 1.6),
  path('M3 33V6C3-2 24-2 24 6V33Z', { fill: NIGHT, ...EDGED, saver: 'solid' }),
  blot('M7 9l5 2.5c-1 3-5 2.5-5-2.5ZM20 9l-5 2.5c1 3 5 2.5 5-2.5Z', LAMP, 'solid'),
  path('M0 33h27l2 5h-31Z', { fill: HAZE, stroke: NIGHT, strokeWidth: 1.5 }),
]);

export const woodsChaser: ChaserLook = {
  danger: BLOOD,
  lane: '#d9d6ee',
  chaser: WOODSMAN,
  head: HOODED_HEAD,
  lair: CABIN,
};
