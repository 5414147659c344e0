/** Fits words into a space, whose lines may differ in width, breaking any word that is too long. */
import { charactersOf, textWidth } from '../../../drawing/measure.ts';
import type { Text, TextStyle } from '../../../drawing/shapes.ts';
import { label } from '../../../drawing/text.ts';

const LEADING = 1.08;
/** In ems. A longer word is broken, rather than make every space on the board huge. */
const LONGEST_WORD = 11;

/** Where words may go: between two heights, and on each line as wide as `widthAt` allows. */
export interface Band {
  x: number;
  top: number;
  bottom: number;
  widthAt(y: number): number;
}

/** Each ends a piece of a long word. At the end of a line, the first is seen as a hyphen. */
const [SOFT_HYPHEN, BREAK] = ['\u00ad', '\u200b'];

function lineOf(words: readonly string[]): string {
  return words
    .join(' ')
    .replace(/\u00ad$/, '-')
    .replace(/[\u00ad\u200b] ?/g, '');
}

function linesIn(words: readonly string[], band: Band, count: number, style: TextStyle): Text[] | undefined {
  const step = style.size * LEADING;
  const left = [...words];
  const lines = Array.from({ length: count }, (_, line) => {
    const y = (band.top + band.bottom) / 2 + (line - (count - 1) / 2) * step;
    const width = Math.min(band.widthAt(y - style.size * 0.38), band.widthAt(y + style.size * 0.45));
    let taken = 0;
    while (taken < left.length && textWidth(lineOf(left.slice(0, taken + 1)), style) <= width) taken++;
    return label(lineOf(left.splice(0, taken)), { x: band.x, y }, style);
  });
  return left.length === 0 && lines.every(({ text }) => text) ? lines : undefined;
}

/** A long word breaks at its own hyphens if it has any, and otherwise into even pieces. */
function piecesOf(word: string, style: TextStyle): string[] {
  const count = Math.ceil(textWidth(lineOf([word]), { ...style, size: 1 }) / LONGEST_WORD);
  if (count <= 1) return [word];
  const parts = word.replace(/(?<=[-/])(?=\p{L})/gu, `${BREAK} `).split(/[ \u00a0]/);
  if (parts.length > 1) return parts.flatMap((part) => piecesOf(part, style));
  const letters = charactersOf(word);
  const cut = (piece: number): number => Math.round((letters.length * piece) / count);
  return Array.from(
    { length: count },
    (_, piece) => letters.slice(cut(piece), cut(piece + 1)).join('') + (piece < count - 1 ? SOFT_HYPHEN : ''),
  );
}

/** The words at the largest size that fits, on the fewest lines. Nothing, if even the smallest is too large. */
export function setIn(says: string, band: Band, largest: TextStyle, smallest: number): Text[] | undefined {
  // A sum keeps to one line, and a mark that French sets apart keeps to its word.
  const words = says
    .replace(/(?<=\d) ([-+−×x÷*/=]) (?=[\d?])/g, '\u00a0$1\u00a0')
    .replace(/(?<=«) | (?=[»?!:;])/g, '\u00a0')
    .split(' ')
    .flatMap((word) => piecesOf(word, largest));
  for (let size = Math.max(largest.size, smallest); ; size = Math.max(smallest, size * 0.93)) {
    for (let count = 1; (count * LEADING - 0.15) * size <= band.bottom - band.top; count++) {
      const lines = linesIn(words, band, count, { ...largest, size });
      if (lines) return lines;
    }
    if (size === smallest) return undefined;
  }
}
