/** The path as straight legs, across and down by turns, each in a lane of its own that no seam runs along. */
import type { Point } from '../drawing/shapes.ts';
import type { BoardFrame } from './frame.ts';
import { leadOf, type Measures } from './measures.ts';

export interface Course {
  /** From the landmark to Finish. Leg n runs from corner n to the next. */
  corners: Point[];
  /** The radius of its bends, where the legs are long enough. */
  bend: number;
  /** The least open ground between its lanes that run down, in x, and between those that run across, in y. */
  gap: Point;
  /** How far its legs may stray from straight, in spaces. */
  winding: number;
}

export interface PathShape {
  fewestLanes: number;
  /** Nothing, if the lanes do not fit. The lane of `startLeg` is made wide enough for Start. */
  course(frame: BoardFrame, measures: Measures, lanes: number, startLeg: number): Course | undefined;
  holdsStart(leg: number): boolean;
}

interface Spread {
  centres: number[];
  gap: number;
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

function edgesOf({ edges, field }: BoardFrame, axis: keyof Point): number[] {
  return [field[axis], ...edges[axis].slice(1, -1), field[axis] + (axis === 'x' ? field.width : field.height)];
}

/** Lanes of these widths, as evenly spaced as the sheets' edges allow. */
function spread(widths: readonly number[], edges: readonly number[], verge: number): Spread | undefined {
  const spans = edges.slice(1).map((edge, sheet) => edge - (edges[sheet] ?? 0));
  const widthOf = (lane: number): number => widths[lane] ?? Infinity;

  // Packing from the far end tells how many lanes must be placed by the end of each sheet.
  const due: number[] = [];
  let left = widths.length;
  for (let sheet = spans.length - 1; sheet >= 0; sheet--) {
    due[sheet] = left;
    for (let room = spans[sheet] ?? 0; room >= widthOf(left - 1) + verge; ) room -= widthOf(--left) + verge;
  }
  if (left > 0) return undefined;

  const centres: number[] = [];
  let gap = Infinity;
  spans.forEach((span, sheet) => {
    const first = centres.length;
    const even = (sum(spans.slice(sheet)) - sum(widths.slice(first))) / (widths.length - first);
    let [count, used] = [0, 0];
    const suits = (width: number): boolean =>
      used + width + (count + 1) * verge <= span && used + count * even + (width + even) / 2 <= span;
    while (first + count < (due[sheet] ?? 0) || suits(widthOf(first + count))) used += widthOf(first + count++);
    const between = (span - used) / count;
    let at = (edges[sheet] ?? 0) + between / 2;
    for (const width of widths.slice(first, first + count)) {
      centres.push(at + width / 2);
      at += width + between;
    }
    gap = Math.min(gap, between);
  });
  return { centres, gap };
}

function laneWidth(leg: number, legs: number, startLeg: number, measures: Measures): number {
  return Math.max(
    measures.space,
    leg === 0 ? measures.landmark : 0,
    leg === startLeg ? measures.start.across : 0,
    leg === legs - 1 ? measures.finish : 0,
    // Finish keeps well back from the row that it faces.
    leg === legs ? measures.finish + measures.verge : 0,
  );
}

const snake: PathShape = {
  fewestLanes: 2,
  holdsStart: (leg) => leg % 2 === 0,
  course(frame, measures, lanes, startLeg) {
    const widths = Array.from({ length: lanes }, (_, row) => laneWidth(2 * row, 2 * lanes - 1, startLeg, measures));
    const rows = spread(widths, edgesOf(frame, 'y'), measures.verge);
    if (!rows) return undefined;
    const { field } = frame;
    const side = (right: boolean, size: number): number =>
      right ? field.x + field.width - (size + measures.verge) / 2 : field.x + (size + measures.verge) / 2;
    const corners = rows.centres.flatMap((y, row) => [
      { x: side(row % 2 === 1, row === 0 ? leadOf(measures) : measures.space), y },
      { x: side(row % 2 === 0, row === lanes - 1 ? measures.finish : measures.space), y },
    ]);
    return { corners, bend: measures.space * 1.5, gap: { x: 0, y: rows.gap }, winding: 0.24 };
  },
};

/** Clockwise and inward, the legs take the top lane, the right, the bottom, the left, the second from the top... */
function laneOf(leg: number, lanes: number): number {
  const ring = Math.floor(leg / 4);
  return leg % 4 === 0 || leg % 4 === 3 ? ring : lanes - 1 - ring;
}

const spiral: PathShape = {
  fewestLanes: 5,
  holdsStart: () => true,
  course(frame, measures, legs, startLeg) {
    // A leg past the last marks where Finish lies along it.
    const widthsOf = (parity: number, lanes: number): number[] => {
      const widths = new Array<number>(lanes).fill(measures.space);
      for (let leg = parity; leg <= legs; leg += 2) {
        widths[laneOf(leg, lanes)] = laneWidth(leg, legs, startLeg, measures);
      }
      return widths;
    };
    const lay = (parity: number, lanes: number): Spread | undefined =>
      spread(widthsOf(parity, lanes), edgesOf(frame, parity ? 'x' : 'y'), measures.verge);

    // The lanes that run as the last leg does fill the field. The others keep the same spacing, round an open middle.
    const [filled, open] = [(legs - 1) % 2, legs % 2];
    const full = lay(filled, Math.ceil(legs / 2));
    if (!full) return undefined;
    const needed = Math.floor(legs / 2) + 1;
    const spare = (open ? frame.field.width : frame.field.height) - sum(widthsOf(open, needed)) - needed * full.gap;
    let other: Spread | undefined;
    for (let extra = Math.max(0, Math.round(spare / (measures.space + full.gap))); !other && extra >= 0; extra--) {
      other = lay(open, needed + extra);
    }
    if (!other) return undefined;

    const [rows, columns] = filled ? [other, full] : [full, other];
    const lane = ({ centres }: Spread, leg: number): number => centres[laneOf(leg, centres.length)] ?? 0;
    const corners = Array.from({ length: legs + 1 }, (_, leg) => ({
      x: leg ? lane(columns, leg - 1 + (leg % 2)) : frame.field.x + (leadOf(measures) + measures.verge) / 2,
      y: lane(rows, leg - (leg % 2)),
    }));
    const bend = 0.9 * (measures.space + Math.min(rows.gap, columns.gap));
    return { corners, bend, gap: { x: columns.gap, y: rows.gap }, winding: 0.1 };
  },
};

export const PATH_SHAPES = { snake, spiral };
