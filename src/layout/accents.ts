/** Accents that no font has ready on their letter or digit, such as the dot of a recurring decimal. */
import { textWidth } from '../drawing/measure.ts';
import type { Text } from '../drawing/shapes.ts';
import { startOf } from '../drawing/text.ts';

const ABOVE = /([\u0300-\u0314\u033d-\u0344\u20d0\u20d1\u20d6\u20d7\u20db\u20dc]+)/u;
const TALL = /[\p{Lu}\p{N}bdfhijkltßβδζθλξбф]$/u;
/** In ems. The font draws a mark this far back from where it is set, and for a short letter. */
const BACK = 0.25;
const RISE = 0.2;
/** The font's dot is too fine to be seen on a board, so it is enlarged about its foot, which is this high. */
const DOT = { mark: '\u0307', scale: 1.5, height: 0.63 };

/** A line of text, with each such accent set by itself, centred over its letter and clear of it. */
export function accented(line: Text): Text[] {
  const pieces = line.text.split(ABOVE);
  if (pieces.length === 1) return [line];
  const { size, y } = line;
  let x = startOf(line);
  return pieces.flatMap((piece, index): Text[] => {
    if (index % 2 === 0) {
      const words = piece.trimStart();
      x += textWidth(piece, line);
      return words ? [{ ...line, text: words, x: x - textWidth(words, line), anchor: 'start' }] : [];
    }
    const letter = pieces[index - 1]?.slice(-1) ?? '';
    const middle = x - textWidth(letter, line) / 2;
    return [...piece].map((mark, level): Text => {
      const scale = mark === DOT.mark ? DOT.scale : 1;
      const rise = (level + (TALL.test(letter) ? 1 : 0)) * RISE - (scale - 1) * DOT.height;
      return {
        ...line,
        text: mark,
        size: size * scale,
        x: middle + BACK * size * scale,
        y: y - rise * size,
        anchor: 'start',
      };
    });
  });
}
