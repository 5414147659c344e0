import { describe, expect, test } from 'vitest';
import { gameOf, raceFaults, ruled, SHARK, SPANISH_GOOSE } from '../../../../tests/support/race.ts';
import { english } from '../../../../tests/support/words.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { doesInWords } from '../words.ts';
import { choiceFigures } from './choices.ts';
import { raceOf } from './declaration.ts';
import { readDoes, writeDoes } from './spelling.ts';

/** Each token's space or "x", the chaser's in brackets, and then whose turn it is: "4 x (2) >1". */
function standing(page, record, changes) {
  const { state, fault, outcome } = ruled(page, record, changes);
  const tokens = state.runners.map(({ space, out }) => (out ? 'x' : space));
  const next = outcome ? `${outcome.result}${outcome.winner + 1 || ''}` : `>${state.turn + 1}`;
  return fault?.code ?? [...tokens, ...(page.chaser ? [`(${state.chaser})`] : []), next].join(' ');
}

const on = (does, more = {}) => ({ spaces: { 5: does, 7: 'forward 10' }, ...more });

describe('effects', () => {
  test.each([
    ['joined by "and" start no chain', on('forward 2 and roll again'), '5', '7 0 >1'],
    ['end at Finish', on('go to finish and back 3'), '5', '30 0 win1'],
    [
      'make a two-way bridge',
      { spaces: { 6: 'go to 12 and stop', 12: 'go to 6 and stop' } },
      '5, 6, 4, 1, 3',
      '6 13 >2',
    ],
    ['that are chosen alone do chain', on('forward 2 or stop'), '5 choose forward 2', '17 0 >2'],
    ['may be written with no "choose"', on('forward 2 or stop'), '5 stop', '5 0 >2'],
    ['must be chosen', on('forward 2 or stop'), '5', 'must-choose'],
    ['are chosen only where offered', on('forward 2 or stop'), '4 choose stop', 'must-roll'],
    ['are those of the page', on('forward 2 or stop'), '5 choose back 9', 'no-such-choice'],
    ['go on after their card', on('draw a card and back 1', { cards: [[1, 'forward 2']] }), '5 card 1', '6 0 >2'],
    ['move a rival, who sets nothing off', on('a rival forward 4'), '1, 3, 4 choose player 2 forward 4', '5 7 >2'],
    ['never put a rival on Finish', on('a rival forward 99'), '5 choose player 2 forward 99', '5 29 >2'],
    ['are not aimed at oneself', on('a rival back 1'), '5 choose player 1 back 1', 'must-choose'],
    ['swap, and meet nobody', on('swap with the leader', { meeting: 'home' }), '1, 6, 4', '6 5 >2'],
    ['swap with a leader who is behind', on('swap with the leader'), '5', '0 5 >2'],
  ])('%s', (_, page, record, expected) => expect(standing(page, record)).toBe(expected));

  test('on the leader ask only at a tie, and on nobody do nothing', () => {
    const page = on('the leader to start');
    expect(standing(page, '3, 4, 5', { players: 3 })).toBe('3 0 5 >1');
    expect(standing(page, '4, 4, 5', { players: 3 })).toBe('must-choose');
    expect(standing(page, '4, 4, 5 choose player 1 to start', { players: 3 })).toBe('0 4 5 >1');
    expect(standing(page, '5', { players: 1 })).toBe('5 >1');
  });
});

describe('a row of Throws', () => {
  const page = { spaces: { 2: 'forward 10' }, throws: { 5: 'forward 2', 6: 'miss a turn' } };
  test('takes the place of the move', () => expect(standing(page, '6, 1, 3')).toBe('0 4 >1'));
  test('leads to a space that acts', () => expect(standing(page, '5')).toBe('12 0 >2'));
});

