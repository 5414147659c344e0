import { isWhole, wordsOf } from './words.ts';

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
  const cells = [''];
  let inQuotes = false;
  for (const character of text) {
    if (character === '"') inQuotes = !inQuotes;
    else if (character === separator && !inQuotes) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells;
}

/** Puts columns into a move's order, where each is named for one of its `parts` or for a seat: "To", "Player 2". */
export function inOrder(places: number[], names: string[], parts: readonly string[]): number[] {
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
  const separator = ['\t', ';', '|', ','].find((each) => header.includes(each) && firstRow.includes(each));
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
