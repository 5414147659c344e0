import type { Bot, Engine, Move } from '../../../engine/engine.ts';
import { pick } from '../../../engine/random.ts';
import { stateAfter } from '../../../engine/replay.ts';
import { WON } from '../../../engine/solve.ts';
import { type Message, message } from '../../../text/message.ts';
import type { RuleOptions } from '../options.ts';
import { progressOf } from './progress.ts';
import { engine, type State } from './rules.ts';
import { solvedDuel } from './sure-win.ts';

/** How good a state is for a seat. */
type Score = (state: State, seat: number) => number;

/** The moves that score best for the seat to move. */
function bestMoves(game: Engine<State>, state: State, score: Score, moves = game.moves(state)): Move[] {
  const scores = moves.map((move) => score(stateAfter(game, state, move), state.turn));
  const most = Math.max(...scores);
  return moves.filter((_, index) => scores[index] === most);
}

/** Enough for the whole of a duel. */
const MOST_REMEMBERED = 60_000;

const worst = (scores: number[]): number => Math.min(...scores);
const mean = (scores: number[]): number => scores.reduce((sum, score) => sum + score) / scores.length;

/**
 * Scores the state after a seat's move by `last`, so many turns on. Each rival is expected to take the biggest lead
 * that it can, and `weigh` sums up its ways of doing so.
 */
function lookAhead(rules: RuleOptions, turns: number, last: Score, weigh: (scores: number[]) => number): Score {
  const game = engine(rules);
  const { lead } = progressOf(rules);
  // By the turns left, which with the seat to move also tell whose score it is.
  const known = Array.from({ length: turns + 1 }, () => new Map<number | string, number>());

  function score(state: State, seat: number, left: number): number {
    if (state.winner !== null) return state.winner === seat ? WON + left : -WON - left;
    if (left === 0) return last(state, seat);
    const scores = known[left] as Map<number | string, number>;
    const key = game.key(state);
    const remembered = scores.get(key);
    if (remembered !== undefined) return remembered;
    const after = (move: Move): number => score(stateAfter(game, state, move), seat, left - 1);
    const found =
      state.turn === seat ? Math.max(...game.moves(state).map(after)) : weigh(bestMoves(game, state, lead).map(after));
    if (scores.size === MOST_REMEMBERED) scores.clear();
    scores.set(key, found);
    return found;
  }

  return (state, seat) => score(state, seat, turns);
}

/** A duellist counts its own progress twice, or it would capture its rival for ever and never run. */
function duelling(rules: RuleOptions, turns: number, lead: Score): Score {
  const { toGo } = progressOf(rules);
  return lookAhead(rules, turns, (state, seat) => lead(state, seat) - toGo(state, seat), worst);
}

/**
 * Races, captures when that gains more, and keeps out of reach. That alone loses a duel to a rival who just runs, so
 * there it looks two moves ahead for each side, and finds its ambushes.
 */
export function keen(rules: RuleOptions): Bot<State> {
  const game = engine(rules);
  const { lead, guardedLead } = progressOf(rules);
  const score = rules.players === 2 ? duelling(rules, 3, lead) : guardedLead;
  return { choose: (state, random) => pick(bestMoves(game, state, score), random) };
}

/** Looks ahead to its next move. In a duel it keeps to perfect moves: it never loses, and takes the quickest win. */
export function expert(rules: RuleOptions): Bot<State> {
  const game = engine(rules);
  const { guardedLead } = progressOf(rules);
  if (rules.players > 2) {
    const score = lookAhead(rules, rules.players, guardedLead, mean);
    return { choose: (state, random) => pick(bestMoves(game, state, score), random) };
  }
  const score = duelling(rules, 2, guardedLead);
  const solved = solvedDuel(rules);
  const perfect = (state: State): Move[] => bestMoves(game, state, (after) => -solved(after));
  return { choose: (state, random) => pick(bestMoves(game, state, score, perfect(state)), random) };
}

export function expertLimit({ players }: RuleOptions): Message {
  return players === 2
    ? message('walk-like-an-egyptian.expert-limit.duel')
    : message('walk-like-an-egyptian.expert-limit.more');
}
