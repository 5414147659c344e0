/** What the cells of a race's tables hold: marked words, a picture, and lists of spaces. */
import { charactersOf, printable } from '../../../drawing/measure.ts';
import { type Place, plainText, type TextRun } from '../../../rulebook/page.ts';
import type { Illustration, SpaceRow } from './declaration.ts';
import { plainWords, spaceNamed, wholeNumber } from './spelling.ts';

/** The highest space that a page may name. */
export const MOST_SPACE = 9999;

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

/** Without the spaces and line breaks at either end. */
function trimmed(runs: readonly TextRun[]): TextRun[] {
  const shows = ({ text, picture }: TextRun): boolean => !!picture || text.trim() !== '';
  const kept = runs.slice(Math.max(0, runs.findIndex(shows)), runs.findLastIndex(shows) + 1);
  return kept.map((run, index) => {
    const text = index === 0 ? run.text.trimStart() : run.text;
    return { ...run, text: index === kept.length - 1 ? text.trimEnd() : text };
  });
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
export function splitPicture(words: readonly TextRun[]): { picture: Illustration | null; says: TextRun[] } {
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
export function illustrationOf(typed: string, at: Place): Illustration | undefined {
  const text = typed.trim();
  const [, description = '', linked] = /^!\[(.*)\]\(<?(.+?)>?\)$/.exec(text) ?? [];
  const src = linked ?? (/^data:image\/|\.[a-z][a-z\d]{2,3}$/i.test(text) && text);
  if (src) return { text: description, picture: { src }, at };
  return charactersOf(text).length === 1 && isEmoji(text) ? { text: printable(text), at } : undefined;
}

const NUMBER_WORD = '(?:[a-z]+ty|hundred|thousand|dozen)';
/** "twenty one", "a hundred and five": one number, though each word alone would be another. */
const LONG_NUMBER = new RegExp(
  `\\b(?:(?:[a-z]+ )?(?:hundred|thousand|dozen)(?: and)?|${NUMBER_WORD})(?:[ -][a-z]+){0,2}`,
  'g',
);

function withDigits(words: string): string {
  return words.replace(/\b1[ ,.]000\b/g, '1000').replace(LONG_NUMBER, (found) => {
    const parts = found.split(/(?=[ -])/);
    for (let count = parts.length; count > 0; count--) {
      const number = wholeNumber(parts.slice(0, count).join(''));
      if (number !== undefined) return `${number}${parts.slice(count).join('')}`;
    }
    return found;
  });
}

const SERIES = /((?:\b\d+ ?[,;] ?|\b\d+ )+\d+)[ ,;]*(\.{2,})[ ,;]*(\d+)/g;

/** Spells out "2, 4, 6 … 20". Where the numbers before the dots do not step evenly to the last, it could mean anything. */
function withSeries(words: string): string {
  return words.replace(SERIES, (found, list: string, dots: string, end: string) => {
    const numbers = list.split(/\D+/).map(Number);
    const [first = 0, second = 0] = numbers;
    const step = second - first;
    const isEven = step > 0 && numbers.every((number, index) => number === first + index * step);
    if (dots.length === 2 && !(isEven && numbers.length > 2)) return found;
    const count = (Number(end) - first) / step + 1;
    if (!isEven || !Number.isInteger(count) || count <= numbers.length || Number(end) > MOST_SPACE) return '?';
    return Array.from({ length: count }, (_, index) => first + index * step).join(' ');
  });
}

/** Nothing, if an item is neither a number, a range nor an `every`. */
export function spacesListed(typed: string): Pick<SpaceRow, 'named' | 'every'> | undefined {
  const items = withSeries(withDigits(plainWords(typed)))
    .replace(/ ?(?:-|\.{2,3}|\bto\b) ?/g, '-')
    .replace(/\b(?:spaces?|squares?)\b|(?<=\d)(?:st|nd|rd|th|\.0+)\b/g, '')
    .replace(/\bevery +/g, 'every')
    .split(/[ ,;&/]+|\b(?:and|or)\b/)
    .filter(Boolean);
  const [named, every]: [number[], number[]] = [[], []];
  for (const item of items) {
    const step = wholeNumber(/^every(.+)/.exec(item)?.[1] ?? '');
    const [from, to, extra] = item.split('-').map(spaceNamed);
    if (step) every.push(step);
    else if (from === undefined) return undefined;
    else if (!item.includes('-')) named.push(from);
    else if (to === undefined || extra !== undefined || from < 0 || from > to || to > MOST_SPACE) return undefined;
    else for (let space = from; space <= to && named.length <= MOST_SPACE; space++) named.push(space);
  }
  return items.length > 0 ? { named: [...new Set(named)], every: [...new Set(every)] } : undefined;
}
