/** Bare paper under the title, for drawing and writing on. */

import { BLACK, WHITE } from '../../drawing/palette.ts';
import { lettering } from '../../layout/fitting.ts';
import { SAFE } from '../../print/part.ts';
import { planSky, type Theme } from './theme.ts';

export const plain: Theme = {
  ink: BLACK,
  paper: WHITE,
  ground: WHITE,
  path: { fill: '#eeeeee', edge: '#333333', behind: '#666666' },
  squares: [WHITE, '#f2f2f2'],
  texture: { shapes: [] },
  landscape({ frame }, masthead) {
    const { title, colour = BLACK, pictured } = masthead;
    if (pictured) return planSky(frame, masthead, colour).title;
    const { heading } = frame;
    const top = Math.min(SAFE, heading.height * 0.24);
    const box = { x: heading.x + SAFE, y: top, width: heading.width - 2 * SAFE, height: heading.height * 0.72 - top };
    return lettering(title, box, { size: box.height, face: 'display', fill: colour });
  },
};
