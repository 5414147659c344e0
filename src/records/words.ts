import { nearest } from '../text/wording.ts';

/** A record's line in lower case, with look-alike characters made plain. */
export function tidy(line: string): string {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[“”„]/g, '"')
    .replaceAll('×', 'x');
}

/** Turns 20,0;18,0 into 20;18. One such cell alone is left, since it could as well be the two numbers 20 and 0. */
function dropDecimalCommas(text: string): string {
  const whole = /(?<=(?:^|[;\t"]) ?\d+),0{1,2}(?= ?(?:$|[;\t"]))/g;
  return /[;\t"]/.test(text) && (text.match(whole)?.length ?? 0) > 1 ? text.replace(whole, '') : text;
}

/** The words and numbers of a tidy line. A dash parts two words, unless it can only be a minus sign. */
export function wordsOf(text: string): string[] {
  return dropDecimalCommas(text)
    .replace(/\b\d(?:\.\d{1,15})?e\+\d\d\b/g, (scientific) => String(Number(scientific)))
    .replace(/(?<=\d)\.0{1,2}(?![\d.])/g, '')
    .replace(/(?<=[\p{L}\d])-|-(?!\d)|\.(?!\d)/gu, ' ')
    .split(/[\s,;:|/"'‘’`=>→()[\]_*•]+/)
    .filter((word) => word !== '');
}

export function isWhole(word: string | undefined): word is string {
  return word !== undefined && /^\d{1,9}$/.test(word);
}

/** Splits off a move number that is marked as one: "3.", "3)", "3...", "Round 3". */
function markedNumber(text: string): { number: number; rest: string } | undefined {
  const match = /^"?(?:(?:round|turn|move) ?(\d{1,9})(?![\p{L}\d])[.):]*|\(?(\d{1,9}) ?(?:\)|\.+(?![\d.])))/u.exec(
    text,
  );
  return match ? { number: Number(match[1] ?? match[2]), rest: text.slice(match[0].length) } : undefined;
}

/** The seat that "2", "P2" or "Player 2" names. */
export function seatIn(text: string): number | undefined {
  const digit = /^(?:player|p)? ?(\d)$/.exec(wordsOf(text).join(' '))?.[1];
  return digit === undefined ? undefined : Number(digit) - 1;
}

/** Parts a tidy line such as "3. player 2: h8-e5". */
export function partsOf(text: string): { number: number | undefined; seat: number | undefined; move: string } {
  const marked = markedNumber(text.trim());
  const [, player = '', move = ''] = /^\s*(?:((?:player|p) ?\d) ?:)?(.*)$/s.exec(marked?.rest ?? text) ?? [];
  return { number: marked?.number, seat: seatIn(player), move };
}

/** Finds the "1,5" of "1,5 2": a comma may be a decimal one where the next number is set off in another way. */
export function decimalComma(text: string): string | undefined {
  const pieces = dropDecimalCommas(text).split(/(\d+)/);
  // A colon marks a move number, as in "1: 20,18", and a point or a plus sign is within one number.
  const isOther = (at: number): boolean =>
    at > 0 && at < pieces.length - 1 && !/^[ ,]*,[ ,]*$|\p{L}|^: |^[.+]$/u.test(pieces[at] ?? '');
  const at = pieces.findIndex(
    (piece, at) => piece === ',' && at > 0 && at < pieces.length - 1 && (isOther(at - 2) || isOther(at + 2)),
  );
  return at < 0 ? undefined : pieces.slice(at - 1, at + 2).join('');
}

const DATE = /\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})(?:[t ,]+\d\d?:\d\d(?::\d\d)?z?)?/g;

/** Numbers that belong to a title or a column's name, and so are no sign of a move. */
const LABELLED = [
  /\b(?:\d\d?(?:st|nd|rd|th)?[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?:[ -]\d\d?\b)?/g,
  /\b(?:player|p|bid|seat|team|column|col|field|spieler|joueur|jugador)[ _]?[1-8]\b/g,
  /\b(?:game|match|sheet|table|page|class|year|week|day|version|record)[ _]?\d+[a-z]?\b/g,
  /\b\d+[ -](?:players?|points?|marks?|spaces?|rounds?|turns?|moves?|rows?)\b/g,
  /\b(?:players|points|marks|spaces|length)[ :=,;\t]+\d+\b/g,
  /(?<=\p{L}{3}\P{L}{0,12})\b(?:19|20)\d\d\b/gu,
];

/** A number spelt out, or typed with the letters that look like 0 and 1. */
const NUMBER_LIKE =
  /^(?:[oli]+|zero|nil|one|two|three|five|ten|eleven|twelve|(?:twen|thir|for|fif)t(?:y|een)|(?:four|six|seven|eigh|nine)(?:t|ty|teen)?)$/;

/**
 * Whether a row above the first move is a title or a header. Any doubt makes it a move, because a heading taken for a
 * move is reported with its fix, while a move taken for a heading would change the game.
 */
export function isHeading(text: string, isMove: (words: string) => boolean): boolean {
  if (/#\p{L}/u.test(text)) return false; // A spreadsheet's error, since comments are gone.
  const words = wordsOf(LABELLED.reduce((rest, label) => rest.replace(label, ' label '), text.replace(DATE, ' date ')));
  const [figure, ...more] = words.filter((word) => /\d/.test(word));
  if (figure !== undefined) return more.length === 0 && words.length > 3 && !isMove(figure);
  const moveLike = (word: string): boolean =>
    !/\p{L}/u.test(word) ||
    NUMBER_LIKE.test(word) ||
    isMove(word) ||
    isMove(`${word} 1`) ||
    (word.length < 6 && !!nearest(word, ['draw']));
  return !words.every(moveLike);
}
