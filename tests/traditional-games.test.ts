import { describe, expect, test } from 'vitest';
import { inventoryOf } from '../src/kit/inventory.ts';
import { makeKit } from '../src/kit/kit.ts';
import { textFaults, textsOf } from './support/drawings.ts';
import { kitPage, orderOfPage } from './support/kit-pages.ts';
import { pageText } from './support/pages.ts';

const GAMES = ['dots-and-boxes', 'sea-battle', 'nine-mens-morris', 'pig'];

async function oneSheet(text, paper = 'a4') {
  const page = await kitPage(text);
  const order = orderOfPage(page, { kit: 'one-sheet', paper });
  const kit = makeKit(order);
  const [drawing] = kit.parts[0].artwork.sheets;
  return { ...kit, order, drawing, faults: page.faults, texts: textsOf(drawing) };
}

/** With the words of its rules a third longer, as a translation's may be. */
function wordier(text) {
  const [, front, rules] = text.split(/^---$/m);
  const longer = (line) => line.replace(/[a-z]{3}/g, '$&e');
  return `---${front}---${rules.replace(/^(?![#|]).*/gm, longer)}`;
}

describe.each(GAMES)('%s', (id) => {
  test.each(['a4', 'letter'])('is one sheet of %s, with room for longer words', async (paper) => {
    for (const text of [pageText(id), wordier(pageText(id))]) {
      const { sheets, warnings, drawing } = await oneSheet(text, paper);
      expect([sheets.length, warnings, textFaults(drawing)]).toEqual([1, [], []]);
    }
  });

  test('passes its check, and needs scissors only if it has pieces', async () => {
    const { faults, order } = await oneSheet(pageText(id));
    expect(faults).toEqual([]);
    expect(inventoryOf(order).toFetch.includes('scissors')).toBe(id === 'nine-mens-morris');
  });
});

test.each([
  ['dots-and-boxes', 'Game 6'],
  ['sea-battle', 'My shots 3'],
  ['pig', 'Game 3'],
])('%s holds several games, up to “%s”', async (id, last) => {
  expect((await oneSheet(pageText(id))).texts.map(({ text }) => text)).toContain(last);
});

test('each player’s sea is on their own side of the tear', async () => {
  const { texts, drawing } = await oneSheet(pageText('sea-battle'));
  const sides = texts
    .filter(({ text }) => /^My (fleet|shots) \d$/.test(text))
    .map(({ box }) => box.x > drawing.width / 2);
  expect(sides).toEqual([...Array(6).fill(false), ...Array(6).fill(true)]);
});

test('the morris board has 24 points, each in two of its 16 mills', async () => {
  const { items } = await kitPage(pageText('nine-mens-morris'));
  const mills = items[0].keys.lines.flatMap((line) =>
    line.flatMap((_, index) => (index % 2 === 0 && index + 2 < line.length ? [line.slice(index, index + 3)] : [])),
  );
  expect(mills).toHaveLength(16);
  for (const mill of mills)
    expect([0, 1].some((part) => mill.every((point) => point[part] === mill[0][part]))).toBe(true);
  const points = [...new Set(mills.flat())];
  expect(points.map((point) => mills.filter((mill) => mill.includes(point)).length)).toEqual(Array(24).fill(2));
});
