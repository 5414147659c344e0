/** The party's colours, and what is laid out for it. Each motif is one unit high and stands on the origin. */
import { path, placed } from '../../drawing/draw.ts';
import { tint } from '../../drawing/palette.ts';
import type { Colour, Motif, Shape } from '../../drawing/shapes.ts';
import { blot, dots, oval, sketch, stroke } from '../sketch.ts';

export const PLUM = '#5b2a6e';
export const CREAM = '#fffdf8';
export const PINK: Colour = '#f5739f';
export const YELLOW: Colour = '#ffd04a';
export const MINT: Colour = '#52c7ae';
export const BLUE: Colour = '#62aef0';
export const LILAC = '#b48ae6';
export const ORANGE = '#ff9a52';
const CHERRY = '#e5405e';
const SPONGE = '#f2c587';
const COCOA = '#8a5638';
const FUR = '#d69a5c';
const SHADOW = '#f6dfd2';

export const BRIGHTS: readonly Colour[] = [PINK, YELLOW, MINT, BLUE, ORANGE, LILAC];

const EDGED = { stroke: PLUM, strokeWidth: 2.2 } as const;

const edged = (data: string, fill: Colour): Shape => path(data, { fill, ...EDGED });
const shadow = (reach: number): Shape => blot(oval(2, -1, reach, 5), SHADOW, 'drop');

/** About 50 units high, with its knot on the origin. */
function balloon(fill: Colour): Shape[] {
  return [
    blot('M0-3C-9-7-20-19-20-31C-20-44-11-52 0-52S20-44 20-31C20-19 9-7 0-3L4 2H-4Z', fill),
    stroke('M-13-33Q-13-43-5-46', tint(fill, 0.3), 3.2, 'drop'),
  ];
}

export function balloons(left: Colour, middle: Colour, right: Colour): Motif {
  return sketch([
    stroke('M0-49Q3-24 0-12Q-3-5 2 0M-12-36Q-3-26 0-12M13-34Q4-26 0-12', PLUM, 1.2),
    placed(balloon(middle), { y: -50, scale: 0.96 }),
    placed(balloon(left), { x: -12, y: -37, scale: 0.84, rotate: -28 }),
    placed(balloon(right), { x: 13, y: -35, scale: 0.84, rotate: 29 }),
  ]);
}

export function loneBalloon(fill: Colour): Motif {
  return sketch([
    stroke('M0-36Q7-26 0-18T1 0', PLUM, 1.6, 'drop'),
    { ...placed(balloon(fill), { y: -38, scale: 1.2, rotate: 7 }), saver: 'drop' },
  ]);
}

export function present(paper: Colour, ribbon: Colour): Motif {
  return sketch([
    shadow(52),
    blot('M0-74C-14-106-46-100-36-82C-32-75-14-73 0-74C14-73 32-75 36-82C46-100 14-106 0-74Z', ribbon),
    blot('M-39 0V-58H39V0Z', paper),
    blot(dots(4, [-27, -38], [-19, -14], [22, -36], [29, -13]), tint(paper, 0.35), 'drop'),
    blot('M-45-55V-74H45V-55Z', tint(paper, 0.7)),
    blot('M-8 0V-75H8V0Z', ribbon),
  ]);
}

export function partyHat(card: Colour, trim: Colour): Motif {
  return sketch([
    blot('M-33-7L0-86L33-7Q0 6-33-7Z', card),
    blot('M-13-55L8-67L12-57L-19-40ZM-25-26L17-45L21-35L-31-11ZM-12-2L26-23L30-14L8-1Z', CREAM, 'drop'),
    blot(oval(0, -89, 11, 11) + dots(6.5, [-30, -6], [-18, -3], [-6, -1], [6, -1], [18, -3], [30, -6]), trim),
  ]);
}

export function cupcake(icing: Colour, paper: Colour): Motif {
  return sketch([
    shadow(34),
    blot('M-34-42H34L25 0H-25Z', paper),
    stroke('M-18-36L-14-4M0-36V-4M18-36L14-4', tint(paper, 0.4), 3.4, 'drop'),
    blot(
      'M-33-37C-48-40-43-60-29-59C-33-73-19-77-14-75C-12-88 12-88 14-75C19-77 33-73 29-59C43-60 48-40 33-37Z',
      icing,
    ),
    stroke('M-24-48l5-3M-4-52l5 3M20-50l3-4M-13-65l4 2M11-66l4-2', CREAM, 3.2, 'drop'),
    blot(oval(0, -89, 9, 9), CHERRY),
  ]);
}

export function streamer(colour: Colour): Motif {
  const curl = 'M-40-4C-4 2 2-36-14-36S-18-12 6-26S26-68 8-66S10-44 30-60S44-88 34-96';
  return sketch([stroke(curl, colour, 7, 'drop')]);
}

