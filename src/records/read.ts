import { DRAW, type Illegal, type Move } from '../engine/engine.ts';
import { type Message, message } from '../text/message.ts';
import { quotedLine, type RecordNote, swallowingRemark, typedLines } from './lines.ts';
import type { Notation } from './notation.ts';
import { type RecordRow, readRows } from './rows.ts';
import { isWhole } from './words.ts';

/** A turn or round of a record: its moves, or why it has none. */
export interface RecordEntry {
  line: number;
  text: string;
  /** The seat, or the person, that the record says is moving. */
  seat?: number | undefined;
  name?: string | undefined;
  moves: readonly Move[] | Illegal;
}

type Reader = (words: readonly string[]) => readonly Move[] | Illegal | null;

/** How the record numbers its lines, judged by the first. A bare number has nothing but its place to mark it. */
interface Numbering {
  style: 'none' | 'marked' | 'bare';
  /** The numbers that the row at this index could rightly have. */
  expected(index: number): number[];
}

function numberingOf(first: RecordRow, read: Reader, linesPerRound: number): Numbering {
  const [word = '', ...rest] = first.words;
  const bare = /^0*[01]$/.test(word) && first.cell === undefined && read(first.words) === null;
  const style = first.number !== undefined ? 'marked' : bare && rest.length > 0 ? 'bare' : 'none';
  const origin = style !== 'none' && (first.number ?? Number(word)) === 0 ? 0 : 1;
  return { style, expected: (index) => [origin + index, origin + Math.floor(index / linesPerRound)] };
}

/** Takes a bare move number off a row's words. Gives nothing where its first number could be either that or the move. */
function withoutNumber(
  row: RecordRow,
  index: number,
  { style, expected }: Numbering,
  read: Reader,
): RecordRow | undefined {
  const [first, ...rest] = row.words;
  if (row.number !== undefined || row.cell !== undefined || !isWhole(first)) return row;
  const numbered = { ...row, number: Number(first), words: rest };
  const inPlace = expected(index).includes(numbered.number);
  if (style === 'bare' && inPlace) return numbered;
  // Before a word, as in "2 a1-d4", a number that is no part of the move can be nothing else.
  if (/^\p{L}/u.test(rest[0] ?? '') && !read(row.words) && read(rest)) return numbered;
  if (style === 'marked' && inPlace) return read(row.words) ? undefined : numbered;
  return style === 'bare' ? undefined : row;
}

const unreadable = (reason: Message): Illegal => ({ code: 'unreadable', reason });

/** Reads a record as people type it and spreadsheets save it. It stops after the first line that it cannot read. */
export function readRecord(
  notation: Notation,
  seats: number,
  record: string,
): { entries: RecordEntry[]; notes: RecordNote[] } {
  const { byRound, hint } = notation;
  const read: Reader = (words) =>
    /^(?:agreed )?draw(?: agreed)?$/.test(words.join(' ')) ? [DRAW] : notation.read(words.join(' '));
  const players = byRound ? 1 : seats;
  const isMove = (words: string): boolean => read([words]) !== null;
  const typed = typedLines(record);
  const { rows, notes } = readRows(typed, { isMove, parts: notation.columns, players });
  const notAMove = (text: string): Illegal =>
    unreadable(message('records.not-a-move', { typed: quotedLine({ text }), byRound, hint }));
  const misnumbered = (index: number): Illegal => ({
    code: 'misnumbered',
    reason: message('records.misnumbered', { byRound, number: index + 1, hint }),
  });

  const [first] = rows;
  if (!first && notes.length > 0) {
    const moves = unreadable(message('records.only-headings', { byRound, hint }));
    return { entries: notes.slice(-1).map(({ line }) => ({ line, text: '', moves })), notes };
  }
  const swallowing = swallowingRemark(typed, isMove, first !== undefined);
  if (swallowing) {
    const moves = unreadable(message('records.line-breaks-lost', { byRound }));
    return { entries: [{ line: swallowing.line, text: swallowing.text, moves }], notes };
  }
  if (!first) return { entries: [], notes: [{ line: 1, message: message('records.note.empty') }] };
  const numbering = numberingOf(first, read, players);
  if (numbering.style === 'bare' && !first.doubt && isMove('1')) {
    notes.push({ line: first.line, message: message('records.note.numbered', { byRound }) });
  }
  const split = rows.map((row, index) => withoutNumber(row, index, numbering, read));
  // A sheet is often numbered further than the game went.
  const isSpare = (row: RecordRow | undefined, index: number): boolean =>
    index > 0 &&
    numbering.style !== 'none' &&
    row?.words.length === 0 &&
    !row.doubt &&
    (row.number ?? -1) >= Math.min(...numbering.expected(index)) &&
    !/^\d$/.test(row.text);
  const end = split.findLastIndex((row, index) => !isSpare(row, index)) + 1;
  const entries: RecordEntry[] = [];
  let highest = 0;
  let inStep = true;
  for (const [index, { line, text, seat, name, cell, doubt }] of rows.slice(0, end).entries()) {
    const row = split[index];
    const number = row?.number ?? highest;
    const found = !row || number < highest ? misnumbered(index) : (read(row.words) ?? notAMove(cell ?? text));
    const reason = doubt ?? (byRound && seat ? message('records.doubt.round', { hint }) : undefined);
    const moves = reason ? unreadable(reason) : found;
    entries.push({ line, text, seat, name, moves });
    if ('code' in moves) return { entries, notes };
    if (inStep && row?.number !== undefined && !numbering.expected(index).includes(number)) {
      notes.push({ line, message: message('records.note.gap', { byRound, place: index + 1, number }) });
      inStep = false;
    }
    highest = number;
  }
  const spare = rows[end];
  if (spare) notes.push({ line: spare.line, message: message('records.note.spare', { byRound }) });
  return { entries, notes };
}
