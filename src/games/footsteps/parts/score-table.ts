/** The table on a score sheet: a row a round, each with the track in small. Player 1's end is on its left. */
import { circle, d, line, path, placed, rect, use } from '../../../drawing/draw.ts';
import { GREY, tint, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Motif, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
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

/** A row that a child can write in. */
export function leastRow(zoom: number): number {
  return Math.max(6.9, 4.8 * zoom);
}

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

const NUMBER_HEADINGS = [
  ['My', 'bid'],
  ['Their', 'bid'],
  ['My', 'points', 'left'],
  ['Their', 'points', 'left'],
] as const;

export function tableWidth({ zoom, column, track }: TablePlan): number {
  return ROUND_COLUMN * zoom + 4 * column + track;
}

/** With its top left corner at the origin. */
export function scoreTable(
  { marks, points }: RuleOptions,
  plan: TablePlan,
  { seat, first, last, mirrored }: Stretch,
): Shape[] {
  const { zoom, column, track, row } = plan;
  const width = tableWidth(plan);
  const at = (x: number): number => (mirrored ? width - x : x);
  const edge = (index: number): number => ROUND_COLUMN * zoom + index * column;
  const [head, top] = [HEADINGS * zoom, (HEADINGS + START_ROW) * zoom];
  const bottom = top + (last - first + 1) * row;
  const size = pt(9) * zoom;
  const trackLeft = mirrored ? 0 : edge(4);
  const heading = (words: readonly string[], x: number): Shape[] =>
    words.map((word, index) =>
      label(
        word,
        { x: at(x), y: head - (words.length - index - 0.25) * size * 1.1 },
        { size, face: 'bold', fill: GREEN },
      ),
    );
  const blank = littleTrack(marks, track);
  const rounds = Array.from({ length: last - first + 1 }, (_, index) => {
    const y = top + (index + 0.5) * row;
    return [
      label(String(first + index), { x: at(edge(0) / 2), y }, { size, fill: GREY }),
      use(blank, { x: trackLeft, y }),
    ];
  });
  const y = (head + top) / 2;
  const opening = [
    label('Start with', { x: at(edge(2) - 1.5), y }, { size, face: 'italic', anchor: mirrored ? 'start' : 'end' }),
    ...[2.5, 3.5].map((index) => label(String(points), { x: at(edge(index)), y }, { size, face: 'bold' })),
    use(littleTrack(marks, track, true), { x: trackLeft, y }),
  ];
  const carried = label('Carry on here', { x: width / 2, y }, { size, face: 'italic' });
  const secret = { x: Math.min(at(edge(0)), at(edge(1))), y: top, width: column, height: bottom - top };
  const rules = rounds.map((_, index) => d`M0 ${top + index * row}h${width}`);
  const dividers = [0, 1, 2, 3, 4].map((index) => d`M${at(edge(index))} ${top}V${bottom}`);
  return [
    rect({ x: 0, y: head, width, height: top - head }, { fill: WASH, saver: 'drop' }),
    rect(secret, { fill: tint(seatLook(seat).colour, 0.11), saver: 'drop' }),
    path([...rules, ...dividers].join(''), { stroke: RULING, strokeWidth: 0.18, sharp: true }),
    path(d`M0 ${head}h${width}M0 ${bottom}h${width}`, { stroke: GREEN, strokeWidth: 0.45, sharp: true }),
    ...NUMBER_HEADINGS.flatMap((words, index) => heading(words, edge(index + 0.5))),
    ...heading(['Circle where', 'the coin is'], edge(4) + track / 2),
    ...(first === 1 ? opening : [carried]),
    ...rounds.flat(),
  ];
}
