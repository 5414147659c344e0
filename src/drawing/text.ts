/** Text set on a line, centred on a point, or shrunk to a width. */

import { capHeight, textWidth } from './measure.ts';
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
