/** The woods' colours, and what grows and lurks there. Each motif is one unit high and stands on the origin. */
import { circle, path, rect, use } from '../../drawing/draw.ts';
import type { Colour, Motif, Saver } from '../../drawing/shapes.ts';
import { blot, dots, oval, sketch, stroke } from '../sketch.ts';

// Cool and pale for the moonlit woods, and warm for the path and its lamps.
export const NIGHT = '#26244a';
export const SKY = '#3d3a6b';
export const DUSK = '#6d6ba3';
export const HAZE = '#a9b0d6';
export const GROUND = '#e9edf7';
export const PAPER = '#fffdf6';
export const SAND = '#f9e5b2';
export const GRAIN = '#f3e6c6';
export const GLOW = '#fff4c9';
export const LAMP = '#ffd45c';
export const TIMBER = '#b98a56';
export const BARK = '#6b4a2f';

const LEFT_BOUGHS = 'M0-100Q-5-83-15-70L-8-71Q-13-55-23-44L-13-46Q-19-27-31-14Q-16-10-3-13';
const PINE = `${LEFT_BOUGHS}V0H3V-13Q16-10 31-14Q19-27 13-46L23-44Q13-55 8-71L15-70Q5-83 0-100Z`;
const PINE_SHADE = `${LEFT_BOUGHS}V0H3V-13L-6-19L3-42L-3-48L2-68L-2-73Z`;

function pine(lit: Colour, shade: Colour, saver: Saver): Motif {
  return sketch([blot(PINE, lit, saver), blot(PINE_SHADE, shade, 'drop')]);
}

export const NEAR_PINE = pine('#6f83b0', '#4c558c', 'outline');
export const GREEN_PINE = pine('#8db6b8', '#6693a0', 'drop');
export const FAR_PINE = sketch([blot(PINE, '#c6cfe8', 'drop')]);

/** A row of distant trees, three units wide. */
function row(tree: Motif): Motif {
  const heights = [0.8, 1, 0.72, 0.9, 0.66, 0.78, 0.97, 0.84, 0.68];
  return { shapes: heights.map((scale, index) => use(tree, { x: (index - 4) / 3, scale })) };
}

export const SKYLINE = row(sketch([blot(PINE, HAZE, 'drop')]));
export const MIST = {
  shapes: [
    rect({ x: -1.52, y: -0.4, width: 3.04, height: 0.4 }, { fill: GROUND, saver: 'drop' }),
    use(row(sketch([blot(PINE, GROUND, 'drop')]))),
  ],
};

export const BARE_TREE = sketch([
  blot(
    'M-11 0C-4-8-3-22-6-36C-16-42-27-44-31-56L-42-60L-31-59L-33-73L-27-58C-22-50-13-50-6-46C-6-56-9-63-15-70L-25-76L-16-74L-17-90L-12-73L-2-62C1-72 0-86 8-100L5-82L16-88L5-77C4-66 3-56 4-45C12-50 20-52 23-62L20-77L26-66L38-74L27-61C25-48 14-44 5-34C6-20 5-8 13 0Z',
    SKY,
    'drop',
  ),
]);

export const OWL = sketch([
  path('M-24 0C-19-8-19-18-20-30H20C19-18 19-8 25 0Z', { fill: TIMBER }),
  blot('M-22-100L-10-91Q0-94 10-91L22-100C27-84 22-78 25-62C27-42 16-29 0-29S-27-42-25-62C-22-78-27-84-22-100Z', SKY),
  blot(oval(0, -47, 13, 15), HAZE, 'drop'),
  blot(oval(-10, -76, 9, 9) + oval(10, -76, 9, 9), LAMP),
  blot(dots(4, [-9, -76], [9, -76]), NIGHT, 'solid'),
  blot('M-4-68H4L0-59Z', LAMP, 'drop'),
]);

export const LURKER = sketch([
  blot('M-56 0C-68-14-58-32-44-30C-48-50-28-62-16-52C-10-72 20-72 24-52C40-60 54-44 46-30C62-30 66-10 56 0Z', SKY),
  blot('M-24-38L-5-29C-9-18-26-20-24-38ZM24-38L5-29C9-18 26-20 24-38Z', LAMP),
]);

export const LANTERN = sketch([
  circle({ x: 10, y: -62 }, 33, { fill: GLOW, saver: 'drop' }),
  stroke('M-16 0V-84C-16-102 10-102 10-84', NIGHT, 4),
  path('M3-50L-1-72H21L17-50Z', { fill: LAMP, stroke: NIGHT, strokeWidth: 3 }),
  blot('M-5-72L10-85L25-72Z', NIGHT, 'solid'),
]);

export const TOADSTOOLS = sketch([
  path('M-22 0L-19-36H-7L-4 0ZM19 0L22-20H30L32 0Z', { fill: PAPER, stroke: DUSK, strokeWidth: 2 }),
  blot('M-44-33C-42-72 16-72 18-33ZM7-18C9-43 43-43 45-18Z', '#cf6a55'),
  blot(oval(-26, -44, 5, 4) + oval(-10, -53, 4, 3.5) + oval(2, -41, 4, 3.5) + oval(25, -28, 4, 3), PAPER, 'drop'),
]);

const LOG_ENDS = [
  [-30, -15],
  [0, -15],
  [30, -15],
  [-15, -41],
  [15, -41],
  [0, -67],
] as const;

export const LOG_PILE = sketch([
  path(dots(14, ...LOG_ENDS), { fill: '#e3c08c', stroke: BARK, strokeWidth: 3.5 }),
  stroke(dots(6, ...LOG_ENDS), TIMBER, 2, 'drop'),
]);
