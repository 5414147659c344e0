import { describe, expect, test } from 'vitest';
import { after, explore, ruled, rulesFor } from '../../../../tests/support/play.ts';
import { english } from '../../../../tests/support/words.ts';
import { seeded } from '../../../engine/random.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { axeMan as play } from '../index.ts';
import { keen } from './bots.ts';
import { notation } from './notation.ts';
import { engine } from './rules.ts';

/** A position such as "3 x 5 @2": each token's space or x for caught, then the Axe-Man's. Player 1 is to move. */
function setUp(position, changes) {
  const [spaces, axe] = position.split(' @');
  const tokens = spaces.split(' ').map((space) => ({ space: Number(space) || 0, caught: space === 'x' }));
  const rules = rulesFor('axe-man', { length: 12, players: tokens.length, ...changes });
  const free = tokens.filter(({ caught }) => !caught).length;
  return { rules, state: { tokens, axe: Number(axe), free, turn: 0, choosing: tokens[0].caught, winner: null } };
}

/** The position after a turn, or why the turn is illegal. */
function attempt(position, turn, changes) {
  const { rules, state } = setUp(position, changes);
  const game = engine(rules);
  for (const move of notation.read(turn)) {
    const illegal = game.judge(state, move);
    if (illegal) return illegal.code;
    game.play(state, move);
  }
  return `${state.tokens.map(({ space, caught }) => (caught ? 'x' : space)).join(' ')} @${state.axe}`;
}

const AXES = { axeEvery: 4, leap: 3 };

test.each([
  ['a roll knocks back all who stand there', '1 4 4 @-1', '3', '4 3 3 @-1'],
  ['a token moved back knocks nobody', '1 4 3 @-1', '3', '4 3 3 @-1'],
  ['a token moved back sets off no axe space', '1 5 @-1', '6 push 2', '1 4 @-1', AXES],
  ['the spaces behind Start are track', '3 0 @-3', '6 push 2', '3 -1 @-3'],
  ['a knock back onto him catches', '1 4 @3', '3', '4 x @3'],
  ['a push onto him catches', '3 0 @-1', '6 push 2', '3 x @-1'],
  ['landing on him catches', '1 9 @3', '2', 'x 9 @3'],
  ['passing him is safe', '1 9 @3', '3', '4 9 @3'],
  ['being passed is safe', '9 4 5 @3', '6 axe 2', '9 4 x @5', { stride: 2 }],
  ['the choice may catch your own token', '0 0 3 @-1', '6 axe', 'x x 3 @0'],
  ['he never enters Escape', '1 2 @10', '6 axe 2', 'axe-enters-escape', { stride: 2 }],
  ['he keeps to his stride', '1 2 @-1', '6 axe 2', 'wrong-stride'],
  ['he moves at least one', '1 2 @-1', '6 axe 0', 'wrong-stride'],
  ['a token behind him cannot be pushed', '1 2 @6', '6 push 2', 'push-behind'],
  ['nor can your own', '1 2 @-1', '6 push 1', 'push-self'],
  ['nor a caught one', '1 x @-1', '6 push 2', 'push-caught'],
  ['nor one that is not playing', '1 2 @-1', '6 push 3', 'no-such-player'],
  ['the choice is compulsory', '0 x @-1', '6 pass', 'must-choose'],
  ['with no legal choice, you pass', '1 2 @11', '6 pass', '1 2 @11'],
  ['a runner must roll', '1 2 @-1', 'axe', 'must-roll'],
  ['a caught player does not', 'x 2 @0', '3', 'caught-cannot-roll'],
  ['a caught player chooses', 'x 2 @0', 'push 2', 'x 1 @0'],
  ['the knock back comes before the leap', '1 4 @0', '3', '4 x @3', AXES],
  ['the leap can catch the mover', '1 9 @1', '3', 'x 9 @4', AXES],
  ['a mover caught on an axe space sets off no leap', '1 9 @4', '3', 'x 9 @4', AXES],
  ['a leap stops before Escape', '1 2 @10', '3', '4 2 @11', AXES],
  ['passing an axe space does nothing', '1 2 @-1', '4', '5 2 @-1', AXES],
  ['too high a roll stays, and sets off nothing', '8 8 @-1', '5', '8 8 @-1', AXES],
  ['Escape is no axe space', '8 2 @-1', '4', '12 2 @-1', AXES],
])('%s', (_, position, turn, expected, changes = {}) => expect(attempt(position, turn, changes)).toBe(expected));

test('he starts behind Start, or on the middle space', () => {
  const startOf = (changes) => engine(rulesFor('axe-man', changes)).start().axe;
  expect([{}, { headStart: 6 }, { axeStart: 'middle', length: 13, headStart: 6 }].map(startOf)).toEqual([-1, -6, 6]);
});

