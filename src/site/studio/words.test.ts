import { expect, test } from 'vitest';
import { requireGame } from '../../games/index.ts';
import { declaredFor } from './settings.ts';
import { inFormWords } from './words.ts';

test.each([
  ['use --copies 12 or fewer.', 'use “Copies” set to 12 or fewer.'],
  ['a smaller --margin or --style corners.', 'a smaller “Margin” or “Overlay” set to Corner cut-outs.'],
  ['use --square 25.4mm.', 'use “Square size” set to Travel (1 in).'],
  ['leave out --large-print.', 'leave out “Large print”.'],
  ['a shorter --title or none', 'a shorter “Title” or none'],
  ['--nonesuch 3 stays', '--nonesuch 3 stays'],
])('"%s" is put in the form\'s words', (message, words) => {
  expect(inFormWords(message, declaredFor(requireGame('egyptian')))).toBe(words);
});
