/** A page's inline Markdown as runs to set, with its links and pictures as paper can show them. */
import { missingGlyph } from '../../drawing/measure.ts';
import { GREY } from '../../drawing/palette.ts';
import type { TextStyle } from '../../drawing/shapes.ts';
import { paragraphBoxes, widthsOf } from '../../layout/paragraph.ts';
import type { Run } from '../../layout/runs.ts';
import type { LineBox } from '../../layout/stack.ts';
import { message } from '../../text/message.ts';
import { type Pictures, plainText, type TextRun } from '../page.ts';
import type { Container } from './container.ts';
import { description, iconOf, inlinePicture, pictureFor } from './pictures.ts';

/** A run that may come from the front matter, or from us, and so have no place in the file. */
export interface Phrase extends Omit<TextRun, 'at'>, Partial<Pick<TextRun, 'at'>> {
  /** A link that looks like other text: an address in brackets, or an entry of the contents. */
  unmarked?: true;
}

export interface LineStyle extends Omit<TextStyle, 'size'> {
  /** As a multiple of the body text. */
  scale?: number;
}

/** A phrase's words and marks alone. */
function markedRun({ at, href, picture, unmarked, ...run }: Phrase): Run {
  return run;
}

/**
 * A table's cell, for a space, a card or a slip. Its pictures are as high as its type, and one that cannot be had gives
 * way to its description.
 */
export function cellRuns(cell: readonly Phrase[], pictures: Pictures = new Map()): Run[] {
  return cell.map((phrase) => {
    const picture = phrase.picture && pictures.get(phrase.picture.src);
    return picture && !('code' in picture) ? { ...markedRun(phrase), picture: iconOf(picture) } : markedRun(phrase);
  });
}

function isWebLink(href: string | undefined): boolean {
  return /^(https?|mailto):/i.test(href ?? '');
}

/** Paper cannot be clicked, so a link's address follows its words, unless they give it. */
function withAddresses(phrases: readonly Phrase[]): Phrase[] {
  const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:)|\/$/gi, '');
  let label = '';
  return phrases.flatMap((phrase, index) => {
    const { href } = phrase;
    if (!href || !isWebLink(href)) return phrase;
    label += phrase.text;
    if (phrases[index + 1]?.href === href) return phrase;
    const said = label.includes(bare(href));
    label = '';
    const shown = (missingGlyph(href) ? encodeURI(href.toWellFormed()) : href).replace(/^mailto:/i, '');
    return said ? phrase : [phrase, { text: ` (${shown})`, href, unmarked: true }];
  });
}

/** Warns of each picture that is described in place of being shown. */
export function phraseRuns(phrases: readonly Phrase[], container: Container): Run[] {
  const { accent, headings, say, warn } = container.typography;
  const inSentence = /\S/.test(plainText(phrases.filter(({ picture }) => !picture)));
  return withAddresses(phrases).map((phrase): Run => {
    const { href, unmarked, bold, picture: use, text } = phrase;
    // A file beside the page means nothing on paper.
    const link = isWebLink(href) || (href?.startsWith('#') && headings.has(href.slice(1))) ? href : undefined;
    const fill = unmarked && isWebLink(link) ? GREY : bold && container.strong;
    const run: Run = {
      ...markedRun(phrase),
      syllablesOf: say.syllablesOf,
      link,
      ...(link && !unmarked ? { fill: accent, underlined: true } : { fill }),
    };
    if (!use) return run;
    const picture = pictureFor(use.src, container);
    const line = phrase.at?.line ?? 1;
    if ('code' in picture) {
      warn(message('rules.picture-described', { line, reason: picture }));
      return { ...run, text: description(text, container), italic: true };
    }
    return {
      ...run,
      text: text || say('rules.picture'),
      picture: inlinePicture({ ...use, line }, picture, container, inSentence),
    };
  });
}

/** A box a line. */
export function linesOf(phrases: readonly Phrase[], container: Container, style: LineStyle = {}): LineBox[] {
  const { size, line } = container.typography;
  return paragraphBoxes(
    phraseRuns(phrases, container),
    container,
    { ...style, size: size * (style.scale ?? 1) },
    line / size,
  );
}

/** In mm, on lines as long as they like. */
export function widthOf(phrases: readonly Phrase[], container: Container, style: LineStyle = {}): number {
  const size = container.typography.size * (style.scale ?? 1);
  return widthsOf(phraseRuns(phrases, container), { ...style, size }, container.width).most;
}