describe('a chaser', () => {
  const chase = (keys, more) => ({ chaser: `{${keys}}`, ...more });
  const six = 'chaser forward 1 or a rival back 1';
  test.each([
    ['moves when the round ends', chase('pace: 2'), '1, 1', '1 1 (-2) >1'],
    ['moves though the last seat misses its turn', chase('pace: 1', on('miss a turn')), '1, 5, 1', '2 5 (-2) >1'],
    ['catches only on its space', chase('start: -1, pace: 4'), '1, 3', '1 x (3) >1'],
    ['catches all that it passes', chase('start: -1, pace: 4, catches: overtaking'), '1, 3', 'x x (3) loss'],
    ['catches at once', chase('start: 5', on('forward 9')), '5', 'x 0 (5) >2'],
    ['ends a throw', chase('start: 6', on('forward 1 and roll again')), '5', 'x 0 (6) >2'],
    ['catches a token that is bumped', chase('start: 3', { meeting: 'bump' }), '4, 4', 'x 4 (3) >2'],
    [
      'sends home, where nobody is caught',
      chase('start: -1, pace: 1, caught: home', on('go to 0')),
      '5, 1, 1, 1',
      '0 2 (1) >1',
    ],
    ['has a lane to go back into', chase('start: -3', on('back 7')), '5', '-2 0 (-3) >2'],
    ['waits at the end of its lane', chase('start: -3', on('back 20')), '5', 'x 0 (-3) >2'],
    ['never enters Finish', chase('start: 28', on('chaser forward 5')), '5', '5 0 (29) >2'],
    [
      'cannot be moved on from there',
      chase('start: 29', on('chaser forward 1 or back 1')),
      '5 chaser forward 1',
      'must-choose',
    ],
    ['goes by its name', chase('name: Żółw', on('Żółw forward 2')), '5', '5 0 (-2) >2'],
    ['shields those behind it', chase('start: 9', on('a rival back 1')), '5', '5 0 (9) >2'],
    ['leaves the last runner to finish', chase('start: 5'), '5, 1, 1', 'x 2 (5) >2'],
    ['gives those who are out a turn', chase(`start: 5, then: ${six}`), '5, 6, choose player 2 back 1', 'x x (5) loss'],
    ['and no throw', chase(`start: 5, then: ${six}`), '5, 6, 3', 'caught-cannot-roll'],
    ['or a pass', chase('start: 5, then: a rival back 1'), '5, 1, pass', 'x 1 (5) >2'],
  ])('%s', (_, page, record, expected) => expect(standing(page, record)).toBe(expected));

  test('is told of in words', () => {
    const { steps } = ruled(SHARK, '5 choose forward 4 and Shark forward 2, 1');
    expect(steps.map(({ events }) => events.map((each) => english(each)).join(' '))).toEqual([
      'Player 1 threw 5 and moved to space 5 (Big wave). That led on to space 9. Player 1 moved the Shark to space −1.',
      'Player 2 threw 1 and moved to space 1. The round ended, and the Shark moved to space 2. On space 1, the Shark caught Player 2.',
    ]);
  });

  test.each([
    ['race-early-catch', 'start: -1, pace: 3, catches: overtaking', /first choice or second turn.*start.* -4/],
    ['race-chaser-weak', 'start: -9', /only 0%.*pace.* 2/],
    ['race-chaser-strong', 'start: -12, pace: 8, catches: overtaking', /catches everyone.*pace.* 7/],
  ])('is warned of with %s', async (code, keys, words) => {
    const faults = await raceFaults(chase(keys));
    expect(faults.map((each) => [each.code, each.severity])).toEqual([[code, 'warning']]);
    expect(`${faults[0].message} ${faults[0].fix}`).toMatch(words);
  });
});

describe('a wrong answer', () => {
  const quiz = (wrong) => ({
    wrong,
    spaces: { 3: ['forward 5', '7 × 8', '56'], 2: ['forward 9', 'Ice'], 4: 'draw a card' },
    cards: [[1, 'forward 1', '6 × 7', '42']],
  });
  test.each([
    ['retry', '3', '8 0 >2'],
    ['retry', '3 wrong', 'no-answer'],
    ['return', '3', 'answer-missing'],
    ['return', '3 right', '8 0 >2'],
    ['return', '1, 1, 2 wrong', '1 1 >2'],
    ['return', '4 card 1 wrong', '0 0 >2'],
    ['return', '4 card 1 right', '5 0 >2'],
    ['miss 1 turn', '3 wrong, 1, 5', '3 6 >1'],
    ['back 1', '3 wrong', '2 0 >2'],
  ])('under %s, %s gives %s', (wrong, record, expected) => expect(standing(quiz(wrong), record)).toBe(expected));

  test('comes as often as the playtest is told', () => {
    // Each space holds a question, so a throw counts only if it is answered, and the last needs no answer.
    const page = { wrong: 'return', length: 60, spaces: { '1-59': ['', 'Why?', 'So'] } };
    const report = (right) => complete(playtest(...gameOf(page, { players: 1, right }), { games: 3000 }));
    const [usual, half, all] = [null, 50, 100].map(report);
    expect(usual.lead.map((each) => english(each))).toContain('This assumes that 75% of answers are right.');
    expect(usual.turns.mean / all.turns.mean).toBeCloseTo(1.31, 1);
    expect(half.turns.mean / all.turns.mean).toBeCloseTo(1.92, 1);
  });
});

