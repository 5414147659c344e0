import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contextFor } from '../../tests/support/drawings.ts';
import { runs } from '../../tests/support/seed.ts';
import { distanceTo, transformPoint } from '../drawing/geometry.ts';
import { trackBoard } from './board.ts';
import { layOutTrack } from './layout.ts';
import { meadow } from './themes/meadow.ts';
import { mastheadPicture } from './themes/theme.ts';
import { woods } from './themes/woods.ts';

const anyTrack = fc
  .record({
    length: fc.integer({ min: 6, max: 80 }),
    behind: fc.integer({ min: 0, max: 12 }),
    landmark: fc.boolean(),
    players: fc.integer({ min: 1, max: 8 }),
    layout: fc.constantFrom('snake', 'spiral'),
    space: fc.constantFrom(null, 20, 33),
    key: fc.constant([{ heading: 'Roll', words: 'Move that many spaces.', icon: () => [] }]),
  })
  .map((track) => (track.landmark ? track : { ...track, behind: 0 }));

test('an arrow leads from each space to the next, and no space touches one', () => {
  fc.assert(
    fc.property(anyTrack, fc.constantFrom(woods, meadow), (track, theme) => {
      let spaces = [];
      const draw = (route) => {
        ({ spaces } = route);
        return [];
      };
      const { drawing } = trackBoard(track, { theme: { ...theme, landscape: () => [] }, draw, alt: '' }, contextFor());
      // With no landscape and nothing on the path, the only motifs are the arrows.
      const arrows = drawing.shapes.filter(({ kind }) => kind === 'use');
      const cornersOf = ({ motif, transform }) =>
        [...motif.shapes[0].d.matchAll(/([-.\d]+) ([-.\d]+)/g)].map(([, x, y]) =>
          transformPoint(transform, { x: Number(x), y: Number(y) }),
        );
      const nearest = Math.min(
        ...arrows.flatMap(cornersOf).flatMap((corner) => spaces.map((space) => distanceTo(space, corner))),
      );
      expect(arrows.length).toBeGreaterThanOrEqual(spaces.length - 1);
      expect(Math.min(...arrows.map(({ transform: [a, b] }) => Math.hypot(a, b)))).toBeGreaterThan(2);
      expect(nearest).toBeGreaterThan(0.2);
    }),
    runs(25),
  );
});

test.each([9, 16, 30, 100])('a picture beside the title of a grid of %i keeps to the sky', (length) => {
  const track = { length, behind: 0, landmark: false, players: 4, layout: 'grid', space: null, key: [] };
  const { frame } = layOutTrack(track, contextFor());
  const { x, y, width, height } = mastheadPicture(frame);
  expect(frame.width - x - width).toBeGreaterThan(3);
  expect(y + height).toBeLessThan(frame.horizon + 1);
});
