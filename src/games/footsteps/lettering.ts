import { textWidth } from '../../drawing/measure.ts';
import type { Point, TextStyle } from '../../drawing/shapes.ts';
import { type Paragraph, paragraph } from '../../drawing/text.ts';

/** People's own words: shrunk to fit one line, but no further than `smallest`, and then wrapped. */
export function shrunk(
  words: string,
  column: Point & { width: number },
  style: TextStyle,
  smallest: number,
): Paragraph {
  // The hair's breadth keeps rounding from wrapping a line that only just fits.
  const fitting = (style.size * (column.width - 0.01)) / textWidth(words, style);
  return paragraph(words, column, { ...style, size: Math.max(smallest, Math.min(style.size, fitting)) });
}