describe('with random choices, the figures match an independent model', () => {
  const six = 'chaser forward 1 or a rival back 1';
  const axeMan = {
    finish: 'exact',
    meeting: 'bump',
    chaser: `{then: ${six}}`,
    throws: { 6: six },
    spaces: { '13, 26': 'chaser forward 9' },
  };
  const cherries = { length: 10, dice: 'd7', throws: { '5, 6': 'back 2', 7: 'go to start' } };
  const ferries = {
    finish: 'bounce',
    spaces: {
      ...Object.fromEntries(
        [
          [5, 9],
          [9, 14],
          [14, 18],
        ].map(([from, to]) => [from, `go to ${to} and roll again`]),
      ),
      6: 'go to 12 and stop',
      12: 'go to 6 and stop',
      27: 'go to start',
    },
  };
  test.each([
    ['a chase with a pace', SHARK, 14.3, [0.327, 0.314, 0.291], [0.71, 0.068]],
    ['the Axe-Man as a page', axeMan, 52.4, [0.221, 0.206, 0.188, 0.174], [0.604, 0.211]],
    ['Hi Ho! Cherry-O', cherries, 15.8, [1], []],
    ['ferries and a bridge', ferries, 25.1, [0.518, 0.482], []],
  ])('%s', (_, page, turns, wins, catches) => {
    const report = complete(playtest(...gameOf(page, { players: wins.length }), { games: 120_000, bots: 'random' }));
    const measures = report.measures.filter(({ key }) => key === 'anyCaught' || key === 'allCaught');
    const shares = [...report.seatWins, ...measures].map(({ share }) => share);
    expect(Math.abs(report.turns.mean / turns - 1)).toBeLessThan(0.005);
    expect(shares).toHaveLength(wins.length + catches.length);
    for (const [index, share] of [...wins, ...catches].entries())
      expect(Math.abs(shares[index] - share)).toBeLessThan(0.005);
  });

  test.each([
    ['the Axe-Man as a page', axeMan, 4],
    ['a race of dilemmas', { spaces: { 'every 3': 'forward 2 or miss 1 turn or a rival back 4' } }, 2],
  ])('and a keen player beats random ones at %s', (_, page, players) => {
    const [game, options] = gameOf(page, { players });
    const { keen, random } = choiceFigures(raceOf(game.declaration, options), 1000);
    expect(keen.wins).toBeGreaterThan(random.wins + 0.025);
  });
});

test('a playtest says how much choices matter, and names those that are no choice', () => {
  const page = { spaces: { '4, 9': 'forward 6 or back 3', 'every 7': 'forward 3 or a rival back 3 or miss 2 turns' } };
  const lead = complete(playtest(...gameOf(page), { games: 100 })).lead.map((each) => english(each));
  expect(lead.join(' ')).toMatch(/The choices matter.*a keen player wins \d+% of games, and a random one (49|50|51)%/);
  expect(lead).toContain(
    'On spaces 4 and 9, "go forward 6 spaces" is nearly always worth taking, so it is hardly a choice.',
  );
  expect(lead).toContain('On spaces 7, 14, 21 and 28, "miss 2 turns" is hardly ever worth taking.');
});

test('a range of the chaser’s moves is a choice for each, and is written and told as one', () => {
  const does = readDoes('Move the Shark forward 1–4 spaces, or a rival back 1', 'Shark');
  expect(does.map(([{ amount }]) => amount)).toEqual([1, 2, 3, 4, 1]);
  expect(writeDoes(does)).toBe('chaser forward 1 to 4 or a rival back 1');
  expect(english(doesInWords({ length: 30, chaser: null }, does))).toBe(
    'Move the chaser forward 1 to 4 spaces, or move another player back 1 space',
  );
  expect(['forward 1 to 3', 'chaser forward 1 to 7'].map((typed) => readDoes(typed))).toEqual([undefined, undefined]);
});

test('the Spanish Goose goes from goose to goose, one at a time', async () => {
  expect(await raceFaults(SPANISH_GOOSE)).toEqual([]);
  expect(standing(SPANISH_GOOSE, '5')).toBe('9 0 >1');
  expect(standing(SPANISH_GOOSE, '6, 1, 1')).toBe('13 1 >1');
});
