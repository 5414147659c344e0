import { describe, expect, it } from 'vitest';
import { contextFor, textFaults } from '../../../../tests/support/drawings.ts';
import { orderFor, pdfOf } from '../../../../tests/support/kits.ts';
import { pagePaths, sidesOf } from '../../../../tests/support/pdf-paths.ts';
import { english } from '../../../../tests/support/words.ts';
import { makeKit } from '../../../kit/kit.ts';
import { netOf } from '../art/net.ts';
import { nestedSet, pyramidPieces } from './pyramids.ts';

const TRUE_SIZES = [
  { size: 'large', base: 25.4, face: 46.23, height: 44.45 },
  { size: 'medium', base: 19.84, face: 36.31, height: 34.93 },
  { size: 'small', base: 14.29, face: 26.39, height: 25.4 },
];

const order = (settings) => orderFor('egyptian', ['pyramids'], settings);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const edgesOf = (points) => points.map((point, index) => [point, points[(index + 1) % points.length]]);
/** Positive on one side of the line from a to b, and negative on the other. */
const offLine = (point, [a, b]) => ((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) / distance(a, b);
const cross = (one, other) =>
  offLine(one[0], other) * offLine(one[1], other) < -1e-9 && offLine(other[0], one) * offLine(other[1], one) < -1e-9;

function offEdge(point, [a, b]) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return along < 0 || along > 1 ? Math.min(distance(point, a), distance(point, b)) : Math.abs(offLine(point, [a, b]));
}

/** Whether a point is inside a polygon, by the crossings of a ray from it. */
const inside = (point, polygon) =>
  edgesOf(polygon).filter((edge) => cross([point, { x: 1001, y: 997 }], edge)).length % 2 === 1;

describe.each(TRUE_SIZES)('the $size net', ({ size, base, face, height }) => {
  it('has a true base and four true faces in the PDF, and a token the size of its base', async () => {
    const [paths] = await pagePaths(await pdfOf(await order({ players: 4, paper: 'a4' })));
    const cuts = paths.filter(({ stroke }) => stroke === '#000000').map(({ points }) => points);
    const near = (length, wanted) => Math.abs(length - wanted) < 0.05;
    const nets = cuts.filter((points) => points.length === 12 && sidesOf(points).some((side) => near(side, base)));
    expect(nets).toHaveLength(4);
    for (const points of nets) {
      const tip = points.at(-1);
      const feet = points.filter((point) => near(distance(point, tip), Math.hypot(face, base / 2)));
      expect(feet).toHaveLength(5);
      for (const foot of edgesOf(feet).slice(0, 4)) {
        expect(distance(...foot)).toBeCloseTo(base, 1);
        expect(Math.abs(offLine(tip, foot))).toBeCloseTo(face, 1);
        expect(Math.sqrt(offLine(tip, foot) ** 2 - distance(...foot) ** 2 / 4)).toBeCloseTo(height, 1);
      }
      const hinge = points.findIndex((point, index) => feet.includes(point) && !feet.includes(points[index + 1]));
      const square = [0, 1, 4, 5].map((step) => points[hinge + step]);
      for (const side of sidesOf(square)) expect(side).toBeCloseTo(base, 1);
      expect(distance(square[0], square[2])).toBeCloseTo(base * Math.SQRT2, 1);
    }
    const tokens = cuts.filter((points) => points.length === 4 && sidesOf(points).every((side) => near(side, base)));
    expect(tokens).toHaveLength(4);
  });

  it.each([0, 1, 2, 3])('hinged on face %d never crosses itself, and its tabs hide behind one face each', (hinge) => {
    const { outline, tabs } = netOf(size, hinge);
    const edges = edgesOf(outline);
    expect(edges.filter((edge) => edges.some((other) => cross(edge, other)))).toEqual([]);
    const [footAngle, tipAngle] = [Math.atan2(face, base / 2), 2 * Math.atan2(base / 2, face)];
    const tapers = ([start, first, second, end]) =>
      [
        [start, first],
        [end, second],
      ].map(([from, to]) => Math.asin(Math.abs(offLine(to, [start, end])) / distance(from, to)));
    const [side, bottom] = tabs.map(tapers);
    expect(side[1]).toBeLessThan(tipAngle);
    expect(Math.max(side[0], ...bottom)).toBeLessThan(footAngle);
  });
});

it('nests a set with room for scissors between its pieces', () => {
  const outlines = nestedSet(0, english).map(({ outline }) => outline);
  expect(outlines).toHaveLength(6);
  for (const one of outlines) {
    for (const other of outlines.filter((each) => each !== one)) {
      expect(one.filter((point) => inside(point, other))).toEqual([]);
      expect(edgesOf(one).filter((edge) => edgesOf(other).some((each) => cross(edge, each)))).toEqual([]);
      expect(Math.min(...one.flatMap((point) => edgesOf(other).map((edge) => offEdge(point, edge))))).toBeGreaterThan(
        0.9,
      );
    }
  }
});

it.each([
  ['a4', 4, 1],
  ['letter', 4, 1],
  ['a5', 2, 1],
  ['a5', 4, 2],
])('on %s, %d players need %d', async (paper, players, sheets) => {
  expect(makeKit(await order({ paper, players })).sheets).toHaveLength(sheets);
});

it('prints flat tokens alone for your own chessboard, unless pyramids are asked for', async () => {
  const cuts = async (settings) => {
    const paths = (await pagePaths(await pdfOf(await order({ preset: 'own-board', ...settings })))).flat();
    const corners = paths.filter(({ stroke }) => stroke === '#000000').map(({ points }) => points.length);
    return {
      nets: corners.filter((count) => count === 12).length,
      tokens: corners.filter((count) => count === 4).length,
    };
  };
  expect(await cuts({})).toEqual({ nets: 0, tokens: 12 });
  expect(await cuts({ pieces: 'fold-up' })).toEqual({ nets: 12, tokens: 12 });
  const kit = makeKit(await orderFor('egyptian', ['overlay', 'pyramids'], { preset: 'own-board', paper: 'a4' }));
  expect(kit.sheets).toHaveLength(1);
});

it('keeps to one sheet of Letter under the longest names', async () => {
  const names = Array(4).fill('W'.repeat(24));
  expect(makeKit(await order({ paper: 'letter', players: 4, title: 'W'.repeat(60), names })).sheets).toHaveLength(1);
});

it('lays the pieces out singly on paper too small for a set, with their text in place', () => {
  const { pieces } = pyramidPieces({ players: 2 }, contextFor({ paper: '110x150mm' }));
  expect(pieces).toHaveLength(12);
  expect(pieces.flatMap((piece) => textFaults(piece))).toEqual([]);
});
