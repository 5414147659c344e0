/** Marked text made to fit a place, by setting it smaller. */
import { charactersOf, textWidth } from '../drawing/measure.ts';
import { BEFORE_ANCHOR, type Box, type Shape, type Text, type TextStyle } from '../drawing/shapes.ts';
import { pt } from '../drawing/units.ts';
import { lowest } from './bisect.ts';
import { brokenLines, drawnLine, lineHeight, lineWidth, type TextLine } from './lines.ts';
import { linesWithin } from './paragraph.ts';
import type { MarkedText } from './runs.ts';
import { partOf, spelt, type Word, withPictureSizes, wordsOf } from './words.ts';

/** Nothing that a player must read is smaller. */
export const SMALLEST = pt(9);
const LEADING = 1.1;
/** In ems: the leading that the first and last lines can do without. */
const SPARE_LEADING = 0.25;

/** What `attempt` first makes of the sizes from `largest` down to `smallest`. Nothing, if it makes nothing of any. */
export function shrunk<Result>(
  largest: number,
  smallest: number,
  attempt: (size: number) => Result | undefined,
): Result | undefined {
  for (let size = Math.max(largest, smallest); ; size = Math.max(smallest, size * 0.96)) {
    const result = attempt(size);
    if (result !== undefined || size === smallest) return result;
  }
}

/** One height serves every line, so that they stay evenly spaced beside a picture. */
function stepOf(lines: readonly TextLine[], size: number): number {
  return size * lineHeight(lines.flat(), LEADING);
}

/** Centred on `y`, and on `x` unless the style has an anchor. */
function centredLines(lines: readonly TextLine[], x: number, y: number, style: TextStyle): Shape[] {
  const step = stepOf(lines, style.size);
  return lines.flatMap((line, row) => {
    const at = { x, y: y + (row - (lines.length - 1) / 2) * step };
    return drawnLine(line, at, { anchor: 'middle', ...style }).flatMap(({ shapes }) => shapes);
  });
}

/** At most `count` lines, broken with no regard for words. An ellipsis stands for what is left over. */
function chopped(words: readonly Word[], width: number, size: number, count: number): TextLine[] {
  const letters = words.flatMap(spelt);
  const linesOf = (kept: readonly Word[]): TextLine[] => linesWithin(kept, width, size);
  const cutAfter = (length: number): TextLine[] => {
    const last = letters[length - 1] as Word;
    const dots = partOf('…', { face: 'regular', run: { text: '…', fill: last.parts[0]?.run.fill } });
    return linesOf([...letters.slice(0, length - 1), { ...last, parts: [...last.parts, dots] }]);
  };
  if (linesOf(letters).length <= count) return linesOf(letters);
  return cutAfter(lowest(1, letters.length, (length) => cutAfter(length + 1).length > count));
}

/**
 * People's own words in a box that they never outgrow: at the style's size or as near as fits, on as many lines as that
 * takes. They are centred, unless the style has an anchor.
 */
export function lettering(text: string, box: Box, largest: TextStyle, smallest?: number): Text[];
export function lettering(text: MarkedText, box: Box, largest: TextStyle, smallest?: number): Shape[];
export function lettering(text: MarkedText, box: Box, largest: TextStyle, smallest = SMALLEST): Shape[] {
  const x = box.x + box.width * BEFORE_ANCHOR[largest.anchor ?? 'middle'];
  const most = (lines: readonly TextLine[], size: number): number =>
    Math.max(size === smallest ? 1 : 0, Math.floor((box.height + SPARE_LEADING * size) / stepOf(lines, size)));
  const set = (lines: readonly TextLine[], style: TextStyle): Shape[] =>
    centredLines(lines, x, box.y + box.height / 2, style);
  const attempt = (words: readonly Word[], style: TextStyle): Shape[] | undefined => {
    const lines = linesWithin(words, box.width, style.size);
    return lines.length <= most(lines, style.size) ? set(lines, style) : undefined;
  };
  const words = wordsOf(text, largest.face);
  const fitted = shrunk(largest.size, smallest, (size) => {
    // A word is broken only where keeping it whole would make the type small.
    const mayBreak = size < largest.size / 3 || size === smallest;
    const isWhole = words.every(({ width }) => width * size <= box.width);
    return mayBreak || isWhole ? attempt(words, { ...largest, size }) : undefined;
  });
  if (fitted) return fitted;
  // The plain face is the narrowest.
  const plain: TextStyle = { ...largest, size: smallest, face: 'regular' };
  const narrow = wordsOf(text);
  const count = most(linesWithin(narrow, box.width, smallest), smallest);
  return attempt(narrow, plain) ?? set(chopped(narrow, box.width, smallest, count), plain);
}

/** People's own words on one line, cut short with an ellipsis where they are wider than `width`. */
export function shortened(words: string, width: number, style: TextStyle): string {
  const letters = charactersOf(words);
  let line = words;
  while (textWidth(line, style) > width && letters.pop()) line = `${letters.join('').trimEnd()}…`;
  return line;
}

/** Where words may go in a shape such as a circle: between two heights, and on each line as wide as `widthAt` allows. */
export interface TextRoom {
  x: number;
  top: number;
  bottom: number;
  widthAt(y: number): number;
}

/** Words that are already cut, whole and centred, on the fewest lines. Nothing, if they do not fit at this size. */
export function setWithin(given: readonly Word[], room: TextRoom, style: TextStyle): Shape[] | undefined {
  const { size } = style;
  const middle = (room.top + room.bottom) / 2;
  const words = withPictureSizes(given, size, room.widthAt(middle));
  const step = size * words.reduce((most, { parts }) => lineHeight(parts, most), LEADING);
  for (let count = 1; count * step - SPARE_LEADING * 0.7 * size <= room.bottom - room.top; count++) {
    const measureOf = (line: number): number => {
      const y = middle + (line - (count - 1) / 2) * step;
      return Math.min(room.widthAt(y - size * 0.38), room.widthAt(y + size * 0.45)) / size;
    };
    const lines = brokenLines(words, measureOf);
    if (lines.length === count && lines.every((line, row) => lineWidth(line) <= measureOf(row) + 1e-9))
      return centredLines(lines, room.x, middle, style);
  }
  return words.length > 0 ? undefined : [];
}
