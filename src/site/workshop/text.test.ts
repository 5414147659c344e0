import { afterEach, expect, test, vi } from 'vitest';
import { withPicturesInProse } from './board/placing.ts';
import { createText } from './text.ts';

afterEach(() => vi.useRealTimers());

test('a gesture is undone as one, until a pause or another change', () => {
  vi.useFakeTimers();
  const source = createText('\uFEFFa\r\n');
  for (const text of ['b', 'c']) source.replace(text, 'title');
  vi.advanceTimersByTime(1001);
  source.replace('d', 'title');
  for (const text of ['e', 'f']) source.replace(text);
  const seen = [];
  while (source.canUndo.value) {
    source.undo();
    seen.push(source.text.value);
  }
  expect(seen).toEqual(['e', 'd', 'c', 'a\n']);
  source.redo();
  expect(source.text.value).toBe('c');
  source.replace('g', 'title');
  expect(source.canRedo.value).toBe(false);
  source.undo();
  expect(source.text.value).toBe('c');
});

test.each([
  ['One\ntwo\n\nThree\n', 1, 'One\ntwo\n\n@\n\nThree\n'],
  ['One\n\nThree\n', 3, 'One\n\n@\n\nThree\n'],
  ['One\n\nThree\n', 4, 'One\n\n@\n\nThree\n'],
  ['One\n\nThree\n', 5, 'One\n\nThree\n\n@\n'],
  ['---\ntitle: A\n---\n\nOne\n\nTwo', 6, '---\ntitle: A\n---\n\nOne\n\nTwo\n\n@\n'],
  ['', 0, '@\n'],
])('a picture follows the paragraph that the cursor is in: %j at %i', (text, cursor, wanted) => {
  expect(withPicturesInProse(text, cursor, ['Noé_1.png'])).toBe(wanted.replace('@', '![Noé 1](Noé_1.png)'));
});
