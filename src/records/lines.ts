import Papa from 'papaparse';
import { type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { isHeading, partsOf, tidy, wordsOf } from './words.ts';

/** Something that the referee passed over or doubted, without calling it a fault. */
export interface RecordNote {
  line: number;
  message: Message;
}

export interface Line {
  line: number;
  /** As typed, without its comment. */
  text: string;
  plain: string;
}

/** Whether some words, one space apart, are a move in the game's notation. */
export type IsMove = (words: string) => boolean;

export const SEPARATORS = ['\t', ';', '|', ','];

const MOST_HEADINGS = 20;
const LONGEST_LINE = 1000;

/** A # begins a comment, unless it begins a spreadsheet's error such as #REF!, which stands where a move was. */
const COMMENT = /#(?!N\/A|[A-Z/0]{3,6}[!?]).*/s;

/** A header whose first cell is "#", for the move number. */
const HASH_HEADER = /^"?#"?[,;\t]"?\p{L}/u;

/** "#1 20 18": a numbered move, or a move that has been struck out. */
const HASH_NUMBER = /^\s*("?)(?:(?:round|turn|move) ?)?#( ?)(\d{1,9})(?![\p{L}\d])(.*)/isu;

export function quotedLine({ text }: { text: string }): string {
  return quoted(text.replaceAll('\t', ' '));
}

/** Puts a spreadsheet's row on one line where a quoted cell has line breaks. Blank lines keep the later ones' numbers. */
function withRowsJoined(record: string, delimiter: string): string {
  let joined = '';
  let from = 0;
  Papa.parse<string[]>(record, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const row = record.slice(from, meta.cursor);
      from = meta.cursor;
      const lines = row.replace(/\n$/, '').split('\n');
      // A lone cell of several lines is a record pasted into one cell, and a stray quote opens no cell.
      const broken = lines.length > 1 && errors.length === 0 && data.filter(Boolean).length > 1;
      joined += broken ? lines.join(' ') + '\n'.repeat(lines.length) : row;
    },
  });
  return joined;
}

function lineOf(text: string, index: number): Line[] {
  if (text === '') return [];
  // Past the limit, only a spreadsheet's empty cells can be dropped; anything else must spoil the line.
  const plain = /[^\s,;]/.test(text.slice(LONGEST_LINE)) ? '?' : tidy(text.slice(0, LONGEST_LINE));
  return wordsOf(plain).length > 0 ? [{ line: index + 1, text: text.slice(0, LONGEST_LINE).trim(), plain }] : [];
}

function firstMoveIn(lines: readonly Line[], isMove: IsMove): number {
  const first = lines.findIndex(
    ({ plain }, index) =>
      index >= MOST_HEADINGS || isMove(wordsOf(partsOf(plain).move).join(' ')) || !isHeading(plain, isMove),
  );
  return first < 0 ? lines.length : first;
}

function beginsWithMove(plain: string, isMove: IsMove): boolean {
  const words = wordsOf(partsOf(plain).move).slice(0, 3);
  return words.some((_, last) => isMove(words.slice(0, last + 1).join(' ')));
}

/** The remarks that may be numbered moves, each as the line that it would be. */
function hashNumbered(typed: readonly string[], isMove: IsMove): (Line & { number: number; hasMove: boolean })[] {
  return typed.flatMap((text, index) => {
    const [, quote, gap, number, rest = ''] = HASH_NUMBER.exec(text) ?? [];
    if (number === undefined) return [];
    return lineOf(`${quote}${number}. ${rest.replace(COMMENT, '')}`, index).flatMap((line) => {
      const hasMove = beginsWithMove(line.plain, isMove);
      if (gap && !hasMove) return [];
      return { ...line, text: text.slice(0, LONGEST_LINE).trim(), number: Number(number), hasMove };
    });
  });
}

const byLine = (a: Line, b: Line): number => a.line - b.line;

/** A record's lines as typed, whatever ends them. */
export function typedLines(record: string): string[] {
  const plain = record.replaceAll('\uFEFF', '').replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n');
  return SEPARATORS.reduce(withRowsJoined, plain).split('\n');
}

/** The remark that begins a record copied from Try it: a command, its file, and its flags with their values. */
const COMMAND =
  /^# *kitpress +referee +[^\s";,]+(?: +[^\s.]*\.[a-z]+)?(?: +-+[a-z][a-z-]*(?:[= ]+(?:\d{1,4}(?!\d)|[a-z]+))?)*/;

/**
 * The remark that has swallowed the moves of a record whose line breaks were lost. It is a copied command that runs on
 * into a move or, in a record with no moves, any remark with a figure in it.
 */
export function swallowingRemark(typed: readonly string[], isMove: IsMove, hasMoves: boolean): Line | undefined {
  const index = typed.findIndex((text) => {
    const remark = tidy(COMMENT.exec(text.slice(0, LONGEST_LINE))?.[0] ?? '').replace(/\s/g, ' ');
    const rest = remark.replace(COMMAND, '');
    return hasMoves ? rest !== remark && beginsWithMove(rest, isMove) : /\d/.test(rest);
  });
  return lineOf(typed[index] ?? '', index)[0];
}

/** The lines with something on them, without their comments: those above the first move, and the rest. */
export function linesOf(
  typed: readonly string[],
  isMove: IsMove,
): { headings: Line[]; body: Line[]; notes: RecordNote[] } {
  let lines = typed.flatMap((text, index) => lineOf(text.replace(COMMENT, ''), index));
  const notes: RecordNote[] = [];
  const numbered = hashNumbered(typed, isMove);
  const [doubted, ...more] = numbered.filter(({ hasMove }) => hasMove);
  if (doubted) {
    const taken = new Set(numbered.map(({ line }) => line));
    const others = lines.filter(({ line }) => !taken.has(line));
    // Among other moves, these may have been struck out. Alone, they are the record.
    const alone = others.slice(firstMoveIn(others, isMove)).every(({ plain }) => plain.includes('draw'));
    if (alone && doubted.number <= 1) {
      lines = [...others, ...numbered].sort(byLine);
    } else {
      const passed = message('records.note.remark', { remark: quotedLine(doubted), others: more.length });
      notes.push({ line: doubted.line, message: passed });
    }
  }
  const first = firstMoveIn(lines, isMove);
  const hashed = typed.slice(0, (lines[first]?.line ?? 1) - 1).findLastIndex((text) => HASH_HEADER.test(text));
  const headings = [...lines.slice(0, first), ...lineOf(typed[hashed] ?? '', hashed)];
  return { headings: headings.sort(byLine), body: lines.slice(first), notes };
}
