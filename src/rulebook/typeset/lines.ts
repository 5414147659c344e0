/** Words broken into lines, with one Text for each stretch of one style. */
import { d, path, rect } from '../../drawing/draw.ts';
import { capHeight, textWidth } from '../../drawing/measure.ts';
import { BLACK, GREY, tint } from '../../drawing/palette.ts';
import type { Colour, Face, Shape } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import { message } from '../../text/message.ts';
import { haveSameStyle } from '../page.ts';
import { type Container, type Fragment, type LineBox, lineBox } from './boxes.ts';
import { pictureFragment } from './pictures.ts';
import {
  characters,
  isWebLink,
  type Phrase,
  partOf,
  SCRIPT_SCALE,
  type Word,
  type WordPart,
  wordsOf,
} from './words.ts';

export interface LineStyle {
  /** As a multiple of the body text. */
  scale?: number;
  face?: Face;
  fill?: Colour;
  align?: 'left' | 'center' | 'right';
}

/** Text in one style on one line, or a picture. Places and widths are in ems. */
interface LinePart extends WordPart {
  x: number;
}

const HIGHLIGHT: Colour = '#fff0a0';
/** In ems. A longer word is split, and does not widen a table's column. */
const LONGEST_WORD = 14;
const SPACE = textWidth(' ', { size: 1 });

function endOf(line: readonly LinePart[]): number {
  const last = line.at(-1);
  return last ? last.x + last.width : 0;
}

/** What replaces a line's last part to add a word, measured as it will be drawn, kerning and all. */
function joined(last: LinePart | undefined, { parts, spaced }: Pick<Word, 'parts' | 'spaced'>): LinePart[] {
  const tail = last ? [last] : [];
  parts.forEach((part, index) => {
    const before = tail.at(-1);
    const joint = before && spaced && !index ? ' ' : '';
    const { phrase, face } = part;
    const continues =
      before?.phrase === phrase ||
      (before && !phrase.problem && before.phrase.unmarked === phrase.unmarked && haveSameStyle(before.phrase, phrase));
    if (before && continues && before.face === face && !part.height) {
      const style = { size: phrase.script ? SCRIPT_SCALE : 1, face };
      const [end, start] = [before.text.slice(-1), part.text.slice(0, 1)];
      const between = textWidth(end + joint + start, style) - textWidth(end, style) - textWidth(start, style);
      tail[tail.length - 1] = {
        ...before,
        text: before.text + joint + part.text,
        width: before.width + between + part.width,
      };
    } else tail.push({ ...part, x: endOf(tail) + (joint ? SPACE : 0) });
  });
  return tail;
}

function hyphenAfter({ face, phrase }: WordPart): Pick<Word, 'parts' | 'spaced'> {
  return { parts: [partOf('-', face, phrase)], spaced: false };
}

function brokenLines(given: readonly Word[], measure: number): LinePart[][] {
  const words = given.flatMap((each) => (each.width > measure ? characters(each) : each));
  const takesHyphen = (word: Word | undefined): boolean => !!word?.hyphenated && !word.spaced && !word.breaks;
  const lines: LinePart[][] = [];
  let line: LinePart[] = [];
  const append = (parts: LinePart[]): void => {
    line.pop();
    for (const part of parts) line.push(part);
  };
  for (const [index, word] of words.entries()) {
    for (let count = 0; count < word.breaks; count++) {
      lines.push(line);
      line = [];
    }
    const last = line.at(-1);
    const longer = joined(last, word);
    // A syllable must leave room for the hyphen that may follow it.
    const hyphen = takesHyphen(words[index + 1]) ? textWidth('-', { size: 1.1 }) : 0;
    if (!last || endOf(longer) + hyphen <= measure) append(longer);
    else {
      const ended = takesHyphen(word) && !last.height ? joined(last, hyphenAfter(last)) : [last];
      append(endOf(ended) <= measure ? ended : [last]);
      lines.push(line);
      line = joined(undefined, word);
    }
  }
  return line.length ? [...lines, line] : lines;
}

/** Where a line's letters stand in a box `height` deep: a little above the middle, to allow for descenders. */
export function baselineOf(height: number, size: number): number {
  return (height + capHeight({ size })) / 2;
}

