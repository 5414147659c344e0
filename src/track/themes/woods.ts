/** Pine woods by night: the moon beside the title, and a light at the end of the path. */

import bat from '@iconify-icons/game-icons/bat';
import { circle, group, rect, use } from '../../drawing/draw.ts';
import { centreOf } from '../../drawing/geometry.ts';
import { iconMotif } from '../../drawing/icons.ts';
import { tint } from '../../drawing/palette.ts';
import type { Shape } from '../../drawing/shapes.ts';
import { BLEED } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import type { Route } from '../route.ts';
import { blot, oval, sketch, stroke } from '../sketch.ts';
import { noise, type Plant, sceneryOf } from './scenery.ts';
import { type Masthead, planSky, type Theme } from './theme.ts';
import {
  BARE_TREE,
  BARK,
  FAR_PINE,
  GLOW,
  GRAIN,
  GREEN_PINE,
  GROUND,
  HAZE,
  LANTERN,
  LOG_PILE,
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

function skyOf(frame: BoardFrame, masthead: Masthead): Shape[] {
  const { width, horizon } = frame;
  const {
    title,
    disc: moon,
    clearOfTitle,
  } = planSky(frame, masthead, masthead.colour ? tint(masthead.colour, 0.3) : GLOW);
  const stars: Shape[] = [];
  for (let x = 2; x < width; x += 9) {
    const y = 1.5 + noise(x, 1) * horizon * 0.62;
    if (clearOfTitle(x) || y < 3.5) stars.push(use(STAR, { x, y, scale: 1 + noise(x, 2) ** 2 * 2.2 }));
  }
  const skyline: Shape[] = [];
  for (let x = -BLEED; x < width + BLEED; ) {
    const tall = horizon * (0.45 + noise(x, 3) * 0.17);
    const open = [0, 1, 2, 3].every((along) => clearOfTitle(x + tall * along));
    const scale = open && Math.abs(x + tall * 1.5 - moon.x) > tall * 1.5 + moon.scale / 3 ? tall : horizon * 0.36;
    skyline.push(use(SKYLINE, { x: x + scale * 1.5, y: horizon + scale * 0.18, scale, mirror: noise(x, 4) < 0.5 }));
    x += scale * 3;
  }
  const mist: Shape[] = [];
  for (let x = 0, scale = horizon * 0.36; x < width + BLEED + scale * 1.5; x += scale * 3) {
    mist.push(use(MIST, { x, y: horizon * 1.3, scale, mirror: noise(x, 5) < 0.5 }));
  }
  const flight = {
    x: moon.x - moon.scale * 0.08,
    y: moon.y - moon.scale * 0.05,
    scale: moon.scale * 0.85,
    rotate: -14,
  };
  const band = { x: -BLEED, width: width + 2 * BLEED };
  return [
    rect({ ...band, y: -BLEED, height: horizon + BLEED }, { fill: SKY, saver: 'drop' }),
    ...stars,
    ...(masthead.pictured ? [] : [use(MOON, moon), use(BAT, flight)]),
    ...skyline,
    rect({ ...band, y: horizon * 0.95, height: horizon * 0.22 }, { fill: HAZE, saver: 'drop' }),
    ...mist,
    ...title,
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

const PLANTS: readonly Plant[] = [
  { motif: NEAR_PINE, share: 5, height: 1 },
  { motif: GREEN_PINE, share: 6, height: 1 },
  { motif: BARE_TREE, share: 1, height: 1, broad: true },
  { motif: FAR_PINE, share: 4, height: 1, distant: true },
  // More of the pale ones, to keep broad woods light.
  { motif: FAR_PINE, share: 7, height: 1, distant: true, broad: true },
];
const SIGHTS = [OWL, LANTERN, LURKER, TOADSTOOLS, LOG_PILE, LANTERN, LURKER];

export const woods: Theme = {
  ink: NIGHT,
  paper: PAPER,
  ground: GROUND,
  path: { fill: SAND, edge: BARK, behind: '#565289' },
  squares: [GLOW, '#d9dcf5', PAPER, '#d3eae6', '#f0e0f0'],
  // The rings of a tree stump.
  texture: sketch([
    stroke('M-39-8A40 40 0 1 1-36 17M29-15A33 33 0 1 1 12-31', GRAIN, 1.5),
    stroke('M-33-34L-29-28M47 10L41 9.5', BARK, 1.2),
  ]),
  landscape: (route, masthead) => [
    ...finishLight(route),
    ...skyOf(route.frame, masthead),
    ...sceneryOf(route, { plants: PLANTS, spacing: { x: 0.6, y: 0.54 }, sights: SIGHTS }),
  ],
};
