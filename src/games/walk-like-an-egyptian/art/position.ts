/** A position in a worked example, with the move that led to it. */
import { circle, placed } from '../../../drawing/draw.ts';
import { seatLook } from '../../../drawing/seats.ts';
import type { Drawing, Shape } from '../../../drawing/shapes.ts';
import { SIDE, squareName } from '../board.ts';
import type { Rules } from '../options.ts';
import { pyramidOf, type State } from '../rules.ts';
import { arrow, cross, RIM, smallBoard, standingPyramids } from './diagram-board.ts';
import { middleOf } from './field.ts';
import { shaded } from './marker.ts';

const CELL = 7.5;

/** A solid arrow for the mover; for each pyramid that it captured, a cross and a dashed arrow back. */
function lastMove(before: State, after: State): Shape[] {
  const moved = before.pyramids.flatMap(({ square }, seat) => {
    const now = pyramidOf(after, seat).square;
    const colour = shaded(seatLook(seat).colour, 0.8);
    return now === square ? [] : [{ seat, colour, from: middleOf(square, CELL), to: middleOf(now, CELL) }];
  });
  const captured = moved.filter(({ seat }) => seat !== before.turn);
  return [
    ...captured.map(({ colour, from, to }) =>
      arrow(from, to, { colour, width: 0.55, short: [2, 3], bow: 3, dash: [1, 1.2] }),
    ),
    ...moved
      .filter(({ seat }) => seat === before.turn)
      .flatMap(({ colour, from, to }) => [
        circle(from, 1.2, { fill: colour, saver: 'solid' }),
        arrow(from, to, { colour, width: 0.8, short: [0, 2.8] }),
      ]),
    ...captured.flatMap(({ from }) => cross({ x: from.x + CELL * 0.3, y: from.y - CELL * 0.3 }, 1.6)),
  ];
}

export function position(rules: Rules, state: State, before?: State): Drawing {
  const shapes = [
    ...smallBoard(rules, CELL),
    ...(before ? lastMove(before, state) : []),
    ...standingPyramids(state, CELL),
  ];
  const side = SIDE * CELL + RIM + 1;
  const places = state.pyramids.map(
    ({ size, square }, seat) => `Player ${seat + 1}'s ${size} pyramid is on ${squareName(square)}.`,
  );
  return { width: side, height: side, shapes: [placed(shapes, { x: RIM, y: 1 })], alt: places.join(' ') };
}
