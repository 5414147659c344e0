/** Marked text: what a user writes keeps this form from the parser to the paper. */
import type { Box, Colour, Shape, Size } from '../drawing/shapes.ts';

export interface TextMarks {
  bold?: true;
  italic?: true;
  code?: true;
  struck?: true;
  underlined?: true;
  /** As with a highlighter. */
  marked?: true;
  script?: 'sup' | 'sub';
}

/** A picture or a symbol that stands in a line of text. */
export interface InlinePicture {
  /** In mm, beside type whose size is `em` and on a line that is `room` wide. */
  size(em: number, room: number): Size;
  /** Whether its size was asked for, so that a table's column must widen to hold it. */
  exact?: boolean;
  draw(box: Box): Shape[];
}

/** Text in one style. A "\n" in it ends a line, and a soft hyphen may. With a `picture`, the text describes that. */
export interface Run extends TextMarks {
  text: string;
  /** Its own colour, in place of the passage's. */
  fill?: Colour | undefined;
  /** A whole address, or `#` and the id of a bookmark. */
  link?: string | undefined;
  picture?: InlinePicture;
  /** Cuts a word that is too wide for its line, by the rules of its language. */
  syllablesOf?: ((word: string) => string[]) | undefined;
}

/** A string is one run with no marks. */
export type MarkedText = string | readonly Run[];

export function asRuns(text: MarkedText): readonly Run[] {
  return typeof text === 'string' ? [{ text }] : text;
}

const LOOK = ['bold', 'italic', 'code', 'struck', 'underlined', 'marked', 'script', 'fill', 'link', 'picture'] as const;

export function lookAlike(a: Run, b: Run): boolean {
  return a === b || LOOK.every((key) => a[key] === b[key]);
}

/** A square symbol, `ems` high, for use among words. */
export function symbolRun(alt: string, draw: InlinePicture['draw'], ems = 1): Run {
  return { text: alt, picture: { size: (em) => ({ width: em * ems, height: em * ems }), draw } };
}

/** With each run's words rewritten, and the descriptions of pictures left alone. */
export function respelt(text: MarkedText, rewrite: (words: string) => string): Run[] {
  return asRuns(text).map((run) => (run.picture ? run : { ...run, text: rewrite(run.text) }));
}

/** A number keeps to the line of the word that it counts. */
export function bound(words: string): string {
  return words.replace(/(?<=\d) (?=\p{L})/gu, '\u00a0');
}

/** With a soft hyphen between the pieces of each word. */
export function withSoftHyphens(words: string, piecesOf: (word: string) => readonly string[]): string {
  return words.replace(/[\p{L}\p{M}]+/gu, (word) => piecesOf(word).join('\u00ad'));
}

/** Text in which a word that must be split takes a hyphen between two of its syllables. */
export function hyphenated(text: MarkedText, syllablesOf: Run['syllablesOf']): Run[] {
  return asRuns(text).map((run) => ({ ...run, syllablesOf }));
}
