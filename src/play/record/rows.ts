import { listed, quoted } from '../../options/refusal.ts';
import { type Columns, cellsOf, readColumns } from './columns.ts';
import { isHeading } from './headings.ts';
import { isWhole, markedNumber, tidy, wordsOf } from './words.ts';

/** Something that the referee passed over or doubted, without calling it a fault. */
export interface Note {
  line: number;
  message: string;
}

/** A line that should hold a move. */
export interface Row {
  line: number;
  /** As typed, without its comment. */
  text: string;
  words: string[];
  /** Its move number, where a mark or a header shows it to be one. Otherwise the first word still may be. */
  number?: number | undefined;
  /** The seat that the row says is moving. */
  seat?: number | undefined;
}

const MOST_HEADINGS = 20;
const LONGEST_LINE = 1000;

interface Line {
  line: number;
  text: string;
  plain: string;
}

/** A # begins a comment, unless it begins a spreadsheet's error such as #REF!, which stands where a move was. */
const COMMENT = /#(?!N\/A|[A-Z/0]{3,6}[!?]).*/s;

/** A header whose first cell is "#", for the move number. */
const HASH_HEADER = /^\uFEFF?"?#"?[,;\t]"?\p{L}/u;

function lineOf(text: string, index: number): Line[] {
  if (text === '') return [];
  // Past the limit, only a spreadsheet's empty cells can be dropped; anything else must spoil the line.
  const plain = /[^\s,;]/.test(text.slice(LONGEST_LINE)) ? '?' : tidy(text.slice(0, LONGEST_LINE));
  return wordsOf(plain).length > 0 ? [{ line: index + 1, text: text.slice(0, LONGEST_LINE).trim(), plain }] : [];
}

/** The lines with something on them, without their comments: those above the first move, and the rest. */
function linesOf(record: string, isMove: (words: string) => boolean): { headings: Line[]; body: Line[] } {
  const typed = record.split(/\r\n|[\r\n\u2028\u2029]/);
  const lines = typed.flatMap((text, index) => lineOf(text.replace(COMMENT, ''), index));
  const first = lines.find(({ plain }, index) => index >= MOST_HEADINGS || !isHeading(plain, isMove));
  if (!first) return { headings: lines, body: [] };
  const hashed = typed.slice(0, first.line - 1).findLastIndex((text) => HASH_HEADER.test(text));
  const headings = [...lines.slice(0, lines.indexOf(first)), ...lineOf(typed[hashed] ?? '', hashed)];
  return { headings: headings.sort((a, b) => a.line - b.line), body: lines.slice(lines.indexOf(first)) };
}

function seatIn(text: string): number | undefined {
  const digit = /^(?:player|p)? ?(\d)$/.exec(wordsOf(text).join(' '))?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}

function typedRow({ line, text, plain }: Line): Row {
  const marked = markedNumber(plain.trim());
  const [, player = '', move = ''] = /^\s*(?:((?:player|p) ?\d) ?:)?(.*)$/s.exec(marked?.rest ?? plain) ?? [];
  return { line, text, words: wordsOf(move), number: marked?.number, seat: seatIn(player) };
}

function sheetRow(line: Line, columns: Columns): Row {
  const cells = cellsOf(line.plain, columns.separator);
  if (cells.length === 1 || /^\W*draw\W*$/.test(line.plain)) return typedRow(line);
  const cell = (place: number | undefined): string => cells[place ?? -1] ?? '';
  const move = [...columns.move.map(cell), ...cells.slice(columns.count)].join('\t');
  const row = typedRow({ ...line, plain: move });
  const [number, ...strays] = wordsOf(cell(columns.number));
  const seat = seatIn(cell(columns.player)) ?? row.seat;
  if (isWhole(number) && strays.length === 0) return { ...row, number: Number(number), seat };
  // A word in the number's column, such as "Total", must not vanish and leave a move behind.
  return { ...row, words: [...wordsOf(cell(columns.number)), ...row.words], seat };
}

/** Sorts a record's lines into the rows that should be moves, and notes on what it passed over. */
export function readRows(
  record: string,
  isMove: (words: string) => boolean,
  parts: readonly string[],
): { rows: Row[]; notes: Note[] } {
  const { headings, body } = linesOf(record, isMove);
  const header = headings.at(-1);
  const columns = header && body[0] && readColumns(header.plain, body[0].plain, parts);
  const passOver = ({ line, text }: Line): Note => ({
    line,
    message: `passed over the heading ${quoted(text.replaceAll('\t', ' '))}`,
  });
  const notes = headings.map(passOver);
  if (header && columns?.unread.length) {
    notes.push({
      line: header.line,
      message: `passed over the cells under ${listed(columns.unread.map(quoted), 'and')}`,
    });
  }
  // A printed sheet repeats its header on each page.
  const isRepeat = ({ plain }: Line): boolean => columns !== undefined && plain === header?.plain;
  const repeat = body.find(isRepeat);
  if (repeat) notes.push({ line: repeat.line, message: 'passed over the header again, and any later repeat of it' });
  const rows = body
    .filter((line) => !isRepeat(line))
    .map((line) => (columns ? sheetRow(line, columns) : typedRow(line)));
  return { rows, notes };
}
