import { textWidth } from '../drawing/measure.ts';
import type { Box, Text, TextStyle } from '../drawing/shapes.ts';
import { label, wrap } from '../drawing/text.ts';
import { pt } from '../drawing/units.ts';

const LEADING = 1.1;

/** People's own words, centred in a box: at the style's size or as near as fits, on as many lines as that takes. */
export function lettering(words: string, box: Box, largest: TextStyle): Text[] {
  for (let size = largest.size; ; size *= 0.96) {
    const style = { ...largest, size: Math.max(size, pt(9)) };
    const lines = wrap(words, box.width, style);
    // A word is broken only where keeping it whole would make the type small.
    const whole = size < largest.size / 3 || words.split(' ').every((word) => textWidth(word, style) <= box.width);
    if (size > pt(9) && !(whole && (lines.length * LEADING - 0.25) * size <= box.height)) continue;
    const step = style.size * LEADING;
    const top = box.y + (box.height - (lines.length - 1) * step) / 2;
    return lines.map((each, row) => label(each, { x: box.x + box.width / 2, y: top + row * step }, style));
  }
}
