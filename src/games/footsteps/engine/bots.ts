import type { Bot, Move } from '../../../engine/engine.ts';
import { drawRow } from '../../../engine/matrix-game.ts';
import type { Random } from '../../../engine/random.ts';
import { type Message, message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { EXACT_POINTS, equilibrium } from './equilibrium.ts';
import { lowestBid, type State, seatToBid } from './rules.ts';
import { type Standing, standingOf, sureBids } from './sure-win.ts';

/** Takes a sure win where there is one, and otherwise bids as `wanted` says. It never looks at a secret bid. */
function bidder(rules: RuleOptions, wanted: (standing: Standing, random: Random) => number): Bot<State> {
  const sureBid = sureBids(rules);
  function choose(state: State, random: Random): Move {
    const standing = standingOf(rules, state, seatToBid(state));
    const { mine, theirs } = standing;
    return sureBid(standing) ?? Math.max(lowestBid(rules, mine), Math.min(wanted(standing, random), mine, theirs + 1));
  }
  return { choose };
}

/** With the coin a mark from either end, one bid in this many stakes everything. */
const BOLD = 5;

/** Bids by lot, up to an even share of the smaller purse for each mark of half the track, and more near either end. */
function byLot({ marks }: RuleOptions, { mine, theirs, toWin }: Standing, random: Random): number {
  const toLose = marks - 1 - toWin;
  if (toWin > 1 && toLose > 1) return random(Math.ceil((2 * Math.min(mine, theirs + 1)) / (marks - 1)) + 1);
  const stake = toLose === 1 ? theirs : mine;
  const lot = random(BOLD);
  if (lot === 0 || toWin === toLose) return stake;
  // The player in front may let a round go for nothing, to drain a rival who dares not bid low.
  return lot === 1 && toWin === 1 ? 0 : 1 + random(Math.ceil((2 * stake) / 3) || 1);
}

export function keen(rules: RuleOptions): Bot<State> {
  return bidder(rules, (standing, random) => byLot(rules, standing, random));
}

/** On a longer track the solved purses are too small to be a good model of larger ones. */
const MOST_MARKS_TO_SCALE = 15;

/** Mixes its bids so that no way of playing beats it. Larger purses are scaled down to the ones that it has solved. */
export function expert(rules: RuleOptions): Bot<State> {
  const strategyAt = equilibrium(rules);
  return bidder(rules, (standing, random) => {
    const { mine, theirs, toWin } = standing;
    const scale = Math.max(1, mine / EXACT_POINTS, theirs / EXACT_POINTS);
    if (scale > 1 && rules.marks > MOST_MARKS_TO_SCALE) return byLot(rules, standing, random);
    const strategy = strategyAt({ mine: Math.round(mine / scale), theirs: Math.round(theirs / scale), toWin });
    // A game that perfect play loses may yet be saved from a person.
    if (!strategy) return byLot(rules, standing, random);
    const bid = drawRow(strategy, random);
    // Each solved bid stands for a run of real ones, which a rival must not be able to top by a single point.
    const [from, to] = [Math.round((bid - 0.5) * scale), Math.round((bid + 0.5) * scale)];
    return scale === 1 || bid === 0 ? bid : from + random(to - from);
  });
}

export function expertLimit({ points, marks }: RuleOptions): Message | null {
  if (points <= EXACT_POINTS) return null;
  return message('footsteps.expert-limit', { points: EXACT_POINTS, scales: marks <= MOST_MARKS_TO_SCALE });
}
