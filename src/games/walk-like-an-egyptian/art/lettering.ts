/** People's own words, set as large as their box allows. */
import { centreOf } from '../../../drawing/geometry.ts';
import { textWidth } from '../../../drawing/measure.ts';
import type { Box, Text, TextStyle } from '../../../drawing/shapes.ts';
import { fitted, label, wrap } from '../../../drawing/text.ts';
import { pt } from '../../../drawing/units.ts';

export const SMALLEST = pt(9);
const LEADING = 1.26;

function centred(lines: readonly string[], box: Box, style: TextStyle): Text[] {
  const { x, y } = centreOf(box);
  return lines.map((line, index) =>
    label(line, { x, y: y + (index - (lines.length - 1) / 2) * style.size * LEADING }, fitted(line, box.width, style)),
  );
}

/** Lines of equal length, broken with no regard for words. */
function chopped(words: string, count: number): string[] {
  const letters = [...words];
  const length = Math.ceil(letters.length / count);
  return Array.from({ length: count }, (_, index) =>
    letters
      .slice(index * length, (index + 1) * length)
      .join('')
      .trim(),
  );
}

/** Wraps and shrinks from the style's size down to 9 pt, and breaks a word only when nothing else will do. */
export function lettering(words: string, box: Box, style: TextStyle): Text[] {
  const linesAt = (size: number): number => Math.max(1, Math.floor(box.height / (size * LEADING)));
  for (let size = style.size; size > SMALLEST - 1e-6; size -= pt(0.5)) {
    const sized = { ...style, size };
    const lines = wrap(words, box.width, sized);
    const whole = words.split(' ').every((word) => textWidth(word, sized) <= box.width);
    if (whole && lines.length <= linesAt(size) && size * LEADING <= box.height) return centred(lines, box, sized);
  }
  // The plain face is the narrowest.
  const smallest: TextStyle = { ...style, size: SMALLEST, face: 'regular' };
  const lines = wrap(words, box.width, smallest);
  return centred(lines.length <= linesAt(SMALLEST) ? lines : chopped(words, linesAt(SMALLEST)), box, smallest);
}
