import { expect, test } from 'vitest';
import { papersBeyond } from './paper.ts';

test('no paper is suggested that is too large for an office printer', () => {
  expect(['a4', 'letter', 'a3', 'tabloid'].map(papersBeyond)).toEqual([
    ['a3', 'legal', 'tabloid'],
    ['legal', 'tabloid', 'a3'],
    [],
    [],
  ]);
});
