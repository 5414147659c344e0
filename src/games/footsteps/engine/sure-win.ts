/** Wins that no guess of the rival's can prevent. */
import type { Move } from '../../../engine/engine.ts';
import type { RuleOptions } from '../options.ts';
import { lowestBid, type State } from './rules.ts';

/** A round as one seat sees it. */
export interface Standing {
  mine: number;
  theirs: number;
  /** Marks between the coin and this seat's end. */
  toWin: number;
}

export function standingOf({ marks }: RuleOptions, { points, coin }: State, seat: number): Standing {
  return seat === 0
    ? { mine: points[0], theirs: points[1], toWin: coin }
    : { mine: points[1], theirs: points[0], toWin: marks - 1 - coin };
}

/** The fewest points that are sure to win, and the bid to open with. */
interface Plan {
  points: number;
  bid: Move;
}

/** Gives the bid that is sure to win from a standing, or null if there is none. */
export function sureBids(rules: RuleOptions): (standing: Standing) => Move | null {
  /** By the rival's points, then by the marks to win. */
  const plans: Plan[][] = [];

  function needed(theirs: number, toWin: number): number {
    if (toWin === 0) return 0;
    return plans[theirs]?.[toWin]?.points ?? Number.POSITIVE_INFINITY;
  }

  /** The rival's best answers to a bid are to lose the round cheaply, to tie it, or to take it by one point. */
  function planFor(theirs: number, toWin: number): Plan {
    const lowest = lowestBid(rules, theirs);
    let best: Plan = { points: Number.POSITIVE_INFINITY, bid: 0 };
    // A bid of 0 is never sure, since the rival can tie it for ever.
    for (let bid = 1; bid <= theirs + 1; bid++) {
      const won = bid > lowest ? needed(theirs - lowest, toWin - 1) : 0;
      const tied = bid <= theirs ? needed(theirs - bid, toWin) : 0;
      const lost = bid < theirs ? needed(theirs - bid - 1, toWin + 1) : 0;
      const points = bid + Math.max(won, tied, lost);
      if (points <= best.points) best = { points, bid };
    }
    return best;
  }

  return ({ mine, theirs, toWin }) => {
    if (mine <= theirs) return null;
    while (plans.length <= theirs) {
      const row: Plan[] = [];
      plans.push(row);
      for (let marks = 1; marks < rules.marks - 1; marks++) row[marks] = planFor(plans.length - 1, marks);
    }
    const plan = plans[theirs]?.[toWin];
    return plan && mine >= plan.points ? plan.bid : null;
  };
}

export function sureToWin(rules: RuleOptions, state: State, seat: number): boolean {
  return sureBids(rules)(standingOf(rules, state, seat)) !== null;
}
