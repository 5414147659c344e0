import { expect, test } from 'vitest';
import { after, explore, ruled, rulesFor } from '../../../../tests/support/play.ts';
import { english } from '../../../../tests/support/words.ts';
import { namer } from '../../../engine/replay.ts';
import { homes, parseSquare, squareName } from './board.ts';
import { describe, notation } from './notation.ts';
import { DISTANCES, engine, legStart, reach, SIZES, target } from './rules.ts';

const rules = (changes) => rulesFor('egyptian', changes);

/** Player 1's move from a position such as "large a1, small c3": the position after, or why the move is illegal. */
function attempt(position, typed) {
  const pyramids = position
    .split(', ')
    .map((each) => ({ size: each.split(' ')[0], square: parseSquare(each.split(' ')[1]) }));
  const game = engine(rules({ players: pyramids.length }));
  const state = { ...game.start(), pyramids };
  const [move] = notation.read(typed.replace('-', ' '));
  const spelt = (pyramid) => `${pyramid.size} ${squareName(pyramid.square)}`;
  return game.judge(state, move)?.code ?? after(game, state, move).pyramids.map(spelt).join(', ');
}

test.each([
  [2, [9, 81, 1215, 18100]],
  [4, [9, 81, 729, 6561]],
])('move sequences from the start with %i players', (players, counts) => {
  const game = engine(rules({ players }));
  const count = (state, depth) =>
    depth === 0 ? 1 : game.moves(state).reduce((sum, move) => sum + count(after(game, state, move), depth - 1), 0);
  expect([1, 2, 3, 4].map((depth) => count(game.start(), depth))).toEqual(counts);
});

test('two players opposite can reach 48,502 unfinished positions', () => {
  expect(explore(engine(rules())).filter(({ state }) => state.winner === null)).toHaveLength(48_502);
});

test('an undisturbed run takes 3, 8 and 7 moves', () => {
  const legLength = (size) => {
    let squares = new Set([legStart(0, size)]);
    let moves = 0;
    for (; !squares.has(target(0, size)); moves++) squares = new Set([...squares].flatMap((from) => reach(size, from)));
    return moves;
  };
  expect(SIZES.map(legLength)).toEqual([3, 8, 7]);
});

test('a medium pyramid that moved exactly 2 would never get home', () => {
  const found = explore(engine(rules(), { ...DISTANCES, medium: [2] }));
  expect(new Set(found.map(({ state }) => state.pyramids[0].size))).toEqual(new Set(['large', 'medium']));
});

test.each([
  [{ players: 2 }, 'a1 h8'],
  [{ players: 2, seating: 'adjacent' }, 'a1 a8'],
  [{ players: 3 }, 'a1 a8 h8'],
  [{ players: 4, seating: 'adjacent' }, 'a1 a8 h8 h1'],
])('homes for %j', (changes, corners) => expect(homes(rules(changes)).map(squareName).join(' ')).toBe(corners));

test.each([
  ['no passing', 'large a1, large h8', 'a1-a1', 'no-passing'],
  ['one straight line', 'large a1, large h8', 'a1-b3', 'not-straight'],
  ['only your own pyramid', 'large a1, large h8', 'h8-h7', 'not-your-pyramid'],
  ['large: 3 at most', 'large a1, large h8', 'a1-a5', 'too-far'],
  ['medium: 1', 'medium d4, large h8', 'd4-d3', 'medium d3, large h8'],
  ['medium: 2', 'medium d4, large h8', 'd4-b4', 'medium b4, large h8'],
  ['medium: not 3', 'medium d4, large h8', 'd4-d1', 'too-far'],
  ['medium: no diagonals', 'medium d4, large h8', 'd4-c3', 'wrong-direction'],
  ['small: only diagonals', 'small d4, large h8', 'd4-d5', 'wrong-direction'],
  ['small: 1', 'small d4, large h8', 'd4-f6', 'too-far'],
  ['landing captures', 'large d4, large e5', 'd4-e5', 'large e5, large h8'],
  ['jumping captures, and the size is kept', 'large d4, medium e5', 'd4-g7', 'large g7, medium a1'],
  ['passing beside captures nothing', 'large d4, large e4', 'd4-d7', 'large d7, large e4'],
  ['a jump and a landing capture both', 'large d4, large d5, large d6', 'd4-d6', 'large d6, large a8, large h8'],
  ['two in a row bar the move past both', 'large d4, large d5, large d6', 'd4-d7', 'double-jump'],
  [
    'a return to a corner captures nobody',
    'large d4, large a8, medium d5, large h1',
    'd4-d5',
    'large d5, large a8, medium a1, large h1',
  ],
  ['a return may share a corner', 'large d4, large h8, large d5', 'd4-d5', 'large d5, large h8, large h8'],
  [
    'a corner is cleared, but for one whose leg began there',
    'large g7, large h8, large h8',
    'g7-h8',
    'medium h8, large a8, large h8',
  ],
  ['another corner changes nothing', 'large a5, large h8', 'a5-a8', 'large a8, large h8'],
  ['home ends the second leg', 'medium a2, large h8', 'a2-a1', 'small a1, large h8'],
])('%s', (_, position, move, expected) => expect(attempt(position, move)).toBe(expected));

test('the first small pyramid to arrive wins', () => {
  const game = engine(rules());
  const before = {
    ...game.start(),
    pyramids: [
      { size: 'small', square: parseSquare('g7') },
      { size: 'large', square: parseSquare('h8') },
    ],
  };
  const moves = notation.read('g7 h8');
  const end = after(game, before, moves[0]);
  expect(game.outcome(end)).toEqual({ result: 'win', winner: 0 });
  expect(english(describe(rules()).turn(before, moves, end, namer())[0])).toBe(
    'Player 1 moved the small pyramid from g7 to h8, landed on Player 2 (who stayed on h8) and won.',
  );
});

test('a swap ends the turn, and players may agree a draw', () => {
  const record = 'a1-d4\nh8-h5\nd4-g7\nh5-h4\ng7-h8';
  expect(ruled('egyptian', `${record}\nh8-h7`).fault).toMatchObject({ line: 6, code: 'not-your-pyramid' });
  expect(ruled('egyptian', `${record}\ndraw`).outcome).toEqual({ result: 'draw' });
});

test('a square off the board is named', () => {
  expect(english(ruled('egyptian', 'a1-a9').fault.reason)).toBe('there is no square a9: the board runs from a1 to h8');
});
