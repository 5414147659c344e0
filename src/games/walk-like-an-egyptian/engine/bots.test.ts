import { expect, test } from 'vitest';
import { rulesFor } from '../../../../tests/support/play.ts';
import { acceptsDraw } from '../../../engine/bots.ts';
import { walkLikeAnEgyptian as egyptian } from '../index.ts';
import { parseSquare } from './board.ts';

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
