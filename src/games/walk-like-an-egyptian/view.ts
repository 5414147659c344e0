import { inset } from '../../drawing/geometry.ts';
import type { PlayView } from '../view.ts';
import { pyramidMarker } from './art/pyramid.ts';
import { homes, parseSquare, type Square, squareName } from './engine/board.ts';
import {
  DISTANCES,
  distancesInWords,
  makeMove,
  type PyramidSize,
  pyramidOf,
  SIZES,
  type State,
  target,
} from './engine/rules.ts';
import type { Options } from './options.ts';

const UNIT = { x: -0.5, y: -0.5, width: 1, height: 1 };
const WAYS: Record<PyramidSize, string> = {
  large: 'straight or diagonally',
  medium: 'never diagonally',
  small: 'diagonally',
};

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
  standing: (options, state, seat) => (state.winner === seat ? 'arrived' : `runs to ${goalOf(options, state, seat)}`),
  advice(options, state) {
    const { size, square } = pyramidOf(state, state.turn);
    const far = distancesInWords(DISTANCES[size]);
    const race = `take your ${size} pyramid from ${squareName(square)} to ${goalOf(options, state, state.turn)}`;
    return `Leg ${SIZES.indexOf(size) + 1}: ${race}. It moves ${far}, ${WAYS[size]}. Land on a rival, or jump one, to send it back.`;
  },
};
