import { DRAW, type Engine, GAME_OVER, type Illegal, type Move, type Outcome } from '../../../engine/engine.ts';
import { listOf, type Message, message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { fileOf, homes, opposite, rankOf, SIDE, type Square, squareAt, squareName } from './board.ts';

/** In the order of the legs that they run. */
export const SIZES = ['large', 'medium', 'small'] as const;
export type PyramidSize = (typeof SIZES)[number];

interface Pyramid {
  size: PyramidSize;
  square: Square;
}

export interface State {
  /** The pyramid that each seat has on the board. */
  pyramids: Pyramid[];
  turn: number;
  winner: number | null;
  agreedDraw: boolean;
}

/** How many squares each size may move. */
type Distances = Readonly<Record<PyramidSize, readonly number[]>>;
export const DISTANCES: Distances = { large: [1, 2, 3], medium: [1, 2], small: [1] };

type Direction = readonly [files: number, ranks: number];
// biome-ignore format: a table
const STRAIGHT: Direction[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];
// biome-ignore format: a table
const DIAGONAL: Direction[] = [[1, 1], [1, -1], [-1, -1], [-1, 1]];
const DIRECTIONS: Record<PyramidSize, Direction[]> = {
  large: [...STRAIGHT, ...DIAGONAL],
  medium: STRAIGHT,
  small: DIAGONAL,
};

const SQUARES = SIDE * SIDE;
export const makeMove = (from: Square, to: Square): Move => from * SQUARES + to;
export const fromOf = (move: Move): Square => Math.floor(move / SQUARES);
export const toOf = (move: Move): Square => move % SQUARES;

/** The corner that a pyramid is running to. */
export function target(home: Square, size: PyramidSize): Square {
  return size === 'medium' ? home : opposite(home);
}

/** The corner where a pyramid's leg began, and to which a capture returns it. */
export function legStart(home: Square, size: PyramidSize): Square {
  return opposite(target(home, size));
}

/** Where a pyramid alone on the board can go in one move. */
export function reach(size: PyramidSize, from: Square, distances: Distances = DISTANCES): Square[] {
  return DIRECTIONS[size].flatMap(([files, ranks]) =>
    distances[size].flatMap((far) => squareAt(fileOf(from) + files * far, rankOf(from) + ranks * far) ?? []),
  );
}

function lengthOf(from: Square, to: Square): number {
  return Math.max(Math.abs(fileOf(to) - fileOf(from)), Math.abs(rankOf(to) - rankOf(from)));
}

/** Whether a straight move passes over a square. */
function jumps(move: Move, square: Square): boolean {
  const from = fromOf(move);
  const to = toOf(move);
  return (square - from) * (to - square) > 0 && (square - from) % ((to - from) / lengthOf(from, to)) === 0;
}

/** Whether a move lands on a square or passes over it, and so captures whatever is there. */
export function strikes(move: Move, square: Square): boolean {
  return square === toOf(move) || jumps(move, square);
}

function isBarred({ pyramids }: State, move: Move): boolean {
  if (lengthOf(fromOf(move), toOf(move)) < 3) return false;
  let jumped = 0;
  for (const { square } of pyramids) if (jumps(move, square)) jumped++;
  return jumped > 1;
}

export function pyramidOf({ pyramids }: State, seat: number): Pyramid {
  return pyramids[seat] as Pyramid;
}

/** "1, 2 or 3 squares" */
export function distancesInWords(distances: readonly number[]): Message {
  return message('walk-like-an-egyptian.distances', {
    distances: listOf(distances.map(String), 'or'),
    most: Math.max(...distances),
  });
}

function judgeShape(size: PyramidSize, from: Square, to: Square, allowed: readonly number[]): Illegal | null {
  const files = Math.abs(fileOf(to) - fileOf(from));
  const ranks = Math.abs(rankOf(to) - rankOf(from));
  if (from === to) return { code: 'no-passing', reason: message('walk-like-an-egyptian.illegal.standing-still') };
  if (size === 'medium' && files > 0 && ranks > 0) {
    return { code: 'wrong-direction', reason: message('walk-like-an-egyptian.illegal.medium-direction') };
  }
  if (size === 'small' && files !== ranks) {
    return { code: 'wrong-direction', reason: message('walk-like-an-egyptian.illegal.small-direction') };
  }
  if (files > 0 && ranks > 0 && files !== ranks) {
    return { code: 'not-straight', reason: message('walk-like-an-egyptian.illegal.not-straight') };
  }
  const far = lengthOf(from, to);
  if (allowed.includes(far)) return null;
  const reason = message('walk-like-an-egyptian.illegal.distance', { size, allowed: distancesInWords(allowed), far });
  return { code: far > Math.max(...allowed) ? 'too-far' : 'too-short', reason };
}

/** Another table of `distances` tries out another reading of the rules. */
export function engine(rules: RuleOptions, distances: Distances = DISTANCES): Engine<State> {
  const corners = homes(rules);
  const homeOf = (seat: number): Square => corners[seat] as Square;
  const loneMoves: Record<PyramidSize, Move[][]> = { large: [], medium: [], small: [] };

  function outcome({ winner, agreedDraw }: State): Outcome | null {
    if (winner !== null) return { result: 'win', winner };
    return agreedDraw ? { result: 'draw' } : null;
  }

  function moves(state: State): readonly Move[] {
    if (outcome(state)) return [];
    const { size, square } = pyramidOf(state, state.turn);
    loneMoves[size][square] ??= reach(size, square, distances).map((to) => makeMove(square, to));
    const lone = loneMoves[size][square];
    return corners.length > 2 ? lone.filter((move) => !isBarred(state, move)) : lone;
  }

  function judge(state: State, move: Move): Illegal | null {
    if (outcome(state)) return GAME_OVER;
    if (move === DRAW) return null;
    const { size, square } = pyramidOf(state, state.turn);
    if (fromOf(move) !== square) {
      const reason = message('walk-like-an-egyptian.illegal.not-yours', {
        player: state.turn + 1,
        square: squareName(square),
      });
      return { code: 'not-your-pyramid', reason };
    }
    const misshapen = judgeShape(size, square, toOf(move), distances[size]);
    if (misshapen || !isBarred(state, move)) return misshapen;
    return { code: 'double-jump', reason: message('walk-like-an-egyptian.illegal.double-jump') };
  }

  function play(state: State, move: Move): void {
    if (move === DRAW) {
      state.agreedDraw = true;
      return;
    }
    for (let seat = 0; seat < corners.length; seat++) {
      const other = pyramidOf(state, seat);
      if (seat !== state.turn && strikes(move, other.square)) other.square = legStart(homeOf(seat), other.size);
    }
    const mover = pyramidOf(state, state.turn);
    mover.square = toOf(move);
    if (mover.square === target(homeOf(state.turn), mover.size)) {
      if (mover.size === 'small') state.winner = state.turn;
      else mover.size = mover.size === 'large' ? 'medium' : 'small';
    }
    state.turn = (state.turn + 1) % corners.length;
  }

  return {
    seats: corners.length,
    start: () => ({
      pyramids: corners.map((square) => ({ size: 'large', square })),
      turn: 0,
      winner: null,
      agreedDraw: false,
    }),
    copy: ({ pyramids, turn, winner, agreedDraw }) => ({
      pyramids: pyramids.map(({ size, square }) => ({ size, square })),
      turn,
      winner,
      agreedDraw,
    }),
    turn: (state) => state.turn,
    midTurn: () => false,
    seenBy: (state) => state,
    isChance: () => false,
    moves,
    judge,
    play,
    outcome,
    key: ({ pyramids, turn, agreedDraw }) =>
      pyramids.reduce(
        (key, { size, square }) => (key * SIZES.length + SIZES.indexOf(size)) * SQUARES + square,
        turn * 2 + Number(agreedDraw),
      ),
  };
}
