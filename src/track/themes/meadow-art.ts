/** The meadow's colours, and what grows and lives there. Each motif is one unit high and stands on the origin. */
import { circle, path, placed } from '../../drawing/draw.ts';
import type { Colour, Motif, Shape } from '../../drawing/shapes.ts';
import { blot, bothSides, type Dot, dots, oval, sketch, stroke } from '../sketch.ts';

export const PEAT = '#3b2f22';
export const EARTH = '#6f4e2c';
export const WOOD = '#b9854c';
const STRAW = '#f3cf6b';
export const SUNSHINE = '#ffd23f';
export const MILK = '#fffef7';
export const GRASS = '#e7f4cd';
const SPROUT = '#c4e2a0';
export const LIME = '#9fcf72';
export const LEAF = '#6cb25a';
export const HEDGE = '#3f8548';
const WATER = '#9fd6ee';
const POPPY = '#e5533d';
const CORNFLOWER = '#5b86d9';
const CLOVER = '#d98ac0';

const EDGED = { stroke: EARTH, strokeWidth: 2.4 } as const;

const CROWN =
  'M-24-30C-42-26-52-46-39-57C-46-73-33-87-20-83C-16-103 14-105 21-86C37-89 47-72 39-59C53-47 43-26 25-31C16-22-14-22-24-30Z';
const CROWN_SHADE =
  'M-39-57C-37-46-27-42-19-46C-13-36 4-35 11-44C22-38 36-44 39-59C53-47 43-26 25-31C16-22-14-22-24-30C-42-26-52-46-39-57Z';

function tree(lit: Colour, shade: Colour, fruit: readonly Shape[]): Motif {
  return sketch([
    blot(oval(3, -1, 30, 5), SPROUT, 'drop'),
    blot('M-10 0C-4-8-4-18-6-32H6C4-18 4-8 11 0Z', WOOD),
    blot(CROWN, lit),
    blot(CROWN_SHADE, shade, 'drop'),
    ...fruit,
  ]);
}

const FRUIT: readonly Dot[] = [
  [-26, -68],
  [-4, -86],
  [4, -63],
  [25, -71],
  [-14, -53],
  [29, -43],
  [-30, -39],
  [2, -33],
];

export const OAK = tree(LEAF, HEDGE, [stroke('M-25-68q5 7 12 2M2-80q6 6 12-1M8-60q6 6 13 0', LIME, 2.6, 'drop')]);
export const APPLE_TREE = tree(LIME, LEAF, [blot(dots(3.6, ...FRUIT), POPPY, 'drop')]);
export const BLOSSOM_TREE = tree('#fbdde6', '#f0b4c9', [blot(dots(2.8, ...FRUIT), MILK, 'drop')]);

const THICKET = 'M-62 0C-82-10-76-46-52-46C-58-80-26-92-12-74C-2-112 44-102 42-62C70-68 78-38 64-28C80-18 74 0 62 0Z';

export const BUSH = sketch([
  blot(THICKET, LIME, 'drop'),
  blot(
    'M-62 0C-72-5-75-17-72-27C-60-14-42-16-34-28C-22-12 2-14 10-32C24-16 50-14 64-28C80-18 74 0 62 0Z',
    LEAF,
    'drop',
  ),
  blot(dots(5.5, [-36, -60], [-10, -46], [14, -76], [28, -46], [-56, -33], [54, -42]), MILK, 'drop'),
]);
export const FAR_BUSH = sketch([blot(THICKET, SPROUT, 'drop')]);

const BLADES =
  'M-26 0Q-28-34-52-58Q-22-46-14-16Q-14-62-26-92Q0-66 1-22Q6-70 24-100Q15-56 15-18Q26-50 54-62Q30-36 27 0Z';

export const TUFT = sketch([blot(BLADES, LIME, 'drop')]);

