import { charactersOf, textWidth } from './measure.ts';
import { BEFORE_ANCHOR, type Box, type Text, type TextStyle } from './shapes.ts';
import { label, wrap } from './text.ts';
import { pt } from './units.ts';

/** Nothing that a player must read is smaller. */
export const SMALLEST = pt(9);
const LEADING = 1.1;

/** At most `count` lines, broken with no regard for words. An ellipsis stands for what is left over. */
function chopped(words: string, width: number, style: TextStyle, count: number): string[] {
  const lines = wrap(words.replaceAll(' ', '\u00a0'), width, style).map((line) => line.trim());
  if (lines.length <= count) return lines;
  return [
    ...lines.slice(0, count - 1),
    `${charactersOf(lines[count - 1] ?? '')
      .slice(0, -2)
      .join('')}…`,
  ];
}

/**
 * People's own words in a box that they never outgrow: at the style's size or as near as fits, on as many lines as that
 * takes. They are centred, unless the style has an anchor.
 */
export function lettering(words: string, box: Box, largest: TextStyle, smallest = SMALLEST): Text[] {
  const most = (size: number): number => Math.floor((box.height / size + 0.25) / LEADING);
  const set = (lines: readonly string[], style: TextStyle): Text[] => {
    const step = style.size * LEADING;
    const x = box.x + box.width * BEFORE_ANCHOR[style.anchor ?? 'middle'];
    const top = box.y + (box.height - (lines.length - 1) * step) / 2;
    return lines.map((line, row) => label(line, { x, y: top + row * step }, style));
  };
  for (let { size } = largest; size > smallest; size *= 0.96) {
    const style = { ...largest, size };
    const lines = wrap(words, box.width, style);
    // A word is broken only where keeping it whole would make the type small.
    const whole = size < largest.size / 3 || words.split(' ').every((word) => textWidth(word, style) <= box.width);
    if (whole && lines.length <= most(size)) return set(lines, style);
  }
  const count = Math.max(1, most(smallest));
  const small: TextStyle = { ...largest, size: smallest };
  // The plain face is the narrowest.
  const plain: TextStyle = { ...small, face: 'regular' };
  const style = [small, plain].find((each) => wrap(words, box.width, each).length <= count);
  return set(style ? wrap(words, box.width, style) : chopped(words, box.width, plain, count), style ?? plain);
}

/** People's own words on one line, cut short with an ellipsis where they are wider than `width`. */
export function shortened(words: string, width: number, style: TextStyle): string {
  const letters = charactersOf(words);
  let line = words;
  while (textWidth(line, style) > width && letters.pop()) line = `${letters.join('').trimEnd()}…`;
  return line;
}
