import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../tests/support/seed.ts';
import { english } from '../../tests/support/words.ts';
import { complaining } from '../options/declare.ts';
import { printOptions } from './options.ts';
import { paperForLocale, paperSize } from './paper.ts';

const inWords = (complaint) => english(complaining(complaint, 'It'));

const { paper, title, names } = printOptions;

describe('paper', () => {
  test.each([
    ['A4', 'a4'],
    ['DIN A3', 'a3'],
    ['US Letter', 'letter'],
    ['ledger', 'tabloid'],
    ['300x400mm', '300x400mm'],
    ['400 × 300', '300x400mm'],
    ['30cm by 40cm', '300x400mm'],
    ['29,7 X 42 cm', '297x420mm'],
    ['8 1/2 x 11"', '215.9x279.4mm'],
    ['12in x 400mm', '304.8x400mm'],
  ])('%s is %s', (typed, value) => expect(paper.parse(typed)).toEqual({ value }));

  test.each(['', 'a9', '300', '8.5x11', '300x400x500', '200x9000mm', 'toString'])('%j is refused', (typed) =>
    expect(inWords(paper.parse(typed).complaint)).toContain('a size such as 300x400mm'),
  );

  test('a size in bare inches is told to add its unit', () =>
    expect(inWords(paper.parse('8.5x11').complaint)).toContain('add in or cm'));

  test('any text gives an upright sheet or a complaint', () => {
    const side = fc.tuple(
      fc.nat(1600),
      fc.constantFrom('', ',5', '.25', ' 1/2'),
      fc.constantFrom('', 'mm', ' cm', '"'),
    );
    const sizes = fc.tuple(side, side).map((sides) => sides.map((each) => each.join('')).join('x'));
    fc.assert(
      fc.property(fc.oneof(sizes, fc.string({ unit: 'binary' })), (typed) => {
        const { value, complaint } = paper.parse(typed);
        if (complaint) return inWords(complaint).startsWith('It must be');
        const { width, height } = paperSize(value);
        return width >= 100 && width <= height && height <= 1500;
      }),
      runs(2000),
    );
  });

  test.each([
    ['en-US', 'letter'],
    ['fr_CA.UTF-8', 'letter'],
    ['es-Latn-MX', 'letter'],
    ['en-GB', 'a4'],
    ['ca', 'a4'],
    ['C.UTF-8', 'a4'],
  ])('%s prints on %s', (locale, value) => expect(paperForLocale(locale)).toBe(value));
});

describe("people's own words", () => {
  test('are tidied as they are pasted', () => {
    expect(title.parse(' Zoe\u0308\u00a0&  <Co>\u200b ')).toEqual({ value: 'Zoë & <Co>' });
    expect(names.parse('Ann, Νίκος;Жанна,')).toEqual({ value: ['Ann', 'Νίκος', 'Жанна'] });
    expect(names.parse('Ἀθηνᾶ')).toEqual({ value: ['Ἀθηνᾶ'] });
    expect(names.parse(',Ben')).toEqual({ value: ['', 'Ben'] });
  });

  test('have limits', () => {
    expect(title.parse('x'.repeat(60))).toHaveProperty('value');
    expect(inWords(title.parse('x'.repeat(61)).complaint)).toContain('at most 60 characters');
    expect(names.parse('x'.repeat(40))).toHaveProperty('value');
    expect(inWords(names.parse('x'.repeat(41)).complaint)).toContain('at most 40 characters');
    expect(inWords(names.parse('a,'.repeat(201)).complaint)).toContain('at most 200 names');
  });

  test('are refused where the fonts lack a character', () => {
    expect(inWords(title.parse('Snow 雪').complaint)).toContain('"雪" (U+96EA)');
    expect(inWords(names.parse('Ann,雪').complaint)).toContain('"雪" (U+96EA)');
  });
});
