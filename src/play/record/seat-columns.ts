/** A table with a column for each player, in which a row is a round of turns. */
import { counted } from '../../options/refusal.ts';
import { type Columns, cellsOf, inOrder } from './columns.ts';
import type { IsMove, Line } from './lines.ts';
import { isWhole, seatIn, wordsOf } from './words.ts';

export interface SeatColumns {
  /** The place of the round's number. */
  number: number | undefined;
  /** Each seat's columns, in the order in which they are read. */
  seats: number[][];
  /** Whether the header gives people's names, which leaves their order to be assumed. */
  named: boolean;
  /** Why the table cannot be trusted. */
  doubt: string | undefined;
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

  let doubt: string | undefined;
  if (length < players || (length > players && !bySeat)) {
    doubt = `the table has columns for ${counted(length, 'player')}, but the game has ${players}: set the number of players, or rename the columns`;
  } else if (!bySeat && number === undefined && body.length > 2) {
    const runs = body.every((_, row) => cell(row, leftmost) === String(row + 1));
    if (runs) doubt = 'the first column could be move numbers or moves: head it "Turn" or "Player 1"';
  }
  return { number, seats, named: !bySeat, doubt };
}
