/** Where the pieces stand on the board, and how they get there. */
import { centreOf, inset } from '../../drawing/geometry.ts';
import type { Box } from '../../drawing/shapes.ts';
import type { Piece } from '../../games/view.ts';
import type { Position } from './match.ts';
import type { ScreenBoard } from './tasks.ts';

const HOP = 150;
const GLIDE = 380;
export const FADE = 450;

export interface PlacedPiece extends Piece {
  box: Box;
  /** Where it was and what it steps on, and when, in milliseconds. */
  journey?: { stops: Box[]; delay: number; duration: number };
}

export interface Scene {
  /** In the view's order, with a gap for each that left the board earlier. */
  pieces: (PlacedPiece | undefined)[];
  /** The spots that the players' pieces left in the last turn, so that it can be read off the board. */
  traces: { seat: number; box: Box }[];
  /** The place to keep in sight. */
  lead: Box | undefined;
  /** Milliseconds until every piece has arrived, and until those that are leaving have gone too. */
  arrival: number;
  duration: number;
}

/** For a reader who asks for less motion, everything happens at once. */
export function isStill(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Where the `index`th of `count` pieces on one spot stands: alone in the middle, or else in rows. */
function placeOn({ spots, side }: ScreenBoard, spot: string, index = 0, count = 1): Box {
  const box = spots.get(spot);
  if (!box) throw new RangeError(`The board has no spot ${spot}.`);
  const columns = Math.min(count, Math.ceil(Math.sqrt(count * Math.max(1, box.width / box.height)) - 0.3));
  const rows = Math.ceil(count / columns);
  const row = Math.floor(index / columns);
  const pitch = Math.min(box.width / columns, box.height / rows);
  const across = (index % columns) - (Math.min(columns, count - row * columns) - 1) / 2;
  const { x, y } = centreOf(box);
  const centre = { x: x + across * pitch, y: y + (row - (rows - 1) / 2) * pitch, width: 0, height: 0 };
  // Pieces overlap a little, rather than grow too small to tell apart.
  return inset(centre, -Math.min(side, pitch * 1.3) / 2);
}

/** The pieces at `now`. Given the position `before`, the mover's piece goes first, and those that it disturbs follow. */
export function sceneOf(board: ScreenBoard, now: Position, before?: Position): Scene {
  const { game, options } = now.match;
  const piecesAt = (state: unknown): PlacedPiece[] =>
    (game.view?.pieces(state, options) ?? []).map((piece, _, all) => {
      const sharing = piece.gone ? [piece] : all.filter(({ spot, gone }) => spot === piece.spot && !gone);
      return { ...piece, box: placeOn(board, piece.spot, sharing.indexOf(piece), sharing.length) };
    });
  const pieces = piecesAt(now.shown);
  const earlier = before ? piecesAt(before.shown) : pieces;
  const mover = (before ?? now).seat;
  const pairs = pieces.map((piece, index) => ({ piece, was: earlier[index] ?? piece })).filter(({ was }) => !was.gone);
  pairs.sort((a, b) => Number(b.piece.seat === mover) - Number(a.piece.seat === mover));

  let [delay, arrival] = [0, 0];
  for (const { piece, was } of before ? pairs : []) {
    const via = piece.via ?? ((was.spot !== piece.spot && game.view?.between?.(was.spot, piece.spot)) || []);
    const moved = was.spot !== piece.spot || via.length > 0;
    const stops = [was.box, ...via.map((spot) => placeOn(board, spot))];
    const duration = Math.max(GLIDE, HOP * stops.length);
    piece.journey = { stops, delay: moved ? delay : 0, duration };
    if (moved) arrival = Math.max(arrival, delay + duration);
    if (moved && piece.seat === mover) delay = duration;
  }

  const last = now.turns.at(-1);
  const after = last ? piecesAt(last.after) : [];
  const traces = (last ? piecesAt(last.before) : []).flatMap(({ seat, spot }, index) =>
    seat === undefined || spot === after[index]?.spot ? [] : { seat, box: placeOn(board, spot) },
  );
  return {
    pieces: pieces.map((piece, index) => (earlier[index]?.gone ? undefined : piece)),
    traces,
    lead: pairs.find(({ piece, was }) => (before ? was.spot !== piece.spot : piece.seat === mover))?.piece.box,
    arrival,
    duration: arrival + (pairs.some(({ piece }) => piece.gone) ? FADE : 0),
  };
}
