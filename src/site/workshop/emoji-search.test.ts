import { expect, test } from 'vitest';
import { emojiList } from './emoji-list.ts';
import { emojiFor } from './emoji-search.ts';

const found = (typed, language = 'en') => emojiFor(typed, emojiList(language)).map(([emoji]) => emoji);

test.each([
  ['cat', 'en', '🐈'],
  ['  Red APP', 'en', '🍎'],
  ['elephant', 'fr', '🐘'],
  ['Käse', 'de', '🧀'],
  ['🦊', 'en', '🦊'],
])('%j in %s finds %s first', (typed, language, emoji) => {
  expect(found(typed, language)[0]).toBe(emoji);
});

test('a word that is no part of a name finds what it describes, and nonsense finds nothing', () => {
  expect(found('fruit')).toEqual(expect.arrayContaining(['🍌', '🍒']));
  expect([found('qqq'), found('?')]).toEqual([[], []]);
});
