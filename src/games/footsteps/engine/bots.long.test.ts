import { describe, expect, test } from 'vitest';
import { after, explore, rulesFor, tournament } from '../../../../tests/support/play.ts';
import { acceptsDraw, botNamed } from '../../../engine/bots.ts';
import { seeded } from '../../../engine/random.ts';
import { footsteps } from '../index.ts';
import { equilibrium } from './equilibrium.ts';
import { engine } from './rules.ts';
import { sureBids } from './sure-win.ts';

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

const round = (points, coin, secretBid = null) => ({ points, coin, secretBid, agreedDraw: false });

/** Bids 1, matches the rival's purse when one mark from losing, and takes a sure win. */
const miser = ({ marks, minBid }) => ({
  choose({ points, coin, secretBid }) {
    const [mine, theirs] = secretBid === null ? points : points.toReversed();
    const toWin = secretBid === null ? coin : marks - 1 - coin;
    if (mine >= toWin * (theirs + 1)) return theirs + 1;
    return Math.min(mine, Math.max(minBid, toWin === marks - 2 ? theirs : 1));
  },
});

describe.each(['keen', 'expert'])('the %s player', (name) => {
  const rules = rulesFor('footsteps');
  const bot = botNamed(footsteps, rules, name);

  test('does not peek at a secret bid', () => {
    const reply = (secretBid, seed) => bot.choose(round([50, 50], 3, secretBid), seeded(seed));
    for (let seed = 0; seed < 50; seed++) expect(reply(50, seed)).toBe(reply(0, seed));
  });

  test.each([
    [[12, 3], 3],
    [[7, 3], 2],
  ])('takes a sure win, with %j and %i marks to go', (points, coin) => {
    const spoiler = { choose: ({ points }, random) => random(points[1] + 1) };
    expect(tournament(footsteps, rules, [bot, spoiler], 200, round(points, coin))).toEqual({ wins: [1, 0], cutOff: 0 });
  });

  test.each(footsteps.presets)(
    'on the $id track, loses at most 60% to a miser, and ends its own games',
    ({ options }) => {
      const rules = rulesFor('footsteps', options);
      const bot = botNamed(footsteps, rules, name);
      expect(tournament(footsteps, rules, [miser(rules), bot], 1000).wins[0]).toBeLessThan(0.6);
      expect(tournament(footsteps, rules, [bot, miser(rules)], 1000).wins[1]).toBeLessThan(0.6);
      expect(tournament(footsteps, rules, [bot, bot], 1000).cutOff).toBe(0);
    },
  );
});

/** Wins less losses for the best of all strategies, against a player 1 whose chances of each bid are known. */
function bestResponse(rules, chancesAt) {
  const game = engine(rules);
  const known = new Map();
  function value(state) {
    const outcome = game.outcome(state);
    if (outcome) return outcome.result === 'draw' ? 0 : 2 * outcome.winner - 1;
    const key = game.key(state);
    if (known.has(key)) return known.get(key);
    const bids = [...chancesAt(state).entries()].filter(([, chance]) => chance > 0);
    const values = game.moves(after(game, state, bids[0][0])).map((answer) => {
      // 0-0 comes back here, so the other bids share out its chance. If there are none, the game stalls: a draw.
      const moving = bids.filter(([bid]) => bid + answer > 0);
      const total = moving.reduce((sum, [, chance]) => sum + chance, 0);
      const next = (bid) => value(after(game, after(game, state, bid), answer));
      return moving.reduce((sum, [bid, chance]) => sum + (chance / total) * next(bid), 0);
    });
    known.set(key, Math.max(...values));
    return known.get(key);
  }
  return value(game.start());
}

describe('against its exact best response', () => {
  /** The expert's chances. Where it has given the game up, it is taken to bid as little as it may. */
  function expertChances(rules) {
    const sureBid = sureBids(rules);
    return ({ points: [mine, theirs], coin: toWin }) => {
      const only = (bid) => [...Array(bid).fill(0), 1];
      const sure = sureBid({ mine, theirs, toWin });
      if (sure !== null) return only(sure);
      return equilibrium(rules)({ mine, theirs, toWin })?.chances ?? only(Math.min(mine, rules.minBid));
    };
  }

  test.each(['classic', 'quick'])('the expert gives away under 1 point in 100 on the %s track', (id) => {
    const rules = rulesFor('footsteps', footsteps.presets.find((preset) => preset.id === id).options);
    expect(bestResponse(rules, expertChances(rules))).toBeLessThan(0.01);
  });

  test('a player who always bids 1 is beaten every time', () => {
    expect(bestResponse(rulesFor('footsteps', { points: 20 }), ({ points }) => (points[0] ? [0, 1] : [1]))).toBe(1);
  });

  test.each([
    [[50, 50], 3, 0],
    [[30, 42], 1, 0],
    [[42, 30], 5, 1],
  ])('the expert draws its bids by those chances, with %j on mark %i, in either seat', (points, coin, minBid) => {
    const rules = rulesFor('footsteps', { minBid });
    const bot = botNamed(footsteps, rules, 'expert');
    const chances = expertChances(rules)(round(points, coin));
    const random = seeded(1);
    for (const state of [round(points, coin), round(points.toReversed(), 6 - coin, 0)]) {
      const bids = Array.from({ length: 20_000 }, () => bot.choose(state, random));
      for (const [bid, chance] of chances.entries()) {
        expect(Math.abs(bids.filter((each) => each === bid).length / bids.length - chance)).toBeLessThan(0.012);
      }
    }
  });
});

test('with purses that it must scale down, the expert still beats the keen player', () => {
  const rules = rulesFor('footsteps', { marks: 11, points: 100, minBid: 1 });
  const players = ['expert', 'keen'].map((name) => botNamed(footsteps, rules, name));
  const [wins, losses] = tournament(footsteps, rules, players, 500).wins;
  expect(wins - losses).toBeGreaterThan(0.2);
});
