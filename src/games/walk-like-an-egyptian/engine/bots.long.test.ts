import { describe, expect, test } from 'vitest';
import { after, rulesFor, tournament } from '../../../../tests/support/play.ts';
import { acceptsDraw, botNamed } from '../../../engine/bots.ts';
import { pick } from '../../../engine/random.ts';
import { walkLikeAnEgyptian as egyptian } from '../index.ts';
import { parseSquare } from './board.ts';
import { progressOf } from './progress.ts';

test.each([
  ['at the start', 'large a1, large h8', []],
  ['a step from home', 'small g7, large h8', [0]],
  ['when the rival is the faster', 'medium h8, small b2', [1]],
  ['at the start of a game for four', 'large a1, large a8, large h8, large h1', []],
  ['when nobody can reach the leader', 'small e5, medium b1, medium a2', [0]],
  ['when one rival can', 'small e5, large e8, medium a2', []],
])('a draw is declined only by a seat that is sure to win: %s', (_, position, declining) => {
  const pyramids = position
    .split(', ')
    .map((each) => ({ size: each.split(' ')[0], square: parseSquare(each.split(' ')[1]) }));
  const rules = rulesFor('egyptian', { players: pyramids.length });
  const state = { ...egyptian.engine(rules).start(), pyramids };
  expect([...pyramids.keys()].filter((seat) => !acceptsDraw(egyptian, rules, state, seat))).toEqual(declining);
});

/** Takes a shortest way, and never looks at its rival. `among` settles ties. */
function runner(rules, among) {
  const game = egyptian.engine(rules);
  const { toGo } = progressOf(rules);
  const closer = (state, move) => toGo(after(game, state, move), state.turn) < toGo(state, state.turn);
  return {
    choose: (state, random) =>
      among(
        game.moves(state).filter((move) => closer(state, move)),
        random,
      ),
  };
}

describe.each(['opposite', 'adjacent'])('two players, %s', (seating) => {
  const rules = rulesFor('egyptian', { seating });
  const [keen, expert] = ['keen', 'expert'].map((name) => botNamed(egyptian, rules, name));
  const played = (bots, games = 300) => tournament(egyptian, rules, bots, games);

  test.each([
    ['by lot', pick],
    ['one way', (moves) => moves[0]],
    ['the other way', (moves) => moves.at(-1)],
  ])('a runner who settles ties %s wins at most 60 in 100 from keen, and the rest are keen’s', (_, among) => {
    const [first, second] = [played([runner(rules, among), keen]), played([keen, runner(rules, among)])];
    expect(Math.max(first.wins[0], second.wins[1])).toBeLessThan(0.6);
    expect(first.cutOff + second.cutOff).toBe(0);
  });

  test.each([0, 1])('no line of play beats the expert in seat %i', (seat) => {
    const game = egyptian.engine(rules);
    const reached = new Map([[game.key(game.start()), game.start()]]);
    for (const state of reached.values()) {
      let moves = game.moves(state);
      if (state.turn === seat && moves.length > 0) {
        // Every move that its lot could fall on.
        let choices = 1;
        moves = [];
        const nextLot = (count) => {
          choices = count;
          return moves.length;
        };
        while (moves.length < choices) moves.push(expert.choose(state, nextLot));
      }
      for (const next of moves.map((move) => after(game, state, move))) reached.set(game.key(next), next);
    }
    expect(new Set([...reached.values()].map(({ winner }) => winner))).toEqual(new Set([null, seat]));
  });

  test('the expert punishes mistakes', () => {
    expect(played([expert, keen], 100).wins[0]).toBeGreaterThan(0.8);
    expect(played([expert, runner(rules, pick)], 100).wins[0]).toBeGreaterThan(0.9);
  });
});

test.each([{}, { seating: 'adjacent' }, { players: 3 }, { players: 4 }])(
  'keen players end their games: %j',
  (changes) => {
    const rules = rulesFor('egyptian', changes);
    const bots = Array(rules.players).fill(botNamed(egyptian, rules, 'keen'));
    expect(tournament(egyptian, rules, bots, 200).cutOff).toBe(0);
  },
);

test('among three keen players, an expert wins well over its share', () => {
  const rules = rulesFor('egyptian', { players: 4 });
  const bots = ['keen', 'expert', 'keen', 'keen'].map((name) => botNamed(egyptian, rules, name));
  expect(tournament(egyptian, rules, bots, 100).wins[1]).toBeGreaterThan(0.35);
});
