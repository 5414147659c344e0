import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../tests/support/seed.ts';
import { parseLength } from './length.ts';

test.each([
  ['57', 57],
  ['57mm', 57],
  [' 57 MM ', 57],
  ['5.7 cm', 57],
  ['5,7cm', 57],
  ['57\u00a0millimetres', 57],
  ['２５mm', 25],
  ['2.25in', 57.15],
  ['2,25 in', 57.15],
  ['2.25 in.', 57.15],
  ['2 1/4"', 57.15],
  ['2-1/4 inches', 57.15],
  ['2¼”', 57.15],
  ['2 ¼″', 57.15],
  ["2.25''", 57.15],
  ['3/4in', 19.05],
  ['.5in', 12.7],
])('%s is %s mm', (typed, mm) => expect(parseLength(typed)).toBe(mm));

test.each(['', 'abc', '-5', '5 ft', '1/0in', '1.2.3', '1e3', '5 5', 'mm', '9'.repeat(50)])('%j is no length', (typed) =>
  expect(parseLength(typed)).toBeUndefined(),
);

test('any text gives a finite length or none', () => {
  const lengthLike = fc.string({ unit: fc.constantFrom(...'0123456789., /-¼"mcin') });
  fc.assert(
    fc.property(fc.oneof(lengthLike, fc.string({ unit: 'binary' })), (typed) => {
      const mm = parseLength(typed);
      return mm === undefined || (Number.isFinite(mm) && mm >= 0);
    }),
    runs(2000),
  );
});
