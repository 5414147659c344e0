import { expect, test } from 'vitest';
import { explore, ruled, rulesFor } from '../../../../tests/support/play.ts';
import { english } from '../../../../tests/support/words.ts';
import { engine } from './rules.ts';

const played = (record, changes) => ruled('footsteps', record, changes);

test("5 points each on 9 marks reach OpenSpiel's 146 states within 5 rounds", () => {
  const states = explore(engine(rulesFor('footsteps', { marks: 9, points: 5 })), 10);
  expect(states.filter(({ state }) => state.secretBid === null)).toHaveLength(146);
});

test('both bids are spent, won, lost or tied', () => {
  expect(played('20 18').state).toMatchObject({ points: [30, 32], coin: 2 });
  expect(played('1 9').state).toMatchObject({ points: [49, 41], coin: 4 });
  expect(played('7 7').state).toMatchObject({ points: [43, 43], coin: 3 });
});

test('a player with no points bids 0, and play goes on', () => {
  for (const minBid of [0, 1]) {
    expect(played('50 1\n0 1\n0 1\n0 1\n0 1', { minBid }).outcome).toEqual({ result: 'win', winner: 1 });
  }
  expect(played('50 1\n1 1').fault).toMatchObject({ code: 'bid-too-high', line: 2 });
});

test('two empty purses are a draw, unless that round reached an end mark', () => {
  expect(played('50 50').outcome).toEqual({ result: 'draw' });
  expect(played('1 48\n24 1\n25 1', { marks: 5 }).outcome).toEqual({ result: 'draw' });
  expect(played('0 49\n1 0\n1 0\n48 1', { marks: 5 }).outcome).toEqual({ result: 'win', winner: 0 });
});

test('nothing limits 0-0 rounds but an agreed draw, or a lowest bid of 1', () => {
  expect(played('0 0\n'.repeat(500))).toMatchObject({ outcome: null, fault: null });
  expect(played('0 0\ndraw').outcome).toEqual({ result: 'draw' });
  const { code, reason } = played('1 0', { minBid: 1 }).fault;
  expect([code, english(reason)]).toEqual(['bid-too-low', expect.stringContaining('player 2')]);
});
