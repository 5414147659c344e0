import { quoted, Refusal } from '../options/refusal.ts';
import { DRAW, type Engine, GAME_OVER, type Illegal, type Move, type Outcome } from './engine.ts';
import type { Namer, Notation, Playable } from './playable.ts';
import type { Note } from './record/lines.ts';
import { type Entry, readRecord } from './record/read.ts';

/** The largest record, in bytes. */
export const RECORD_LIMIT = 1024 * 1024;

/** One legal turn or round of a record. A row of a table may hold several. */
export interface Step<State> {
  /** Its line in the record, from 1. */
  line: number;
  /** The line in the game's own spelling. */
  text: string;
  moves: readonly Move[];
  before: State;
  after: State;
  sentence: string;
}

/** The first line that breaks a rule or cannot be read, with its text as typed. */
export interface Fault extends Illegal {
  line: number;
  text: string;
}

export interface Verdict<State> {
  /** The lines before any fault. */
  steps: Step<State>[];
  /** The position after those lines, and the result if they ended the game. */
  state: State;
  outcome: Outcome | null;
  fault: Fault | null;
  notes: Note[];
}

/** Calls each seat by its name, or "Player 2" where it has none. */
export function namer(names: readonly string[] = []): Namer {
  return (seat) => names[seat] || `Player ${seat + 1}`;
}

function writeLine(notation: Notation<unknown>, moves: readonly Move[]): string {
  return moves.includes(DRAW) ? 'draw' : notation.write(moves);
}

/** Holds each person to the seat in which they first moved. `sitters` has the name in each seat so far. */
function judgeMover({ seat, name }: Entry, turn: number, sitters: string[]): Illegal | null {
  const outOfTurn = (rest: string): Illegal => ({
    code: 'out-of-turn',
    reason: `it is player ${turn + 1}'s turn, ${rest}`,
  });
  if (seat !== undefined && seat !== turn) return outOfTurn(`not player ${seat + 1}'s`);
  if (name === undefined) return null;
  const own = sitters.indexOf(name);
  if (own >= 0 && own !== turn) return outOfTurn(`and ${quoted(name)} is player ${own + 1}`);
  const sitter = sitters[turn] ?? name;
  sitters[turn] = sitter;
  return sitter === name ? null : outOfTurn(`and that is ${quoted(sitter)}, not ${quoted(name)}`);
}

/** Plays a line's moves on `state`, as far as they are legal. */
function playLine<State>(
  engine: Engine<State>,
  notation: Notation<State>,
  state: State,
  entry: Entry,
  sitters: string[],
): Illegal | null {
  const { moves } = entry;
  if ('code' in moves) return moves;
  if (engine.outcome(state)) return GAME_OVER;
  const wrongMover =
    notation.unit === 'turn' && !moves.includes(DRAW) && judgeMover(entry, engine.turn(state), sitters);
  if (wrongMover) return wrongMover;
  for (const move of moves) {
    const illegal = engine.judge(state, move);
    if (illegal) return illegal;
    engine.play(state, move);
  }
  return notation.lacking(state);
}

/** Replays a record up to its first fault. Refuses only a record that is too large, or is not text. */
export function referee<Options, State>(
  playable: Playable<Options, State>,
  options: Options,
  record: string,
  names: readonly string[] = [],
): Verdict<State> {
  if (record.length > RECORD_LIMIT) throw new Refusal('The record is over the limit of 1 MB. Give one game at a time.');
  if (/^(?:PK\p{Cc}|%PDF-|ÐÏ\p{Cc})|\0\0/u.test(record)) {
    throw new Refusal('The record is not text. If it is a spreadsheet or a document, save it as CSV or plain text.');
  }
  const { notation } = playable;
  const engine = playable.engine(options);
  const describe = playable.describe(options);
  const name = namer(names);
  const { entries, notes } = readRecord(notation, engine.seats, record);
  const steps: Step<State>[] = [];
  const sitters: string[] = [];
  let state = engine.start();
  let fault: Fault | null = null;
  for (const entry of entries) {
    const { line, text, moves } = entry;
    const after = engine.copy(state);
    const illegal = playLine(engine, notation, after, entry, sitters);
    if (illegal) fault = { line, text, ...illegal };
    if (illegal || 'code' in moves) break;
    const sentence = moves.includes(DRAW) ? 'The players agreed a draw.' : describe.step(state, moves, after, name);
    steps.push({ line, text: writeLine(notation, moves), moves, before: state, after, sentence });
    state = after;
  }
  return { steps, state, outcome: engine.outcome(state), fault, notes: notes.toSorted((a, b) => a.line - b.line) };
}

/** Legal moves from the start, as a record. A line not yet whole is left out, which keeps a secret move secret. */
export function writeRecord<Options, State>(
  playable: Playable<Options, State>,
  options: Options,
  moves: readonly Move[],
): string {
  const engine = playable.engine(options);
  const state = engine.start();
  let record = '';
  let line: Move[] = [];
  for (const move of moves) {
    engine.play(state, move);
    line.push(move);
    if (playable.notation.lacking(state) && move !== DRAW) continue;
    record += `${writeLine(playable.notation, line)}\n`;
    line = [];
  }
  return record;
}

/** A result as a sentence. */
export function describeOutcome(outcome: Outcome | null, name: Namer = namer()): string {
  if (!outcome) return 'The game is unfinished.';
  if (outcome.result === 'win') return `${name(outcome.winner)} won.`;
  return outcome.result === 'draw' ? 'The game is a draw.' : 'Everyone was caught.';
}

/** A verdict as `referee --json` and the library give it. Players and lines count from 1. */
export type Ruling = { turns: number; notes: Note[] } & (
  | { legal: true; result: Outcome['result'] | 'unfinished'; winner: number | null }
  | ({ legal: false } & Fault)
);

export function rulingOf({ steps, outcome, fault, notes }: Verdict<unknown>): Ruling {
  const turns = steps.length;
  if (fault) return { legal: false, ...fault, turns, notes };
  const winner = outcome?.result === 'win' ? outcome.winner + 1 : null;
  return { legal: true, result: outcome?.result ?? 'unfinished', winner, turns, notes };
}
