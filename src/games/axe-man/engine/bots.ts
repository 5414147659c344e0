import type { Bot, Move } from '../../../engine/engine.ts';
import type { Random } from '../../../engine/random.ts';
import type { RuleOptions } from '../options.ts';
import { axeMove, canPush, longestStride, PASS, pushMove, type State, tokenOf } from './rules.ts';

function runnersOn(state: State, space: number): number {
  let count = 0;
  for (let seat = 0; seat < state.tokens.length; seat++) {
    const token = tokenOf(state, seat);
    if (token.space === space && !token.caught) count++;
  }
  return count;
}

/** The seat of the furthest rival who can be pushed, up to the space `limit`, with ties by lot; -1 if there is none. */
function leaderUpTo(state: State, limit: number, random: Random): number {
  let leader = -1;
  let furthest = state.axe;
  let tied = 0;
  for (let seat = 0; seat < state.tokens.length; seat++) {
    const { space } = tokenOf(state, seat);
    if (space < furthest || space > limit || !canPush(state, seat)) continue;
    tied = space === furthest ? tied + 1 : 1;
    furthest = space;
    if (tied === 1 || random(tied) === 0) leader = seat;
  }
  return leader;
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

    // Whoever a push could catch has been counted already, unless they share this player's space.
    const prefersPush = !me.caught && catches < 2 && (catches === 1 || me.space === axe + 1);
    const victim = prefersPush ? leaderUpTo(state, axe + 1, random) : -1;
    if (victim >= 0) return pushMove(victim);
    if (catches > 0 || (me.caught && spaces > 0)) return axeMove(spaces);
    const leader = leaderUpTo(state, length, random);
    if (leader >= 0) return pushMove(leader);
    if (spaces > 0) return axeMove(spaces);
    return longest > 0 ? axeMove(1) : PASS;
  };
  return { choose };
}
