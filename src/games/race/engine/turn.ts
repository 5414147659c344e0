/** One turn of a race: the throw, all that it sets off, the meeting where it ends, and the chaser's part in it. */
import type { Move, Outcome } from '../../../engine/engine.ts';
import { choicesOf, type DeclaredRow, hasEffect, isQuestion, type Race } from './declaration.ts';
import { type Does, EFFECTS, type Effect, type EffectEntry } from './effects.ts';
import { advance, canReach, carry, isContested, openingsOf, rivalsFor, sentTo } from './movement.ts';
import { offersOf } from './offers.ts';
import {
  choiceOf,
  isCard,
  isChoice,
  isThrow,
  PASS,
  RIGHT,
  type Runner,
  rivalOf,
  rowOf,
  runnerOf,
  type State,
  totalOf,
} from './state.ts';

/** Something that happened in a turn. `seat` is whom it happened to, and a piece that moved went `from` a space `to` another. */
export type RaceEvent =
  | { kind: 'threw' | 'led' | 'returned' | 'sent' | 'swapped' | 'blocked'; seat: number; from: number; to: number }
  | { kind: 'chased' | 'paced'; from: number; to: number }
  | { kind: 'held' | 'stayed' | 'caught' | 'freed'; seat: number; space: number }
  | { kind: 'acted'; seat: number; effect: Effect }
  | { kind: 'asked'; row: DeclaredRow }
  | { kind: 'played'; seat: number; move: Move };

const NOTHING: readonly never[] = [];
const STUCK: Outcome = { result: 'draw' };
const ALL_CAUGHT: Outcome = { result: 'loss' };

/**
 * Gives the function that makes a legal move. The race must have no loop, or a throw would never end. Loops here count
 * seats, since a playtest spends its time in them.
 */
