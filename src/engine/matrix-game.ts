/** The best mixed strategy when two players choose at once, and one's gain is the other's loss. */
import type { Random } from './random.ts';

export interface MixedStrategy {
  /** The payoff that it earns on average, at the least, whatever the rival does. */
  value: number;
  /** How likely each row is. */
  chances: number[];
}

const TINY = 1e-9;

/** Lifts every payoff above 0, as the linear programme needs. */
const LIFT = 2;

function pivot(tableau: number[][], row: number, column: number): void {
  const source = tableau[row] as number[];
  const scale = 1 / (source[column] as number);
  source[column] = 1;
  for (let index = 0; index < source.length; index++) (source[index] as number) *= scale;
  for (const target of tableau) {
    const factor = target[column] as number;
    if (target === source || factor === 0) continue;
    target[column] = 0;
    for (let index = 0; index < source.length; index++) (target[index] as number) -= factor * (source[index] as number);
  }
}

/** Solves for the player who picks the row, by the simplex method. Payoffs are that player's, from -1 to 1. */
export function solveMatrix(payoffs: readonly (readonly number[])[]): MixedStrategy {
  const columns = payoffs[0]?.length ?? 0;
  // Limits that differ a little keep the method from circling among ties, and favour the later of equal rows.
  const tableau = payoffs.map((row, index) => [...row.map((payoff) => payoff + LIFT), 1 - index * TINY]);
  const costs = [...Array.from({ length: columns }, () => -1), 0];
  tableau.push(costs);
  // Which of the player's rows each row and column of the tableau stands for: -1 for one of the rival's columns.
  const rowOf = payoffs.map((_, index) => index);
  const columnOf = costs.map(() => -1);
  for (;;) {
    const least = Math.min(...costs);
    if (least > -TINY) break;
    const column = costs.indexOf(least);
    let row = -1;
    let tightest = Number.POSITIVE_INFINITY;
    for (let index = 0; index < payoffs.length; index++) {
      const entry = tableau[index]?.[column] as number;
      const room = (tableau[index]?.[columns] as number) / entry;
      if (entry > TINY && room < tightest) [row, tightest] = [index, room];
    }
    pivot(tableau, row, column);
    [rowOf[row], columnOf[column]] = [columnOf[column] as number, rowOf[row] as number];
  }
  const weights = payoffs.map((_, row) => Math.max(0, costs[columnOf.indexOf(row)] ?? 0));
  const total = weights.reduce((sum, weight) => sum + weight);
  return { value: 1 / total - LIFT, chances: weights.map((weight) => weight / total) };
}

const GRAIN = 2 ** 24;

/** Draws a row by its chance. */
export function drawRow({ chances }: MixedStrategy, random: Random): number {
  let left = (random(GRAIN) + 0.5) / GRAIN;
  return chances.findIndex((chance) => {
    left -= chance;
    return left < 0;
  });
}
