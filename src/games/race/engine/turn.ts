/** One turn of a race: the throw, all that it sets off, the meeting where it ends, and the chaser's part in it. */
import type { Move, Outcome } from '../../../engine/engine.ts';
import { choicesOf, type DeclaredRow, hasEffect, isQuestion, type Race } from './declaration.ts';
import { type Does, EFFECTS, type Effect, type EffectEntry } from './effects.ts';
import { bounces, canChase, canReach, isContested, openingsOf, reached, rivalsFor, sentTo } from './movement.ts';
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

/** A race with all that a turn asks of it worked out beforehand, since a playtest spends its time here. */
interface Prepared extends Pick<Race, 'length' | 'first' | 'players' | 'meeting' | 'chaser' | 'wrong'> {
  race: Race;
  report: ((event: RaceEvent) => void) | undefined;
  openings: Map<Move, number>;
  /** By space: whether the rule for a meeting applies, from the lowest, and whether it has a row, from Start. */
  contested: boolean[];
  hasRow: boolean[];
  pace: number;
  overtakes: boolean;
  goesHome: boolean;
  canStick: boolean;
  outDoes: Does;
  choices: (readonly Effect[])[];
  movesFor(state: State, does: Does): readonly Move[];
}

/** The token does nothing more in this throw. */
function halt(state: State): void {
  state.next = state.effects.length;
  state.landed = false;
  state.meets = false;
  state.throwsAgain = false;
}

function seize(game: Prepared, state: State, seat: number): void {
  const runner = runnerOf(state, seat);
  const { space } = runner;
  if (runner.out || space === game.length || (game.goesHome && space <= 0)) return;
  game.report?.({ kind: 'caught', seat, space });
  state.catches = [...state.catches, { space, early: runner.throws < 2 && !runner.hasChosen }];
  runner.misses = 0;
  runner.waiting = false;
  runner.out = !game.goesHome;
  if (game.goesHome) runner.space = 0;
  if (seat === state.turn) halt(state);
  if (!state.outcome && state.runners.every(({ out }) => out)) state.outcome = ALL_CAUGHT;
}

function place(game: Prepared, state: State, seat: number, space: number): void {
  runnerOf(state, seat).space = space;
  if (seat === state.turn) state.space = space;
  if (space === state.chaser && game.chaser) seize(game, state, seat);
}

/** A token that is moved by another's doing sets nothing off. */
function send(game: Prepared, state: State, seat: number, to: number, kind: 'sent' | 'swapped' = 'sent'): void {
  const rival = runnerOf(state, seat);
  game.report?.({ kind, seat, from: rival.space, to });
  if (to !== rival.space) {
    rival.misses = 0;
    rival.waiting = false;
  }
  place(game, state, seat, to);
}

function moveChaser(game: Prepared, state: State, to: number, kind: 'chased' | 'paced'): void {
  const from = state.chaser;
  if (to === from) return;
  game.report?.({ kind, from, to });
  state.chaser = to;
  for (let seat = 0; seat < game.players; seat++) {
    const { space } = runnerOf(state, seat);
    if (space === to || (game.overtakes && (space - from) * (to - space) > 0)) seize(game, state, seat);
  }
}

function win(state: State): void {
  halt(state);
  state.outcome = { result: 'win', winner: state.turn };
}

/** The player's own token heads for a space. */
function travel(game: Prepared, state: State, towards: number, kind: 'threw' | 'led'): void {
  const { turn } = state;
  const space = reached(game.race, towards);
  if (space === undefined) {
    game.report?.({ kind: kind === 'threw' ? 'held' : 'stayed', seat: turn, space: state.space });
    return;
  }
  if (bounces(game.race, towards)) state.bounced = true;
  game.report?.({ kind, seat: turn, from: state.space, to: space });
  state.trail = state.trail.length === 0 ? [space] : [...state.trail, space];
  state.landed = space > 0 && game.hasRow[space] === true && state.chains;
  state.meets = true;
  place(game, state, turn, space);
  if (space === game.length) win(state);
}

function offer(game: Prepared, state: State, does: Does): void {
  state.pending = does;
  state.offered = game.movesFor(state, does);
  if (state.offered.length > 0) state.phase = 'choice';
}

