import { expect, test } from 'vitest';
import { checkPage } from '../../node/check-pages.ts';
import { loadPage, pageFrom } from '../../node/pages.ts';
import { copyOf } from './copies.ts';

test.each(['dots-and-boxes', 'sea-battle', 'nine-mens-morris', 'pig'])(
  'a copy of %s keeps its whole kit, and loses our tips and credit',
  async (id) => {
    const original = await loadPage(`content/games/${id}.md`);
    const text = copyOf(original);
    const copy = pageFrom(text, 'mine.md');
    expect((await checkPage(copy)).faults).toEqual([]);
    expect(copy.design.parts.map((part) => part.id)).toEqual(original.design.parts.map((part) => part.id));
    expect(text).not.toMatch(/Tips|Credits|Traditional/);
  },
);

test('a designer’s own file is not handed out', async () => {
  expect(copyOf({ ...(await loadPage('content/games/pig.md')), file: '../my-games/pig.md' })).toBeUndefined();
});
