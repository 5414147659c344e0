/** Each player's three flat tokens and, if wanted, three fold-up pyramids, arranged for the fewest sheets. */
import { placed } from '../../../drawing/draw.ts';
import { boxAround, corners, matrixOf, type Placement, transformPoint } from '../../../drawing/geometry.ts';
import { seatLook, seatName } from '../../../drawing/seats.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { packed } from '../../../print/packing.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { listed } from '../../../text/wording.ts';
import { type NetFace, netArt, netOf, tokenArt } from '../art/net.ts';
import { MEASURES } from '../art/pyramid.ts';
import { type PyramidSize, SIZES } from '../engine/rules.ts';
import type { Options } from '../options.ts';

const NOTE =
  'Cut on solid lines, fold back on dashed ones, and glue the dotted tabs inside, long one first. Flat tokens need no glue.';
const FLAT_NOTE = 'Cut out the flat tokens: each is a pyramid seen from above. Real pyramids will do as well.';

/** Fans pack badly as boxes, so these places, found by search, nest a set in 94 by 106 mm: four to A4, two to A5. */
const NESTED: Record<PyramidSize, { hinge: NetFace; net: Placement; token: Point }> = {
  large: { hinge: 0, net: { x: 92.74, y: 28.62, rotate: 14.4 }, token: { x: 0, y: 80.55 } },
  medium: { hinge: 3, net: { x: 8.05, y: 18.56, rotate: -9.29 }, token: { x: 26.44, y: 86.1 } },
  small: { hinge: 0, net: { x: 54.49, y: 58.88 }, token: { x: 0, y: 0 } },
};

/** Something to cut out. */
interface Cutting {
  shape: Shape;
  outline: Point[];
  name: string;
}

function cutting(shapes: readonly Shape[], outline: readonly Point[], place: Placement, name: string): Cutting {
  return {
    shape: placed(shapes, place),
    outline: outline.map((point) => transformPoint(matrixOf(place), point)),
    name,
  };
}

function foldUp(seat: number, size: PyramidSize, hinge: NetFace, place: Placement): Cutting {
  const net = netOf(size, hinge);
  return cutting(netArt(seat, size, net), net.outline, place, `a ${size} fold-up pyramid`);
}

function token(seat: number, size: PyramidSize, place: Placement): Cutting {
  const { base } = MEASURES[size];
  return cutting(
    tokenArt(seat, size),
    corners({ x: 0, y: 0, width: base, height: base }),
    place,
    `a ${size} flat token`,
  );
}

export function nestedSet(seat: number): Cutting[] {
  return [
    ...SIZES.map((size) => foldUp(seat, size, NESTED[size].hinge, NESTED[size].net)),
    ...SIZES.map((size) => token(seat, size, NESTED[size].token)),
  ];
}

function looseSet(seat: number): Cutting[] {
  return SIZES.flatMap((size) => [foldUp(seat, size, 1, {}), token(seat, size, {})]);
}

function piece(cuttings: readonly Cutting[], owner: string): Drawing {
  const { x, y, width, height } = boxAround(cuttings.flatMap(({ outline }) => outline));
  const shapes = [
    placed(
      cuttings.map(({ shape }) => shape),
      { x: -x, y: -y },
    ),
  ];
  return {
    width,
    height,
    shapes,
    alt: `For ${owner}: ${listed(
      cuttings.map(({ name }) => name),
      'and',
    )}.`,
  };
}

export function pyramidPieces(
  { players, pieces: kind }: Pick<Options, 'players' | 'pieces'>,
  { names, areas, say }: PrintContext,
): Pieces {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  const owner = (seat: number): string => `${seatName(seat, names)} (${say(seatLook(seat).name)})`;
  if (kind === 'flat') {
    // A strip for each size, edge to edge, so that one straight cut parts two tokens.
    const strip = (size: PyramidSize): Cutting[] =>
      seats.map((seat) => token(seat, size, { x: seat * MEASURES[size].base }));
    const pieces = SIZES.map((size) => piece(strip(size), `${listed(seats.map(owner), 'and')} in turn`));
    return { kind: 'pieces', pieces, note: FLAT_NOTE, trueSize: true };
  }
  const part = (pieces: Drawing[]): Pieces => ({ kind: 'pieces', pieces, note: NOTE, trueSize: true });
  const sheets = (pieces: Pieces): number =>
    Math.min(...[areas.upright, areas.turned].map((area) => packed(pieces, area)?.length ?? Infinity));
  const nested = part(seats.map((seat) => piece(nestedSet(seat), owner(seat))));
  if (sheets(nested) === 1) return nested;
  // Small paper may hold only one set, and loose pieces can then fill it better.
  const loose = part(seats.flatMap((seat) => looseSet(seat).map((each) => piece([each], owner(seat)))));
  return sheets(loose) < sheets(nested) ? loose : nested;
}
