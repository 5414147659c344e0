import { expect, test } from 'vitest';
import { integer } from '../../options/declare.ts';
import { neighbourOf, stopsOf } from './stops.ts';

const option = (range) => integer({ label: 'Size', help: '', default: range.min, ...range });

test('a wide slider has every value up to 100, on most of its length, and still reaches its end', () => {
  const stops = stopsOf(option({ min: 6, max: 999 }));
  expect(stops.slice(0, 96)).toEqual([...Array.from({ length: 95 }, (_, index) => index + 6), 110]);
  expect(stops.slice(-2)).toEqual([950, 999]);
  expect(95 / stops.length).toBeGreaterThan(0.7);
});

test('stops and steps skip what is not allowed', () => {
  const gapped = option({ min: 2, max: 4, zero: 'none' });
  expect(stopsOf(gapped)).toEqual([0, 2, 3, 4]);
  expect(stopsOf(option({ min: 3, max: 7, odd: true }))).toEqual([3, 5, 7]);
  expect([0, 2.5, 4, 9, Number.NaN].map((value) => neighbourOf(gapped, value, 1))).toEqual([2, 3, undefined, 4, 0]);
  expect(neighbourOf(gapped, 2, -1)).toBe(0);
});
