import type { Option } from '../options/declare.ts';
import type { Amount } from './facts.ts';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.toReversed().join('|')})`;
const WORDS = `(?:(?:(?:a|${UNDER_100}) )?(?:hundred|thousand|dozen)(?: and ${UNDER_100})?|${UNDER_100})`;
const DIGITS = '\\d{1,3}(?:,\\d{3}){1,3}|\\d{1,12}(?:[.,]\\d{1,6})?';
const JOINER = '(?: to | or | ?[-–—] ?)';
const NUMBER_WORDS = new RegExp(`\\b${WORDS.replaceAll('[- ]', '(?:-| )').replaceAll(' ', '\\s')}\\b`, 'gi');

/** The text with each number in words overwritten by `§`, so that patterns need not spell them out and compile fast. */
export function maskNumberWords(text: string): string {
  return text.replace(NUMBER_WORDS, (words) => '§'.repeat(words.length));
}

const NUMBER = `(?:${DIGITS}|§{3,60})`;

/** The source of a pattern for "50", "fifty", "1 or 2" and "2–4", in masked text. */
export const AMOUNT = `${NUMBER}(?:${JOINER}${NUMBER})?`;
const ENDS = new RegExp(`^(${NUMBER})(?:${JOINER}(${NUMBER}))?$`, 'di');
const MULTIPLES: Readonly<Record<string, number>> = { dozen: 12, hundred: 100, thousand: 1000 };

function readNumber(text: string): number {
  if (/\d/.test(text)) return Number(text.replace(/,(?=\d{3})/g, '').replace(',', '.'));
  let total = 0;
  for (const word of text.toLowerCase().split(/[- ]/)) {
    const multiple = MULTIPLES[word];
    if (multiple) total = Math.max(total, 1) * multiple;
    else total += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(SMALL.indexOf(word), 0);
  }
  return total;
}

export function readAmount(text: string): Amount | undefined {
  const words = text.trim();
  const [, least, most] = ENDS.exec(maskNumberWords(words))?.indices?.map((span) => span && words.slice(...span)) ?? [];
  if (least === undefined || words.includes('§')) return undefined;
  return most === undefined ? readNumber(least) : [readNumber(least), readNumber(most)];
}

export function ends(amount: Amount): readonly [least: number, most: number] {
  return typeof amount === 'number' ? [amount, amount] : amount;
}

export function writeAmount(amount: Amount): string {
  const [least, most] = ends(amount);
  return least === most ? String(least) : `${least} ${most === least + 1 ? 'or' : 'to'} ${most}`;
}

export function sameAmount(a: Amount, b: Amount): boolean {
  return writeAmount(a) === writeAmount(b);
}

/** The range that a whole-number option allows. */
export function rangeOf({ control, default: only }: Option<number>): Amount {
  return control.kind === 'integer' ? [control.min, control.max] : only;
}
