import { inset } from '../../drawing/geometry.ts';
import { message } from '../../text/message.ts';
import type { PlayView } from '../view.ts';
import { pyramidMarker } from './art/pyramid.ts';
import { homes, parseSquare, type Square, squareName } from './engine/board.ts';
import { DISTANCES, distancesInWords, makeMove, pyramidOf, SIZES, type State, target } from './engine/rules.ts';
import type { Options } from './options.ts';

const UNIT = { x: -0.5, y: -0.5, width: 1, height: 1 };

function goalOf(options: Options, state: State, seat: number): string {
  return squareName(target(homes(options)[seat] as Square, pyramidOf(state, seat).size));
}

export const view: PlayView<Options, State> = {
  area: () => ({ width: 300, height: 400 }),
  // Lettering keeps its size, so beside small squares it can be read on a phone.
  kit: { style: 'board', square: 16 },
  // The squares, and the band that carries their coordinates.
  crop: (squares) => inset(squares, -5),
  pieces: ({ pyramids }) =>
    pyramids.map(({ size, square }, seat) => ({
      seat,
      spot: squareName(square),
      art: [pyramidMarker(seat, size, UNIT)],
    })),
  entry: 'spots',
  moveAt(state, spot) {
    const to = parseSquare(spot);
    return to === undefined ? undefined : makeMove(pyramidOf(state, state.turn).square, to);
  },
  standing: (options, state, seat) =>
    message('walk-like-an-egyptian.standing', { arrived: state.winner === seat, goal: goalOf(options, state, seat) }),
  advice(options, state) {
    const { size, square } = pyramidOf(state, state.turn);
    const leg = { leg: SIZES.indexOf(size) + 1, from: squareName(square), goal: goalOf(options, state, state.turn) };
    return [message('walk-like-an-egyptian.advice', { ...leg, size, far: distancesInWords(DISTANCES[size]) })];
  },
};
