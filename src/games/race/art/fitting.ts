/** Fits words into a space, breaking any word that is too long. */
import { charactersOf, textWidth } from '../../../drawing/measure.ts';
import type { Text, TextStyle } from '../../../drawing/shapes.ts';
import { setWithin, shrunk, type TextRoom } from '../../../layout/fitting.ts';
import { hyphenated, respelt } from '../../../layout/runs.ts';
import { narrowed, wordsOf } from '../../../layout/words.ts';

/** In ems. A longer word is broken, rather than make every space on the board huge. */
const LONGEST_WORD = 11;

function evenPieces(word: string): string[] {
  const count = Math.ceil(textWidth(word, { size: 1 }) / LONGEST_WORD);
  const letters = charactersOf(word);
  const cut = (piece: number): number => Math.round((letters.length * piece) / count);
  return Array.from({ length: count }, (_, piece) => letters.slice(cut(piece), cut(piece + 1)).join(''));
}

/** The words at the largest size that fits, on the fewest lines. Nothing, if even the smallest is too large. */
export function setIn(says: string, room: TextRoom, largest: TextStyle, smallest: number): Text[] | undefined {
  // A sum keeps to one line.
  const sums = respelt(says, (text) => text.replace(/(?<=\d) ([-+−×x÷*/=]) (?=[\d?])/g, '\u00a0$1\u00a0'));
  const words = narrowed(wordsOf(hyphenated(sums, evenPieces), largest.face), LONGEST_WORD * 1.1);
  return shrunk(largest.size, smallest, (size) => setWithin(words, room, { ...largest, size }))?.filter(
    (shape) => shape.kind === 'text',
  );
}
