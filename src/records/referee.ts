import { DRAW, type Engine, GAME_OVER, type Illegal, type Outcome } from '../engine/engine.ts';
import { describeTurn, lossOf, namer, type Turn } from '../engine/replay.ts';
import { type Message, message, refusal } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { quoted } from '../text/wording.ts';
import type { RecordNote } from './lines.ts';
import { type Notation, notationUnder, type Recordable, writeLine } from './notation.ts';
import { type RecordEntry, readRecord } from './read.ts';

/** The largest record, in bytes. */
export const RECORD_LIMIT = 1024 * 1024;

/** One legal turn or round of a record. A row of a table may hold several. */
export interface RecordedTurn<State> extends Turn<State> {
  /** Its line in the record, from 1. */
  line: number;
  /** The line in the game's own spelling. */
  text: string;
  /** What happened, a sentence each. */
  events: Message[];
}

/** The first line that breaks a rule or cannot be read, with its text as typed. */
export interface RecordFault extends Illegal {
  line: number;
  text: string;
}

export interface Verdict<State> {
  /** The lines before any fault. */
  steps: RecordedTurn<State>[];
  /** The position after those lines, and the result if they ended the game. */
  state: State;
  outcome: Outcome | null;
  fault: RecordFault | null;
  notes: RecordNote[];
}

/** Holds each person to the seat in which they first moved. `sitters` has the name in each seat so far. */
function judgeMover({ seat, name }: RecordEntry, turn: number, sitters: string[]): Illegal | null {
  const outOfTurn = (reason: Message): Illegal => ({ code: 'out-of-turn', reason });
  const player = turn + 1;
  if (seat !== undefined && seat !== turn) return outOfTurn(message('records.wrong-seat', { player, other: seat + 1 }));
  if (name === undefined) return null;
  const own = sitters.indexOf(name);
  if (own >= 0 && own !== turn)
    return outOfTurn(message('records.seated-elsewhere', { player, name: quoted(name), other: own + 1 }));
  const sitter = sitters[turn] ?? name;
  sitters[turn] = sitter;
  return sitter === name
    ? null
    : outOfTurn(message('records.wrong-person', { player, sitter: quoted(sitter), name: quoted(name) }));
}

/** Plays a line's moves on `state`, as far as they are legal. */
function playLine<State>(
  engine: Engine<State>,
  notation: Notation,
  state: State,
  entry: RecordEntry,
  sitters: string[],
): Illegal | null {
  const { moves } = entry;
  if ('code' in moves) return moves;
  if (engine.outcome(state)) return GAME_OVER;
  const wrongMover = !notation.byRound && !moves.includes(DRAW) && judgeMover(entry, engine.turn(state), sitters);
  if (wrongMover) return wrongMover;
  for (const move of moves) {
    const illegal = engine.judge(state, move);
    if (illegal) return illegal;
    engine.play(state, move);
  }
  return engine.midTurn(state) ? (notation.unfinished?.(state) ?? null) : null;
}

/** Replays a record up to its first fault. Refuses only a record that is too large, or is not text. */
export function referee<Options, State>(
  game: Recordable<Options, State>,
  options: Options,
  record: string,
  names: readonly string[] = [],
): Verdict<State> {
  if (record.length > RECORD_LIMIT) throw refusal('records.too-large');
  if (/^(?:PK\p{Cc}|%PDF-|ÐÏ\p{Cc})|\0\0/u.test(record)) {
    throw refusal('records.not-text');
  }
  const notation = notationUnder(game, options);
  const engine = game.engine(options);
  const describe = game.describe(options);
  const name = namer(names);
  const { entries, notes } = readRecord(notation, engine.seats, record);
  const steps: RecordedTurn<State>[] = [];
  const sitters: string[] = [];
  let state = engine.start();
  let fault: RecordFault | null = null;
  for (const entry of entries) {
    const { line, text, moves } = entry;
    const after = engine.copy(state);
    const illegal = playLine(engine, notation, after, entry, sitters);
    if (illegal) fault = { line, text, ...illegal };
    if (illegal || 'code' in moves) break;
    const turn = { moves, before: state, after };
    steps.push({ ...turn, line, text: writeLine(notation, moves), events: describeTurn(describe, turn, name) });
    state = after;
  }
  return { steps, state, outcome: engine.outcome(state), fault, notes: notes.toSorted((a, b) => a.line - b.line) };
}

/** A verdict as `referee --json` and the library give it. Players and lines count from 1. */
export type VerdictJson = { turns: number; notes: { line: number; message: string }[] } & (
  | { legal: true; result: string; winner: number | null }
  | { legal: false; line: number; text: string; code: string; reason: string }
);

export function verdictJson(game: Recordable<unknown, unknown>, verdict: Verdict<unknown>, say: Say): VerdictJson {
  const { steps, outcome, fault } = verdict;
  const notes = verdict.notes.map((note) => ({ ...note, message: say(note.message) }));
  const turns = steps.length;
  if (fault) return { legal: false, ...fault, reason: say(fault.reason), turns, notes };
  const winner = outcome?.result === 'win' ? outcome.winner + 1 : null;
  const result = outcome?.result === 'loss' ? lossOf(game).code : (outcome?.result ?? 'unfinished');
  return { legal: true, result, winner, turns, notes };
}
