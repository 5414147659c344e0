/** How far each pyramid has still to run. */
import type { RuleOptions } from '../options.ts';
import { homes, type Square } from './board.ts';
import { legStart, type PyramidSize, reach, SIZES, target } from './rules.ts';

/** By a pyramid's size and square. */
export type MovesToGo = Record<PyramidSize, number[]>;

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

/** For each seat, the moves that an undisturbed pyramid needs to win. */
export function movesToGo(rules: RuleOptions): MovesToGo[] {
  return homes(rules).map(fromHome);
}
