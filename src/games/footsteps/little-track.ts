/** The track in small, for a row of a score sheet. Player 1's end is on the left, as on the real one. */
import { circle, line, path, placed } from '../../drawing/draw.ts';
import { GREY, tint, WHITE } from '../../drawing/palette.ts';
import { seatLook } from '../../drawing/seats.ts';
import type { Motif, Point } from '../../drawing/shapes.ts';
import { GREEN, RULING } from './footprints.ts';

/** The room beyond each end mark's centre. */
export const TRACK_PADDING = 3.4;
/** Marks closer than this step left and right like footprints, so that each can still be ringed. */
const STRAIGHT_PITCH = 3.1;
const STAGGERED_PITCH = 1.7;

export function leastTrackWidth(marks: number): number {
  return Math.max(20, (marks - 1) * STAGGERED_PITCH + 2 * TRACK_PADDING);
}

/** A track `width` across, from the origin along the x axis. With `started`, the coin is on the middle mark. */
export function littleTrack(marks: number, width: number, started = false): Motif {
  const pitch = (width - 2 * TRACK_PADDING) / (marks - 1);
  const sway = pitch < STRAIGHT_PITCH ? 1.2 : 0;
  const radius = Math.min(1.6, Math.hypot(pitch, 2 * sway) * 0.36);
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
    return circle(centre, radius, { fill: WHITE, stroke: GREY, strokeWidth: 0.22 });
  });
  const middle = centres[(marks - 1) / 2] as Point;
  const start = circle(middle, started ? radius : radius * 0.3, { fill: GREEN, saver: 'solid' });
  return { shapes: [line(centres, { stroke: RULING, strokeWidth: 0.22 }), ...dots, start] };
}
