import { expect, test } from 'vitest';
import { cropOf, dragged } from './crop.ts';

const SQUARE = { aspect: 1, zoom: 1, x: 0.5, y: 0.5 };

test('a square frame takes the middle of a wide or a tall picture', () => {
  expect(cropOf(SQUARE, 2)).toEqual({ x: 0.25, y: 0, width: 0.5, height: 1 });
  expect(cropOf({ ...SQUARE, zoom: 2 }, 0.5)).toEqual({ x: 0.25, y: 0.375, width: 0.5, height: 0.25 });
});

test('the picture stops at its edge, and comes back as soon as it is dragged the other way', () => {
  const far = dragged(SQUARE, 2, 9, 9);
  expect(cropOf(far, 2)).toMatchObject({ x: 0, y: 0 });
  expect(cropOf(dragged(far, 2, -0.5, 0), 2).x).toBe(0.25);
});