const STAR = 'M0-20L6-7L20-6L9 4L12 18L0 10L-12 18L-9 4L-20-6L-6-7Z';

export function confetti(first: Colour, second: Colour, third: Colour): Motif {
  return sketch([
    placed([path(STAR, { fill: first, stroke: first, strokeWidth: 5, saver: 'drop' })], {
      x: -18,
      y: -70,
      rotate: -12,
    }),
    blot(dots(8, [40, -80], [-44, -14]), second, 'drop'),
    stroke('M22-34L38-22M-4-16L-8-4', third, 10, 'drop'),
  ]);
}

const CANDLE = [
  path('M-3.5 0V-19H3.5V0Z', { fill: BLUE, stroke: PLUM, strokeWidth: 1.6 }),
  blot('M0-36C8-27 6-21 0-21S-8-27 0-36Z', ORANGE),
];

export const CAKE = sketch([
  ...[-20, 0, 20].map((x) => placed(CANDLE, { x, y: -62 })),
  edged('M-42-8V-54H42V-8Z', SPONGE),
  stroke('M-40-24H40', CHERRY, 4, 'drop'),
  edged(
    'M-44-56Q-44-63-36-63H36Q44-63 44-56V-44C44-34 31-34 30-44C29-30 15-30 14-43C13-36 2-36 0-44C-1-30-15-30-16-43C-17-35-28-35-30-44C-31-32-44-32-44-44Z',
    tint(PINK, 0.6),
  ),
  edged('M-54-9H54Q50 0 40 0H-40Q-50 0-54-9Z', CREAM),
]);

export const TEDDY = sketch([
  edged(dots(8, [-18, -74], [18, -74]), FUR),
  edged(oval(-26, -31, 10, 8) + oval(26, -31, 10, 8), FUR),
  edged(oval(0, -23, 21, 22), FUR),
  blot(oval(0, -20, 12, 13), SPONGE, 'drop'),
  edged(dots(10, [-21, -10], [21, -10]), FUR),
  blot(dots(5, [-21, -10], [21, -10]), SPONGE, 'drop'),
  edged(oval(0, -58, 23, 20), FUR),
  blot(oval(0, -51, 10, 8), '#fbe6c4', 'drop'),
  blot(dots(2.5, [-9, -62], [9, -62]) + oval(0, -55, 3.6, 2.6), PLUM, 'solid'),
  stroke('M-4-49Q0-45 4-49', PLUM, 1.6),
  edged('M-10-76L2-101L11-75Q0-72-10-76Z', MINT),
  edged('M0-38L-12-43V-32ZM0-38L12-43V-32Z', CHERRY),
]);

export const ICE_CREAM = sketch([
  placed(
    [
      edged('M-19-48L0 0L19-48Z', SPONGE),
      stroke('M-14-38L7-20M-4-46L12-32M14-38L-7-20M4-46L-12-32', COCOA, 1.5, 'drop'),
      edged(oval(0, -77, 17, 15), tint(MINT, 0.6)),
      edged('M-21-53C-22-78 22-78 21-53C28-44 14-40 10-46C6-39-6-39-10-46C-14-40-28-44-21-53Z', tint(PINK, 0.6)),
      edged(oval(2, -95, 5.5, 5.5), CHERRY),
    ],
    { rotate: 10, x: -8 },
  ),
]);

export const CROWN = sketch([
  edged('M-40-8L-48-64L-22-40L0-78L22-40L48-64L40-8Q0 4-40-8Z', YELLOW),
  edged(dots(6, [-48, -68], [0, -82], [48, -68]), PINK),
  blot(dots(5, [-24, -20], [24, -20]), BLUE),
  blot('M0-32L8-20L0-9L-8-20Z', CHERRY),
]);

export const DRUM = sketch([
  stroke('M-6-62L-42-88M6-62L42-88', COCOA, 4),
  edged(dots(6, [-44, -90], [44, -90]), CREAM),
  edged('M-40-52V-12C-30 4 30 4 40-12V-52Z', CHERRY),
  stroke('M-38-42L-27-8L-14-38L0-4L14-38L27-8L38-42', YELLOW, 3, 'drop'),
  edged(oval(0, -52, 40, 12), CREAM),
]);

export const JELLY = sketch([
  edged('M-40-9C-38-30-34-44-26-46C-26-74-14-72-10-68C-6-75 6-75 10-68C14-72 26-74 26-46C34-44 38-30 40-9Z', ORANGE),
  stroke('M-27-18Q-26-32-22-38M-17-52Q-17-60-14-62', tint(ORANGE, 0.35), 3.4, 'drop'),
  blot(dots(2.8, [-8, -38], [10, -38]), PLUM, 'solid'),
  stroke('M-6-28Q1-20 8-28', PLUM, 2.2),
  edged(oval(0, -79, 7, 7), CHERRY),
  edged('M-54-9H54Q50 0 40 0H-40Q-50 0-54-9Z', CREAM),
]);
