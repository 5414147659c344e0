import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { createPreviewChoice } from '../../studio/watch.ts';
import { pageTextOf } from '../board/page-text.ts';
import { followOpenItem } from './following.ts';

const pageWith = (grid) => pageTextOf(`---\ntitle: T\nkit:\n  - cards: Boats\n  - grid: ${grid}\n---\n`);

test('the preview stays on the open item as it is renamed, and another part can still be chosen', () => {
  const [page, shownOrder] = [signal(pageWith('Grid')), signal({ parts: ['boats', 'grid'] })];
  const shown = createPreviewChoice(shownOrder);
  followOpenItem(page, signal({ kind: 'kit', item: 1 }), { shownOrder, shown });
  page.value = pageWith('Lawn');
  expect(shown.part.value).toBe('grid');
  shownOrder.value = { parts: ['boats', 'lawn'] };
  expect(shown.part.value).toBe('lawn');
  shown.show('boats');
  shownOrder.value = { parts: ['boats', 'lawn'] };
  expect(shown.part.value).toBe('boats');
});
