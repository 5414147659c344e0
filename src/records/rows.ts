import { listOf, type Message, message } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import { type Columns, cellsOf, readColumns, type SeatColumns, seatColumns } from './columns.ts';
import { type IsMove, type Line, linesOf, quotedLine, type RecordNote } from './lines.ts';
import { decimalComma, isWhole, partsOf, seatIn, wordsOf } from './words.ts';

/** A line, or one player's share of a line, that should hold a move. */
export interface RecordRow {
  line: number;
  /** The whole line as typed, without its comment. */
  text: string;
  words: string[];
  /** Its move number, where a mark or a header shows it to be one. Otherwise the first word still may be. */
  number?: number | undefined;
  /** The seat, or the person, that the row says is moving. */
  seat?: number | undefined;
  name?: string | undefined;
  /** What stands in a player's own column, which is never a move number. */
  cell?: string;
  /** Why the row could be read in more than one way. */
  doubt?: Message | undefined;
}

/** What sorting the lines needs to know of the game. */
interface Game {
  isMove: IsMove;
  /** The names of a move's parts. */
  parts: readonly string[];
  /** How many lines make a round: 1 where all act at once. */
  players: number;
}

/** The rows of a score sheet that hold no round. */
const OPENING = /^\W*(?:start(?:ing)?|carry on here)\b/;
const SEAT_NAMES = /^\W*(?:player|p) ?\d\W+(?:player|p) ?\d\b/;

function typedRow({ line, text, plain }: Line): RecordRow {
  const { number, seat, move } = partsOf(plain);
  const decimal = decimalComma(move);
  const doubt = decimal ? message('records.doubt.decimal', { typed: quoted(decimal) }) : undefined;
  return { line, text, words: wordsOf(move), number, seat, doubt };
}

const isLoose = ({ plain }: Line, cells: string[]): boolean => cells.length === 1 || /^\W*draw\W*$/.test(plain);

function headedRow(line: Line, columns: Columns): RecordRow {
  const cells = cellsOf(line.plain, columns.separator);
  if (isLoose(line, cells)) return typedRow(line);
  const cell = (place: number | undefined): string => cells[place ?? -1] ?? '';
  const move = [...columns.move.map(cell), ...cells.slice(columns.names.length)].join('\t');
  const typed = typedRow({ ...line, plain: move });
  const mover = cell(columns.player);
  const seat = seatIn(mover) ?? partsOf(mover).seat ?? typed.seat;
  const name = (seat === undefined && wordsOf(mover).join(' ')) || undefined;
  const doubt = (typed.seat ?? seat) === seat ? typed.doubt : message('records.doubt.two-players');
  const row = { ...typed, seat, name, doubt };
  const [number, ...strays] = wordsOf(cell(columns.number));
  if (isWhole(number) && strays.length === 0) return { ...row, number: Number(number) };
  // A word in the number's column, such as "Total", must not vanish and leave a move behind.
  return { ...row, words: [...wordsOf(cell(columns.number)), ...row.words] };
}

/** A turn for each player's cell that is filled in. The turn order shows up one that should have been. */
function roundRows(line: Line, { separator, names, move }: Columns, table: SeatColumns): RecordRow[] {
  const cells = cellsOf(line.plain, separator);
  const row = { line: line.line, text: line.text, words: [] };
  if (table.doubt) return [{ ...row, doubt: table.doubt }];
  if (isLoose(line, cells)) return [typedRow(line)];
  const label = wordsOf(cells[table.number ?? -1] ?? '').join(' ');
  const number = isWhole(label) ? Number(label) : partsOf(label).number;
  const used = [table.number, ...table.seats.flat()];
  const strays = cells.filter((_, place) => place >= names.length || (move.includes(place) && !used.includes(place)));
  const [stray] = wordsOf([number === undefined ? label : '', ...strays].join(' '));
  if (stray) return [{ ...row, doubt: message('records.doubt.stray', { typed: quoted(stray) }) }];
  const turns = table.seats.flatMap((places, seat) => {
    const cell = places.map((place) => cells[place] ?? '').join(' ');
    const words = wordsOf(cell);
    return words.length > 0 ? { ...row, words, number, seat, cell: cell.trim() } : [];
  });
  return turns.length > 0 ? turns : [{ ...row, number }];
}

/** Parts "1. a1-d4 h8-e5" into its turns. With a lone number in it, a line could be parted in more than one way. */
function turnsOf(row: RecordRow, { isMove, players }: Game): RecordRow[] {
  if (row.number === undefined || row.seat !== undefined || row.words.some(isWhole)) return [row];
  const turns: RecordRow[] = [];
  let words: string[] = [];
  for (const word of row.words) {
    words.push(word);
    if (!isMove(words.join(' '))) continue;
    turns.push({ ...row, words });
    words = [];
  }
  return words.length === 0 && turns.length > 1 && turns.length <= players ? turns : [row];
}

function headerNotes({ names, move, unread }: Columns, table: SeatColumns | undefined): Message[] {
  const mine = table
    ? undefined
    : move.map((place) => names[place] ?? '').find((name) => /^(?:my|me|mine)\b/.test(name));
  const first = table?.named ? names[table.seats[0]?.[0] ?? 0] : mine;
  return [
    ...(unread.length > 0 ? [message('records.note.cells', { columns: listOf(unread.map(quoted), 'and') })] : []),
    ...(first ? [message('records.note.first-player', { column: quoted(first) })] : []),
  ];
}

/** Sorts a record's lines into the rows that should be moves, and notes on what it passed over. */
export function readRows(typed: readonly string[], game: Game): { rows: RecordRow[]; notes: RecordNote[] } {
  const { headings, body, notes } = linesOf(typed, game.isMove);
  for (const heading of headings) {
    notes.push({ line: heading.line, message: message('records.note.heading', { heading: quotedLine(heading) }) });
  }
  const header = headings.findLast(({ plain }) => !OPENING.test(plain));
  const sample = body.find(({ plain }) => !OPENING.test(plain));
  const columns = header && sample && readColumns(header.plain, sample.plain, game.parts);
  if (!columns) {
    const rows = body.flatMap((line) => turnsOf(typedRow(line), game));
    const [first] = rows;
    if (first && game.players > 1 && SEAT_NAMES.test(header?.plain ?? '') && !game.isMove(first.words.join(' '))) {
      first.doubt = message('records.doubt.columns');
    }
    return { rows, notes };
  }

  // A printed sheet repeats its header on each page.
  const repeat = body.find(({ plain }) => plain === header.plain);
  if (repeat) notes.push({ line: repeat.line, message: message('records.note.header-again') });
  const lines = body.filter((line) => {
    const isOpening = OPENING.test(line.plain) && !/\d/.test(headedRow(line, columns).words.join());
    if (isOpening) notes.push({ line: line.line, message: message('records.note.row', { row: quotedLine(line) }) });
    return !isOpening && line.plain !== header.plain;
  });
  const table = game.players > 1 ? seatColumns(columns, lines, game) : undefined;
  for (const note of headerNotes(columns, table)) notes.push({ line: header.line, message: note });
  const rows = lines.flatMap((line) => (table ? roundRows(line, columns, table) : headedRow(line, columns)));
  return { rows, notes };
}
