import { expect, test } from 'vitest';
import { after, explore, rulesFor } from '../../../../tests/support/play.ts';
import { acceptsDraw } from '../../../engine/bots.ts';
import { footsteps } from '../index.ts';
import { engine } from './rules.ts';

test.each([
  { marks: 5, points: 8, minBid: 0 },
  { marks: 7, points: 14, minBid: 0 },
  { marks: 9, points: 14, minBid: 1 },
])('with %j, a draw is declined exactly where some bid wins against every answer', (changes) => {
  const rules = rulesFor('footsteps', changes);
  const game = engine(rules);
  const known = new Map();
  function sure(state) {
    if (game.outcome(state)) return game.outcome(state).winner === 0;
    const key = game.key(state);
    if (known.has(key)) return known.get(key);
    // A round of 0-0 leads back here, and so wins nothing.
    known.set(key, false);
    const holds = (bidden) => game.moves(bidden).every((answer) => sure(after(game, bidden, answer)));
    known.set(
      key,
      game.moves(state).some((bid) => holds(after(game, state, bid))),
    );
    return known.get(key);
  }
  const rounds = explore(game).flatMap(({ state }) => (game.midTurn(state) || game.outcome(state) ? [] : state));
  const mirrored = (state) => ({ ...state, points: state.points.toReversed(), coin: rules.marks - 1 - state.coin });
  expect(rounds.some(sure)).toBe(true);
  expect(rounds.filter((state) => !acceptsDraw(footsteps, rules, state, 0))).toEqual(rounds.filter(sure));
  expect(rounds.filter((state) => !acceptsDraw(footsteps, rules, mirrored(state), 1))).toEqual(rounds.filter(sure));
});
