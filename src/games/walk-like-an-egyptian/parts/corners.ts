/** What each player has at a corner: a home, a rival's far corner, and a place where the medium and small pyramids wait. */

import { type CellMark, drawField } from '../../../components/grid-field.ts';
import { type Players, playerName } from '../../../components/players.ts';
import { circle, d, line, path, placed, rect } from '../../../drawing/draw.ts';
import { inset } from '../../../drawing/geometry.ts';
import { BLACK, lightness, tint, WHITE } from '../../../drawing/palette.ts';
import { largeSymbol, seatLook } from '../../../drawing/seats.ts';
import type { Box, Colour, Point, Shape } from '../../../drawing/shapes.ts';
import { fitted, label } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';
import { lettering, SMALLEST } from '../../../layout/fitting.ts';
import type { Say } from '../../../text/say.ts';
import { CORNERS, cellOf, fieldOf, STONE } from '../art/field.ts';
import { ghostMarker, MEASURES } from '../art/pyramid.ts';
import { homes, opposite, type Square } from '../engine/board.ts';
import type { PyramidSize } from '../engine/rules.ts';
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
    word: (word, fill) =>
      words
        ? [
            label(
              word,
              { x: 0, y: top + words * 0.52 },
              fitted(word, 2 * (point - top - words), { size, face: 'bold', fill }),
            ),
          ]
        : [],
    centre: { x: 0, y: top + words + radius * (words ? 1 : 1.16) },
    radius,
  };
}

function home(seat: number, side: number, say: Say, seeThrough: boolean): Shape[] {
  const { colour } = seatLook(seat);
  const { outline, word, centre, radius } = halfOf(side);
  const edge = { stroke: colour, strokeWidth: side * 0.01 };
  if (seeThrough)
    return [
      path(outline, edge),
      largeSymbol(seat, centre, radius * 1.6),
      ...word(say('walk-like-an-egyptian-parts.home'), BLACK),
    ];
  return [
    path(outline, { ...edge, fill: colour }),
    circle(centre, radius, { fill: WHITE, saver: 'drop' }),
    largeSymbol(seat, centre, radius * 1.35),
    ...word(say('walk-like-an-egyptian-parts.home'), lightness(colour) < 0.5 ? WHITE : BLACK),
  ];
}

function farCorner(seat: number, side: number, say: Say, seeThrough: boolean): Shape[] {
  const { colour } = seatLook(seat);
  const { outline, word, centre, radius } = halfOf(side);
  const edge = { stroke: colour, strokeWidth: side * 0.01 };
  return [
    path(outline, seeThrough ? edge : { ...edge, fill: WHITE }),
    ...[0.93, 0.7].map((share) => circle(centre, radius * share, { stroke: colour, strokeWidth: radius * 0.1 })),
    largeSymbol(seat, centre, radius * 0.9),
    ...word(say('walk-like-an-egyptian-parts.far-corner'), BLACK),
  ];
}

/** One corner's halves, each upright to its own player: a home in the outer half, and a far corner in the inner. */
export function cornerMark(rules: RuleOptions, corner: Square, side: number, say: Say, seeThrough = false): CellMark {
  const facing = 45 + 90 * CORNERS.indexOf(corner);
  const [owner, visitor] = [seatAt(rules, corner), seatAt(rules, opposite(corner))];
  const shapes = [
    ...(owner === undefined ? [] : [placed(home(owner, side, say, seeThrough), { rotate: facing })]),
    ...(visitor === undefined ? [] : [placed(farCorner(visitor, side, say, seeThrough), { rotate: facing + 180 })]),
  ];
  return { cell: cellOf(corner), art: { shapes } };
}

/** The corners that are someone's home or far corner. */
export function markedCorners(rules: RuleOptions): Square[] {
  return CORNERS.filter((corner) => (seatAt(rules, corner) ?? seatAt(rules, opposite(corner))) !== undefined);
}

/** The squares with their corners marked, and with the field's top left corner on the origin. */
export function markedField(rules: RuleOptions, side: number, say: Say, seeThrough = false): Shape[] {
  const marks = markedCorners(rules).map((corner) => cornerMark(rules, corner, side, say, seeThrough));
  return drawField(fieldOf(side), STONE, marks, seeThrough);
}

const WAITING = ['medium', 'small'] as const;
/** Deep enough for two lines of the smallest type. */
const CARTOUCHE = 7.6;
const PAD = 1;

/** A spot is a little larger than its pyramid, so that its edge still shows. */
const spotOf = (size: PyramidSize): number => MEASURES[size].base + 0.8;

/** The least that a waiting place may be: with its name below the spots, and with it beside them. */
export const WAITING_PLACE = {
  upright: { width: 42, height: spotOf('medium') + CARTOUCHE + 3 * PAD },
  low: { width: 88, height: spotOf('medium') + 1.2 },
};

/** Always at true size. */
function spots(seat: number, box: Box): Shape[] {
  const gap = (box.width - spotOf('medium') - spotOf('small')) / 3;
  return WAITING.flatMap((size, index) => {
    const side = spotOf(size);
    const x = box.x + gap + index * (spotOf('medium') + gap);
    const spot = { x, y: box.y + (box.height - side) / 2, width: side, height: side };
    const edge = { stroke: seatLook(seat).colour, strokeWidth: 0.3, dash: [0.1, 0.8], radius: 0.6 };
    return [rect(spot, edge), ghostMarker(seat, size, spot)];
  });
}

/** A name in an oval with a bar at its end, as a pharaoh's was written. */
export function cartouche(seat: number, name: string, box: Box): Shape[] {
  const edge = { stroke: seatLook(seat).colour, strokeWidth: 0.55, saver: 'drop' } as const;
  const x = box.x + box.width;
  const ends = [box.y + 0.4, box.y + box.height - 0.4].map((y) => ({ x, y }));
  const inside = { x: box.x + 1.8, y: box.y + 0.6, width: box.width - 4, height: box.height - 1.2 };
  return [
    rect({ ...box, width: box.width - 0.4 }, { ...edge, fill: WHITE, radius: box.height / 2 }),
    line(ends, { ...edge, strokeWidth: 0.8 }),
    ...lettering(name, inside, { size: pt(13), face: 'display' }),
  ];
}

/** The name is below the spots, or after them where the box is long and low. */
export function waitingPlace(seat: number, players: Players, box: Box, seeThrough = false): Shape[] {
  const { colour } = seatLook(seat);
  const { x, y, width, height } = inset(box, PAD);
  const low = width > 3 * height;
  const floor = low ? { x, y, width: width * 0.47, height } : { x, y, width, height: height - CARTOUCHE - PAD };
  const plate = low
    ? { x: x + floor.width, y: y + (height - CARTOUCHE) / 2, width: width - floor.width - PAD, height: CARTOUCHE }
    : { x, y: y + height - CARTOUCHE, width, height: CARTOUCHE };
  const edge = { stroke: colour, strokeWidth: 0.25, radius: 1.5 };
  return [
    rect(box, seeThrough ? edge : { ...edge, fill: tint(colour, 0.08) }),
    ...spots(seat, floor),
    ...cartouche(seat, playerName(seat, players), plate),
  ];
}
