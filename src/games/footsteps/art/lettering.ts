import type { Point, TextStyle } from '../../../drawing/shapes.ts';
import { type Paragraph, paragraph } from '../../../drawing/text.ts';

/** People's own words, shrunk until they fit on `lines` with no word split. At the `smallest` size they run on. */
export function shrunk(
  words: string,
  column: Point & { width: number },
  style: TextStyle,
  smallest: number,
  lines = 1,
): Paragraph {
  for (let { size } = style; size > smallest; size *= 0.96) {
    const set = paragraph(words, column, { ...style, size }, 1.15);
    const whole = set.shapes.every(({ text }) => ` ${words} `.includes(` ${text} `));
    if (whole && set.shapes.length <= lines) return set;
  }
  return paragraph(words, column, { ...style, size: smallest });
}
