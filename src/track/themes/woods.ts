/** Pine woods by night: the moon beside the title, and a light at the end of the path. */

import bat from '@iconify-icons/game-icons/bat';
import { circle, group, rect, use } from '../../drawing/draw.ts';
import { centreOf } from '../../drawing/geometry.ts';
import { iconMotif } from '../../drawing/icons.ts';
import { lettering } from '../../drawing/lettering.ts';
import { textWidth } from '../../drawing/measure.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { BLEED, SAFE } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import type { Route } from '../route.ts';
import { blot, oval, sketch } from '../sketch.ts';
import { noise, type Scenery, sceneryOf } from './scenery.ts';
import type { Theme } from './theme.ts';
import {
  BARE_TREE,
  BARK,
  CHOPPING_BLOCK,
  FAR_PINE,
  GLOW,
  GREEN_PINE,
  GROUND,
  HAZE,
  LANTERN,
  LURKER,
  MIST,
  NEAR_PINE,
  NIGHT,
  OWL,
  PAPER,
  SAND,
  SKY,
  SKYLINE,
  TOADSTOOLS,
} from './woods-art.ts';

const STAR = sketch([blot('M0-50Q6-6 50 0Q6 6 0 50Q-6 6-50 0Q-6-6 0-50Z', GLOW, 'drop')]);
const MOON = sketch([
  blot(oval(0, 0, 76, 76), '#4b487c', 'drop'),
  blot(oval(0, 0, 62, 62), '#63609a', 'drop'),
  blot(oval(0, 0, 50, 50), GLOW),
  blot(oval(-20, -18, 11, 10) + oval(20, 22, 13, 11) + oval(-14, 26, 6, 6) + oval(16, -28, 5, 5), '#f3e3ab', 'drop'),
]);
const BAT = iconMotif(bat, { fill: NIGHT, saver: 'solid' });

function skyOf({ width, horizon, heading }: BoardFrame, title: string): Shape[] {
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
    const y = 1.5 + noise(x, 1) * horizon * 0.62;
    if (clearOfTitle(x) || y < 3.5) stars.push(use(STAR, { x, y, scale: 1 + noise(x, 2) ** 2 * 2.2 }));
  }
  const skyline: Shape[] = [];
  for (let x = -BLEED; x < width + BLEED; ) {
    const tall = horizon * (0.45 + noise(x, 3) * 0.17);
    const open = [0, 1, 2, 3].every((along) => clearOfTitle(x + tall * along));
    const scale = open && Math.abs(x + tall * 1.5 - centre.x) > tall * 1.5 + moon / 3 ? tall : horizon * 0.36;
    skyline.push(use(SKYLINE, { x: x + scale * 1.5, y: horizon + scale * 0.18, scale, mirror: noise(x, 4) < 0.5 }));
    x += scale * 3;
  }
  const mist: Shape[] = [];
  for (let x = 0, scale = horizon * 0.36; x < width + BLEED + scale * 1.5; x += scale * 3) {
    mist.push(use(MIST, { x, y: horizon * 1.3, scale, mirror: noise(x, 5) < 0.5 }));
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

/** The light at Finish, which falls on the ground beneath the trees. */
function finishLight({ spaces }: Route): Shape[] {
  return spaces.slice(-1).map((plot) => {
    const [centre, radius] = [centreOf(plot), plot.radius];
    return group([circle(centre, radius * 1.75, { fill: '#f1f0e6' }), circle(centre, radius * 1.35, { fill: GLOW })], {
      saver: 'drop',
    });
  });
}

const SCENERY: Scenery = {
  plant(luck, inTheOpen) {
    // Pale trees keep broad woods light. Between close rows, only the darker ones would part them clearly.
    const kind = inTheOpen ? luck : luck * 0.62;
    const motif = kind < 0.25 ? NEAR_PINE : kind < 0.5 ? GREEN_PINE : kind < 0.55 ? BARE_TREE : FAR_PINE;
    return { motif, distant: motif === FAR_PINE };
  },
  sights: [OWL, LANTERN, LURKER, TOADSTOOLS, CHOPPING_BLOCK, LANTERN, LURKER],
};

export const woods: Theme = {
  ground: GROUND,
  path: { fill: SAND, edge: '#8f6f45' },
  arrow: sketch([blot('M-50-68L50 0L-50 68L-34 0Z', BARK, 'solid')]),
  panel: { fill: PAPER, stroke: HAZE },
  landscape: (route, title) => [...finishLight(route), ...skyOf(route.frame, title), ...sceneryOf(route, SCENERY)],
};