/** These come before whatever is left to do, as a card's effects come before the rest of the cell that drew it. */
function take(state: State, effects: readonly Effect[]): void {
  const isDone = state.next === state.effects.length;
  state.effects = isDone ? effects : [...effects, ...state.effects.slice(state.next)];
  state.next = 0;
  if (effects.length > 1) state.chains = false;
}

function obey(game: Prepared, state: State, does: Does): void {
  if (does.length > 1) offer(game, state, does);
  else if (does.length === 1) take(state, does[0] as Effect[]);
}

/** A space or a card acts. Where a wrong answer costs something, its question comes first. */
function reveal(game: Prepared, state: State, row: DeclaredRow | null | undefined, does: Does): void {
  if (row && isQuestion(row)) game.report?.({ kind: 'asked', row });
  if (isQuestion(row) && game.wrong !== 'retry') {
    state.pending = does;
    state.phase = 'answer';
  } else obey(game, state, does);
}

function moveRival(game: Prepared, state: State, effect: Effect, entry: EffectEntry): void {
  const leaders = entry.moves === 'leader' ? rivalsFor(game.race, state, entry) : NOTHING;
  const seat = leaders.length === 1 ? (leaders[0] as number) : state.rival;
  state.rival = -1;
  if (seat < 0 || !canReach(game.race, state, seat, entry)) {
    offer(game, state, [[effect]]);
    return;
  }
  const { space } = runnerOf(state, seat);
  send(game, state, seat, sentTo(game.race, entry, effect.amount, space, state), entry.swaps ? 'swapped' : 'sent');
  if (!entry.swaps) return;
  state.meets = false;
  place(game, state, state.turn, space);
}

/** An effect that moves no piece. */
function act(game: Prepared, state: State, effect: Effect): void {
  const held = game.report && effect.kind === 'wait' ? state.runners.map(({ waiting }) => waiting) : NOTHING;
  EFFECTS[effect.kind].act?.(state, runnerOf(state, state.turn), effect.amount);
  game.report?.({ kind: 'acted', seat: state.turn, effect });
  for (const [seat, was] of held.entries())
    if (was && !runnerOf(state, seat).waiting) game.report?.({ kind: 'freed', seat, space: state.space });
}

function perform(game: Prepared, state: State, effect: Effect): void {
  const entry = EFFECTS[effect.kind];
  const { moves } = entry;
  if (moves === undefined) act(game, state, effect);
  else if (moves === 'token') travel(game, state, entry.to?.(state.space, effect.amount, state) ?? state.space, 'led');
  else if (moves === 'chaser')
    moveChaser(game, state, sentTo(game.race, entry, effect.amount, state.chaser, state), 'chased');
  else moveRival(game, state, effect, entry);
}

/** The player's token has come to rest on the space of the rival in this seat. */
function meet(game: Prepared, state: State, seat: number): void {
  const { space, from, turn } = state;
  if (game.meeting === 'blocked') {
    game.report?.({ kind: 'blocked', seat, from: space, to: from });
    runnerOf(state, turn).misses = 0;
    halt(state);
    place(game, state, turn, from);
    return;
  }
  runnerOf(state, seat).misses = 0;
  const bumped = Math.max(game.first, space - 1);
  send(game, state, seat, game.meeting === 'bump' ? bumped : game.meeting === 'home' ? 0 : from);
}

function meetAll(game: Prepared, state: State): void {
  const { runners, space, turn } = state;
  for (let seat = 0; seat < runners.length; seat++) {
    const rival = runners[seat] as Runner;
    if (seat === turn || rival.space !== space || rival.out) continue;
    meet(game, state, seat);
    if (game.meeting === 'blocked') return;
  }
}

/** While the chaser still comes on, those who wait may yet be caught. */
function isStuck(game: Prepared, state: State): boolean {
  return state.runners.every(({ waiting, out }) => waiting || out) && !(game.pace > 0 && canChase(game.race, state));
}

function offerWhenOut(game: Prepared, state: State): void {
  const offered = game.movesFor(state, game.outDoes);
  state.pending = game.outDoes;
  state.offered = offered.length > 0 ? offered : [PASS];
  state.phase = 'out';
}

