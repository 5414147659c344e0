/** Styled text cut into words and broken into lines, with one Text for each stretch of one style. */

import { d, path, rect } from '../../drawing/draw.ts';
import { capHeight, textWidth } from '../../drawing/measure.ts';
import { BLACK, tint } from '../../drawing/palette.ts';
import type { Colour, Face, Shape, Tag } from '../../drawing/shapes.ts';
import { text } from '../../drawing/text.ts';
import type { TextRun } from '../page.ts';
import { type Container, type Fragment, type LineBox, lineBox } from './boxes.ts';
import { printable } from './glyphs.ts';

/** A run that may come from the front matter, or from us, and so have no place in the file. */
export type Phrase = Omit<TextRun, 'at'> & Partial<Pick<TextRun, 'at'>>;

interface WordPart {
  text: string;
  face: Face;
  phrase: Phrase;
  /** In ems, so that words are measured once for every size. */
  width: number;
}

interface Word {
  parts: WordPart[];
  width: number;
  /** The spaces before it: none where it follows a hyphen. */
  spaces: number;
  /** The forced line breaks before it. */
  breaks: number;
}

function faceOf({ bold, italic }: Phrase, plain: Face): Face {
  if (plain === 'display') return plain;
  if (bold) return 'bold';
  if (italic) return plain === 'italic' ? 'regular' : 'italic';
  return plain;
}

const TOKEN = /\n| +|[^ \n]+/g;
/** A line may also break after a dash or a slash, unless in a name, and between an address's settings. */
const WITHIN_WORD = /(?<=\p{L}{3}[-/–—])(?=\p{Ll}{3})|(?<=\w{3}\/?)(?=[?&][\w-]+=)/u;

function partOf(text: string, face: Face, phrase: Phrase): WordPart {
  return { text, face, phrase, width: textWidth(text, { size: 1, face }) };
}

function wordsOf(phrases: readonly Phrase[], plain: Face): Word[] {
  const words: Word[] = [];
  let [spaces, breaks] = [0, 0];
  for (const phrase of phrases) {
    const face = faceOf(phrase, plain);
    const text = printable(phrase.text, face, phrase.at?.line);
    for (const token of text.match(TOKEN) ?? []) {
      if (token === '\n') [spaces, breaks] = [0, breaks + 1];
      else if (token[0] === ' ') spaces += token.length;
      else {
        token.split(WITHIN_WORD).forEach((syllables, index) => {
          const part = partOf(syllables, face, phrase);
          const open = spaces + breaks + index === 0 ? words.at(-1) : undefined;
          if (open) {
            open.parts.push(part);
            open.width += part.width;
          } else words.push({ parts: [part], width: part.width, spaces, breaks });
          [spaces, breaks] = [0, 0];
        });
      }
    }
  }
  return words;
}

/** A word that is wider than its line, such as an address, as its characters. */
function characters({ parts, spaces, breaks }: Word): Word[] {
  return parts
    .flatMap(({ text, face, phrase }) => [...text].map((character) => partOf(character, face, phrase)))
    .map((part, index) => ({
      parts: [part],
      width: part.width,
      spaces: index ? 0 : spaces,
      breaks: index ? 0 : breaks,
    }));
}

export interface LineStyle {
  /** As a multiple of the body text. */
  scale?: number;
  face?: Face;
  fill?: Colour;
  align?: 'left' | 'center' | 'right';
  /** Keeps indents and runs of spaces, each as wide as a digit. */
  verbatim?: boolean;
}

/** Text in one style on one line. Places and widths are in ems. */
interface LinePart extends WordPart {
  x: number;
}

const DIGIT_SPACE = 0.56;

function isSameStyle(a: WordPart, b: WordPart): boolean {
  const [one, other] = [a.phrase, b.phrase];
  return a.face === b.face && one.code === other.code && one.struck === other.struck && one.href === other.href;
}

/** The line with one more word, measured as it will be drawn, kerning and all. */
function extended(line: readonly LinePart[], word: Word, verbatim: boolean): LinePart[] {
  const longer = [...line];
  word.parts.forEach((part, index) => {
    const last = longer.at(-1);
    const spaces = index ? 0 : word.spaces;
    const wide = verbatim && (spaces > 1 || !last) ? spaces * DIGIT_SPACE : 0;
    const joint = spaces && last ? ' ' : '';
    if (last && !wide && isSameStyle(last, part)) {
      const style = { size: 1, face: last.face };
      const tail = last.text.slice(-1);
      const between =
        textWidth(tail + joint + part.text[0], style) - textWidth(tail, style) - textWidth(part.text[0] ?? '', style);
      longer[longer.length - 1] = {
        ...last,
        text: last.text + joint + part.text,
        width: last.width + between + part.width,
      };
    } else longer.push({ ...part, x: endOf(longer) + (wide || textWidth(joint, { size: 1 })) });
  });
  return longer;
}

function endOf(line: readonly LinePart[]): number {
  const last = line.at(-1);
  return last ? last.x + last.width : 0;
}

function brokenLines(words: readonly Word[], measure: number, verbatim: boolean): LinePart[][] {
  const lines: LinePart[][] = [];
  let line: LinePart[] = [];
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

/** Where a line's letters stand in a box `height` deep: a little above the middle, to allow for descenders. */
export function baselineOf(height: number, size: number): number {
  return (height + capHeight({ size })) / 2;
}

function fragmentOf(
  linePart: LinePart,
  left: number,
  y: number,
  size: number,
  type: LineStyle,
  container: Container,
): Fragment {
  const { face, phrase } = linePart;
  const [x, width] = [left + linePart.x * size, linePart.width * size];
  // A heading's id or a file beside the page means nothing on paper.
  const href = /^(https?|mailto):/i.test(phrase.href ?? '') ? phrase.href : undefined;
  const fill = href ? container.typography.accent : ((phrase.bold && container.strong) ?? type.fill ?? BLACK);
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
    text(linePart.text, { x, y }, { size, face, fill }),
    ...(href ? [stroke(-0.17)] : []),
    ...(phrase.struck ? [stroke(0.28)] : []),
  ];
  const link: Tag[] = href ? [{ role: 'Link', href, alt: linePart.text }] : [];
  return { tags: [...container.tags, ...link], shapes };
}

/** A box a line. Neither the first line nor the last may be left alone in a column. */
export function linesOf(phrases: readonly Phrase[], container: Container, type: LineStyle = {}): LineBox[] {
  const { scale = 1, face = 'regular', align = 'left', verbatim = false } = type;
  const size = container.typography.size * scale;
  const height = container.typography.line * scale;
  const lines = brokenLines(wordsOf(phrases, face), container.width / size + 1e-9, verbatim);
  return lines.map((line, index) => {
    const left = container.x + (container.width - endOf(line) * size) * { left: 0, center: 0.5, right: 1 }[align];
    const fragments = line.map((linePart) =>
      fragmentOf(linePart, left, baselineOf(height, size), size, type, container),
    );
    return lineBox(height, fragments, index < lines.length - 1 && (index === 0 || index === lines.length - 2));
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
