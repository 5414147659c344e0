/** What is printed on a player's fold-up pyramids and flat tokens. */
import { circle, d, line, path, polygon, rect, use } from '../../../drawing/draw.ts';
import { boxAround, centreOf, inset } from '../../../drawing/geometry.ts';
import { tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { CUT_LINE, FOLD_LINE } from '../../../print/part.ts';
import type { Size } from '../engine/rules.ts';
import { sizeName } from '../parts/key.ts';
import type { Net } from '../parts/net.ts';
import { GOLD, OUTLINE, UMBER } from './colours.ts';
import { SMALLEST } from './lettering.ts';
import { largeSymbol, pips } from './marker.ts';
import { MEASURES } from './sizes.ts';

/** Bare paper along each fold, so that the fold line shows. */
const RIM = 0.55;
const PIP = { fill: OUTLINE };

function badge(seat: number, centre: Point, radius: number): Shape[] {
  return [circle(centre, radius, { fill: WHITE, saver: 'drop' }), largeSymbol(seat, centre, radius * 1.35)];
}

/** Courses of stone under a gilded cap, with the tip on the origin. */
function faceArt(seat: number, size: Size): Motif {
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

export function netArt(seat: number, size: Size, { turns, base, tabs, outline, folds }: Net): Shape[] {
  const face = faceArt(seat, size);
  const underside = boxAround(base);
  return [
    ...turns.map((rotate) => use(face, { rotate })),
    rect(inset(underside, RIM), { fill: tint(seatLook(seat).colour, 0.12), saver: 'drop' }),
    label(sizeName(size), centreOf(underside), { size: SMALLEST, fill: UMBER }),
    ...tabs.flatMap(glue),
    ...folds.map((fold) => line(fold, FOLD_LINE)),
    polygon(outline, CUT_LINE),
  ];
}

/** A pyramid as seen from above, the size of its base, with its top left corner on the origin. */
export function tokenArt(seat: number, size: Size): Shape[] {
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
