/** Pyramids to cut out: the shape of a fold-up one, and what is printed on it and on a flat token. */

import { circle, d, line, path, polygon, rect, use } from '../../../drawing/draw.ts';
import { boxAround, centreOf, inset, matrixOf, transformPoint } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { largeSymbol, seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import { CUT_LINE, FOLD_LINE } from '../../../print/part.ts';
import type { Say } from '../../../text/say.ts';
import type { PyramidSize } from '../engine/rules.ts';
import { GOLD, OUTLINE, UMBER } from './colours.ts';
import { MEASURES, pips } from './pyramid.ts';

const TAB: Record<PyramidSize, number> = { large: 5, medium: 4.5, small: 4 };
const FACES = [0, 1, 2, 3] as const;

/** One of the four faces, counted clockwise from the one that the side tab is glued to. */
export type NetFace = (typeof FACES)[number];

/** A pyramid unfolded: four faces fanned round its tip at the origin, a square base, and two glue tabs. */
interface Net {
  /** The degrees by which each face is turned from upright. */
  turns: number[];
  base: Point[];
  /** Each begins and ends on its hinge. */
  tabs: Point[][];
  outline: Point[];
  folds: [Point, Point][];
}

/** The base hangs from the face `hinge`, which is upright. */
export function netOf(size: PyramidSize, hinge: NetFace): Net {
  const { base: side, face } = MEASURES[size];
  const [half, tab] = [side / 2, TAB[size]];
  const spread = (2 * Math.atan(half / face) * 180) / Math.PI;
  const ridge = Math.hypot(half, face);
  /** A point beside a ridge, where ridge 0 is the fan's first edge and ridge 4 its last. */
  const by = (index: number, x: number, y: number): Point =>
    transformPoint(matrixOf({ rotate: (index - hinge - 0.5) * spread }), { x, y });
  const foot = (index: number): Point => by(index, 0, ridge);
  const tip = { x: 0, y: 0 };
  const [right, left] = [
    { x: half, y: face + side },
    { x: -half, y: face + side },
  ];
  // Each tab tapers more sharply than the face that it lies behind, so that it stays clear of the folds.
  const sideTab = [foot(4), by(4, -tab, ridge - tab), by(4, -tab, 2.5 * tab), tip];
  const baseTab = [right, ...[1, -1].map((way) => ({ x: way * (half - 0.7 * tab), y: face + side + tab })), left];
  return {
    turns: FACES.map((index) => (index - hinge) * spread),
    base: [foot(hinge), right, left, foot(hinge + 1)],
    tabs: [sideTab, baseTab],
    outline: [...FACES.flatMap((index) => (index === hinge ? [foot(index), ...baseTab] : [foot(index)])), ...sideTab],
    folds: [
      ...FACES.map((index): [Point, Point] => [tip, foot(index + 1)]),
      [foot(hinge), foot(hinge + 1)],
      [right, left],
    ],
  };
}

/** Bare paper along each fold, so that the fold line shows. */
const RIM = 0.55;
const PIP = { fill: OUTLINE };

function badge(seat: number, centre: Point, radius: number): Shape[] {
  return [circle(centre, radius, { fill: WHITE, saver: 'drop' }), largeSymbol(seat, centre, radius * 1.35)];
}

/** Courses of stone under a gilded cap, with the tip on the origin. */
function faceArt(seat: number, size: PyramidSize): Motif {
  const { base, face } = MEASURES[size];
  const { colour } = seatLook(seat);
  const slope = base / 2 / face;
  const top = RIM * Math.hypot(1, 1 / slope);
  const halfAt = (y: number): number => (y - top) * slope;
  const band = (from: number, to: number): string =>
    d`M${-halfAt(from)} ${from}H${halfAt(from)}L${halfAt(to)} ${to}H${-halfAt(to)}Z`;
  const [cap, plinth, foot] = [face * 0.3, face * 0.86 - 0.6, face - RIM];
  const course = (plinth - cap) / 7;
  const joints = Array.from({ length: 7 }, (_, row) => {
    const y = cap + row * course;
    const uprights = [-2, -1, 0, 1, 2]
      .map((step) => (step + (row % 2) / 2) * base * 0.24)
      .filter((x) => Math.abs(x) < halfAt(y));
    return d`M${-halfAt(y)} ${y}H${halfAt(y)}` + uprights.map((x) => d`M${x} ${y}v${course}`).join('');
  });
  const radius = base * 0.235;
  return {
    shapes: [
      path(band(cap, plinth), { fill: colour, saver: 'drop' }),
      path(joints.join(''), { stroke: tint(colour, 0.68), strokeWidth: 0.18, sharp: true, saver: 'drop' }),
      path(band(top, cap - 0.4), { fill: GOLD, saver: 'drop' }),
      path(band(plinth + 0.4, foot), { fill: tint(colour, 0.25), saver: 'drop' }),
      ...badge(seat, { x: 0, y: plinth - radius - base * 0.045 }, radius),
      ...pips(size, { x: 0, y: (plinth + 0.4 + foot) / 2 }, base * 0.025 + 0.5, PIP),
    ],
  };
}

/** Dots down the middle of a tab, where the glue goes. */
function glue(tab: readonly Point[]): Shape[] {
  const [start, first, second, end] = tab as [Point, Point, Point, Point];
  const [alongX, alongY] = [end.x - start.x, end.y - start.y];
  const reach = ((first.x - start.x) * alongY - (first.y - start.y) * alongX) / (alongX ** 2 + alongY ** 2) / 2;
  const middle = [first, second].map(({ x, y }) => ({ x: x - reach * alongY, y: y + reach * alongX }));
  return [
    polygon(tab, { fill: '#e6e6e6', saver: 'drop' }),
    line(middle, { stroke: '#888888', strokeWidth: 0.7, dash: [0.01, 2], saver: 'solid' }),
  ];
}

export function netArt(seat: number, size: PyramidSize, { turns, base, tabs, outline, folds }: Net, say: Say): Shape[] {
  const face = faceArt(seat, size);
  const name = say('walk-like-an-egyptian.size', { size });
  const underside = boxAround(base);
  return [
    ...turns.map((rotate) => use(face, { rotate })),
    rect(inset(underside, RIM), { fill: tint(seatLook(seat).colour, 0.12), saver: 'drop' }),
    label(name, centreOf(underside), fitted(name, underside.width - 2, { size: SMALLEST, fill: UMBER })),
    ...tabs.flatMap(glue),
    ...folds.map((fold) => line(fold, FOLD_LINE)),
    polygon(outline, CUT_LINE),
  ];
}

/** A pyramid as seen from above, the size of its base, with its top left corner on the origin. */
export function tokenArt(seat: number, size: PyramidSize): Shape[] {
  const { base } = MEASURES[size];
  const { colour } = seatLook(seat);
  const box = { x: 0, y: 0, width: base, height: base };
  const [near, mid, far] = [RIM, base / 2, base - RIM];
  return [
    rect(inset(box, RIM), { fill: tint(colour, 0.75), saver: 'drop' }),
    path(d`M${near} ${near}H${far}L${mid} ${mid}Z`, { fill: colour, saver: 'drop' }),
    path(d`M${near} ${far}H${far}L${mid} ${mid}Z`, { fill: tint(colour, 0.25), saver: 'drop' }),
    ...badge(seat, { x: mid, y: mid - base * 0.03 }, base * 0.27),
    ...pips(size, { x: mid, y: base * 0.85 }, base * 0.025 + 0.5, PIP),
    rect(box, CUT_LINE),
  ];
}
