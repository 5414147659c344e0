import { circle, path } from '../../../drawing/draw.ts';
import type { Colour, Motif } from '../../../drawing/shapes.ts';
import { GLOW, LAMP, NIGHT, PAPER } from './colours.ts';
import { blot, sketch, stroke } from './sketch.ts';

const EDGED = { stroke: NIGHT, strokeWidth: 2.2 } as const;

/** A runner with a lantern, in a hooded coat of the given colour: one unit across and centred on the origin. */
export function runner(coat: Colour): Motif {
  return sketch([
    circle({ x: 36, y: 4 }, 14, { fill: GLOW, saver: 'drop' }),
    stroke('M2 14L19 23L13 43L22 45M-8 14L-16 32L-35 27L-39 35', NIGHT, 7.5),
    stroke('M6-13L19-3L35-13', NIGHT, 6.5),
    path('M0-22L14-16C13-4 13 6 15 17C2 24-16 21-31 9C-20 3-10-8 0-22Z', { fill: coat, ...EDGED }),
    stroke('M0-12L-18-14L-26-2', NIGHT, 6.5),
    path('M-16-43C-8-42-1-49 10-49A16 16 0 1 1-6-31C-10-34-14-38-16-43Z', { fill: coat, ...EDGED }),
    circle({ x: 14, y: -32 }, 10, { fill: PAPER, ...EDGED }),
    blot('M11-34a1.7 1.7 0 1 0 0 .1ZM19-34a1.7 1.7 0 1 0 0 .1ZM16.5-27.5a2 2 0 1 0 0 .1Z', NIGHT, 'solid'),
    path('M32 12L30-1H42L40 12Z', { fill: LAMP, ...EDGED }),
    blot('M27 0L36-10L45 0Z', NIGHT, 'solid'),
  ]);
}
