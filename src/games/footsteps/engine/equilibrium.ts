/** The game solved: each round is a matrix game whose payoffs are the values of the standings that it leads to. */
import { type MixedStrategy, solveMatrix } from '../../../engine/matrix-game.ts';
import type { RuleOptions } from '../options.ts';
import { lowestBid } from './rules.ts';
import { type Standing, sureBids } from './sure-win.ts';

/** The largest purse that is solved. The work grows with its fifth power. */
export const EXACT_POINTS = 50;

/** A round of 0-0 is valued this much below its standing, so that a bid that makes progress is always preferred. */
const STALL = 0.002;

/** The chance of each bid from 0 up, and wins less losses to expect; null where there is nothing to play for. */
type Equilibrium = (standing: Standing) => MixedStrategy | null;

function solver(rules: RuleOptions): Equilibrium {
  const { marks } = rules;
  const sureBid = sureBids(rules);
  const side = EXACT_POINTS + 1;
  const indexOf = (mine: number, theirs: number, toWin: number): number => (toWin * side + mine) * side + theirs;
  const values = new Float64Array(marks * side * side).fill(Number.NaN);
  const strategies = new Map<number, MixedStrategy>();

  function valueAt(mine: number, theirs: number, toWin: number): number {
    const index = indexOf(mine, theirs, toWin);
    if (Number.isNaN(values[index])) values[index] = evaluate(mine, theirs, toWin);
    return values[index] as number;
  }

  function evaluate(mine: number, theirs: number, toWin: number): number {
    const toLose = marks - 1 - toWin;
    if (toWin === 0 || toLose === 0) return toWin === 0 ? 1 : -1;
    if (mine + theirs === 0) return 0;
    // The rival's view of the same standing has the opposite value, which halves the work.
    if (mine < theirs) return -valueAt(theirs, mine, toLose);
    return sureBid({ mine, theirs, toWin }) === null ? solveRound(mine, theirs, toWin).value : 1;
  }

  function solveRound(mine: number, theirs: number, toWin: number): MixedStrategy {
    const [lowest, theirLowest] = [lowestBid(rules, mine), lowestBid(rules, theirs)];
    const payoffs: number[][] = [];
    // Nobody gains by bidding more than tops the other's whole purse.
    for (let bid = lowest; bid <= Math.min(mine, theirs + 1); bid++) {
      const row: number[] = [];
      for (let answer = theirLowest; answer <= Math.min(theirs, mine + 1); answer++) {
        row.push(bid + answer === 0 ? 0 : valueAt(mine - bid, theirs - answer, toWin + Math.sign(answer - bid)));
      }
      payoffs.push(row);
    }
    if (lowest + theirLowest > 0) {
      const { value, chances } = solveMatrix(payoffs);
      return { value, chances: lowest > 0 ? [0, ...chances] : chances };
    }
    // 0-0 leads back to this very standing. It is worth much the same as 1-1, and a second solving mends that guess.
    const stallingAt = (value: number): MixedStrategy => {
      (payoffs[0] as number[])[0] = value - STALL;
      return solveMatrix(payoffs);
    };
    const guessed = stallingAt(payoffs[1]?.[1] ?? 0);
    return guessed.chances[0] === 0 ? guessed : stallingAt(guessed.value);
  }

  return ({ mine, theirs, toWin }) => {
    if (valueAt(mine, theirs, toWin) === -1 || mine === 0) return null;
    const index = indexOf(mine, theirs, toWin);
    const strategy = strategies.get(index) ?? solveRound(mine, theirs, toWin);
    strategies.set(index, strategy);
    return strategy;
  };
}

const solvers = new Map<string, Equilibrium>();

/** Standings are solved when first needed, and kept for every later game on the same track. */
export function equilibrium(rules: RuleOptions): Equilibrium {
  const key = `${rules.marks} ${rules.minBid}`;
  const found = solvers.get(key) ?? solver(rules);
  solvers.set(key, found);
  return found;
}