export function playerOf(race: Race, report?: (event: RaceEvent) => void): (state: State, move: Move) => void {
  const { length, first, players, meeting, chaser, wrong } = race;
  const openings = openingsOf(race);
  const contested = Array.from({ length: length + 1 - first }, (_, index) => isContested(race, first + index));
  const hasRow = race.rows.map((row) => !!row);
  const pace = chaser?.pace ?? 0;
  const [overtakes, goesHome] = [chaser?.catches === 'overtaking', chaser?.caught === 'home'];
  const canStick = hasEffect(race, 'wait');
  const outPlays = !!chaser && chaser.outDoes.length > 0;
  const choices = [...choicesOf(race).values()];
  const movesFor = offersOf(race);

  /** The token does nothing more in this throw. */
  function halt(state: State): void {
    state.next = state.effects.length;
    state.landed = false;
    state.meets = false;
    state.throwsAgain = false;
  }

  function seize(state: State, seat: number): void {
    const runner = runnerOf(state, seat);
    const { space } = runner;
    if (runner.out || space === length || (goesHome && space <= 0)) return;
    report?.({ kind: 'caught', seat, space });
    state.catches = [...state.catches, { space, early: runner.throws < 2 && !runner.hasChosen }];
    runner.misses = 0;
    runner.waiting = false;
    runner.out = !goesHome;
    if (goesHome) runner.space = 0;
    if (seat === state.turn) halt(state);
    if (!state.outcome && state.runners.every(({ out }) => out)) state.outcome = ALL_CAUGHT;
  }

  function place(state: State, seat: number, space: number): void {
    runnerOf(state, seat).space = space;
    if (seat === state.turn) state.space = space;
    if (chaser && space === state.chaser) seize(state, seat);
  }

  /** A token that is moved by another's doing sets nothing off. */
  function send(state: State, seat: number, to: number, kind: 'sent' | 'swapped' = 'sent'): void {
    const rival = runnerOf(state, seat);
    report?.({ kind, seat, from: rival.space, to });
    if (to !== rival.space) {
      rival.misses = 0;
      rival.waiting = false;
    }
    place(state, seat, to);
  }

  function moveChaser(state: State, to: number, kind: 'chased' | 'paced'): void {
    const from = state.chaser;
    if (to === from) return;
    report?.({ kind, from, to });
    state.chaser = to;
    for (let seat = 0; seat < players; seat++) {
      const { space } = runnerOf(state, seat);
      if (space === to || (overtakes && (space - from) * (to - space) > 0)) seize(state, seat);
    }
  }

  /** The player's own token has come to `state.space`. */
  function arrive(state: State, runner: Runner, kind: 'threw' | 'led'): void {
    const { space, turn } = state;
    report?.({ kind, seat: turn, from: runner.space, to: space });
    state.trail = state.trail.length === 0 ? [space] : [...state.trail, space];
    state.landed = state.chains && space > 0 && hasRow[space] === true;
    state.meets = true;
    place(state, turn, space);
    if (space !== length) return;
    halt(state);
    state.outcome = { result: 'win', winner: turn };
  }

  function offer(state: State, does: Does): void {
    state.pending = does;
    state.offered = movesFor(state, does);
    if (state.offered.length > 0) state.phase = 'choice';
  }

  /** These come before whatever is left to do, as a card's effects come before the rest of the cell that drew it. */
  function take(state: State, effects: readonly Effect[]): void {
    const isDone = state.next === state.effects.length;
    state.effects = isDone ? effects : [...effects, ...state.effects.slice(state.next)];
    state.next = 0;
    if (effects.length > 1) state.chains = false;
  }

  function obey(state: State, does: Does): void {
    if (does.length > 1) offer(state, does);
    else if (does[0]) take(state, does[0]);
  }

  /** A space or a card acts. Where a wrong answer costs something, its question comes first. */
  function reveal(state: State, row: DeclaredRow | null | undefined, does: Does): void {
    if (row && isQuestion(row)) report?.({ kind: 'asked', row });
    if (isQuestion(row) && wrong !== 'retry') {
      state.pending = does;
      state.phase = 'answer';
    } else obey(state, does);
  }

  function moveRival(state: State, effect: Effect, entry: EffectEntry): void {
    const leaders = entry.moves === 'leader' && rivalsFor(race, state, entry);
    const seat = leaders && leaders.length === 1 ? (leaders[0] as number) : state.rival;
    state.rival = -1;
    if (seat < 0 || !canReach(race, state, seat, entry)) {
      offer(state, [[effect]]);
      return;
    }
    const { space } = runnerOf(state, seat);
    send(state, seat, sentTo(race, entry, effect.amount, space, state), entry.swaps ? 'swapped' : 'sent');
    if (!entry.swaps) return;
    state.meets = false;
    place(state, state.turn, space);
  }

  function perform(state: State, runner: Runner, effect: Effect): void {
    const entry = EFFECTS[effect.kind];
    const { moves } = entry;
    if (moves === 'token') {
      if (carry(race, state, effect)) arrive(state, runner, 'led');
      else report?.({ kind: 'stayed', seat: state.turn, space: state.space });
    } else if (moves === 'chaser') moveChaser(state, sentTo(race, entry, effect.amount, state.chaser, state), 'chased');
    else if (moves) moveRival(state, effect, entry);
    else {
      const held = report && effect.kind === 'wait' ? state.runners.map(({ waiting }) => waiting) : NOTHING;
      entry.act?.(state, runner, effect.amount);
      report?.({ kind: 'acted', seat: state.turn, effect });
      for (const [seat, was] of held.entries())
        if (was && !runnerOf(state, seat).waiting) report?.({ kind: 'freed', seat, space: state.space });
    }
  }

  function meet(state: State, runner: Runner): void {
    const { space, from, turn } = state;
    for (let seat = 0; seat < players; seat++) {
      const rival = runnerOf(state, seat);
      if (seat === turn || rival.space !== space || rival.out) continue;
      if (meeting === 'blocked') {
        report?.({ kind: 'blocked', seat, from: space, to: from });
        runner.misses = 0;
        halt(state);
        place(state, turn, from);
        return;
      }
      rival.misses = 0;
      send(state, seat, meeting === 'bump' ? Math.max(first, space - 1) : meeting === 'home' ? 0 : from);
    }
  }

  /** While the chaser still comes on, those who wait may yet be caught. */
  function isStuck(state: State): boolean {
    return state.runners.every(({ waiting, out }) => waiting || out) && !(pace > 0 && state.chaser < length - 1);
  }

  function passTurn(state: State): void {
    while (!state.outcome) {
      if (canStick && isStuck(state)) {
        state.outcome = STUCK;
        return;
      }
      state.turn = state.turn + 1 === players ? 0 : state.turn + 1;
      if (state.turn === 0 && pace > 0) moveChaser(state, Math.min(state.chaser + pace, length - 1), 'paced');
      const next = runnerOf(state, state.turn);
      if (next.misses > 0) next.misses--;
      else if (!next.waiting && (!next.out || outPlays)) break;
    }
    if (state.outcome || !chaser || !runnerOf(state, state.turn).out) return;
    offer(state, chaser.outDoes);
    if (state.offered.length === 0) state.offered = [PASS];
    state.phase = 'out';
  }

  /** Goes on until the turn ends, or calls for a card, an answer or a choice. */
  function proceed(state: State): void {
    const runner = runnerOf(state, state.turn);
    while (state.phase === 'throw' && !state.outcome) {
      if (state.next < state.effects.length) perform(state, runner, state.effects[state.next++] as Effect);
      else if (state.landed) {
        state.landed = false;
        reveal(state, race.rows[state.space], race.does[state.space] ?? NOTHING);
      } else {
        if (state.meets && contested[state.space - first]) meet(state, runner);
        if (!state.throwsAgain) passTurn(state);
        return;
      }
    }
  }

  function begin(state: State, total: number): void {
    state.from = runnerOf(state, state.turn).space;
    state.space = state.from;
    state.total = total;
    state.bounced = false;
    state.thrower = state.turn;
    state.trail = NOTHING;
    state.walked = 0;
    state.chains = true;
    state.card = -1;
    state.rival = -1;
    halt(state);
  }

  function playThrow(state: State, move: Move): void {
    const runner = runnerOf(state, state.turn);
    begin(state, totalOf(move));
    runner.throws++;
    const opening = state.space === 0 && openings.size > 0 ? openings.get(move) : undefined;
    const instead = race.throws[state.total];
    if (instead && opening === undefined) obey(state, instead);
    else if (advance(race, state, opening ?? state.space + state.total)) arrive(state, runner, 'threw');
    else report?.({ kind: 'held', seat: state.turn, space: state.space });
  }

  function playCard(state: State, row: number): void {
    state.card = row;
    reveal(state, race.declaration.cards[row], race.cards[row] ?? NOTHING);
  }

  /** No space acts after a wrong answer, so that one slip cannot lead to another question. */
  function payForWrong(state: State): void {
    state.chains = false;
    if (typeof wrong === 'string') {
      report?.({ kind: 'returned', seat: state.turn, from: state.space, to: state.from });
      halt(state);
      place(state, state.turn, state.from);
    } else obey(state, wrong);
  }

  function playChoice(state: State, move: Move): void {
    if (state.offered.length > 1) runnerOf(state, state.turn).hasChosen = true;
    state.rival = rivalOf(move);
    take(state, choices[choiceOf(move)] ?? NOTHING);
  }

  return (state, move) => {
    report?.({ kind: 'played', seat: state.turn, move });
    if (state.phase === 'out') begin(state, 0);
    state.phase = 'throw';
    state.walked = state.trail.length;
    if (isThrow(move)) playThrow(state, move);
    else if (isChoice(move)) playChoice(state, move);
    else if (isCard(move)) playCard(state, rowOf(move));
    else if (move === RIGHT) obey(state, state.pending);
    else if (move !== PASS) payForWrong(state);
    proceed(state);
  };
}
