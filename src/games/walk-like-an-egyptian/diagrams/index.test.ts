import { describe, expect, it } from 'vitest';
import { diagramsIn } from '../../../../tests/support/diagrams.ts';
import { textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { english } from '../../../../tests/support/words.ts';
import { boundsOf } from '../../../drawing/bounds.ts';
import { overlap } from '../../../drawing/geometry.ts';
import { seatLook } from '../../../drawing/seats.ts';
import { boxOf } from '../art/field.ts';
import { engine, makeMove } from '../engine/rules.ts';
import { movesDiagram } from '../parts/key.ts';
import { standingPyramids } from './small-board.ts';

const diagrams = diagramsIn(english, 'walk-like-an-egyptian');

const rulesFor = (players, seating = 'opposite') => ({ players, seating });
const words = (drawing) => textsOf(drawing).map(({ text }) => text);

describe.each([rulesFor(2), rulesFor(2, 'adjacent'), rulesFor(3), rulesFor(4)])('with %j', (rules) => {
  it.each(Object.keys(diagrams.named))('%s is short, fits a column and can be read', (name) => {
    const drawing = diagrams.named[name].draw(rules, Array(4).fill('Щ'.repeat(24)));
    expect(drawing.width).toBeLessThanOrEqual(88);
    expect(drawing.height).toBeLessThan(45);
    expect(textFaults(drawing)).toEqual([]);
  });
});

it('gives each seat its corners in the set-up', () => {
  expect(words(diagrams.named.setup.draw(rulesFor(2, 'adjacent'), ['', 'Zoë'])).slice(-4)).toEqual([
    'Player 1',
    'home a1, far corner h8',
    'Zoë',
    'home a8, far corner h1',
  ]);
});

it.each([
  ['large', 24],
  ['medium', 8],
  ['small', 4],
])('dots the squares that a %s pyramid reaches', (size, count) => {
  expect(movesDiagram(size, 4).shapes.filter(({ kind }) => kind === 'circle')).toHaveLength(count);
});

it('shows the barred jump only where there are two rivals to jump', () => {
  const { draw } = diagrams.named.capture;
  expect(draw(rulesFor(2)).alt).toBe('Land on a rival to send it back. Jump a rival to send it back.');
  expect(words(draw(rulesFor(3))).slice(-2)).toEqual(['Jump two', 'not allowed']);
});

it.each([
  [rulesFor(2), 'right'],
  [rulesFor(2, 'adjacent'), 'left'],
  [rulesFor(4), 'left'],
])("with %j sends player 2's pyramid back to its own home, on the %s", (rules, side) => {
  const [first] = diagrams.named.capture.draw(rules, []).shapes[0].shapes;
  const home = first.shapes.find(({ kind, stroke }) => kind === 'rect' && stroke === seatLook(1).colour);
  expect(home.x < 1 ? 'left' : 'right').toBe(side);
});

it('names the players in a position', () => {
  const start = engine(rulesFor(2)).start();
  expect(diagrams.position(rulesFor(2), start, start, ['Zoë']).alt).toMatch(
    /^Zoë: the large pyramid is on a1. Player 2:/,
  );
});

it.each([1, 2, 3, 4])('keeps %d pyramids on their shared corner, none hidden', (count) => {
  const pyramids = Array.from({ length: count }, () => ({ size: 'large', square: 0 }));
  const boxes = standingPyramids({ pyramids }, 10).map(boundsOf);
  const shared = (box, other) => {
    const { width = 0, height = 0 } = overlap(box, other) ?? {};
    return (width * height) / (box.width * box.height);
  };
  for (const box of boxes) {
    expect(shared(box, boxOf(0, 10))).toBeCloseTo(1);
    expect(boxes.filter((other) => shared(box, other) > 0.4)).toEqual([box]);
  }
});

it('marks the move just made, and each capture', () => {
  const rules = rulesFor(2);
  const referee = engine(rules);
  const circles = (shapes) =>
    shapes.reduce((sum, { kind, shapes = [] }) => sum + Number(kind === 'circle') + circles(shapes), 0);
  const marksAfter = (rival) => {
    const before = referee.start();
    before.pyramids[1].square = rival;
    const after = referee.copy(before);
    referee.play(after, makeMove(0, 27));
    const drawing = diagrams.position(rules, after, before);
    expect(textFaults(drawing)).toEqual([]);
    expect(drawing.alt).toBe('Player 1: the large pyramid is on d4. Player 2: the large pyramid is on h8.');
    return circles(drawing.shapes) - circles(diagrams.position(rules, after).shapes);
  };
  expect(marksAfter(63)).toBe(1);
  expect(marksAfter(18)).toBe(2);
});
