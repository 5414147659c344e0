/** A list of moves as the turns that they make, and those turns and their outcome in words. */
import { type Message, message, verbatim } from '../text/message.ts';
import { type Descriptions, DRAW, type Engine, type Loss, type Move, type Namer, type Outcome } from './engine.ts';

/** One seat's turn, or a round in which every seat acts: one line of a record. */
export interface Turn<State> {
  moves: readonly Move[];
  before: State;
  after: State;
}

export interface Replay<State> {
  turns: Turn<State>[];
  /** The moves of a turn that is under way, which `state` includes. */
  pending: Move[];
  state: State;
}

/** The state after a legal move, leaving the first as it was. */
export function stateAfter<State>(engine: Engine<State>, state: State, move: Move): State {
  const after = engine.copy(state);
  engine.play(after, move);
  return after;
}

/** Plays moves that are known to be legal, from the start. */
export function replay<State>(engine: Engine<State>, moves: readonly Move[]): Replay<State> {
  const turns: Turn<State>[] = [];
  let before = engine.start();
  let state = engine.copy(before);
  let pending: Move[] = [];
  for (const move of moves) {
    engine.play(state, move);
    pending.push(move);
    if (engine.midTurn(state)) continue;
    // A draw that is agreed in mid-turn leaves that turn's secret moves unseen.
    turns.push({ moves: move === DRAW ? [DRAW] : pending, before, after: state });
    [before, state, pending] = [state, engine.copy(state), []];
  }
  return { turns, pending, state };
}

/** Calls each seat by its name, or "Player 2" where it has none. */
export function namer(names: readonly string[] = []): Namer {
  return (seat) => (names[seat] ? verbatim(names[seat]) : message('records.player', { player: seat + 1 }));
}

export function describeTurn<State>(
  describe: Descriptions<State>,
  { before, moves, after }: Turn<State>,
  name: Namer = namer(),
): Message[] {
  return moves.includes(DRAW) ? [message('records.draw-agreed')] : describe.turn(before, moves, after, name);
}

/** A game that can be lost by everyone says what it calls that. */
export function lossOf({ loss }: { loss?: Loss }): Loss {
  if (!loss) throw new TypeError('A game that everyone can lose must declare its loss.');
  return loss;
}

export function describeOutcome(game: { loss?: Loss }, outcome: Outcome | null, name: Namer = namer()): Message {
  if (!outcome) return message('records.unfinished');
  if (outcome.result === 'win') return message('records.won', { name: name(outcome.winner) });
  return outcome.result === 'draw' ? message('records.drawn') : lossOf(game).sentence;
}
