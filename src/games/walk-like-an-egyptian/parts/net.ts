/** A pyramid unfolded: four faces fanned round its tip at the origin, a square base, and two glue tabs. */
import { matrixOf, transformPoint } from '../../../drawing/geometry.ts';
import type { Point } from '../../../drawing/shapes.ts';
import { MEASURES } from '../art/sizes.ts';
import type { Size } from '../engine/rules.ts';

const TAB: Record<Size, number> = { large: 5, medium: 4.5, small: 4 };
const FACES = [0, 1, 2, 3] as const;

/** One of the four faces, counted clockwise from the one that the side tab is glued to. */
export type Face = (typeof FACES)[number];

export interface Net {
  /** The degrees by which each face is turned from upright. */
  turns: number[];
  base: Point[];
  /** Each begins and ends on its hinge. */
  tabs: Point[][];
  outline: Point[];
  folds: [Point, Point][];
}

/** The base hangs from the face `hinge`, which is upright. */
export function netOf(size: Size, hinge: Face): Net {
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
