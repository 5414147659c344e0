import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boundsOf } from '../drawing/bounds.ts';
import { rect } from '../drawing/draw.ts';
import { inset, overlap } from '../drawing/geometry.ts';
import { packed } from './packing.ts';

const piece = ([width, height]) => ({
  width,
  height,
  alt: 'A piece',
  shapes: [rect({ x: 0, y: 0, width, height }, { fill: '#000000' })],
});
const space = { width: 135, height: 172 };

test('every piece is packed whole, once, and clear of the others', () => {
  const side = (max) => fc.double({ min: 5, max, noNaN: true });
  const sizes = fc.array(fc.tuple(side(165), side(130)), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(sizes, (all) => {
      const drawings = packed({ pieces: all.map(piece), note: '' }, space);
      expect(drawings.flatMap(({ shapes }) => shapes)).toHaveLength(all.length);
      for (const drawing of drawings) {
        expect(drawing.height).toBeLessThanOrEqual(space.height + 1e-6);
        const boxes = drawing.shapes.map(boundsOf);
        boxes.forEach((box, index) => {
          const shown = overlap(box, { x: 0, y: 0, ...drawing });
          expect(shown.width * shown.height).toBeCloseTo(box.width * box.height);
          expect(boxes.slice(0, index).filter((other) => overlap(inset(box, -2.9), other))).toEqual([]);
        });
      }
    }),
  );
});

test('a piece is turned where that saves a sheet', () => {
  const pieces = [
    [130, 100],
    [60, 130],
  ].map(piece);
  expect(packed({ pieces, note: '' }, space)).toHaveLength(1);
});

test('a piece that is too large is not scaled or split', () => {
  expect(packed({ pieces: [piece([140, 140])], note: '' }, space)).toBeUndefined();
});
