import { nearest } from '../../options/refusal.ts';
import { wordsOf } from './words.ts';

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
