import type { Bot, Move } from '../../../engine/engine.ts';
import type { Random } from '../../../engine/random.ts';
import type { RuleOptions } from '../options.ts';
import { lowestBid, type State } from './rules.ts';

/**
 * Takes a sure win where there is one. Otherwise it bids by lot around an even share of its points for the marks still
 * to win, and higher when the coin is a step from the rival's end. It never looks at a secret bid.
 */
export function keen(rules: RuleOptions): Bot<State> {
  const choose = ({ points, coin, secretBid }: State, random: Random): Move => {
    const first = secretBid === null;
    const mine = points[first ? 0 : 1];
    const theirs = points[first ? 1 : 0];
    const toWin = first ? coin : rules.marks - 1 - coin;
    const toLose = rules.marks - 1 - toWin;
    if (mine >= toWin * (theirs + 1)) return theirs + 1;
    const share = Math.ceil(mine / (toWin + 1));
    const wanted = toLose === 1 ? 1 + random(Math.max(share, theirs)) : random(2 * share + 1);
    return Math.max(lowestBid(rules, mine), Math.min(wanted, mine, theirs + 1));
  };
  return { choose };
}
