import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../tests/support/seed.ts';
import { refusalOf } from '../../tests/support/words.ts';
import { circle, rect } from '../drawing/draw.ts';
import { FLAP, OFFCUT, tiled, tilingsOf } from './tiling.ts';

const areas = { upright: { width: 200, height: 260 }, turned: { width: 278, height: 182 } };
const paperFor = (from, to, extent) => to - from + (from > 0 ? OFFCUT : 0) + (to < extent ? FLAP : 0);

/** By trying every set of seams. */
function fewest(from, seams, extent, side) {
  const ends = [...seams, extent].filter((to) => to > from && paperFor(from, to, extent) <= side);
  return Math.min(...ends.map((to) => (to === extent ? 1 : 1 + fewest(to, seams, extent, side))));
}

test('seams fall only where allowed, on the fewest sheets either way round', () => {
  const axis = fc.array(fc.integer({ min: 20, max: 170 }), { minLength: 1, maxLength: 9 }).map((steps) => {
    const edges = steps.map((_, index) => steps.slice(0, index + 1).reduce((a, b) => a + b));
    return { seams: edges.slice(0, -1), extent: edges.at(-1) };
  });
  fc.assert(
    fc.property(axis, axis, (across, down) => {
      const [best] = tilingsOf(
        { width: across.extent, height: down.extent },
        { x: across.seams, y: down.seams },
        areas,
      );
      const counts = Object.values(areas).map(
        ({ width, height }) =>
          fewest(0, across.seams, across.extent, width) * fewest(0, down.seams, down.extent, height),
      );
      expect(best.sheets).toBe(Math.min(...counts));
      expect(across.seams).toEqual(expect.arrayContaining(best.x.slice(1, -1)));
      expect(down.seams).toEqual(expect.arrayContaining(best.y.slice(1, -1)));
    }),
    runs(300),
  );
});

test('blank tiles are dropped, even inside a frame', () => {
  const seams = [160, 320];
  const shapes = [
    rect({ x: 1, y: 1, width: 478, height: 478 }, { stroke: '#000000' }),
    circle({ x: 80, y: 80 }, 9, { fill: '#000000' }),
  ];
  const board = { kind: 'board', drawing: { width: 480, height: 480, shapes, alt: '' }, seams: { x: seams, y: seams } };
  const { tiles } = tiled(board, 'Board', areas, () => {});
  expect(tiles.map(({ name }) => name)).toEqual(['A1', 'B1', 'C1', 'A2', 'C2', 'A3', 'B3', 'C3']);
});

test('a board with no seam near enough is refused', () => {
  const board = { kind: 'board', drawing: { width: 400, height: 400, shapes: [], alt: '' }, seams: { x: [], y: [] } };
  expect(refusalOf(() => tiled(board, 'Board', areas, () => {}))).toContain('cannot be split small enough');
});
