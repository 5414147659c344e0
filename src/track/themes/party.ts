/** A birthday party: bunting round the title, and a table strewn with balloons, presents and cakes. */
import { d, path, placed, rect, use } from '../../drawing/draw.ts';
import { tint } from '../../drawing/palette.ts';
import type { Colour, Motif, Shape } from '../../drawing/shapes.ts';
import { BLEED } from '../../print/part.ts';
import type { BoardFrame } from '../frame.ts';
import { blot, oval, sketch } from '../sketch.ts';
import {
  BLUE,
  BRIGHTS,
  balloons,
  CAKE,
  CREAM,
  CROWN,
  confetti,
  cupcake,
  DRUM,
  ICE_CREAM,
  JELLY,
  LILAC,
  loneBalloon,
  MINT,
  ORANGE,
  PINK,
  PLUM,
  partyHat,
  present,
  streamer,
  TEDDY,
  YELLOW,
} from './party-art.ts';
import { noise, type Plant, sceneryOf } from './scenery.ts';
import { type Masthead, planSky, type Theme } from './theme.ts';

const CLOTH = '#fff3e6';
const BUNCHES = [balloons(PINK, YELLOW, BLUE), balloons(MINT, LILAC, ORANGE), balloons(YELLOW, PINK, MINT)] as const;
const CONFETTI = [confetti(YELLOW, PINK, BLUE), confetti(MINT, ORANGE, LILAC), confetti(PINK, BLUE, YELLOW)] as const;
/** Each hangs from the origin, and is one unit long. */
const FLAGS = BRIGHTS.map((fill) =>
  sketch([blot('M-42 0H42L0 100Z', fill), blot(oval(0, 32, 11, 11), tint(fill, 0.25), 'drop')]),
);
const FLAGS_TO_A_SWAG = 7;

/** Swags of flags from one side of the board to the other, hung at the height `y`. */
function bunting({ width, horizon }: BoardFrame, y: number): Shape[] {
  const count = Math.max(2, Math.round(width / (horizon * 1.35)));
  const [span, sag] = [(width + 2 * BLEED) / count, horizon * 0.085];
  return Array.from({ length: count }, (_, swag) => {
    const left = swag * span - BLEED;
    const flags = Array.from({ length: FLAGS_TO_A_SWAG }, (_, flag) => {
      const along = (flag + 0.5) / FLAGS_TO_A_SWAG;
      const rotate = (Math.atan((4 * sag * (1 - 2 * along)) / span) * 180) / Math.PI;
      const at = { x: left + span * along, y: y + 4 * sag * along * (1 - along) };
      const motif = FLAGS[(swag * FLAGS_TO_A_SWAG + flag) % FLAGS.length] as Motif;
      return use(motif, { ...at, scale: span / FLAGS_TO_A_SWAG, rotate });
    });
    return [...flags, path(d`M${left} ${y}q${span / 2} ${2 * sag} ${span} 0`, { stroke: PLUM, strokeWidth: 0.3 })];
  }).flat();
}

/** The wall behind the title, whose lower edge is scalloped. */
function wall({ width, horizon }: BoardFrame, fill: Colour): Shape[] {
  const [step, depth] = [horizon * 0.24, horizon * 0.98];
  const scallops = d`q${-step / 2} ${step * 0.6} ${-step} 0`.repeat(Math.ceil((width + 2 * BLEED) / step));
  return [
    rect({ x: -BLEED, y: -BLEED, width: width + 2 * BLEED, height: depth + BLEED + 0.1 }, { fill, saver: 'drop' }),
    path(`${d`M${width + BLEED} ${depth}`}${scallops}Z`, { fill, saver: 'drop' }),
  ];
}

function skyOf(frame: BoardFrame, masthead: Masthead): Shape[] {
  const { width, horizon } = frame;
  const { title, disc, isOpen } = planSky(frame, masthead, masthead.colour ?? PLUM);
  const floating: Shape[] = [];
  for (let index = 0, x = horizon * 0.42; x < width - horizon * 0.2; index++, x += horizon * 0.52) {
    const isBunch = index % 3 === 0 && isOpen(x, horizon * 0.3);
    const [y, mirror] = [horizon * (isBunch ? 0.8 : 0.42 + noise(x, 1) * 0.22), noise(x, 2) < 0.5];
    const motif = (isBunch ? BUNCHES[(index / 3 + 1) % 3] : CONFETTI[(index + (index >> 2)) % 3]) as Motif;
    if (isOpen(x, horizon * 0.14))
      floating.push(use(motif, { x, y, scale: horizon * (isBunch ? 0.68 : 0.27), mirror }));
  }
  const cake = placed([use(CAKE, { y: 0.6, scale: 1.15 })], disc);
  return [
    ...wall(frame, masthead.colour ? tint(masthead.colour, 0.16) : '#e6dcfa'),
    ...floating,
    ...bunting(frame, horizon * 0.77),
    ...(masthead.pictured ? [] : [cake]),
    ...title,
  ];
}

const PLANTS: readonly Plant[] = [
  ...BUNCHES.map((motif) => ({ motif, share: 1.1, height: 1.2, broad: true })),
  ...[PINK, BLUE, YELLOW, MINT].map((fill) => ({ motif: loneBalloon(fill), share: 0.6, height: 0.62 })),
  ...[present(BLUE, YELLOW), present(PINK, YELLOW), present(MINT, PINK), present(LILAC, ORANGE)].map((motif) => ({
    motif,
    share: 0.55,
    height: 0.42,
  })),
  ...[partyHat(LILAC, YELLOW), partyHat(ORANGE, MINT), cupcake(PINK, BLUE), cupcake(YELLOW, LILAC)].map((motif) => ({
    motif,
    share: 0.55,
    height: 0.42,
  })),
  ...[PINK, MINT, YELLOW].map((colour) => ({
    motif: streamer(tint(colour, 0.75)),
    share: 0.9,
    height: 0.4,
    distant: true,
  })),
  ...CONFETTI.map((motif) => ({ motif, share: 2.4, height: 0.34, distant: true })),
];
const SIGHTS = [TEDDY, CAKE, ICE_CREAM, DRUM, JELLY, CROWN];

/** Sugar sprinkles round the rim. */
const SPRINKLES = Array.from({ length: 12 }, (_, index) =>
  placed([blot(oval(0, -39, 3.6, 1.7), tint(BRIGHTS[index % BRIGHTS.length] as Colour, 0.5))], { rotate: index * 30 }),
);

export const party: Theme = {
  ink: '#3d1d4a',
  paper: CREAM,
  ground: CLOTH,
  path: { fill: '#ffd3e2', edge: PLUM, behind: '#7d4a92' },
  squares: ['#fff1b8', '#d5ebfd', CREAM, '#fddbe7', '#d2f3ea'],
  texture: sketch(SPRINKLES),
  landscape: (route, masthead) => [
    ...skyOf(route.frame, masthead),
    ...sceneryOf(route, { plants: PLANTS, spacing: { x: 0.56, y: 0.46 }, sights: SIGHTS }),
  ],
};