test('he wins when everyone is caught, and a last runner must still escape', () => {
  const played = (record) => ruled('axe-man', record, { length: 6, players: 2 });
  expect(played('6 axe').outcome).toEqual({ result: 'loss' });
  expect(played('6 push 2').outcome).toBeNull();
  expect(played('6 push 2\naxe').outcome).toEqual({ result: 'loss' });
  expect(played('5\n6 axe\n1').outcome).toEqual({ result: 'win', winner: 0 });
});

test.each([
  ['7', 'no-such-roll'],
  ['0', 'no-such-roll'],
  ['6', 'choice-missing'],
  ['3 axe', 'must-roll'],
  ['6 push 0', 'no-such-player'],
  ['6 axe 150', 'wrong-stride'],
  ['draw', 'no-draw'],
])('the line %j is %s', (line, code) => expect(ruled('axe-man', line).fault).toMatchObject({ line: 1, code }));

test('a turn is told in one sentence', () => {
  const { steps } = ruled('axe-man', '4\n4', { players: 3, ...AXES, leap: 2 }, ['Asha', 'Tom', 'Mei']);
  expect(steps.map(({ events }) => events.map((event) => english(event)).join(' '))).toEqual([
    'Asha rolled 4 and ran to space 4; the axe space sent the Axe-Man to space 1.',
    'Tom rolled 4 and ran to space 4, knocking Asha back to space 3; the axe space sent the Axe-Man to space 3, and the Axe-Man caught Asha.',
  ]);
});

describe('the keen player', () => {
  test.each([
    ['spares itself', '0 0 0 @-1', ['push 2', 'push 3']],
    ['catches as many as it can', '9 1 2 2 @0', ['axe 2']],
    ['as a runner, prefers a push between equal catches', '9 1 2 @0', ['push 2']],
    ['and then the shortest move', '9 2 3 @0', ['axe 2']],
    ['when caught, prefers the longest move', 'x 1 2 @0', ['axe 2']],
    ['with no catch, pushes a leader, by lot', '5 8 8 7 @0', ['push 2', 'push 3']],
    ['or else moves the Axe-Man one', '1 2 @6', ['axe']],
    ['but steps over itself', '7 2 @6', ['axe 2']],
    ['when caught, moves him as far as it may', 'x 9 @0', ['axe 3']],
    ['passes when it must', 'x 9 @11', ['pass']],
  ])('%s', (_, position, expected) => {
    const { rules, state } = setUp(position, { stride: 3 });
    const random = seeded(1);
    const choices = Array.from({ length: 30 }, () =>
      notation.write([keen(rules).choose({ ...state, choosing: true }, random)]),
    );
    expect([...new Set(choices)].sort()).toEqual(expected);
  });
});

describe('against an independent model', () => {
  const figures = (changes, trial) => {
    const { turns, measures } = complete(playtest(play, rulesFor('axe-man', changes), trial));
    return [turns.mean, ...measures.map(({ share }) => share)];
  };

  test.each([
    [{}, [43.5, 0.44, 0.37, 0.24]],
    [{ headStart: 6 }, [50.5, 0, 0, 0]],
    [{ axeStart: 'middle' }, [55.8, 0.91, 0, 0.36]],
    [{ headStart: 6, ...AXES }, [44.1, 0.84, 0.09, 0.51]],
  ])('random players with %j', (changes, [turns, ...shares]) => {
    const [mean, ...found] = figures(changes, { bots: 'random', games: 40_000 });
    expect(Math.abs(mean - turns)).toBeLessThan(0.4);
    for (const [index, share] of shares.entries()) expect(Math.abs(found[index] - share)).toBeLessThan(0.015);
  });

  test('keen players with a start in the middle', () => {
    const [, ...found] = figures({ axeStart: 'middle', axeEvery: 3, leap: 2 }, { games: 40_000 });
    for (const [index, share] of [0.57, 0, 0.09].entries()) expect(Math.abs(found[index] - share)).toBeLessThan(0.015);
  });

  test.each([
    [12, 0.172972],
    [30, 0.172672],
  ])('one player on %i spaces is caught with probability %f', (length, exact) => {
    const game = engine(rulesFor('axe-man', { length, players: 1 }));
    // A lone player has only one choice at a time, so the game is a Markov chain, solved here by iteration.
    const links = explore(game).map(({ state }) => ({
      key: game.key(state),
      caught: state.free === 0,
      next: game.moves(state).map((move) => game.key(after(game, state, move))),
    }));
    const risk = new Map(links.map(({ key, caught }) => [key, Number(caught)]));
    for (let pass = 0; pass < 150; pass++) {
      for (const { key, next } of links.toReversed()) {
        if (next.length > 0) risk.set(key, next.reduce((sum, each) => sum + risk.get(each), 0) / next.length);
      }
    }
    expect(risk.get(game.key(game.start()))).toBeCloseTo(exact, 6);
    expect(figures({ length, players: 1 }, { games: 100_000 })[1]).toBeCloseTo(exact, 2);
  });
});
