/** The numbers of a list's items, written as a browser writes them. */
import type { Numerals } from './page.ts';

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };
const MOST_ROMAN = 3999;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

function inRoman(number: number): string {
  const [letters, value] = Object.entries(ROMAN).find(([, each]) => each <= number) ?? [];
  return value ? letters + inRoman(number - value) : '';
}

/** After z comes aa. */
function inLetters(number: number): string {
  if (number === 0) return '';
  return inLetters(Math.floor((number - 1) / ALPHABET.length)) + ALPHABET.charAt((number - 1) % ALPHABET.length);
}

/** A number that the numerals cannot show is in digits. */
export function numeralOf(number: number, numerals: Numerals | undefined): string {
  const isRoman = numerals?.toLowerCase() === 'i';
  if (!numerals || number < 1 || (isRoman && number > MOST_ROMAN)) return String(number);
  const small = isRoman ? inRoman(number) : inLetters(number);
  return numerals === numerals.toLowerCase() ? small : small.toUpperCase();
}
