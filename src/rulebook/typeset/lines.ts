/** Words broken into lines, with one Text for each stretch of one style. */
import { d, path, rect } from '../../drawing/draw.ts';
import { capHeight, textWidth } from '../../drawing/measure.ts';
import { BLACK, tint } from '../../drawing/palette.ts';
import type { Colour, Face, Shape, Tag } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { type Fragment, type Frame, type Slab, slab } from './slab.ts';
import { characters, type Phrase, type Piece, type Word, wordsOf } from './words.ts';

export interface Type {
  /** As a multiple of the body text. */
  scale?: number;
  face?: Face;
  fill?: Colour;
  align?: 'left' | 'center' | 'right';
  /** Keeps indents and runs of spaces, each as wide as a figure. */
  verbatim?: boolean;
}

/** Text in one style on one line. Places and widths are in ems. */
interface Stretch extends Piece {
  x: number;
}

const FIGURE_SPACE = 0.56;

function isSameStyle(a: Piece, b: Piece): boolean {
  const [one, other] = [a.phrase, b.phrase];
  return a.face === b.face && one.code === other.code && one.struck === other.struck && one.href === other.href;
}

/** The line with one more word, measured as it will be drawn, kerning and all. */
function extended(line: readonly Stretch[], word: Word, verbatim: boolean): Stretch[] {
  const longer = [...line];
  word.pieces.forEach((piece, index) => {
    const last = longer.at(-1);
    const spaces = index ? 0 : word.spaces;
    const wide = verbatim && (spaces > 1 || !last) ? spaces * FIGURE_SPACE : 0;
    const joint = spaces && last ? ' ' : '';
    if (last && !wide && isSameStyle(last, piece)) {
      const style = { size: 1, face: last.face };
      const tail = last.text.slice(-1);
      const between =
        textWidth(tail + joint + piece.text[0], style) - textWidth(tail, style) - textWidth(piece.text[0] ?? '', style);
      longer[longer.length - 1] = {
        ...last,
        text: last.text + joint + piece.text,
        width: last.width + between + piece.width,
      };
    } else longer.push({ ...piece, x: endOf(longer) + (wide || textWidth(joint, { size: 1 })) });
  });
  return longer;
}

function endOf(line: readonly Stretch[]): number {
  const last = line.at(-1);
  return last ? last.x + last.width : 0;
}

function brokenLines(words: readonly Word[], measure: number, verbatim: boolean): Stretch[][] {
  const lines: Stretch[][] = [];
  let line: Stretch[] = [];
  for (const word of words.flatMap((each) => (each.width > measure ? characters(each) : [each]))) {
    for (let count = 0; count < word.breaks; count++) {
      lines.push(line);
      line = [];
    }
    const longer = extended(line, word, verbatim);
    if (endOf(longer) <= measure) line = longer;
    else {
      if (line.length) lines.push(line);
      line = extended([], word, false);
    }
  }
  return line.length ? [...lines, line] : lines;
}

/** Where a line's letters stand in a slab `height` deep: a little above the middle, to allow for descenders. */
export function baselineOf(height: number, size: number): number {
  return (height + capHeight({ size })) / 2;
}

function fragmentOf(stretch: Stretch, left: number, y: number, size: number, type: Type, frame: Frame): Fragment {
  const { face, phrase } = stretch;
  const [x, width] = [left + stretch.x * size, stretch.width * size];
  // A heading's id or a file beside the page means nothing on paper.
  const href = /^(https?|mailto):/i.test(phrase.href ?? '') ? phrase.href : undefined;
  const fill = href ? frame.setting.accent : ((phrase.bold && frame.strong) ?? type.fill ?? BLACK);
  const stroke = (rise: number): Shape =>
    path(d`M${x} ${y - rise * size}h${width}`, { stroke: fill, strokeWidth: size * 0.04, sharp: true, saver: 'solid' });
  const shapes = [
    ...(phrase.code
      ? [
          rect(
            { x, y: y - size * 0.85, width, height: size * 1.12 },
            { fill: tint(BLACK, 0.09), radius: 0.5, saver: 'drop' },
          ),
        ]
      : []),
    text(stretch.text, { x, y }, { size, face, fill }),
    ...(href ? [stroke(-0.17)] : []),
    ...(phrase.struck ? [stroke(0.28)] : []),
  ];
  const link: Tag[] = href ? [{ role: 'Link', href, alt: stretch.text }] : [];
  return { tags: [...frame.tags, ...link], shapes };
}

/** A slab a line. Neither the first line nor the last may be left alone in a column. */
export function linesOf(phrases: readonly Phrase[], frame: Frame, type: Type = {}): Slab[] {
  const { scale = 1, face = 'regular', align = 'left', verbatim = false } = type;
  const size = frame.setting.size * scale;
  const height = frame.setting.line * scale;
  const lines = brokenLines(wordsOf(phrases, face), frame.width / size + 1e-9, verbatim);
  return lines.map((line, index) => {
    const left = frame.x + (frame.width - endOf(line) * size) * { left: 0, center: 0.5, right: 1 }[align];
    const fragments = line.map((stretch) => fragmentOf(stretch, left, baselineOf(height, size), size, type, frame));
    return slab(height, fragments, index < lines.length - 1 && (index === 0 || index === lines.length - 2));
  });
}

/** The width of text, in ems, on lines as long as it likes, and that of its longest word. */
export function widthsOf(phrases: readonly Phrase[], face: Face): { most: number; least: number } {
  const words = wordsOf(phrases, face);
  return {
    most: brokenLines(words, Infinity, false).reduce((most, line) => Math.max(most, endOf(line)), 0),
    least: words.reduce((least, { width }) => Math.max(least, width), 0),
  };
}
