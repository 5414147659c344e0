/** Perfect play in a game of two seats that take turns, with no luck and no secrets. */
import type { Engine } from './engine.ts';
import { reversed, searchInFull } from './search.ts';

/** The score of a game that is won already. Each move that a win must wait for takes one off. */
export const WON = 1000;

/**
 * Works back from every end that play can reach. The result scores a position for the seat to move: above 0 where it
 * can force a win, below 0 where its rival can, and 0 where neither can.
 */
export function solve<State>(engine: Engine<State>): (state: State) => number {
  const tree = searchInFull(engine);
  if (!tree) throw new RangeError('The game is too large to solve.');
  const { states, next, positionOf } = tree;
  const previous = reversed(next);
  /** For each position, how many of its moves are not yet known to lose. */
  const open = next.map(({ length }) => length);
  const scores = states.map((state): number => {
    const outcome = engine.outcome(state);
    if (outcome?.result !== 'win') return 0;
    return outcome.winner === engine.turn(state) ? WON : -WON;
  });
  const settled = [...scores.keys()].filter((position) => scores[position] !== 0);
  for (const position of settled) {
    const score = scores[position] as number;
    for (const earlier of previous[position] ?? []) {
      // One move to the rival's loss wins. A position is lost only when its last move is found to lose.
      if (scores[earlier] !== 0 || (score > 0 && --(open[earlier] as number) > 0)) continue;
      scores[earlier] = Math.sign(score) - score;
      settled.push(earlier);
    }
  }
  return (state) => scores[positionOf(state)] as number;
}
