import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { boundsOfAll } from '../../../drawing/bounds.ts';
import { centreOf, distance, overlap } from '../../../drawing/geometry.ts';
import { BLEED, SAFE } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import { BARK } from '../art/colours.ts';
import { drawTrack } from './track.ts';
import { planTrack, windingTrack } from './track-plan.ts';

const ALL_MARKS = [3, 5, 7, 9, 11, 13, 15, 17, 19, 21];
const PAPERS = ['a5', 'a4', 'a3', 'letter', 'legal', 'tabloid', '120x150mm', '100x400mm', '600x600mm'];

const trackOf = (marks, context) => drawTrack(planTrack(marks, context.areas), context);
const sheetsOf = ({ drawing, seams }, { areas }) => tilingsOf(drawing, seams, areas)[0]?.sheets;

describe.each(PAPERS)('on %s', (paper) => {
  const context = contextFor({ paper });

  test.each(ALL_MARKS)('%i marks each hold a coin, clear of each other, of seams and of the edge', (marks) => {
    const board = trackOf(marks, context);
    const { drawing, seams, spots } = board;
    expect(Object.keys(spots)).toEqual(Array.from({ length: marks }, (_, mark) => String(mark)));
    const boxes = Object.values(spots);
    for (const [mark, box] of boxes.entries()) {
      expect(box.width).toBeGreaterThanOrEqual(28);
      expect(overlap(box, { x: 0, y: 0, ...drawing }).width).toBeCloseTo(box.width);
      expect(overlap(box, { x: 0, y: 0, ...drawing }).height).toBeCloseTo(box.height);
      for (const other of boxes.slice(mark + 1)) expect(distance(box, other)).toBeGreaterThan(box.width + 3);
      expect(seams.x.filter((x) => x > box.x && x < box.x + box.width)).toEqual([]);
      expect(seams.y.filter((y) => y > box.y && y < box.y + box.height)).toEqual([]);
    }
    expect(boxes[0].x).toBeLessThanOrEqual(Math.min(...boxes.map(({ x }) => x)) + 10);
    expect(centreOf(boxes[(marks - 1) / 2]).x).toBeCloseTo(drawing.width / 2);
    expect(sheetsOf(board, context)).toBeGreaterThan(0);
  });
});

test.each(['a4', 'letter'])('any track takes one sheet of %s, and fills it', (paper) => {
  const context = contextFor({ paper });
  for (const marks of ALL_MARKS) {
    const board = trackOf(marks, context);
    expect(sheetsOf(board, context)).toBe(1);
    expect(board.drawing).toMatchObject(context.areas.turned);
  }
});

test('A5 takes one sheet for the usual track', () => {
  const context = contextFor({ paper: 'a5' });
  expect(sheetsOf(trackOf(7, context), context)).toBe(1);
});

test('the scene runs into the bleed', () => {
  const { drawing } = trackOf(7, contextFor());
  const { x, y, width, height } = boundsOfAll(drawing.shapes);
  for (const beyond of [-x, -y, x + width - drawing.width, y + height - drawing.height]) {
    expect(beyond).toBeGreaterThanOrEqual(BLEED - 1e-6);
  }
});

test.each(ALL_MARKS)('with %i marks, both halves have scenery, and none of it lies under a mark', (marks) => {
  const { drawing, spots } = trackOf(marks, contextFor({ paper: 'letter' }));
  const path = drawing.shapes.findIndex(({ kind, stroke }) => kind === 'path' && stroke === BARK);
  const sights = drawing.shapes.slice(0, path).filter(({ kind }) => kind === 'use');
  const places = sights.map(({ transform: [, , , , x, y] }) => ({ x, y }));
  for (const half of [0, 1]) {
    const own = sights.filter((_, index) => Number(places[index].x > drawing.width / 2) === half);
    expect(new Set(own.map(({ motif }) => motif)).size).toBeGreaterThanOrEqual(10);
  }
  for (const spot of Object.values(spots)) {
    expect(Math.min(...places.map((place) => distance(place, centreOf(spot))))).toBeGreaterThan(spot.width / 2);
  }
});

test.each([
  [5, { width: 130, height: 60 }, 8],
  [7, { width: 197, height: 70 }, 10],
  [11, { width: 197, height: 85 }, 9],
])('%i marks fit a strip of %o, with all their words', (marks, size, radius) => {
  const { drawing, spots } = drawTrack(windingTrack(marks, size, radius), contextFor({ title: 'Footsteps' }));
  expect(drawing).toMatchObject(size);
  expect(spots[0].width).toBeGreaterThanOrEqual(2 * radius);
  expect(textFaults(drawing)).toEqual([]);
  expect(
    textsOf(drawing)
      .map(({ text }) => text)
      .join(' '),
  ).toContain('Coin starts here');
});

test('each name stands at its owner’s end', () => {
  const { drawing } = trackOf(7, contextFor({ names: ['Ann', 'Борис'] }));
  const placeOf = (name) => textsOf(drawing).find(({ text }) => text === name).box.x;
  expect(placeOf('Ann')).toBeLessThan(14);
  expect(placeOf('Борис')).toBeGreaterThan(drawing.width - 14);
});

test('the longest titles and names stay legible, off the marks and inside the safe zone', () => {
  const words = (most) => fc.string({ unit: fc.constantFrom(...'WЖi '), minLength: most - 4, maxLength: most });
  const job = fc.record({ paper: fc.constantFrom(...PAPERS), title: words(60), names: fc.tuple(words(24), words(24)) });
  const widest = { paper: '120x150mm', title: 'W'.repeat(60), names: ['W'.repeat(24), 'Ж'.repeat(24)] };
  fc.assert(
    fc.property(job, fc.constantFrom(...ALL_MARKS), (settings, marks) => {
      const { drawing, spots } = trackOf(marks, contextFor(settings));
      expect(textFaults(drawing)).toEqual([]);
      for (const { text, box } of textsOf(drawing)) {
        const edges = [box.x, box.y, drawing.width - box.x - box.width, drawing.height - box.y - box.height];
        expect(Math.min(...edges), text).toBeGreaterThanOrEqual(SAFE);
        if (!['Coin', 'starts', 'here', 'wins'].includes(text))
          expect(Object.values(spots).some((spot) => overlap(spot, box))).toBe(false);
      }
    }),
    { ...runs(40), examples: [[widest, 3]] },
  );
});
