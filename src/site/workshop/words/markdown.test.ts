import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../tests/support/seed.ts';
import { blocksOf } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';
import { exactMarkdown, plainestMarkdown } from './markdown.ts';
import { WORD_MARKS } from './marks.ts';

const PIECES = [...'|\\*_`#:[]()<>&"%$~=^-{}!é🦆\n ', '<!--', '-->', '%%', '&amp;', 'go', '12', ':dog:', 'http://a.b'];

test('any marked words are read back from a cell as they were typed', () => {
  const run = fc
    .tuple(fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }), fc.subarray(Object.values(WORD_MARKS)))
    .map(([pieces, marks]) => Object.assign({ text: pieces.join('') }, ...marks.slice(0, 2)));
  const property = fc.property(fc.array(run, { maxLength: 3 }), (typed) => {
    const cell = plainestMarkdown(typed);
    const [{ rows }] = blocksOf(parsePage(`| a | b |\n|-|-|\n| ${cell} | ${cell} |`).page);
    expect(rows[0].cells.map((each) => exactMarkdown(each))).toEqual(Array(2).fill(exactMarkdown(typed)));
  });
  fc.assert(property, runs(300));
});

test.each([
  [' 7 × 8  = ? ', '7 × 8 = ?'],
  ['a*b*c', 'a\\*b\\*c'],
  ['12 \n+ 7\n', '12<br>+ 7'],
  [[{ text: 'Mend ' }, { text: 'thiss', bold: true }], 'Mend **thiss**'],
  [[{ text: '2' }, { text: '3', script: 'sup' }], '2<sup>3</sup>'],
  [[{ text: 'A cat', picture: { src: 'my cat.png' } }], '![A cat](<my cat.png>)'],
])('a cell is written as a person would write it (%#)', (typed, cell) => {
  expect(plainestMarkdown(typed)).toBe(cell);
});