/** Three flowers on their stalks. A head is about 40 units across. */
function flowers(head: readonly Shape[]): Motif {
  return sketch([
    stroke('M0 0Q-2-40 3-78M-6 0Q-14-32-33-52M6 0Q16-22 34-42', HEDGE, 3.4, 'drop'),
    placed([blot(BLADES, LEAF, 'drop')], { scale: 0.42 }),
    placed(head, { x: 3, y: -80 }),
    placed(head, { x: -34, y: -55, scale: 0.85, rotate: -24 }),
    placed(head, { x: 35, y: -44, scale: 0.8, rotate: 28 }),
  ]);
}

/** Path data for a ring of petals that reach out to `outer` and meet at `inner`. */
export function petals(count: number, inner: number, outer: number): string {
  const at = (step: number, radius: number): string => {
    const angle = (2 * Math.PI * step) / count;
    return `${Math.round(radius * Math.sin(angle))} ${Math.round(-radius * Math.cos(angle))}`;
  };
  const reach = (outer * 4 - inner) / 3 / Math.cos(Math.PI / count);
  const curves = Array.from(
    { length: count },
    (_, n) => `C${at(n - 0.5, reach)} ${at(n + 0.5, reach)} ${at(n + 0.5, inner)}`,
  );
  return `M${at(-0.5, inner)}${curves.join('')}Z`;
}

const heart = (fill: Colour, radius: number): Shape => blot(oval(0, 0, radius, radius), fill, 'drop');

export const DAISIES = flowers([
  path(petals(8, 8, 20), { fill: MILK, stroke: '#9db98a', strokeWidth: 1.8, saver: 'drop' }),
  heart('#f5b921', 7),
]);
export const POPPIES = flowers([blot(petals(4, 11, 18), POPPY, 'drop'), heart(PEAT, 4.5)]);
export const BUTTERCUPS = flowers([blot(petals(5, 8, 16), SUNSHINE, 'drop'), heart('#e08e1b', 4.5)]);
export const CORNFLOWERS = flowers([blot(petals(7, 6, 17), CORNFLOWER, 'drop'), heart(MILK, 4)]);

const WING = [
  path('M0-52C8-92 56-104 52-70C50-54 30-48 2-48Z', { fill: CLOVER, ...EDGED }),
  path('M2-48C36-52 48-30 36-18C22-8 4-24 0-44Z', { fill: SUNSHINE, ...EDGED }),
  blot(oval(33, -72, 8, 7) + oval(24, -32, 5, 5), MILK, 'drop'),
  stroke('M1-68Q4-84 13-92', PEAT, 2.2),
];

export const BUTTERFLY = sketch([
  placed([...bothSides(WING), blot(oval(0, -48, 4.5, 22), PEAT, 'solid')], {
    x: -12,
    y: -8,
    rotate: 16,
    scale: 0.85,
  }),
]);

export const SHEEP = sketch([
  stroke('M-30-24V-3M-15-24V-2M10-24V-3M24-24V-2', PEAT, 6),
  path(
    'M-42-32C-58-36-56-58-42-59C-44-76-24-82-16-72C-8-84 12-82 16-71C32-78 44-62 36-51C48-40 36-22 24-26C18-14 0-14-5-22C-14-13-30-16-32-24C-38-23-43-27-42-32Z',
    { fill: MILK, ...EDGED },
  ),
  stroke('M-32-50q4 8 11 3M-12-38q5 7 12 1M-8-60q5 7 11 1', '#ddd6bf', 2.4, 'drop'),
  blot(
    `${oval(38, -57, 13, 17)}M28-68C18-74 11-66 12-61C18-59 24-60 28-63ZM48-68L48-63C52-60 58-59 64-61C65-66 58-74 48-68Z`,
    PEAT,
  ),
  path('M27-70C22-80 32-85 36-81C42-88 54-80 49-70C44-65 32-65 27-70Z', { fill: MILK, ...EDGED }),
  blot(oval(33, -58, 2.4, 2.8) + oval(44, -58, 2.4, 2.8), MILK),
]);

const BEE = [
  path(oval(-3, -8, 4, 6) + oval(4, -8, 4, 6), { fill: MILK, stroke: EARTH, strokeWidth: 1.4 }),
  path(oval(0, 0, 9, 6), { fill: SUNSHINE, stroke: PEAT, strokeWidth: 1.6 }),
  stroke('M-3-5V5M3-5V5', PEAT, 2.4),
];

