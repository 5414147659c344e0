import { expect, test } from 'vitest';
import { isWorthKeeping, tellingLine, thinned } from './versions.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const NOW = 20_000 * DAY;

test('a year of work, thinned as it is done, leaves many recent versions and few old ones', () => {
  let keys = [];
  for (let age = 365 * DAY; age > 0; age -= age > 2 * DAY ? 3 * HOUR : MINUTE)
    keys = thinned([...keys, ['a', NOW - age, 100]], NOW - age);
  const within = (from, to) => keys.filter(([, changed]) => NOW - changed > from && NOW - changed <= to).length;
  expect(within(0, 10 * MINUTE)).toBe(10);
  expect(within(HOUR, DAY)).toBeGreaterThanOrEqual(23);
  expect(within(DAY, 30 * DAY)).toBeGreaterThanOrEqual(29);
  expect(within(30 * DAY, 365 * DAY)).toBeGreaterThanOrEqual(11);
  expect(keys.length).toBeLessThan(95);
});

test('the whole game outlives the scraps that were typed after it was wiped', () => {
  const whole = ['a', NOW - 40 * DAY, 5000];
  const scraps = Array.from({ length: 50 }, (_, index) => ['a', whole[1] + (index + 1) * MINUTE, index]);
  expect(thinned([whole, ...scraps], NOW)).toContain(whole);
});

test('texts that hold pictures are kept only up to a total size, but the latest always is', () => {
  const keys = [1, 2, 3].map((age) => ['a', NOW - age, 25_000_000]);
  expect(thinned(keys, NOW)).toEqual([keys[0]]);
});

test('a text is kept once a minute, and whenever much of it goes', () => {
  const old = { changed: NOW, text: 'Le pont est cassé. '.repeat(20) };
  const soon = (text) => isWorthKeeping(old, { changed: NOW + 1000, text });
  expect([soon(`${old.text}a`), soon(old.text.slice(0, -1))]).toEqual([false, false]);
  expect([soon(''), soon(old.text.slice(0, -100)), soon(old.text.toUpperCase())]).toEqual([true, true, true]);
  expect(isWorthKeeping(old, { changed: NOW + MINUTE, text: `${old.text}a` })).toBe(true);
});

test('two texts are told apart by a line, whatever the padding of their tables', () => {
  expect(tellingLine('| 2 | Pré |\n|--|--|\n| 4 | Étang | wait |', '|  2  |  Pré  |')).toBe('4 · Étang · wait');
  expect(tellingLine('# A', '# A\n\nMore')).toBeUndefined();
});
