/** The night sky across the head of the board, with the moon and the title. */
import bat from '@iconify-icons/game-icons/bat';
import { rect, use } from '../../../drawing/draw.ts';
import { iconMotif } from '../../../drawing/icons.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Shape } from '../../../drawing/shapes.ts';
import { BLEED, SAFE } from '../../../print/part.ts';
import { GLOW, HAZE, NIGHT, SKY } from '../art/colours.ts';
import { lettering } from '../art/lettering.ts';
import { blot, oval, sketch } from '../art/sketch.ts';
import { MIST, SKYLINE } from '../art/woodland.ts';
import { chance } from './chance.ts';
import type { Frame } from './frames.ts';

const STAR = sketch([blot('M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z', GLOW, 'drop')]);
const MOON = sketch([
  blot(oval(0, 0, 76, 76), '#4b487c', 'drop'),
  blot(oval(0, 0, 62, 62), '#63609a', 'drop'),
  blot(oval(0, 0, 50, 50), GLOW),
  blot(oval(-20, -18, 11, 10) + oval(20, 22, 13, 11) + oval(-14, 26, 6, 6) + oval(16, -28, 5, 5), '#f3e3ab', 'drop'),
]);
const BAT = iconMotif(bat, { fill: NIGHT, saver: 'solid' });

export function skyOf({ width, horizon, heading }: Frame, title: string): Shape[] {
  const moon = horizon * 0.6;
  const right = heading.x + heading.width;
  const ownSheet = width - right > 60;
  const centre = { x: ownSheet ? (right + width) / 2 : right - moon * 1.15, y: horizon * 0.46 };
  const margin = Math.min(moon * 2, heading.width * 0.18);
  const left = heading.width > 180 || ownSheet ? margin : SAFE + 2;
  const words = {
    x: heading.x + left,
    y: SAFE + 0.5,
    width: heading.width - left - (ownSheet ? margin : moon * 2),
    height: horizon * 0.72 - SAFE,
  };
  const lines = lettering(title, words, { size: words.height * 1.08, face: 'display', fill: GLOW });
  const half = Math.max(0, ...lines.map((each) => textWidth(each.text, each))) / 2 + 2;
  const clearOfTitle = (x: number): boolean => Math.abs(x - words.x - words.width / 2) > half;

  const stars: Shape[] = [];
  for (let x = 2; x < width; x += 9) {
    const y = 1.5 + chance(x, 1) * horizon * 0.62;
    if (clearOfTitle(x) || y < 3.5) stars.push(use(STAR, { x, y, scale: 1 + chance(x, 2) ** 2 * 2.2 }));
  }
  const skyline: Shape[] = [];
  for (let x = -BLEED; x < width + BLEED; ) {
    const tall = horizon * (0.45 + chance(x, 3) * 0.17);
    const open = [0, 1, 2, 3].every((along) => clearOfTitle(x + tall * along));
    const scale = open && Math.abs(x + tall * 1.5 - centre.x) > tall * 1.5 + moon / 3 ? tall : horizon * 0.36;
    skyline.push(use(SKYLINE, { x: x + scale * 1.5, y: horizon + scale * 0.18, scale, mirror: chance(x, 4) < 0.5 }));
    x += scale * 3;
  }
  const mist: Shape[] = [];
  for (let x = 0, scale = horizon * 0.36; x < width + BLEED + scale * 1.5; x += scale * 3) {
    mist.push(use(MIST, { x, y: horizon * 1.3, scale, mirror: chance(x, 5) < 0.5 }));
  }
  const band = { x: -BLEED, width: width + 2 * BLEED };
  return [
    rect({ ...band, y: -BLEED, height: horizon + BLEED }, { fill: SKY, saver: 'drop' }),
    ...stars,
    use(MOON, { ...centre, scale: moon }),
    use(BAT, { x: centre.x - moon * 0.08, y: centre.y - moon * 0.05, scale: moon * 0.85, rotate: -14 }),
    ...skyline,
    rect({ ...band, y: horizon * 0.95, height: horizon * 0.22 }, { fill: HAZE, saver: 'drop' }),
    ...mist,
    ...lines,
  ];
}
