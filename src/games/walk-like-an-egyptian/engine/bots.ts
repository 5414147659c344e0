import type { Bot, Move } from '../../../engine/engine.ts';
import { pick, type Random } from '../../../engine/random.ts';
import type { RuleOptions } from '../options.ts';
import { homes, SIDE, type Square } from './board.ts';
import { movesToGo } from './race.ts';
import { engine, legStart, type PyramidSize, pyramidOf, reach, SIZES, type State } from './rules.ts';

/** One move in this many overlooks a threat. Without slips, two careful players block each other for ever. */
const SLIP = 4;

/** Races by the shortest way, captures when that gains more, and usually sees when a move would leave it in reach. */
export function keen(rules: RuleOptions): Bot<State> {
  const game = engine(rules);
  const corners = homes(rules);
  const tables = movesToGo(rules).map((table) => SIZES.map((size) => table[size]));
  const reaches = SIZES.map((size) => Array.from({ length: SIDE * SIDE }, (_, square) => reach(size, square)));
  const toGo = (seat: number, size: PyramidSize, square: Square): number =>
    tables[seat]?.[SIZES.indexOf(size)]?.[square] ?? 0;

  /** How many moves ahead of its rivals, on average, a seat stands. */
  function lead(state: State, seat: number, wary: boolean): number {
    if (state.winner === seat) return Number.POSITIVE_INFINITY;
    const mine = pyramidOf(state, seat);
    let theirs = 0;
    let exposed = false;
    for (let rival = 0; rival < corners.length; rival++) {
      if (rival === seat) continue;
      const { size, square } = pyramidOf(state, rival);
      theirs += toGo(rival, size, square);
      exposed ||= wary && !!reaches[SIZES.indexOf(size)]?.[square]?.includes(mine.square);
    }
    const square = exposed ? legStart(corners[seat] as Square, mine.size) : mine.square;
    return theirs / (corners.length - 1) - toGo(seat, mine.size, square);
  }

  function choose(state: State, random: Random): Move {
    const wary = random(SLIP) > 0;
    let best: Move[] = [];
    let most = Number.NEGATIVE_INFINITY;
    for (const move of game.moves(state)) {
      const next = game.copy(state);
      game.play(next, move);
      const score = lead(next, state.turn, wary);
      if (score > most) best = [];
      if (score >= most) best.push(move);
      most = Math.max(most, score);
    }
    return pick(best, random);
  }

  return { choose };
}
