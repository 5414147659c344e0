/** A corner square's marks: the half nearer the table's edge is one player's home, the other half another's target. */
import { circle, d, path, placed } from '../../../drawing/draw.ts';
import { BLACK, lightness, WHITE } from '../../../drawing/palette.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';
import { CORNERS, middleOf } from '../art/field.ts';
import { SMALLEST } from '../art/lettering.ts';
import { largeSymbol } from '../art/marker.ts';
import { homes, opposite, type Square } from '../engine/board.ts';
import type { RuleOptions } from '../options.ts';

/** A smaller square has no room for words beside its symbols. */
const LEAST_FOR_WORDS = 25;

/** The seat whose home a corner is, if anyone's. */
export function seatAt(rules: RuleOptions, corner: Square): number | undefined {
  const seat = homes(rules).indexOf(corner);
  return seat < 0 ? undefined : seat;
}

/** Half a square as its owner sees it, hanging from the diagonal, with the square's middle on the origin. */
interface Half {
  outline: string;
  word(word: string, fill: Colour): Shape[];
  /** The circle that holds the symbol. */
  centre: Point;
  radius: number;
}

function halfOf(side: number): Half {
  const top = side * 0.018;
  const point = side * (Math.SQRT1_2 - 0.07);
  const size = Math.max(SMALLEST, side * 0.085);
  const words = side >= LEAST_FOR_WORDS ? size * 1.3 : 0;
  const radius = ((point - top - words) / (1 + Math.SQRT2)) * (words ? 0.94 : 0.86);
  return {
    outline: d`M${top - point} ${top}H${point - top}L0 ${point}Z`,
    word: (word, fill) => (words ? [label(word, { x: 0, y: top + words * 0.52 }, { size, face: 'bold', fill })] : []),
    centre: { x: 0, y: top + words + radius * (words ? 1 : 1.16) },
    radius,
  };
}

function home(seat: number, side: number, seeThrough: boolean): Shape[] {
  const { colour } = seatLook(seat);
  const { outline, word, centre, radius } = halfOf(side);
  const edge = { stroke: colour, strokeWidth: side * 0.01 };
  if (seeThrough) return [path(outline, edge), largeSymbol(seat, centre, radius * 1.6), ...word('HOME', BLACK)];
  return [
    path(outline, { ...edge, fill: colour }),
    circle(centre, radius, { fill: WHITE, saver: 'drop' }),
    largeSymbol(seat, centre, radius * 1.35),
    ...word('HOME', lightness(colour) < 0.5 ? WHITE : BLACK),
  ];
}

function target(seat: number, side: number, seeThrough: boolean): Shape[] {
  const { colour } = seatLook(seat);
  const { outline, word, centre, radius } = halfOf(side);
  const edge = { stroke: colour, strokeWidth: side * 0.01 };
  return [
    path(outline, seeThrough ? edge : { ...edge, fill: WHITE }),
    ...[0.93, 0.7].map((share) => circle(centre, radius * share, { stroke: colour, strokeWidth: radius * 0.1 })),
    largeSymbol(seat, centre, radius * 0.9),
    ...word('TARGET', BLACK),
  ];
}

/** The marks on one corner of the field, each upright to the player whose it is. */
export function cornerMarks(rules: RuleOptions, corner: Square, side: number, seeThrough = false): Shape[] {
  const facing = 45 + 90 * CORNERS.indexOf(corner);
  const [owner, visitor] = [seatAt(rules, corner), seatAt(rules, opposite(corner))];
  const middle = middleOf(corner, side);
  return [
    ...(owner === undefined ? [] : [placed(home(owner, side, seeThrough), { ...middle, rotate: facing })]),
    ...(visitor === undefined ? [] : [placed(target(visitor, side, seeThrough), { ...middle, rotate: facing + 180 })]),
  ];
}