function textShapes(
  { text: words, face, phrase }: LinePart,
  box: { x: number; y: number; width: number },
  size: number,
  fill: Colour,
  underlined: boolean,
): Shape[] {
  const { x, width } = box;
  const y = box.y + { sup: -0.3, sub: 0.16, none: 0 }[phrase.script ?? 'none'] * size;
  const stroke = (rise: number): Shape =>
    path(d`M${x} ${y - rise * size}h${width}`, { stroke: fill, strokeWidth: size * 0.04, sharp: true, saver: 'solid' });
  const behind = { x, y: y - size * 0.85, width, height: size * 1.12 };
  const shapes: Shape[] = [];
  if (phrase.marked) shapes.push(rect(behind, { fill: HIGHLIGHT }));
  else if (phrase.code) shapes.push(rect(behind, { fill: tint(BLACK, 0.09), radius: 0.5, saver: 'drop' }));
  shapes.push(text(words, { x, y }, { size: phrase.script ? size * SCRIPT_SCALE : size, face, fill }));
  if (underlined) shapes.push(stroke(-0.17));
  if (phrase.struck) shapes.push(stroke(0.28));
  return shapes;
}

function fragmentOf(
  part: LinePart,
  left: number,
  height: number,
  size: number,
  style: LineStyle,
  container: Container,
): Fragment {
  const { accent, headings, warn } = container.typography;
  const { phrase } = part;
  const [x, width] = [left + part.x * size, part.width * size];
  // A file beside the page means nothing on paper.
  const isLive = isWebLink(phrase.href) || (phrase.href?.startsWith('#') && headings.has(phrase.href.slice(1)));
  const href = isLive ? phrase.href : undefined;
  const tags = href ? [...container.tags, { role: 'Link', href, alt: part.text || href } as const] : container.tags;
  const line = phrase.at?.line ?? 1;
  if (phrase.picture && part.height) {
    const box = { x, y: (height - part.height * size) / 2, width, height: part.height * size };
    return pictureFragment({ ...phrase.picture, alt: part.text, line }, box, { ...container, tags });
  }
  if (phrase.problem) warn(message('picture-described', { line, reason: phrase.problem }));
  const marked = !!href && !phrase.unmarked;
  const plain = phrase.unmarked && isWebLink(href) ? GREY : ((phrase.bold && container.strong) ?? style.fill ?? BLACK);
  const fill = marked ? accent : plain;
  return {
    tags,
    shapes: textShapes(part, { x, y: baselineOf(height, size), width }, size, fill, marked || !!phrase.underlined),
  };
}

/** A box a line. Neither the first line nor the last may be left alone in a column. */
export function linesOf(phrases: readonly Phrase[], container: Container, style: LineStyle = {}): LineBox[] {
  const { scale = 1, face = 'regular', align = 'left' } = style;
  const size = container.typography.size * scale;
  const least = container.typography.line * scale;
  const lines = brokenLines(wordsOf(phrases, face, container, size), container.width / size + 1e-9);
  return lines.map((line, index) => {
    const height = line.reduce((most, part) => Math.max(most, ((part.height ?? 0) + 0.15) * size), least);
    const isGallery = !style.align && height > 2 * least && line.every((part) => part.height);
    const left =
      container.x +
      (container.width - endOf(line) * size) * { left: 0, center: 0.5, right: 1 }[isGallery ? 'center' : align];
    const fragments = line.map((part) => fragmentOf(part, left, height, size, style, container));
    return lineBox(
      height,
      fragments,
      !isGallery && index < lines.length - 1 && (index === 0 || index === lines.length - 2),
    );
  });
}

/** The width of text, in ems, on lines as long as it likes, and that of its longest word or picture of a stated size. */
export function widthsOf(
  phrases: readonly Phrase[],
  face: Face,
  container: Container,
): { most: number; least: number } {
  const words = wordsOf(phrases, face, container, container.typography.size);
  const isSized = ({ parts }: Word): boolean =>
    parts.some(({ phrase: { picture } }) => picture?.width ?? picture?.height);
  return {
    most: brokenLines(words, Infinity).reduce((most, line) => Math.max(most, endOf(line)), 0),
    least: words.reduce(
      (least, word) => Math.max(least, isSized(word) ? word.width : Math.min(word.width, LONGEST_WORD)),
      0,
    ),
  };
}
