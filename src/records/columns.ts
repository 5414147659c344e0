import Papa from 'papaparse';
import { type Message, message } from '../text/message.ts';
import { type IsMove, type Line, SEPARATORS } from './lines.ts';
import { isWhole, seatIn, wordsOf } from './words.ts';

/** What a spreadsheet's header says of its columns, by their places. */
export interface Columns {
  separator: string;
  names: string[];
  number: number | undefined;
  player: number | undefined;
  /** The columns that make up the move, in the order in which they are read. */
  move: number[];
  /** The names of those that hold something else. */
  unread: string[];
}

const NUMBER = /^(?:#|(?:round|rnd|turn|runde|tour|ronda)(?: (?:no|nr|number|#))?|(?:move )?(?:no|nr|num|number|#))$/;
const PLAYER = /^(?:player|seat|who|name)$/;
const ASIDE =
  /\b(?:notes?|comments?|remarks?|remaining|remainder|total|coin|position|winner|result|date|time|size|piece)\b|. left$/;
const SCORE = /\b(?:points|pts|score)\b/;
const SIDES = [/^(?:my|me|mine)\b/, /^(?:their|them|theirs|opponent)\b/];

/** A row's cells. A separator inside double quotes is part of its cell. */
export function cellsOf(text: string, separator: string): string[] {
  // A typist leaves a space before a quote, where a spreadsheet does not.
  return Papa.parse<string[]>(text.replace(/ +"/g, '"'), { delimiter: separator }).data[0] ?? [];
}

/** Puts columns into a move's order, where each is named for one of its `parts` or for a seat: "To", "Player 2". */
function inOrder(places: number[], names: string[], parts: readonly string[]): number[] {
  const rank = (place: number): number => {
    const name = names[place] ?? '';
    return (
      parts.indexOf(name) + 1 || SIDES.findIndex((side) => side.test(name)) + 1 || Number(/\d+/.exec(name)?.[0] ?? 0)
    );
  };
  const sorted = places.filter((place) => rank(place) > 0).sort((a, b) => rank(a) - rank(b));
  if (sorted.length < 2 || sorted.some((place, index) => rank(place) !== index + 1)) return places;
  // Any other column goes first, where a move number is looked for.
  return [...places.filter((place) => rank(place) === 0), ...sorted];
}

/** Reads the last heading as a header, if it has cells as the first move's row does. */
export function readColumns(header: string, firstRow: string, parts: readonly string[]): Columns | undefined {
  const separator = SEPARATORS.find((each) => header.includes(each) && firstRow.includes(each));
  if (!separator) return undefined;
  const names = cellsOf(header, separator).map((cell) => wordsOf(cell).join(' '));
  const cells = cellsOf(firstRow, separator).map(wordsOf);
  // A title with a comma in it, or a title row padded out with empty cells, names too few columns.
  if (names.filter(Boolean).length < 2 || cells.slice(names.length).some((words) => words.length > 0)) return undefined;
  // Points are a running score only where other columns are left to hold the move.
  const scored =
    names.filter((name) => name && ![NUMBER, PLAYER, ASIDE, SCORE].some((kind) => kind.test(name))).length > 1;
  const isAside = (name: string): boolean =>
    ASIDE.test(name) || (scored && SCORE.test(name)) || (name === 'left' && !names.includes('right'));
  const kept = [...names.keys()].filter((place) => !isAside(names[place] ?? ''));
  // Under "Turn, Result" it is the result that is the move.
  if (kept.length === 1 && cells.filter(([word]) => isWhole(word)).length > 1) return undefined;
  const only = (pattern: RegExp): number | undefined => {
    const places = kept.filter((place) => pattern.test(names[place] ?? ''));
    return places.length === 1 && kept.length > 1 ? places[0] : undefined;
  };
  // The number's cell may be blank, but a word there shows that the column holds the move.
  const named = only(NUMBER);
  const number = named !== undefined && isWhole(cells[named]?.[0] ?? '0') ? named : undefined;
  const player = only(PLAYER);
  const move = kept.filter((place) => place !== number && place !== player);
  if (move.length === 0) return undefined;
  return {
    separator,
    names,
    number,
    player,
    move: inOrder(move, names, parts),
    unread: names.filter(isAside),
  };
}

/** A table with a column for each player, in which a row is a round of turns. */
export interface SeatColumns {
  /** The place of the round's number. */
  number: number | undefined;
  /** Each seat's columns, in the order in which they are read. */
  seats: number[][];
  /** Whether the header gives people's names, which leaves their order to be assumed. */
  named: boolean;
  /** Why the table cannot be trusted. */
  doubt: Message | undefined;
}

/** Words for a move, which say nothing of whose it is. */
const ANYONES =
  /^(?:s|the|of|or|and|no|number|(?:move|turn|go|step|action|result|throw|roll|option)s?|rolled|die|dice|d6|zug|wurf)$/;

/** Finds such columns under a header, in a game of `players` players. `parts` are the names of a move's parts. */
export function seatColumns(
  { names, separator, move, number: marked, player }: Columns,
  body: readonly Line[],
  { players, parts, isMove }: { players: number; parts: readonly string[]; isMove: IsMove },
): SeatColumns | undefined {
  if (player !== undefined) return undefined;
  const wordsIn = (place: number): string[] => (names[place] ?? '').split(' ');
  const ownerOf = (place: number): string =>
    wordsIn(place)
      .filter((word) => !parts.includes(word) && !ANYONES.test(word))
      .join(' ');
  const seatOf = (owner: string): number | undefined => seatIn(/\b(?:player|p|seat) ?(\d)\b/.exec(owner)?.[1] ?? owner);
  const cell = (row: number, place: number): string =>
    wordsOf(cellsOf(body[row]?.plain ?? '', separator)[place] ?? '').join(' ');

  const bySeat = new Set(move.map((place) => seatOf(ownerOf(place))).filter((seat) => seat !== undefined)).size > 1;
  const isPlayers = (place: number): boolean => (bySeat ? seatOf(ownerOf(place)) !== undefined : ownerOf(place) !== '');
  const leftmost = Math.min(...move);
  const counts = isWhole(cell(0, leftmost)) && !(isPlayers(leftmost) && isMove(cell(0, leftmost)));
  const number = marked ?? (counts && seatOf(ownerOf(leftmost)) === undefined ? leftmost : undefined);
  const places = move.filter((place) => place !== number && isPlayers(place)).sort((a, b) => a - b);
  const owners = [...new Set(places.map(ownerOf))];
  const length = bySeat ? Math.max(...owners.map((owner) => (seatOf(owner) ?? 0) + 1)) : owners.length;
  const partNames = names.map((_, place) => wordsIn(place).find((word) => parts.includes(word)) ?? '');
  const seats = Array.from({ length }, (_, seat) => {
    const own = places.filter((place) => (bySeat ? seatOf(ownerOf(place)) : owners.indexOf(ownerOf(place))) === seat);
    return inOrder(own, partNames, parts);
  });
  // Unknown words could as well name a move's parts, so each must stand over a whole move.
  const moves = seats.filter((own) => isMove(own.flatMap((place) => cell(0, place) || []).join(' ')));
  if (!bySeat && moves.length < 2) return undefined;

  let doubt: Message | undefined;
  if (length < players || (length > players && !bySeat)) {
    doubt = message('records.doubt.players', { columns: length, players });
  } else if (!bySeat && number === undefined && body.length > 2) {
    const runs = body.every((_, row) => cell(row, leftmost) === String(row + 1));
    if (runs) doubt = message('records.doubt.first-column');
  }
  return { number, seats, named: !bySeat, doubt };
}
