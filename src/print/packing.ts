/** Pieces packed into as few drawings of one size as will hold them. */

import { MaxRectsPacker, PACKING_LOGIC } from 'maxrects-packer/dist/maxrects-packer.mjs';
import { boundsOfAll } from '../drawing/bounds.ts';
import { placed, readAloud, tagged } from '../drawing/draw.ts';
import { fits } from '../drawing/geometry.ts';
import type { Drawing, Size } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { paragraph } from '../layout/paragraph.ts';
import type { Pieces } from './part.ts';

/** Room for scissors. */
const GAP = 3;
/** A cut line may lie on a piece's very edge, with half its width outside. */
const RIM = 0.25;

const ORDERS: readonly ((size: Size) => number)[] = [
  ({ width, height }) => width * height,
  ({ width, height }) => Math.max(width, height),
  ({ height }) => height,
];

interface Slot {
  piece: Drawing;
  x: number;
  y: number;
  turned: boolean;
}

const sizeOf = ({ piece, turned }: Slot): Size => (turned ? { width: piece.height, height: piece.width } : piece);
const breadthOf = (slots: readonly Slot[]): number => Math.max(...slots.map((slot) => slot.x + sizeOf(slot).width));
const depthOf = (slots: readonly Slot[]): number => Math.max(...slots.map((slot) => slot.y + sizeOf(slot).height));

function pack(pieces: readonly Drawing[], space: Size, allowRotation: boolean, logic: PACKING_LOGIC): Slot[][] {
  const packer = new MaxRectsPacker(space.width, space.height, GAP, { smart: false, pot: false, allowRotation, logic });
  for (const piece of pieces) {
    if (fits(piece, space)) packer.add(piece.width, piece.height, piece);
    else packer.add(piece.height, piece.width, piece);
  }
  return packer.bins.map(({ rects }) =>
    rects.map(({ data, x, y, width }) => ({ piece: data, x, y, turned: Math.abs(width - data.width) > 1e-6 })),
  );
}

/** Tries a few orders and rules. Of equal packings the first is kept, which has the pieces upright if any has. */
function tightest(pieces: readonly Drawing[], space: Size): Slot[][] {
  const tries = [false, true].flatMap((turning) =>
    ORDERS.flatMap((size) => {
      const sorted = [...pieces].sort((a, b) => size(b) - size(a));
      return [PACKING_LOGIC.FILL_WIDTH, PACKING_LOGIC.MAX_EDGE, PACKING_LOGIC.MAX_AREA].map((logic) =>
        pack(sorted, space, turning, logic),
      );
    }),
  );
  return tries.reduce((best, next) => (next.length < best.length ? next : best));
}

/** Drawings no larger than `space`, each under the note. There are none if some piece is too large for it. */
export function packed({ pieces, note }: Pieces, space: Size): Drawing[] | undefined {
  const heading = paragraph(note, { x: 0, y: 0, width: space.width }, { size: pt(9) });
  const top = RIM + (heading.height && heading.height + GAP);
  const below = { width: space.width - 2 * RIM, height: space.height - top - RIM };
  if (!pieces.every((piece) => fits(piece, below) || fits({ width: piece.height, height: piece.width }, below)))
    return undefined;
  return tightest(pieces, below).map((slots) => ({
    width: Math.max(breadthOf(slots) + 2 * RIM, boundsOfAll(heading.shapes)?.width ?? 0),
    height: top + depthOf(slots) + RIM,
    shapes: [
      ...(note ? [tagged({ role: 'P' }, heading.shapes)] : []),
      ...slots.map(({ piece, x, y, turned }) =>
        placed(
          readAloud(piece),
          turned ? { x: RIM + x, y: top + y + piece.width, rotate: -90 } : { x: RIM + x, y: top + y },
        ),
      ),
    ],
    alt: slots.map(({ piece }) => piece.alt).join(' '),
  }));
}
