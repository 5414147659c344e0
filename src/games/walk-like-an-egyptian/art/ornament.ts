/** Patterns from tomb walls. Each is one unit high, runs along x from the origin, and is stored once. */
import anubis from '@iconify-icons/game-icons/anubis';
import bastet from '@iconify-icons/game-icons/bastet';
import bird from '@iconify-icons/game-icons/egyptian-bird';
import sphinx from '@iconify-icons/game-icons/egyptian-sphinx';
import walker from '@iconify-icons/game-icons/egyptian-walk';
import eye from '@iconify-icons/game-icons/eye-of-horus';
import scarab from '@iconify-icons/game-icons/gold-scarab';
import ibis from '@iconify-icons/game-icons/ibis';
import { circle, d, group, path, placed, rect, use } from '../../../drawing/draw.ts';
import { centreOf } from '../../../drawing/geometry.ts';
import { iconMotif } from '../../../drawing/icons.ts';
import type { Box, Colour, Motif, Shape } from '../../../drawing/shapes.ts';
import { FAIENCE, GOLD, LAPIS, LIMESTONE, OCHRE, SANDSTONE, UMBER } from './colours.ts';

interface Pattern extends Motif {
  /** The length of one repeat. */
  period: number;
}

/** As many whole repeats as best fill the box, stretched a little to fit it. */
function repeated(pattern: Pattern, { x, y, width, height }: Box): Shape[] {
  const count = Math.max(1, Math.round(width / (pattern.period * height)));
  const step = width / count;
  return Array.from({ length: count }, (_, index) => ({
    kind: 'use',
    motif: pattern,
    transform: [step / pattern.period, 0, 0, height, x + index * step, y],
  }));
}

/** Blocks of colour between pale bars. They run on below their unit, to fill the bleed. */
const BLOCKS: Pattern = {
  period: 6,
  shapes: [FAIENCE, OCHRE, FAIENCE, GOLD].flatMap((fill, index) => [
    rect({ x: index * 1.5 + 0.25, y: 0, width: 1, height: 2 }, { fill, saver: 'drop' }),
    ...[0, 1.38].map((x) => rect({ x: index * 1.5 + x, y: 0, width: 0.12, height: 2 }, { fill: LAPIS, saver: 'drop' })),
    path(d`M${index * 1.5 + 1.5} 0v2`, { stroke: LAPIS, strokeWidth: 0.03, sharp: true }),
  ]),
};

export function blockBorder(box: Box): Shape[] {
  return repeated(BLOCKS, box);
}

function petal(angle: number, length: number, fill: Colour, inner = false): Shape {
  const outline = d`M0 0C-.13 ${-length * 0.35} -.11 ${-length * 0.7} 0 ${-length}C.11 ${-length * 0.7} .13 ${-length * 0.35} 0 0Z`;
  const paint = { fill, stroke: LIMESTONE, strokeWidth: 0.018, ...(inner && { saver: 'drop' as const }) };
  return placed([path(outline, paint)], { rotate: angle });
}

/** A lotus in flower, opening upwards from the origin. */
const LOTUS: Motif = {
  shapes: [
    ...[-39, -13, 13, 39].map((angle) => petal(angle, 0.7, GOLD, true)),
    ...[-26, 26].map((angle) => petal(angle, 0.74, FAIENCE, true)),
    ...[-52, 52, 0].map((angle) => petal(angle, 0.76, LAPIS)),
    path('M-.13-.08A.13 .13 0 0 0 .13-.08Q0-.17-.13-.08Z', { fill: OCHRE }),
  ],
};

/** Flowers and buds by turns, on looping stems. */
const LOTUSES: Pattern = {
  period: 1.5,
  shapes: [
    path('M0 .8C0 1.02 .75 1.02 .75 .8C.75 1.02 1.5 1.02 1.5 .8', { stroke: FAIENCE, strokeWidth: 0.04 }),
    use(LOTUS, { x: 0.75, y: 0.79 }),
    ...[-1, 1].map((way) =>
      path(d`M${0.75 + way * 0.75} .82c${-way * 0.17} -.1 ${-way * 0.1} -.32 0 -.5Z`, { fill: OCHRE }),
    ),
  ],
};

export function lotusFrieze(box: Box): Shape[] {
  return repeated(LOTUSES, box);
}

/** One row of feathers, fanning from straight down at the sun to straight out at the wing's tip. */
function feathers(count: number, length: number, fill: Colour): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const along = 1 - index / (count - 1);
    const [x, y] = [0.25 + along * 1.75 * length, 0.17];
    const [tipX, tipY] = [0.4 + (along * 2.9 + 0.1) * length, 0.17 + length * (0.06 + 0.74 * (1 - along ** 2.2))];
    const long = Math.hypot(tipX - x, tipY - y);
    const quill = path(d`M0 -.085H${long - 0.14}Q${long} -.085 ${long} 0T${long - 0.14} .085H0Z`, {
      fill,
      stroke: LIMESTONE,
      strokeWidth: 0.022,
    });
    return placed([quill], { x, y, rotate: (Math.atan2(tipY - y, tipX - x) * 180) / Math.PI });
  });
}

const WING: Motif = {
  shapes: [
    ...feathers(15, 1, LAPIS),
    group(feathers(11, 0.64, FAIENCE), { saver: 'drop' }),
    path('M.2 .03C.9-.03 1.8 .03 2.7 .1C1.8 .2 1.1 .3 .2 .42Z', { fill: GOLD, stroke: LIMESTONE, strokeWidth: 0.022 }),
  ],
};

/** The winged sun is this many times as wide as it is high. */
export const WINGSPAN = 6.8;

export function wingedSun(x: number, y: number, height: number): Shape {
  const sun = circle({ x: 0, y: 0.42 }, 0.42, { fill: OCHRE, stroke: GOLD, strokeWidth: 0.09 });
  return placed([use(WING), use(WING, { mirror: true }), sun], { x, y, scale: height });
}

const WALKER = iconMotif(walker, { fill: UMBER });
/** Small signs, to stand before headings. */
export const GLYPHS = [sphinx, walker, scarab, eye, bird].map((icon) =>
  iconMotif(icon, { fill: OCHRE, saver: 'solid' }),
);
const CARVINGS = [ibis, scarab, bird, anubis, bastet, eye, sphinx].map((icon) => iconMotif(icon, { fill: SANDSTONE }));

/** People walking across a box, to the right unless `leftwards`: as many as it holds, up to four, at a `least` pitch. */
export function procession(box: Box, leftwards: boolean, least = 13): Shape[] {
  const pitch = Math.min(box.height * 0.8, box.width, 19);
  const scale = pitch / 0.8;
  const count = pitch < least ? 0 : Math.min(4, Math.floor(box.width / pitch));
  const { x, y } = centreOf(box);
  return Array.from({ length: count }, (_, index) =>
    use(WALKER, { x: x + (index - (count - 1) / 2) * pitch, y, scale, mirror: leftwards }),
  );
}

/** Sacred animals in low relief, for a stretch of wall that has nothing to say. `first` varies which. */
export function carvings(box: Box, first: number): Shape[] {
  const scale = Math.min(box.height * 0.8, 21);
  const count = Math.floor(box.width / (scale * 1.1));
  const { y } = centreOf(box);
  return Array.from({ length: count }, (_, index) =>
    use(CARVINGS[(first + index) % CARVINGS.length] as Motif, {
      x: box.x + ((index + 0.5) * box.width) / count,
      y,
      scale,
    }),
  );
}
