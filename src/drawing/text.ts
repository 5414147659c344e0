/** Text set on a line, centred on a point, shrunk to a width, or wrapped in a column. */

import { capHeight, charactersOf, textWidth } from './measure.ts';
import { BLACK } from './palette.ts';
import { BEFORE_ANCHOR, type Point, type Text, type TextStyle } from './shapes.ts';

/** One line, with its baseline at `y`. */
export function text(words: string, { x, y }: Point, style: TextStyle): Text {
  const { size, face = 'regular', fill = BLACK, anchor = 'start' } = style;
  return { kind: 'text', text: words, x, y, size, face, fill, anchor };
}

/** One line whose capitals are centred on `y`, and which is centred on `x` unless the style has an anchor. */
export function label(words: string, { x, y }: Point, style: TextStyle): Text {
  return text(words, { x, y: y + capHeight(style) / 2 }, { anchor: 'middle', ...style });
}

/** The style, made smaller if that is what it takes for `words` to fit `width`. */
export function fitted(words: string, width: number, style: TextStyle): TextStyle {
  return { ...style, size: style.size * Math.min(1, width / textWidth(words, style)) };
}

/** Where a line begins, whatever its anchor. */
export function startOf(line: Text): number {
  if (line.anchor === 'start') return line.x;
  return line.x - textWidth(line.text, line) * BEFORE_ANCHOR[line.anchor];
}

/** Splits a word that is wider than the column, such as an address, wherever it must. */
function splitWord(word: string, width: number, style: TextStyle): string[] {
  if (textWidth(word, style) <= width) return [word];
  const parts: string[] = [];
  let part = '';
  for (const character of charactersOf(word)) {
    if (part && textWidth(part + character, style) > width) {
      parts.push(part);
      part = '';
    }
    part += character;
  }
  return [...parts, part];
}

/** A number keeps to the line of the word that it counts. */
export const bound = (words: string): string => words.replace(/(?<=\d) (?=\p{L})/gu, '\u00a0');

/** Lines no wider than `width`, broken at spaces. */
export function wrap(words: string, width: number, style: TextStyle): string[] {
  const lines: string[] = [];
  let current = '';
  let used = 0;
  for (const word of words.split(' ').flatMap((each) => splitWord(each, width, style))) {
    // Measured from the line's last letter, which may kern with the space.
    const last = current.slice(-1);
    const longer = current && used + textWidth(`${last} ${word}`, style) - textWidth(last, style);
    if (longer && longer <= width + 1e-9) {
      current += ` ${word}`;
      used = longer;
      continue;
    }
    if (current) lines.push(current);
    current = word;
    used = textWidth(word, style);
  }
  return current ? [...lines, current] : lines;
}

export interface Paragraph {
  shapes: Text[];
  height: number;
}

/** Wrapped text in a column whose top left corner is at x and y. `leading` is a line's height in ems. */
export function paragraph(
  words: string,
  column: Point & { width: number },
  style: TextStyle,
  leading = 1.28,
): Paragraph {
  const step = style.size * leading;
  const anchor = style.anchor ?? 'start';
  const x = column.x + column.width * BEFORE_ANCHOR[anchor];
  const shapes = wrap(words, column.width, style).map((each, index) =>
    label(each, { x, y: column.y + (index + 0.5) * step }, { ...style, anchor }),
  );
  return { shapes, height: shapes.length * step };
}
