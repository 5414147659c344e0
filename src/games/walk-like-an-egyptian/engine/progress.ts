/** Who is ahead, by the moves that each pyramid has still to make. */
import type { RuleOptions } from '../options.ts';
import { homes, SIDE, type Square } from './board.ts';
import { legStart, type PyramidSize, pyramidOf, reach, SIZES, type State, target } from './rules.ts';

/** By a pyramid's size and square. */
type MovesToGo = Record<PyramidSize, number[]>;

function fromHome(home: Square): MovesToGo {
  const table: MovesToGo = { large: [], medium: [], small: [] };
  let laterLegs = 0;
  for (const size of SIZES.toReversed()) {
    const far = table[size];
    const queue = [target(home, size)];
    far[target(home, size)] = laterLegs;
    for (const square of queue) {
      for (const next of reach(size, square)) {
        if (far[next] !== undefined) continue;
        far[next] = (far[square] ?? 0) + 1;
        queue.push(next);
      }
    }
    laterLegs = far[legStart(home, size)] ?? 0;
  }
  return table;
}

interface Progress {
  /** The moves that a seat needs to win, if it is left alone. */
  toGo(state: State, seat: number): number;
  /** How many moves ahead of its rivals a seat stands. */
  lead(state: State, seat: number): number;
  /** The same, but taking a pyramid in a rival's reach as captured. */
  guardedLead(state: State, seat: number): number;
}

/** More than any lead in moves, and less than a win that comes a move sooner. */
const HOME = 100;

export function progressOf(rules: RuleOptions): Progress {
  const corners = homes(rules);
  const tables = corners.map(fromHome);
  const reaches = Object.fromEntries(
    SIZES.map((size) => [size, Array.from({ length: SIDE * SIDE }, (_, square) => reach(size, square))]),
  );

  function toGo(state: State, seat: number): number {
    const { size, square } = pyramidOf(state, seat);
    return tables[seat]?.[size][square] as number;
  }

  function lead(state: State, seat: number): number {
    if (state.winner === seat) return HOME;
    let total = 0;
    let nearest = HOME;
    for (let rival = 0; rival < corners.length; rival++) {
      if (rival === seat) continue;
      const moves = toGo(state, rival);
      total += moves;
      nearest = Math.min(nearest, moves);
    }
    // The leading rival counts for most.
    return (2 * nearest + total / (corners.length - 1)) / 3 - toGo(state, seat);
  }

  function guardedLead(state: State, seat: number): number {
    const mine = pyramidOf(state, seat);
    const exposed = state.pyramids.some(
      (other) => other !== mine && reaches[other.size]?.[other.square]?.includes(mine.square),
    );
    if (!exposed) return lead(state, seat);
    const again = tables[seat]?.[mine.size][legStart(corners[seat] as Square, mine.size)] as number;
    return lead(state, seat) + toGo(state, seat) - again;
  }

  return { toGo, lead, guardedLead };
}
