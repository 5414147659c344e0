/** Marked text set in a column of a given width. */
import { capHeight } from '../drawing/measure.ts';
import { BEFORE_ANCHOR, type Point, type TextStyle } from '../drawing/shapes.ts';
import { brokenLines, drawnLine, lineHeight, lineText, lineWidth, type TextLine } from './lines.ts';
import type { MarkedText } from './runs.ts';
import { type ColumnFrame, type LineBox, lineBox, type Stack } from './stack.ts';
import { narrowed, type Word, withPictureSizes, wordsOf } from './words.ts';

/** A line's height in ems, unless another is asked for. */
export const LEADING = 1.28;
/** In ems. A longer word is split, and does not widen a table's column. */
const LONGEST_WORD = 14;

/** Words that are already cut, on lines that are `width` mm wide. */
export function linesWithin(words: readonly Word[], width: number, size: number): TextLine[] {
  const measure = width / size;
  return brokenLines(narrowed(withPictureSizes(words, size, width), measure + 1e-9), () => measure);
}

/** The lines of plain text. */
export function wrap(words: string, width: number, { size, face }: TextStyle): string[] {
  return linesWithin(wordsOf(words, face), width, size).map(lineText);
}

/** Where a line's letters stand in a box `height` deep: a little above the middle, to allow for descenders. */
export function baselineOf(height: number, size: number): number {
  return (height + capHeight({ size })) / 2;
}

/** In a column whose top left corner is at x and y. `leading` is a line's height in ems. */
export function paragraph(
  text: MarkedText,
  column: Point & { width: number },
  style: TextStyle,
  leading = LEADING,
): Stack {
  const x = column.x + column.width * BEFORE_ANCHOR[style.anchor ?? 'start'];
  let height = 0;
  const shapes = linesWithin(wordsOf(text, style.face), column.width, style.size).flatMap((line) => {
    const step = lineHeight(line, leading) * style.size;
    height += step;
    return drawnLine(line, { x, y: column.y + height - step / 2 }, style).flatMap((fragment) => fragment.shapes);
  });
  return { shapes, height };
}

/** A box a line, to flow into columns. Neither the first line nor the last may be left alone in one. */
export function paragraphBoxes(text: MarkedText, frame: ColumnFrame, style: TextStyle, leading = LEADING): LineBox[] {
  const lines = linesWithin(wordsOf(text, style.face), frame.width, style.size);
  return lines.map((line, index) => {
    const ems = lineHeight(line, leading);
    const isGallery = !style.anchor && ems > 2 * leading && line.every(({ run }) => run.picture);
    const anchor = isGallery ? 'middle' : (style.anchor ?? 'start');
    const height = ems * style.size;
    const at = { x: frame.x + frame.width * BEFORE_ANCHOR[anchor], y: height / 2 };
    const fragments = drawnLine(line, at, { ...style, anchor }).map(({ tags, shapes }) => ({
      tags: [...frame.tags, ...tags],
      shapes,
    }));
    const keep = !isGallery && index < lines.length - 1 && (index === 0 || index === lines.length - 2);
    return lineBox(height, fragments, keep);
  });
}

/**
 * In mm: the width of text on lines as long as it likes, and that of its longest word or picture of a stated size.
 * `room` is the most that a picture may take.
 */
export function widthsOf(
  text: MarkedText,
  { size, face }: TextStyle,
  room = Infinity,
): { most: number; least: number } {
  const words = withPictureSizes(wordsOf(text, face), size, room);
  const needs = ({ parts, width }: Word): number =>
    parts.some(({ run }) => run.picture?.exact) ? width : Math.min(width, LONGEST_WORD);
  return {
    most: size * brokenLines(words, () => Infinity).reduce((most, line) => Math.max(most, lineWidth(line)), 0),
    least: size * words.reduce((least, word) => Math.max(least, needs(word)), 0),
  };
}
