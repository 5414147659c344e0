import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../tests/support/seed.ts';
import { refusalOf } from '../../../../tests/support/words.ts';
import { cellsIn } from './cells.ts';

const cellsOf = (pasted) => cellsIn(pasted).map(({ cells }) => cells);

/** As Excel and Sheets put a cell on the clipboard. */
const copied = (cell) => (/[\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

test('quotes are the cell’s own, unless it holds a line break or a tab', () => {
  expect(cellsOf('"Chat" veut dire ?\tcat\r\n"Say ""é""\r\ntwice"\t"é\té"\r\n"All quoted"\t5"\r\n')).toEqual([
    ['"Chat" veut dire ?', 'cat'],
    ['Say "é"\ntwice', 'é\té'],
    ['"All quoted"', '5"'],
  ]);
});

test('any table that a spreadsheet copies is read back', () => {
  const inner = fc.array(fc.constantFrom('a', 'é', ' ', '"b"', '""', '\n', '\t', ',', '|', '🦆'), { maxLength: 4 });
  const cell = fc
    .tuple(fc.constantFrom('x', '"x"'), inner, fc.constantFrom('y', '"y"'))
    .map((all) => all.flat().join(''));
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 }), (rows) => {
    expect(cellsOf(rows.map((row) => row.map(copied).join('\t')).join('\n'))).toEqual(rows);
  });
  fc.assert(property, runs(200));
});

test('empty rows and columns go, and each row keeps its number', () => {
  expect(cellsIn('\uFEFF\ta\t\tb\n\t\t\n\tc')).toEqual([
    { number: 1, cells: ['a', 'b'] },
    { number: 3, cells: ['c', ''] },
  ]);
});

test('a bar parts cells between spaces or in a Markdown table, and nowhere else', () => {
  expect(cellsOf('|−3| = ? | 3')).toEqual([['|−3| = ?', '3']]);
  expect(cellsOf('Q|A\n-|-\na\\|b|c')).toEqual([
    ['Q', 'A'],
    ['a|b', 'c'],
  ]);
});

test('a quote that is never closed takes no row with it', () => {
  expect(cellsOf(`"Open\t1\n${'b\t2\n'.repeat(1000)}`)).toHaveLength(1001);
});

test.each(['x'.repeat(200_001), 'x\n'.repeat(1101), 'x\t'.repeat(27)])('too much is refused (%#)', (pasted) => {
  expect(refusalOf(() => cellsIn(pasted))).toMatch(/1,100 rows, 26 columns and 200,000 characters/);
});
