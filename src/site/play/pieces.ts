/** The layer of pieces above the board. */
import { seatLook } from '../../drawing/seats.ts';
import type { Piece, PlayView } from '../../games/view.ts';
import type { Values } from '../../options/declare.ts';
import { element, ornament } from './elements.ts';
import { type Layout, placeOf, placeOn, styleOf } from './layout.ts';
import type { Position } from './match.ts';
import { animate } from './motion.ts';

const HOP = 150;
const GLIDE = 380;
const FADE = 450;

export interface Scene {
  nodes: HTMLElement[];
  /** The piece to keep in sight. */
  lead: HTMLElement | undefined;
  /** Milliseconds until all is at rest. */
  duration: number;
}

/** The pieces at `now`. Given the position `before`, the mover's piece goes first, and those that it disturbs follow. */
export function sceneOf(layout: Layout, table: PlayView<Values, unknown>, now: Position, before?: Position): Scene {
  const pieces = table.pieces(now.shown, now.match.options);
  const earlier = table.pieces((before ?? now).shown, now.match.options);
  const mover = (before ?? now).seat;
  const scene: Scene = { nodes: [], lead: undefined, duration: 0 };
  let delay = 0;
  const order = [...pieces.keys()].sort(
    (a, b) => Number(pieces[b]?.seat === mover) - Number(pieces[a]?.seat === mover),
  );
  for (const index of order) {
    const [was, piece] = [earlier[index], pieces[index]] as [Piece, Piece];
    if (was.gone) continue;
    const node = element('div', { className: 'piece' }, ornament(piece.art));
    node.classList.toggle('gone', piece.gone === true);
    node.classList.toggle('to-move', piece.seat === now.seat && !now.outcome);
    const place = styleOf(layout, placeOf(layout, piece, pieces));
    Object.assign(node.style, place);
    scene.nodes.push(node);
    const moved = was.spot !== piece.spot;
    if (moved || (!before && piece.seat === mover)) scene.lead ??= node;
    if (!before) continue;

    const via = (moved && table.between?.(was.spot, piece.spot)) || [];
    const stops = [placeOf(layout, was, earlier), ...via.map((spot) => placeOn(layout, spot))];
    const frames = [...stops.map((stop) => styleOf(layout, stop)), place];
    const duration = Math.max(GLIDE, HOP * stops.length);
    animate(
      node,
      frames.map((frame) => ({ ...frame, easing: 'ease-in-out' })),
      duration,
      moved ? delay : 0,
    );
    if (moved) scene.duration = Math.max(scene.duration, delay + duration);
    if (moved && piece.seat === mover) delay = duration;
  }
  const leaving = scene.nodes.filter((node) => node.classList.contains('gone'));
  for (const node of leaving) animate(node, [{ opacity: 1 }, { scale: 2, rotate: '90deg' }], FADE, scene.duration);
  if (leaving.length > 0) scene.duration += FADE;
  return scene;
}

/** Marks the spots that the players' pieces left in the last line, so that it can be read off the board. */
export function tracesOf(layout: Layout, table: PlayView<Values, unknown>, { steps, match }: Position): HTMLElement[] {
  const last = steps.at(-1);
  if (!last) return [];
  const after = table.pieces(last.after, match.options);
  return table.pieces(last.before, match.options).flatMap(({ seat, spot }, index) => {
    if (seat === undefined || spot === after[index]?.spot) return [];
    const trace = element('div', { className: 'trace' });
    Object.assign(trace.style, styleOf(layout, placeOn(layout, spot)), { color: seatLook(seat).colour });
    return trace;
  });
}
