/** What the cells of a race's or a kit's tables hold: keywords, marked words and a picture. */
import { charactersOf, printable } from '../drawing/measure.ts';
import { type Place, plainText, type TextRun, trimmed } from './page.ts';

/** A cell that is read and not printed. What is struck out is not obeyed. */
export function keywordsOf(runs: readonly TextRun[] = []): string {
  return printable(plainText(runs.filter(({ struck }) => !struck)))
    .replace(/\s+/g, ' ')
    .trim();
}

const ALPHANUMERIC = { end: /[\p{L}\d]$/u, start: /^[\p{L}\d]/u };

/** Markdown takes the stars of a*b*c for italics. Each is one character of the page, where a tag would be more. */
function isBetweenTimesSigns(run: TextRun, before: TextRun | undefined, after: TextRun | undefined): boolean {
  const adjoin = (left: TextRun, right: TextRun): boolean =>
    ALPHANUMERIC.end.test(left.text) &&
    ALPHANUMERIC.start.test(right.text) &&
    right.at.column - left.at.column - left.text.length === 1;
  return !!run.italic && !!before && !!after && !before.italic && adjoin(before, run) && adjoin(run, after);
}

/** A cell that is printed, with its marks, line breaks and pictures. */
export function wordsOf(runs: readonly TextRun[] = []): TextRun[] {
  const words = runs.map((run, index): TextRun => {
    const text = printable(run.text).replace(/[^\S\n\u00a0]+/g, ' ');
    const { italic: _, ...upright } = run;
    return isBetweenTimesSigns(run, runs[index - 1], runs[index + 1])
      ? { ...upright, text: `*${text}*` }
      : { ...run, text };
  });
  return trimmed(words);
}

/** A picture counts as one. */
export function lengthOf(runs: readonly TextRun[]): number {
  return runs.reduce((sum, { text, picture }) => sum + (picture ? 1 : charactersOf(text).length), 0);
}

/** © and ‼ are pictographs too, but people type them as text. */
const isEmoji = (character: string): boolean =>
  /\p{Regional_Indicator}|(?![©®™‼⁉])\p{Extended_Pictographic}/u.test(character);

/** A lone picture or emoji in front of the words illustrates them. Several, or one in a sum, are part of the question. */
export function splitPicture(words: readonly TextRun[]): { picture: TextRun | null; says: TextRun[] } {
  const [first, ...later] = words;
  const shown = words.flatMap(({ text, picture }) => (picture ? [''] : charactersOf(text).filter(isEmoji)));
  const [emoji = ''] = shown;
  if (first && shown.length === 1 && (first.picture || (emoji && first.text.startsWith(emoji)))) {
    const says = trimmed(first.picture ? later : [{ ...first, text: first.text.slice(emoji.length) }, ...later]);
    const isSum = /^(?:[\p{Sm}*/:·]|[-–x] ?\d)/u.test(plainText(says));
    if (!isSum) return { picture: first.picture ? first : { text: emoji, at: first.at }, says };
  }
  return { picture: null, says: [...words] };
}

/** An emoji, a picture's file, or a picture in Markdown. */
export function illustrationOf(typed: string, at: Place): TextRun | undefined {
  const text = typed.trim();
  const [, description = '', linked] = /^!\[(.*)\]\(<?(.+?)>?\)$/.exec(text) ?? [];
  const src = linked ?? (/^data:image\/|\.[a-z][a-z\d]{2,3}$/i.test(text) && text);
  if (src) return { text: description, picture: { src }, at };
  return charactersOf(text).length === 1 && isEmoji(text) ? { text: printable(text), at } : undefined;
}
