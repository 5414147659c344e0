import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { boundsOfAll } from '../drawing/bounds.ts';
import { rect } from '../drawing/draw.ts';
import { textWidth } from '../drawing/measure.ts';
import { lettering, setWithin, shrunk } from './fitting.ts';
import { paragraph, wrap } from './paragraph.ts';
import { hyphenated, symbolRun } from './runs.ts';
import { tableStack } from './table.ts';
import { wordsOf } from './words.ts';

const STYLE = { size: 4 };
const column = (width) => ({ x: 0, y: 0, width });
const linesOf = (stack) => textsOf(stack).map(({ text }) => text);

test('wrapping keeps every letter and stays in the column', () => {
  fc.assert(
    fc.property(fc.string({ maxLength: 200, size: 'max' }), fc.integer({ min: 5, max: 90 }), (words, width) => {
      const lines = wrap(words, width, STYLE);
      expect(lines.join('').replaceAll(' ', '')).toBe(words.replaceAll(' ', ''));
      for (const line of lines) expect(textWidth(line, STYLE)).toBeLessThanOrEqual(width + 1e-6);
    }),
  );
});

test('at no width does a closing mark open a line, or an opening one end it', () => {
  for (let width = 26; width < 80; width++) {
    const lines = wrap('Où est « la bille » ? Dans le rond ! Voilà : à toi ( vite ) ; ¿ qué ?', width, STYLE);
    expect(lines.filter((line) => /^[?!:;»)]|[«(¿]$/.test(line))).toEqual([]);
  }
});

test.each([
  ['a well-known one', ['a well-', 'known', 'one']],
  ['a Jo-Ann', ['a', 'Jo-Ann']],
  ['ages 10–12', ['ages', '10–12']],
  ['one\n\ntwo', ['one', '', 'two']],
  ['Tür\u00adschloss', ['Tür-', 'schloss']],
  ['twenty\u00a0seven', ['twenty', 'seven']],
])('%j breaks as %j', (words, lines) => expect(wrap(words, 15, STYLE)).toEqual(lines));

test('a word is hyphenated between its syllables only where it is wider than its line', () => {
  const runs = hyphenated('la mariposa', (word) => word.match(/../g));
  expect(linesOf(paragraph(runs, column(12), STYLE))).toEqual(['la ma-', 'riposa']);
  expect(linesOf(paragraph(runs, column(18), STYLE))).toEqual(['la', 'mariposa']);
});

test('marks keep their look, and a word is not parted where its style changes', () => {
  const runs = [{ text: 'It is 2' }, { text: '3', script: 'sup' }, { text: ' so', bold: true, underlined: true }];
  const set = paragraph(runs, column(9), STYLE);
  const [, base, power, bold] = textsOf(set);
  expect([base.text, power.text, bold.face]).toEqual(['2', '3', 'bold']);
  expect(base.box.y + base.box.height - power.box.y - power.box.height).toBeCloseTo(1.2);
  expect(set.shapes.filter(({ kind }) => kind === 'path')).toHaveLength(1);
});

test('a symbol stands in its line, and shrinks with the type', () => {
  const runs = [{ text: 'Pay ' }, symbolRun('a coin', (box) => [rect(box, {})]), { text: '.' }];
  const [words, coin, stop] = lettering(runs, { x: 0, y: 0, width: 30, height: 6 }, { size: 20 });
  expect(coin.width).toBeCloseTo(words.size);
  expect(stop.x).toBeCloseTo(coin.x + coin.width);
});

test('lettering never outgrows its box, and says where it is cut short', () => {
  const box = { x: 0, y: 0, width: 30, height: 9 };
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'Wi Ж-é'), maxLength: 90, size: 'max' }), (words) => {
      const shapes = lettering([{ text: words, italic: true }], box, { size: 9 });
      expect(textFaults({ ...box, shapes })).toEqual([]);
      const shown = linesOf({ shapes }).join('').replaceAll(' ', '');
      const whole = words.replaceAll(' ', '');
      expect(shown).toBe(shown.endsWith('…') ? `${whole.slice(0, shown.length - 1)}…` : whole);
    }),
  );
});

test('words in a circle take the largest size at which each line is within it', () => {
  const room = { x: 0, top: -10, bottom: 10, widthAt: (y) => 2 * Math.sqrt(Math.max(0, 100 - y * y)) };
  const words = wordsOf('Name three birds that swim');
  expect(setWithin(words, room, { size: 6 })).toBeUndefined();
  const texts = textsOf({ shapes: shrunk(6, 2, (size) => setWithin(words, room, { size })) });
  expect(texts.map(({ text }) => text).join(' ')).toBe('Name three birds that swim');
  for (const { box } of texts) expect(Math.hypot(box.x, box.y + box.height / 2)).toBeLessThan(10);
});

test('a table to write in has rows of its depth, columns of their widths, and drawn cells', () => {
  const boxes = [];
  const drawn = (box) => {
    boxes.push(box);
    return [];
  };
  const content = { columns: [{ heads: true }, { width: 20 }], head: ['Who', 'Tally'], rows: [['Zoë', drawn]] };
  const table = tableStack(content, 100, { size: 4, leading: 1.2, accent: '#333333', rowHeight: 15 });
  expect(boxes).toMatchObject([{ x: expect.closeTo(80), width: 20, height: expect.closeTo(15) }]);
  const { box } = textsOf(table).find(({ text }) => text === 'Zoë');
  expect(table.height - box.y - box.height / 2).toBeCloseTo(7.5);
  expect(boundsOfAll(table.shapes).width).toBeCloseTo(100, 0);
});
