import type { Bot, Move } from '../../../engine/engine.ts';
import type { Random } from '../../../engine/random.ts';
import type { RuleOptions } from '../options.ts';
import { axeMove, canPush, longestStride, PASS, pushMove, type State, tokenOf } from './rules.ts';

function runnersOn({ tokens }: State, space: number): number {
  let count = 0;
  for (const token of tokens) if (token.space === space && !token.caught) count++;
  return count;
}

/** Pushes one of the rivals on a space, by lot. */
function pushOn(state: State, space: number, random: Random): Move {
  let chosen = 0;
  let seen = 0;
  for (let seat = 0; seat < state.tokens.length; seat++) {
    if (!canPush(state, seat) || tokenOf(state, seat).space !== space) continue;
    if (++seen === 1 || random(seen) === 0) chosen = seat;
  }
  return pushMove(chosen);
}

/**
 * Avoids catching itself, and catches as many rivals as it can. With no catch on offer a runner pushes the leader, and
 * a caught player moves the Axe-Man as far as he may go.
 */
export function keen({ length, stride }: RuleOptions): Bot<State> {
  const limits = { length, stride };
  const choose = (state: State, random: Random): Move => {
    const { axe } = state;
    const me = tokenOf(state, state.turn);

    // The best move of the Axe-Man that spares this player: a runner's shortest, a caught player's longest.
    let spaces = 0;
    let catches = -1;
    const longest = longestStride(limits, state);
    for (let far = 1; far <= longest; far++) {
      if (!me.caught && me.space === axe + far) continue;
      const count = runnersOn(state, axe + far);
      if (count > catches || (count === catches && me.caught)) {
        spaces = far;
        catches = count;
      }
    }

    let leader = axe;
    let pushCatches = false;
    for (let seat = 0; seat < state.tokens.length; seat++) {
      if (!canPush(state, seat)) continue;
      const { space } = tokenOf(state, seat);
      leader = Math.max(leader, space);
      if (space === axe + 1) pushCatches = true;
    }

    if (pushCatches && catches < (me.caught ? 1 : 2)) return pushOn(state, axe + 1, random);
    if (catches > 0 || (me.caught && spaces > 0)) return axeMove(spaces);
    if (leader > axe) return pushOn(state, leader, random);
    if (spaces > 0) return axeMove(spaces);
    return longest > 0 ? axeMove(1) : PASS;
  };
  return { choose };
}
