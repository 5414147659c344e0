import type { Move } from '../../play/engine.ts';
import type { Bot } from '../../play/playable.ts';
import { pick } from '../../play/random.ts';
import { homes, type Square } from './board.ts';
import type { Rules } from './options.ts';
import { engine, legStart, reach, SIZES, type Size, type State, strikes, target } from './rules.ts';

type MovesToGo = Record<Size, number[]>;

/** The moves that an undisturbed pyramid needs to win, by its size and square. */
function movesToGo(home: Square): MovesToGo {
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

/** One move in this many overlooks a threat. Without slips, two careful players block each other for ever. */
const SLIP = 4;

/** Races by the shortest way, captures when that gains more, and usually sees when a move would leave it in reach. */
export function keen(rules: Rules): Bot<State> {
  const game = engine(rules);
  const corners = homes(rules);
  const tables = corners.map(movesToGo);
  const toGo = (seat: number, size: Size, square: Square): number => tables[seat]?.[size][square] ?? 0;

  function isThreatened(state: State, seat: number, square: Square): boolean {
    return corners.some(
      (_, turn) => turn !== seat && game.moves({ ...state, turn }).some((move) => strikes(move, square)),
    );
  }

  /** How many moves ahead of its rivals, on average, a seat stands. */
  function lead(state: State, seat: number, wary: boolean): number {
    if (state.winner === seat) return Number.POSITIVE_INFINITY;
    return state.pyramids.reduce((sum, { size, square }, each) => {
      if (each !== seat) return sum + toGo(each, size, square) / (corners.length - 1);
      const exposed = wary && isThreatened(state, seat, square);
      return sum - toGo(seat, size, exposed ? legStart(corners[seat] as Square, size) : square);
    }, 0);
  }

  return (state, random) => {
    const wary = random(SLIP) > 0;
    let best: Move[] = [];
    let most = Number.NEGATIVE_INFINITY;
    for (const move of game.moves(state)) {
      const next = game.copy(state);
      game.play(next, move);
      const score = lead(next, state.turn, wary);
      if (score > most) [best, most] = [[move], score];
      else if (score === most) best.push(move);
    }
    return pick(best, random);
  };
}
