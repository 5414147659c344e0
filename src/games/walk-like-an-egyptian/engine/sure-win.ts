/** Wins that the other players cannot prevent. */
import type { Move } from '../../../engine/engine.ts';
import { stateAfter } from '../../../engine/replay.ts';
import { solve } from '../../../engine/solve.ts';
import type { RuleOptions } from '../options.ts';
import { progressOf } from './progress.ts';
import { engine, type State } from './rules.ts';

const duels: Partial<Record<RuleOptions['seating'], (state: State) => number>> = {};

/** The whole of the two-player game, solved when it is first needed. */
export function solvedDuel(rules: RuleOptions): (state: State) => number {
  const solved = duels[rules.seating] ?? solve(engine(rules));
  duels[rules.seating] = solved;
  return solved;
}

/** With three or four players, a sure win is looked for within this many of a seat's own moves: the whole last leg. */
const HORIZON = 7;
/** A win that the others have found no way to stop, after so many positions, counts as sure. */
const MOST_POSITIONS = 50_000;

/** Whether a seat wins within the horizon even if all the others play only to stop it. */
function outrunsAll(rules: RuleOptions, from: State, seat: number): boolean {
  const game = engine(rules);
  const { toGo } = progressOf(rules);
  const known = new Map<string, boolean>();

  function wins(state: State, movesLeft: number): boolean {
    if (state.winner !== null) return state.winner === seat;
    if (toGo(state, seat) > movesLeft) return false;
    if (known.size > MOST_POSITIONS) return true;
    const key = `${game.key(state)} ${movesLeft}`;
    const mine = state.turn === seat;
    const winsAfter = (move: Move): boolean => wins(stateAfter(game, state, move), movesLeft - Number(mine));
    const found = known.get(key) ?? (mine ? game.moves(state).some(winsAfter) : game.moves(state).every(winsAfter));
    known.set(key, found);
    return found;
  }

  for (let moves = 1; moves <= HORIZON; moves++) if (wins(from, moves)) return true;
  return false;
}

export function sureToWin(rules: RuleOptions, state: State, seat: number): boolean {
  if (rules.players > 2) return outrunsAll(rules, state, seat);
  const score = solvedDuel(rules)(state);
  return state.turn === seat ? score > 0 : score < 0;
}