function passTurn(game: Prepared, state: State): void {
  while (state.outcome === null) {
    if (game.canStick && isStuck(game, state)) {
      state.outcome = STUCK;
      return;
    }
    state.turn = state.turn + 1 === game.players ? 0 : state.turn + 1;
    if (game.pace > 0 && state.turn === 0) {
      moveChaser(game, state, Math.min(state.chaser + game.pace, game.length - 1), 'paced');
      if (state.outcome) return;
    }
    const next = runnerOf(state, state.turn);
    if (next.misses > 0) next.misses--;
    else if (next.out) {
      if (game.outDoes.length === 0) continue;
      offerWhenOut(game, state);
      return;
    } else if (!next.waiting) return;
  }
}

/** Goes on until the turn ends, or calls for a card, an answer or a choice. */
function proceed(game: Prepared, state: State): void {
  while (state.phase === 'throw' && state.outcome === null) {
    if (state.next < state.effects.length) perform(game, state, state.effects[state.next++] as Effect);
    else if (state.landed) {
      state.landed = false;
      reveal(game, state, game.race.rows[state.space], game.race.does[state.space] ?? NOTHING);
    } else {
      if (state.meets && game.contested[state.space - game.first]) meetAll(game, state);
      if (!state.throwsAgain) passTurn(game, state);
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

function playThrow(game: Prepared, state: State, move: Move): void {
  begin(state, totalOf(move));
  runnerOf(state, state.turn).throws++;
  const opening = game.openings.size > 0 && state.space === 0 ? game.openings.get(move) : undefined;
  const instead = game.race.throws[state.total] ?? null;
  if (instead !== null && opening === undefined) obey(game, state, instead);
  else travel(game, state, opening ?? state.space + state.total, 'threw');
}

function playCard(game: Prepared, state: State, row: number): void {
  state.card = row;
  reveal(game, state, game.race.declaration.cards[row], game.race.cards[row] ?? NOTHING);
}

/** No space acts after a wrong answer, so that one slip cannot lead to another question. */
function payForWrong(game: Prepared, state: State): void {
  state.chains = false;
  if (typeof game.wrong === 'string') {
    game.report?.({ kind: 'returned', seat: state.turn, from: state.space, to: state.from });
    halt(state);
    place(game, state, state.turn, state.from);
  } else obey(game, state, game.wrong);
}

function playChoice(game: Prepared, state: State, move: Move): void {
  if (state.offered.length > 1) runnerOf(state, state.turn).hasChosen = true;
  state.rival = rivalOf(move);
  take(state, game.choices[choiceOf(move)] ?? NOTHING);
}

/** Any move but a throw. */
function playOn(game: Prepared, state: State, move: Move): void {
  if (state.phase === 'out') begin(state, 0);
  state.phase = 'throw';
  state.walked = state.trail.length;
  if (isChoice(move)) playChoice(game, state, move);
  else if (isCard(move)) playCard(game, state, rowOf(move));
  else if (move === RIGHT) obey(game, state, state.pending);
  else if (move !== PASS) payForWrong(game, state);
}

/** Gives the function that makes a legal move. The race must have no loop, or a throw would never end. */
export function playerOf(race: Race, report?: Prepared['report']): (state: State, move: Move) => void {
  const { length, first, players, meeting, chaser, wrong } = race;
  const game: Prepared = {
    length,
    first,
    players,
    meeting,
    chaser,
    wrong,
    race,
    report,
    openings: openingsOf(race),
    contested: Array.from({ length: length + 1 - first }, (_, index) => isContested(race, first + index)),
    hasRow: race.rows.map((row) => !!row),
    pace: chaser?.pace ?? 0,
    overtakes: chaser?.catches === 'overtaking',
    goesHome: chaser?.caught === 'home',
    canStick: hasEffect(race, 'wait'),
    outDoes: chaser?.outDoes ?? NOTHING,
    choices: [...choicesOf(race).values()],
    movesFor: offersOf(race),
  };
  return (state, move) => {
    report?.({ kind: 'played', seat: state.turn, move });
    if (isThrow(move)) playThrow(game, state, move);
    else playOn(game, state, move);
    proceed(game, state);
  };
}
