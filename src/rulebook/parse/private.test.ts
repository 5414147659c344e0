import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withoutPrivateComments } from './private.ts';

test.each([
  ['Throw. <!-- SECRET --> Move.', 'Throw. <!-- --> Move.'],
  ['Throw.\n\n<!--\nSECRET\n\nZoë cheats <!-- SECRET\n-->\n\nMove.', 'Throw.\n\n\n\nMove.'],
  ['Throw. %%SECRET%%', 'Throw. '],
  ['Throw.\n\n[//]: # (SECRET)\n', 'Throw.\n\n\n'],
  ['| A | B |\n|-|-|\n| 1 <!-- SECRET --> | 2 |', '| A | B |\n|-|-|\n| 1  | 2 |'],
  ['---\n# SECRET\ntitle: "Be #1" # SECRET\n---\n\n# Go #1', '---\n\ntitle: "Be #1" \n---\n\n# Go #1'],
  ['Type `<!--` first. <!-- SECRET -->', 'Type `<!--` first. '],
  ['Throw. <!-- if she asks, SECRET -->', 'Throw. '],
])('%j is sent without its comments', (text, sent) => {
  expect(withoutPrivateComments(text)).toBe(sent);
});

test.each([
  'Throw. <!-- if web or not print -->',
  'Throw.\n\n<!-- pagebreak -->\n\nMove.',
  'Type `<!-- this -->` or `%%this%%`.',
  '```\n<!-- this -->\n[//]: # (this)\n```',
  'An open <!-- comment is printed.',
  'From 5%% to 10%.',
  readFileSync('content/games/axe-man.md', 'utf8'),
])('conditions, page breaks and code stay: case %#', (text) => {
  expect(withoutPrivateComments(text)).toBe(text);
});

test('a comment that keeps two lists apart is emptied', () => {
  expect(withoutPrivateComments('1. a\n\n<!-- SECRET -->\n\n1. b')).toBe('1. a\n\n<!-- -->\n\n1. b');
});
