import { expect, test } from 'vitest';
import { optionsWith } from '../../../tests/support/axe-man.ts';
import { english } from '../../../tests/support/words.ts';
import { engine } from './engine/rules.ts';
import { view } from './view.ts';

test.each([
  [6, 3, 'move the Axe-Man'],
  [6, 8, 'move the Axe-Man, or push a rival who is ahead of him'],
])('on a six, with him on %i and a rival on %i, the advice is to %s', (axe, rival, choice) => {
  const options = optionsWith({ length: 12, players: 2 });
  const tokens = [1, rival].map((space) => ({ space, caught: false }));
  const state = { ...engine(options).start(), tokens, axe, choosing: true };
  expect(english(view.advice(options, state)[0])).toBe(`A 6! You stay put, and must ${choice}.`);
});
