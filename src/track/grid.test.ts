import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyContext, paper } from '../../tests/support/axe-man.ts';
import { contextFor } from '../../tests/support/drawings.ts';
import { runs } from '../../tests/support/seed.ts';
import { sheetsOf } from '../../tests/support/track.ts';
import { centreOf, distance, overlap } from '../drawing/geometry.ts';
import { tilingsOf } from '../print/tiling.ts';
import { layOutTrack } from './layout.ts';

const key = [{ heading: 'Throw', words: 'Move that many spaces, and obey the one that you land on.', icon: () => [] }];
const gridOf = (changes) => ({
  length: 100,
  players: 4,
  behind: 0,
  landmark: false,
  layout: 'grid',
  space: null,
  key,
  ...changes,
});

test('a grid’s squares follow on from Start in rows that turn, up to Finish, and no seam cuts one', () => {
  const anyGrid = fc.record({
    length: fc.oneof(fc.integer({ min: 6, max: 150 }), fc.integer({ min: 6, max: 1000 })),
    least: fc.constantFrom(undefined, 23, 41),
  });
  fc.assert(
    fc.property(anyGrid.map(gridOf), anyContext, (track, context) => {
      const route = layOutTrack(track, context);
      const { frame, spaces, measures } = route;
      const [start, ...squares] = spaces;
      const seams = { x: frame.edges.x.slice(1, -1), y: frame.edges.y.slice(1, -1) };
      const isCut = (box) =>
        seams.x.some((at) => at > box.x + 1e-6 && at < box.x + box.width - 1e-6) ||
        seams.y.some((at) => at > box.y + 1e-6 && at < box.y + box.height - 1e-6);
      const steps = squares.slice(1).map((square, index) => distance(centreOf(square), centreOf(squares[index])));
      expect(spaces.map(({ number }) => number)).toEqual([...Array(track.length + 1).keys()]);
      expect(measures.space).toBeGreaterThanOrEqual(track.least ?? 18);
      expect(steps.every((step) => Math.abs(step - measures.space) < 1e-6)).toBe(true);
      expect(squares.at(-1).y).toBe(Math.min(...squares.map(({ y }) => y)));
      expect([start.x, start.y > squares[0].y + measures.space]).toEqual([squares[0].x, true]);
      expect([...spaces, frame.key].filter(isCut)).toEqual([]);
      expect(spaces.filter((space) => overlap(space, frame.key))).toEqual([]);
      expect(tilingsOf(frame, seams, context.areas)[0]?.sheets).toBeLessThanOrEqual(sheetsOf(route));
    }),
    runs(60),
  );
});

test.each(['a4', 'letter'])('100 squares make ten rows of ten on one sheet of %s', (name) => {
  const route = layOutTrack(gridOf({}), contextFor({ paper: paper(name) }));
  expect([route.columns, sheetsOf(route)]).toEqual([10, 1]);
});

test('30 squares make long rows in a shallow area, and deeper rows on a whole sheet', () => {
  const context = contextFor();
  const shallow = { ...context.areas.upright, height: 150 };
  const columnsIn = (areas) => layOutTrack(gridOf({ length: 30 }), { ...context, areas }).columns;
  expect([columnsIn({ upright: shallow, turned: shallow }), columnsIn(context.areas)]).toEqual([8, 5]);
});

test.each(['snake', 'spiral', 'grid'])('the least size of a %s’s spaces outranks the size asked for', (layout) => {
  const sizeOf = (space) => layOutTrack(gridOf({ length: 30, layout, least: 33, space }), contextFor()).measures.space;
  expect([sizeOf(20), sizeOf(40)]).toEqual([33, 40]);
  expect(sizeOf(null)).toBeGreaterThanOrEqual(33);
});
