/** The table on a score sheet: a row a round, each with the track in small. Player 1's end is on its left. */

import { scoreTable, snugCell } from '../../../components/score-table.ts';
import { circle, line, path, placed, use } from '../../../drawing/draw.ts';
import { GREY, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { SMALLEST } from '../../../layout/fitting.ts';
import type { TableCell } from '../../../layout/table.ts';
import type { Say } from '../../../text/say.ts';
import { GREEN, RULING, WASH } from '../art/colours.ts';
import type { RuleOptions } from '../options.ts';

/** The room beyond each end mark's centre. */
const TRACK_PADDING = 3;
/** Marks closer than this step left and right like footprints, so that each can still be circled. */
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

/** At a `zoom` of 1, which sets the type at 9 pt. */
export const HEADINGS = 11.6;
export const START_ROW = 5;
export const ROUND_COLUMN = 6;

export interface TablePlan {
  zoom: number;
  /** The width of each of the four columns for numbers, and of the little track. */
  column: number;
  track: number;
  row: number;
  rows: number;
}

interface Stretch {
  seat: number;
  first: number;
  last: number;
  /** A second table runs from right to left, so that its bids too lie beside a flap. */
  mirrored: boolean;
}

const NUMBER_HEADINGS = ['my-bid', 'their-bid', 'my-points', 'their-points'] as const;

export function tableWidth({ zoom, column, track }: TablePlan): number {
  return ROUND_COLUMN * zoom + 4 * column + track;
}

/** With its top left corner at the origin. */
export function roundsTable({ marks, points }: RuleOptions, plan: TablePlan, stretch: Stretch, say: Say): Shape[] {
  const { zoom, column, track, row } = plan;
  const { seat, first, last, mirrored } = stretch;
  const size = SMALLEST * zoom;
  const inOrder = <Each>(cells: Each[]): Each[] => (mirrored ? cells.toReversed() : cells);
  const trackCell =
    (motif: Motif): TableCell =>
    ({ x, y, height }) => [use(motif, { x, y: y + height / 2 })];
  const heading = (words: string): TableCell => snugCell(words, { size, face: 'bold', fill: GREEN });
  const purse = snugCell(String(points), { size, face: 'bold' });
  const blank = trackCell(littleTrack(marks, track));
  const rounds = Array.from({ length: last - first + 1 }, (_, index) => [
    snugCell(String(first + index), { size }),
    '',
    '',
    '',
    '',
    blank,
  ]);
  const note = (words: string): TableCell => snugCell(words, { size, face: 'italic' });
  const opening =
    first === 1
      ? ['', '', note(say('footsteps-parts.table.start')), purse, purse, trackCell(littleTrack(marks, track, true))]
      : ['', '', '', '', '', note(say('footsteps-parts.table.carried'))];
  const content = {
    columns: inOrder([
      { width: ROUND_COLUMN * zoom },
      { width: column, wash: tint(seatLook(seat).colour, 0.11) },
      ...NUMBER_HEADINGS.slice(1).map(() => ({ width: column })),
      { width: track },
    ]),
    head: inOrder([
      '',
      ...NUMBER_HEADINGS.map((key) => heading(say(`footsteps-parts.table.${key}`))),
      heading(say('footsteps-parts.table.coin')),
    ]),
    rows: [opening, ...rounds].map(inOrder),
  };
  const rowLook = (index: number) => (index === 0 ? { rowHeight: START_ROW * zoom, wash: WASH } : undefined);
  return scoreTable(content, tableWidth(plan), {
    size,
    accent: GREEN,
    headHeight: HEADINGS * zoom,
    rowHeight: row,
    rowLook,
  }).shapes;
}