export const BEEHIVE = sketch([
  stroke('M-28-14L-31 0M16-14L19 0M-42-17H30', EARTH, 5.5),
  path('M-38-20C-42-58-28-86-6-86S30-58 26-20Z', { fill: STRAW, ...EDGED }),
  stroke('M-38-36Q-6-30 26-36M-36-52Q-6-46 24-52M-29-68Q-6-63 17-68', WOOD, 2.2),
  blot('M-15-20C-15-38 3-38 3-20Z', PEAT, 'solid'),
  placed(BEE, { x: 38, y: -82, rotate: -15 }),
  placed(BEE, { x: 45, y: -50, rotate: 12, scale: 0.8 }),
]);

export const DUCK_POND = sketch([
  blot('M-58-20C-60-40-24-44 4-41S62-38 60-19C58-1 24 2-4 1S-56-2-58-20Z', WATER),
  stroke('M-26-11h20M16-10h22', MILK, 2.6, 'drop'),
  stroke('M-44-26Q-42-56-48-76M-37-28Q-36-48-30-62', HEDGE, 2.6),
  stroke('M-47-72L-51-88M-31-60L-25-73', EARTH, 7),
  blot('M36-64L53-59L36-53Z', '#f08a24'),
  path('M-20-48C-10-42 4-44 14-46C4-76 42-82 38-56C37-50 32-47 32-44C42-34 36-20 20-20H0C-14-20-20-34-20-48Z', {
    fill: MILK,
    ...EDGED,
  }),
  stroke('M-5-35Q6-24 18-35', EARTH, 2),
  blot(oval(28, -62, 2.4, 2.4), PEAT, 'solid'),
]);

export const SNAIL = sketch([
  stroke('M34-42L28-62M42-42L50-60', EARTH, 2.6),
  blot(oval(28, -63, 3.6, 3.6) + oval(50, -61, 3.6, 3.6), PEAT, 'solid'),
  path('M-54 0C-40-10-20-14 18-14C26-20 22-46 38-46C54-46 52-22 46-12C42-2 34 0 24 0Z', { fill: '#f3dfb6', ...EDGED }),
  circle({ x: -9, y: -37 }, 29, { fill: '#eba04e', ...EDGED }),
  stroke('M-8-36C-15-34-17-46-7-47C7-48 8-26-8-24C-30-22-32-56-8-58', EARTH, 2.6),
  stroke('M36-28q5 4 9-1', EARTH, 2),
]);

export const FENCE = sketch([
  path('M-56-48L56-52V-41L-56-37ZM-56-24L56-26V-15L-56-13Z', { fill: '#e2bd84', ...EDGED }),
  path('M-44 0V-58L-37-66L-30-58V0ZM28 0V-62H42V0Z', { fill: WOOD, ...EDGED }),
  placed([blot(BLADES, LEAF, 'drop')], { x: -36, y: 2, scale: 0.3 }),
  blot('M15-88L5-84L15-81Z', '#f08a24'),
  blot('M13-84C12-100 32-102 35-86L58-88L46-76C44-56 14-58 13-84Z', CORNFLOWER),
  blot('M13-82C22-84 32-76 32-63C22-62 14-70 13-82Z', SUNSHINE, 'drop'),
  blot(oval(21, -89, 2.2, 2.2), PEAT, 'solid'),
]);

export const WINDMILL = sketch([
  path('M-16 0L-10-56H10L16 0Z', { fill: MILK, stroke: WOOD, strokeWidth: 2 }),
  blot('M-13-55C-12-76 12-76 13-55ZM-4 0V-12C-4-18 4-18 4-12V0Z', POPPY),
  ...[25, 115, 205, 295].map((rotate) =>
    placed([path('M0 0V-40H11V-10H0M0-20H11M0-30H11', { fill: '#f7e7c0', stroke: EARTH, strokeWidth: 1.8 })], {
      y: -60,
      rotate,
    }),
  ),
]);
