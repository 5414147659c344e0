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

/** The lines with something on them, without their comments. */
function linesOf(record: string): Line[] {
  return record.split(/\r\n|[\r\n\u2028\u2029]/).flatMap((typed, index): Line[] => {
    // A header's first cell may be "#", for the move number.
    const [text = ''] =
      /^\uFEFF?"?#"?[,;\t]"?\p{L}.*[,;\t]/u.test(typed) && index < MOST_HEADINGS ? [typed] : typed.split('#', 1);
    // Past the limit, only a spreadsheet's empty cells can be dropped; anything else must spoil the line.
    const overlong = /[^\s,;]/.test(text.slice(LONGEST_LINE));
    const plain = overlong ? '?' : tidy(text.slice(0, LONGEST_LINE));
    return wordsOf(plain).length > 0 ? [{ line: index + 1, text: text.trim(), plain }] : [];
  });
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
export function readRows(record: string, isMove: (words: string) => boolean): { rows: Row[]; notes: Note[] } {
  const lines = linesOf(record);
  const found = lines.findIndex(({ plain }, index) => index >= MOST_HEADINGS || !isHeading(plain, isMove));
  const headings = found < 0 ? lines : lines.slice(0, found);
  const body = lines.slice(headings.length);
  const header = headings.at(-1);
  const columns = header && body[0] && readColumns(header.plain, body[0].plain);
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
  const rows: Row[] = [];
  for (const line of body) {
    if (line.plain === header?.plain) notes.push(passOver(line));
    else rows.push(columns ? sheetRow(line, columns) : typedRow(line));
  }
  return { rows, notes };
}
