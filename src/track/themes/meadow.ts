/** A flowering meadow by day: the sun beside the title, and hills with hedges and a windmill. */
import { polygon, rect, use } from '../../drawing/draw.ts';
import type { Colour, Point, Shape } from '../../drawing/shapes.ts';
import { BLEED } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import { blot, oval, sketch, stroke } from '../sketch.ts';
import {
  APPLE_TREE,
  BEEHIVE,
  BLOSSOM_TREE,
  BUSH,
  BUTTERCUPS,
  BUTTERFLY,
  CORNFLOWERS,
  DAISIES,
  DUCK_POND,
  EARTH,
  FAR_BUSH,
  FENCE,
  GRASS,
  LEAF,
  LIME,
  MILK,
  OAK,
  PEAT,
  POPPIES,
  petals,
  SHEEP,
  SNAIL,
  SUNSHINE,
  TUFT,
  WINDMILL,
} from './meadow-art.ts';
import { noise, type Plant, sceneryOf } from './scenery.ts';
import { type Masthead, planSky, type Theme } from './theme.ts';

const SUN = sketch([
  blot(oval(0, 0, 76, 76), '#e2f3f4', 'drop'),
  blot(petals(12, 46, 64), '#ffe88f'),
  blot(oval(0, 0, 42, 42), SUNSHINE),
  blot(oval(-26, 10, 7, 5) + oval(26, 10, 7, 5), '#ffb347', 'drop'),
  stroke('M-22-5Q-16-14-10-5M10-5Q16-14 22-5M-13 13Q0 27 13 13', EARTH, 3.4),
]);
const CLOUD = sketch([
  blot('M-42 14C-58 14-56-8-40-6C-40-22-20-26-12-16C-4-36 26-32 26-10C48-20 62 14 40 14Z', MILK, 'drop'),
]);
const BIRDS = sketch([stroke('M-50 6Q-36-8-25 12Q-16-10 0 0M8-20Q20-30 28-14Q36-32 50-24', '#3d6a85', 5)]);
const HEDGEROW = sketch([blot(oval(0, 0, 62, 62), LEAF, 'drop')]);
const FAR_TREE = sketch([stroke('M0 0V-40', EARTH, 9, 'drop'), blot(oval(0, -62, 34, 38), LEAF, 'drop')]);

/** How far down the board a range of hills is at `x`. Its level and its swell are shares of the horizon. */
function hills({ horizon }: BoardFrame, level: number, swell: number, phase: number): (x: number) => number {
  return (x) => {
    const along = x / horizon + phase;
    return horizon * (level - swell * (Math.sin(along * 1.7) * 0.7 + Math.sin(along * 0.73) * 0.3));
  };
}

function skyOf(frame: BoardFrame, masthead: Masthead): Shape[] {
  const { width, horizon } = frame;
  const { title, disc, isOpen } = planSky(frame, masthead, masthead.colour ?? '#24552f');
  const across = (step: number): number[] =>
    Array.from({ length: Math.ceil((width + 2 * BLEED) / step) + 1 }, (_, index) => index * step - BLEED);
  const land = (top: (x: number) => number, fill: Colour): Shape => {
    const skyline = across(horizon / 10).map((x): Point => ({ x, y: top(x) }));
    const foot = [width + 2 * BLEED, -BLEED].map((x) => ({ x, y: horizon * 1.3 }));
    return polygon([...skyline, ...foot], { fill, saver: 'drop' });
  };
  const [far, near] = [hills(frame, 0.78, 0.13, 0.2), hills(frame, 0.92, 0.1, 2.1)];

  const weather = across(horizon * 0.8).flatMap((edge, index) => {
    const [x, mirror] = [edge + horizon * 0.5, noise(edge, 2) < 0.5];
    if (Math.abs(x - disc.x) < disc.scale) return [];
    if (index % 3 === 2 && isOpen(x, horizon * 0.2))
      return use(BIRDS, { x, y: horizon * 0.25, scale: horizon * 0.34, mirror });
    const y = horizon * (0.22 + noise(edge, 1) * 0.22);
    return index % 2 ? [] : use(CLOUD, { x, y, scale: horizon * (0.5 + noise(edge, 6) * 0.2), mirror });
  });
  const mill = across(2).findLast((x) => x > horizon * 0.3 && x < disc.x - horizon && isOpen(x, horizon * 0.25));
  const trees = across(horizon * 0.17).flatMap((x) =>
    noise(x, 3) < 0.45 && isOpen(x, 2)
      ? use(FAR_TREE, { x, y: far(x) + horizon * 0.04, scale: horizon * (0.13 + noise(x, 4) * 0.09) })
      : [],
  );
  const hedges = across(horizon * 0.11).flatMap((x) =>
    Math.sin((x / horizon) * 2.3) > 0.1
      ? use(HEDGEROW, { x, y: near(x), scale: horizon * (0.09 + noise(x, 5) * 0.06) })
      : [],
  );
  const sky = { x: -BLEED, y: -BLEED, width: width + 2 * BLEED, height: horizon + BLEED };
  return [
    rect(sky, { fill: '#c9e9f8', saver: 'drop' }),
    ...weather,
    ...(masthead.pictured ? [] : [use(SUN, disc)]),
    land(far, '#b5dc9b'),
    ...trees,
    ...(mill ? [use(WINDMILL, { x: mill, y: far(mill) + horizon * 0.04, scale: horizon * 0.46 })] : []),
    ...hedges,
    land(near, LIME),
    land(hills(frame, 1.06, 0.04, 5), GRASS),
    ...title,
  ];
}

const PLANTS: readonly Plant[] = [
  { motif: OAK, share: 2.2, height: 1.15, broad: true },
  { motif: APPLE_TREE, share: 1.8, height: 1.05, broad: true },
  { motif: BLOSSOM_TREE, share: 0.8, height: 1, broad: true },
  { motif: BUSH, share: 3, height: 0.42 },
  { motif: FAR_BUSH, share: 3, height: 0.5, distant: true },
  { motif: TUFT, share: 4, height: 0.25 },
  { motif: DAISIES, share: 2.4, height: 0.48 },
  { motif: POPPIES, share: 2.2, height: 0.48 },
  { motif: BUTTERCUPS, share: 1.8, height: 0.42 },
  { motif: CORNFLOWERS, share: 1.6, height: 0.45 },
];
const SIGHTS = [SHEEP, BUTTERFLY, BEEHIVE, DUCK_POND, SNAIL, FENCE];

export const meadow: Theme = {
  ink: PEAT,
  paper: MILK,
  ground: GRASS,
  path: { fill: '#f8e0a8', edge: EARTH, behind: '#8d5a34' },
  squares: ['#fff3b8', '#d3ecfb', MILK, '#fddfe0', '#dcf2c2'],
  texture: sketch([blot(petals(12, 33, 42), '#fdf3cf'), blot(oval(0, 0, 31, 31), MILK)]),
  landscape: (route, masthead) => [
    ...skyOf(route.frame, masthead),
    ...sceneryOf(route, { plants: PLANTS, spacing: { x: 0.5, y: 0.4 }, sights: SIGHTS }),
  ],
};
