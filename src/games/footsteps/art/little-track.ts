/** The track in small, for a row of a score sheet. Player 1's end is on the left, as on the real one. */
import { circle, line, path, placed } from '../../../drawing/draw.ts';
import { GREY, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point } from '../../../drawing/shapes.ts';
import { GREEN, RULING } from './footprints.ts';

/** The room beyond each end mark's centre. */
const TRACK_PADDING = 3;
/** Marks closer than this step left and right like footprints, so that each can still be ringed. */
const STRAIGHT_PITCH = 2.8;
const STAGGERED_PITCH = 1.7;

export function leastTrackWidth(marks: number): number {
  return Math.max(23, (marks - 1) * STAGGERED_PITCH + 2 * TRACK_PADDING);
}

/** A track `width` across, from the origin along the x axis. With `started`, the coin is on the middle mark. */
export function littleTrack(marks: number, width: number, started = false): Motif {
  const pitch = (width - 2 * TRACK_PADDING) / (marks - 1);
  const sway = pitch < STRAIGHT_PITCH ? 1.15 : 0;
  const radius = sway ? 1 : Math.min(1.7, pitch * 0.34);
  const centres = Array.from(
    { length: marks },
    (_, mark): Point => ({ x: TRACK_PADDING + mark * pitch, y: mark % 2 ? -sway : sway }),
  );
  const dots = centres.map((centre, mark) => {
    if (mark === 0 || mark === marks - 1) {
      const { symbol, colour } = seatLook(mark ? 1 : 0);
      const scale = radius * 2.3;
      const paint = { fill: tint(colour, 0.35), stroke: GREY, strokeWidth: 0.22 / scale };
      return placed([path(symbol, paint)], { ...centre, scale });
    }
    return circle(centre, radius, { fill: WHITE, stroke: GREY, strokeWidth: 0.18 });
  });
  const middle = centres[(marks - 1) / 2] as Point;
  const start = circle(middle, started ? radius : radius * 0.3, { fill: GREEN, saver: 'solid' });
  return { shapes: [line(centres, { stroke: RULING, strokeWidth: 0.22, saver: 'drop' }), ...dots, start] };
}
