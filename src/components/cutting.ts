/** Pieces of one size in blocks. Neighbours share their edges, so that a few straight cuts part them all. */

import { d, path, placed, tagged, use } from '../drawing/draw.ts';
import { GREY } from '../drawing/palette.ts';
import type { Drawing, Motif, Point, Shape, Size } from '../drawing/shapes.ts';
import { fitted, label } from '../drawing/text.ts';
import { SMALLEST } from '../layout/fitting.ts';
import { CUT_LINE, type ItemSample, type PrintContext } from '../print/part.ts';
import type { Say } from '../text/say.ts';

/** One side of a card or a token, with its top left corner on the origin. */
export interface PieceSide extends Motif {
  /** What goes under it and runs on past its edges, where a cut may miss. */
  bleed?: Motif | undefined;
}

export interface CutPiece {
  front: PieceSide;
  back?: PieceSide | undefined;
  alt: string;
}

/** The shape of a block's pieces, and how they lie together. */
export interface Cutter extends Size {
  /** Path data for a piece whose box begins at a corner. */
  outline(corner: Point): string;
  /** Between pieces that cannot share a cut. */
  gap: number;
  /** How far every other row is set in. */
  stagger: number;
}

export function rectangles({ width, height }: Size): Cutter {
  return { width, height, gap: 0, stagger: 0, outline: ({ x, y }) => d`M${x} ${y}h${width}v${height}h${-width}Z` };
}

/** A cut line lies on a block's very edge, with half its width outside. */
export const EDGE = CUT_LINE.strokeWidth / 2;

/** How many pieces go across a room, and how many down. */
export function capacityOf({ width, height, gap, stagger }: Cutter, room: Size): { columns: number; rows: number } {
  const count = (space: number, each: number): number => Math.max(0, Math.floor((space + gap + 1e-6) / (each + gap)));
  return { columns: count(room.width - stagger, width), rows: count(room.height, height) };
}

/** Where each of `count` pieces begins, and the size of them all. */
export function blockLayout(count: number, columns: number, cutter: Cutter): Size & { corners: Point[] } {
  const { width, height, gap, stagger } = cutter;
  const corners = Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    return { x: (index % columns) * (width + gap) + (row % 2) * stagger, y: row * (height + gap) };
  });
  return {
    corners,
    width: Math.max(...corners.map(({ x }) => x)) + width,
    height: Math.max(...corners.map(({ y }) => y)) + height,
  };
}

export function frontsAt(pieces: readonly CutPiece[], corners: readonly Point[]): Shape[] {
  return pieces.map(({ front, alt }, index) => tagged({ role: 'Figure', alt }, [use(front, corners[index])]));
}

export function cutsAt(corners: readonly Point[], cutter: Cutter, strokeWidth: number = CUT_LINE.strokeWidth): Shape {
  return path(corners.map(cutter.outline).join(''), { ...CUT_LINE, strokeWidth, sharp: true });
}

export function altOf(pieces: readonly CutPiece[]): string {
  return [...new Set(pieces.map(({ alt }) => alt))].join(' ');
}

/** The pieces' fronts in rows of `columns`. */
export function block(pieces: readonly CutPiece[], columns: number, cutter: Cutter): Drawing {
  const { corners, width, height } = blockLayout(pieces.length, columns, cutter);
  return {
    width: width + 2 * EDGE,
    height: height + 2 * EDGE,
    shapes: [placed([...frontsAt(pieces, corners), cutsAt(corners, cutter)], { x: EDGE, y: EDGE })],
    alt: altOf(pieces),
  };
}

export function inBatches<Each>(all: readonly Each[], size: number): Each[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );
}

/** The pieces' fronts in order, in as few blocks as can be if none is larger than `room`. Each holds at least one. */
export function blocks(pieces: readonly CutPiece[], room: Size, cutter: Cutter): Drawing[] {
  const { columns, rows } = capacityOf(cutter, { width: room.width - 2 * EDGE, height: room.height - 2 * EDGE });
  const across = Math.max(1, columns);
  // Rows of even length look better than a full one over a short one, and take no more paper.
  const evened = ({ length }: readonly CutPiece[]): number => Math.ceil(length / Math.ceil(length / across));
  return inBatches(pieces, across * Math.max(1, rows)).map((batch) => block(batch, evened(batch), cutter));
}

/** What the note at the head of a sheet may take of it. */
const NOTE_ROOM = 16;

/** The room for pieces under a note. */
export function roomUnderNote({ areas }: PrintContext): Size {
  return { width: areas.upright.width - 1, height: areas.upright.height - NOTE_ROOM };
}

/** The word on a tab that is `width` long. */
export function glueLabel(centre: Point, width: number, say: Say): Shape {
  const word = say('components.glue');
  return label(word, centre, fitted(word, width, { size: SMALLEST, face: 'italic', fill: GREY }));
}

/** Each piece's front, and then each different back. A spot is named for its piece's place in the list. */
export function samplesOf(pieces: readonly CutPiece[], cutter: Cutter): ItemSample[] {
  const whole = { x: EDGE, y: EDGE, width: cutter.width, height: cutter.height };
  const sampleOf = (piece: CutPiece, row: number): ItemSample => ({
    drawing: block([piece], 1, cutter),
    spots: { [row]: whole },
  });
  const seen = new Set<PieceSide>();
  const backs = pieces.flatMap(({ back, alt }, row) =>
    back && !seen.has(back) && seen.add(back) ? sampleOf({ front: back, alt }, row) : [],
  );
  return [...pieces.map(sampleOf), ...backs];
}
