/** Words broken into lines, and a line drawn with one Text for each stretch of one style. */
import { d, path, rect } from '../drawing/draw.ts';
import { capHeight, textWidth } from '../drawing/measure.ts';
import { BLACK, tint } from '../drawing/palette.ts';
import { BEFORE_ANCHOR, type Colour, type Point, type Shape, type Tag, type TextStyle } from '../drawing/shapes.ts';
import { text } from '../drawing/text.ts';
import { accented } from './accents.ts';
import { lookAlike } from './runs.ts';
import type { Fragment } from './stack.ts';
import { HYPHEN, partOf, SCRIPT_SCALE, SPACE, type Word, type WordPart } from './words.ts';

/** Text in one style on one line, or a picture. Its place is in ems, like its width. */
interface LinePart extends WordPart {
  x: number;
}

export type TextLine = readonly LinePart[];

const HIGHLIGHT: Colour = '#fff0a0';
/** Sums of widths are a hair out, and a line that was measured to fit must fit. */
const SLACK = 1e-9;

/** In ems. */
export function lineWidth(line: TextLine): number {
  const last = line.at(-1);
  return last ? last.x + last.width : 0;
}

/** In ems: `leading`, or more where a picture needs it. */
export function lineHeight(parts: readonly WordPart[], leading: number): number {
  return parts.reduce((most, { height }) => (height ? Math.max(most, height + 0.15) : most), leading);
}

/** What replaces a line's last part to add more, measured as it will be drawn, kerning and all. */
function joined(last: LinePart | undefined, parts: readonly WordPart[]): LinePart[] {
  const tail = last ? [last] : [];
  for (const part of parts) {
    const before = tail.at(-1);
    const joint = before && part.spaced ? ' ' : '';
    const { run, face } = part;
    if (before && !run.picture && lookAlike(before.run, run)) {
      const style = { size: run.script ? SCRIPT_SCALE : 1, face };
      const end = before.text.slice(-1);
      const start = part.text.slice(0, 1);
      const between = textWidth(end + joint + start, style) - textWidth(end, style) - textWidth(start, style);
      const text = before.text + joint + part.text;
      const width = before.width + between + part.width;
      tail[tail.length - 1] = { text, face: before.face, run: before.run, spaced: before.spaced, width, x: before.x };
    } else tail.push({ ...part, x: lineWidth(tail) + (joint ? SPACE : 0) });
  }
  return tail;
}

/** As many words to a line as its measure holds, in ems. A word that is wider still has a line to itself. */
export function brokenLines(words: readonly Word[], measureOf: (line: number) => number): TextLine[] {
  const takesHyphen = (word: Word | undefined): boolean => !!word?.hyphenated && !word.breaks;
  const lines: TextLine[] = [];
  let line: LinePart[] = [];
  for (const [index, word] of words.entries()) {
    for (let count = 0; count < word.breaks; count++) {
      lines.push(line);
      line = [];
    }
    const last = line.pop();
    const measure = measureOf(lines.length) + SLACK;
    const longer = joined(last, word.parts);
    // A syllable must leave room for the hyphen that may follow it.
    if (!last || lineWidth(longer) + (takesHyphen(words[index + 1]) ? HYPHEN : 0) <= measure) line.push(...longer);
    else {
      const ended = takesHyphen(word) && !last.run.picture ? joined(last, [partOf('-', last)]) : [last];
      lines.push([...line, ...ended]);
      line = joined(undefined, word.parts);
    }
  }
  return line.length ? [...lines, line] : lines;
}

/** A line's words, without their marks. */
export function lineText(line: TextLine): string {
  return line.map((part, index) => (index && part.spaced ? ' ' : '') + part.text).join('');
}

/** `at` is where its baseline begins. `anchored` is the point and the anchor by which its letters are placed. */
function textShapes(
  part: LinePart,
  at: Point,
  anchored: Pick<TextStyle, 'anchor'> & { x: number },
  style: TextStyle,
): Shape[] {
  const { run, face } = part;
  const { size } = style;
  const { x } = at;
  const fill = run.fill ?? style.fill ?? BLACK;
  const width = part.width * size;
  const y = at.y + { sup: -0.3, sub: 0.16, none: 0 }[run.script ?? 'none'] * size;
  const stroke = (rise: number, weight: number): Shape =>
    path(d`M${x} ${y - rise * size}h${width}`, {
      stroke: fill,
      strokeWidth: size * weight,
      sharp: true,
      saver: 'solid',
    });
  const behind = { x, y: y - size * 0.85, width, height: size * 1.12 };
  const shapes: Shape[] = [];
  if (run.marked) shapes.push(rect(behind, { fill: HIGHLIGHT }));
  else if (run.code) shapes.push(rect(behind, { fill: tint(BLACK, 0.09), radius: 0.5, saver: 'drop' }));
  const own = { size: run.script ? size * SCRIPT_SCALE : size, face, fill, anchor: anchored.anchor ?? 'start' };
  shapes.push(...accented(text(part.text, { x: anchored.x, y }, own)));
  if (run.underlined) shapes.push(stroke(-0.17, 0.04));
  if (run.struck) shapes.push(stroke(0.28, 0.06));
  return shapes;
}

/** A fragment for each part. The line is anchored at `x`, and its capitals and pictures are centred on `y`. */
export function drawnLine(line: TextLine, { x, y }: Point, style: TextStyle): Fragment[] {
  const { size, anchor = 'start' } = style;
  const left = x - lineWidth(line) * size * BEFORE_ANCHOR[anchor];
  return line.map((part) => {
    const { picture, link, text: alt } = part.run;
    const start = left + part.x * size;
    const tags: Tag[] = link ? [{ role: 'Link', href: link, alt: part.text || alt || link }] : [];
    if (picture) {
      const height = (part.height ?? 0) * size;
      const shapes = picture.draw({ x: start, y: y - height / 2, width: part.width * size, height });
      return { tags: [...tags, { role: 'Figure', alt }], shapes };
    }
    const anchored = line.length === 1 ? { x, anchor } : { x: start };
    return { tags, shapes: textShapes(part, { x: start, y: y + capHeight(style) / 2 }, anchored, style) };
  });
}
