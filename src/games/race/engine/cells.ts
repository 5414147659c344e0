/** The lists of spaces in a race's tables. */
import type { SpaceRow } from './declaration.ts';
import { plainWords, spaceNamed, wholeNumber } from './spelling.ts';

/** The highest space that a page may name. */
export const MOST_SPACE = 9999;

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
