/** A position in a worked example, with the move that led to it. */
import { circle, placed } from '../../../drawing/draw.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { middleOf } from '../art/field.ts';
import { shaded } from '../art/marker.ts';
import { SIDE, squareName } from '../engine/board.ts';
import { pyramidOf, type State } from '../engine/rules.ts';
import type { RuleOptions } from '../options.ts';
import { arrow, cross, RIM, smallBoard, standingPyramids } from './small-board.ts';

const CELL = 7.5;

/** A solid arrow for the mover; for each pyramid that it captured, a cross and a dashed arrow back. */
function lastMove(before: State, after: State): { under: Shape[]; over: Shape[] } {
  const marks = before.pyramids.map(({ square }, seat) => {
    const now = pyramidOf(after, seat).square;
    const colour = shaded(seatLook(seat).colour, 0.8);
    const [from, to] = [middleOf(square, CELL), middleOf(now, CELL)];
    if (now === square) return { under: [], over: [] };
    if (seat === before.turn) {
      const trail = arrow(from, to, { colour, width: 0.8, short: [0, from.x === to.x || from.y === to.y ? 3.4 : 4.4] });
      return { under: [circle(from, 1.1, { fill: colour, saver: 'solid' }), trail], over: [] };
    }
    // Where the mover now stands, the cross steps aside.
    const aside = square === pyramidOf(after, before.turn).square ? CELL * 0.32 : 0;
    const taken = { x: from.x + (to.x < from.x ? -aside : aside), y: from.y - aside };
    const trail = arrow(taken, to, { colour, width: 0.55, short: [1.5, 4], bow: 2, dash: [1, 1.2] });
    return { under: [trail], over: cross(taken, 1.7, colour) };
  });
  return { under: marks.flatMap(({ under }) => under), over: marks.flatMap(({ over }) => over) };
}

export function position(rules: RuleOptions, state: State, before = state): Drawing {
  const { under, over } = lastMove(before, state);
  const shapes = [...smallBoard(rules, state, CELL), ...under, ...standingPyramids(state, CELL), ...over];
  const side = SIDE * CELL + RIM + 1;
  const places = state.pyramids.map(
    ({ size, square }, seat) => `Player ${seat + 1}'s ${size} pyramid is on ${squareName(square)}.`,
  );
  return { width: side, height: side, shapes: [placed(shapes, { x: RIM, y: 1 })], alt: places.join(' ') };
}
