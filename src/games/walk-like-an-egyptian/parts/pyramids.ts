/** Each player's three flat tokens and, if wanted, three fold-up pyramids, arranged for the fewest sheets. */

import { placed } from '../../../drawing/draw.ts';
import { boxAround, corners, matrixOf, type Placement, transformPoint } from '../../../drawing/geometry.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Drawing, Point, Shape } from '../../../drawing/shapes.ts';
import { packed } from '../../../print/packing.ts';
import type { Pieces, PrintContext } from '../../../print/part.ts';
import { listOf, type Message, message } from '../../../text/message.ts';
import type { Say } from '../../../text/say.ts';
import { type NetFace, netArt, netOf, tokenArt } from '../art/net.ts';
import { MEASURES } from '../art/pyramid.ts';
import { type PyramidSize, SIZES } from '../engine/rules.ts';
import type { Options } from '../options.ts';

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
  name: Message;
}

function cutting(shapes: readonly Shape[], outline: readonly Point[], place: Placement, name: Message): Cutting {
  return {
    shape: placed(shapes, place),
    outline: outline.map((point) => transformPoint(matrixOf(place), point)),
    name,
  };
}

function foldUp(seat: number, size: PyramidSize, hinge: NetFace, place: Placement, say: Say): Cutting {
  const net = netOf(size, hinge);
  return cutting(
    netArt(seat, size, net, say),
    net.outline,
    place,
    message('walk-like-an-egyptian-parts.pyramids.fold-up', { size }),
  );
}

function token(seat: number, size: PyramidSize, place: Placement): Cutting {
  const { base } = MEASURES[size];
  return cutting(
    tokenArt(seat, size),
    corners({ x: 0, y: 0, width: base, height: base }),
    place,
    message('walk-like-an-egyptian-parts.pyramids.flat', { size }),
  );
}

export function nestedSet(seat: number, say: Say): Cutting[] {
  return [
    ...SIZES.map((size) => foldUp(seat, size, NESTED[size].hinge, NESTED[size].net, say)),
    ...SIZES.map((size) => token(seat, size, NESTED[size].token)),
  ];
}

function looseSet(seat: number, say: Say): Cutting[] {
  return SIZES.flatMap((size) => [foldUp(seat, size, 1, {}, say), token(seat, size, {})]);
}

function piece(cuttings: readonly Cutting[], seats: readonly number[], say: Say): Drawing {
  const { x, y, width, height } = boxAround(cuttings.flatMap(({ outline }) => outline));
  const shapes = [
    placed(
      cuttings.map(({ shape }) => shape),
      { x: -x, y: -y },
    ),
  ];
  // No name is printed on a pyramid, so none is hidden in its description.
  const owners = listOf(
    seats.map((seat) => seatLook(seat).name),
    'and',
  );
  const pieces = listOf([...new Set(cuttings.map(({ name }) => say(name)))], 'and');
  return { width, height, shapes, alt: say('walk-like-an-egyptian-parts.pyramids.alt', { owners, pieces }) };
}

export function pyramidPieces(
  { players, pieces: kind }: Pick<Options, 'players' | 'pieces'>,
  { areas, say }: PrintContext,
): Pieces {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  if (kind === 'flat') {
    // A strip for each size, edge to edge, so that one straight cut parts two tokens.
    const strip = (size: PyramidSize): Cutting[] =>
      seats.map((seat) => token(seat, size, { x: seat * MEASURES[size].base }));
    const pieces = SIZES.map((size) => piece(strip(size), seats, say));
    return { kind: 'pieces', pieces, note: say('walk-like-an-egyptian-parts.pyramids.flat-note'), trueSize: true };
  }
  const part = (pieces: Drawing[]): Pieces => ({
    kind: 'pieces',
    pieces,
    note: say('walk-like-an-egyptian-parts.pyramids.note'),
    trueSize: true,
  });
  const sheets = (pieces: Pieces): number =>
    Math.min(...[areas.upright, areas.turned].map((area) => packed(pieces, area)?.length ?? Infinity));
  const nested = part(seats.map((seat) => piece(nestedSet(seat, say), [seat], say)));
  if (sheets(nested) === 1) return nested;
  // Small paper may hold only one set, and loose pieces can then fill it better.
  const loose = part(seats.flatMap((seat) => looseSet(seat, say).map((each) => piece([each], [seat], say))));
  return sheets(loose) < sheets(nested) ? loose : nested;
}
