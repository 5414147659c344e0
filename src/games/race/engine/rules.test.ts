import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomGame } from '../../../../tests/support/play.ts';
import { anyRace, CHUTES, DUTCH_GOOSE, gameOf, ruled } from '../../../../tests/support/race.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { english } from '../../../../tests/support/words.ts';
import { searchInFull } from '../../../engine/search.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { writeRecord } from '../../../records/notation.ts';
import { referee } from '../../../records/referee.ts';

/** Each token's space, and then whose turn it is: "4 9 >1". */
function standing(page, record, changes) {
  const { state, fault, outcome } = ruled(page, record, changes);
  const next = outcome ? `${outcome.result}${outcome.winner + 1 || ''}` : `>${state.turn + 1}`;
  return fault?.code ?? `${state.runners.map(({ space }) => space).join(' ')} ${next}`;
}

describe('a throw', () => {
  const short = { length: 8 };
  test.each([
    ['reaches Finish with some to spare', short, '5, 1, 6', '8 1 win1'],
    ['stays, if it must be exact', { ...short, finish: 'exact' }, '5, 1, 6', '5 1 >2'],
    ['that stays sets nothing off again', { ...short, finish: 'exact', spaces: { 5: 'roll again' } }, '5, 6', '5 0 >2'],
    ['bounces', { ...short, finish: 'bounce' }, '5, 1, 5', '6 1 >2'],
    ['bounces no further back than Start', { ...short, finish: 'bounce', dice: 'd20' }, '20', '0 0 >2'],
    ['follows one effect to the next', { spaces: { 2: 'go to 9', 9: 'forward 3', 12: 'back 1' } }, '2', '11 0 >2'],
    ['goes back no further than Start', { spaces: { 2: 'back 5' } }, '2', '0 0 >2'],
    ['wins by an effect', { ...short, finish: 'exact', spaces: { 2: 'go to finish' } }, '2', '8 0 win1'],
    ['rests where an effect would overshoot', { ...short, finish: 'exact', spaces: { 6: 'forward 3' } }, '6', '6 0 >2'],
    ['moves again by its total', { dice: '2d6', spaces: { '5, 10': 'move again' } }, '2 3', '15 0 >2'],
    ['moves again forwards after going back', { spaces: { 5: 'back 3', 2: 'move again' } }, '5', '7 0 >2'],
    [
      'moves again backwards after a bounce',
      { ...short, finish: 'bounce', spaces: { 6: 'move again' } },
      '5, 1, 5',
      '1 1 >2',
    ],
    [
      'does so after an effect’s bounce',
      { length: 12, finish: 'bounce', spaces: { 2: 'forward 13', 9: 'move again' } },
      '2',
      '7 0 >2',
    ],
    ['gives another', { spaces: { 2: 'roll again' } }, '2, 3', '5 0 >2'],
    ['costs turns, which have no line', { spaces: { 2: 'miss 2 turns' } }, '2, 1, 3, 1, 1', '3 5 >2'],
    ['waits until another ends there', { spaces: { 3: 'wait' } }, '3, 1, 1, 1, 2, 2', '7 3 >1'],
    ['sticks when everyone waits', { spaces: { '3-4': 'wait' } }, '3, 4', '3 4 draw'],
    ['goes straight from Start, in either order', { dice: '2d6', 'from-start': '{3+6: 26}' }, '6 3, 3 6', '26 26 >1'],
    ['goes straight only from Start', { 'from-start': '{3: 20}', spaces: { 20: 'back 1' } }, '1, 3, 3', '4 19 >2'],
    ['gives way on a space that a row names', { spaces: { 'every 2': 'back 1', 4: '' } }, '4, 6', '4 5 >1'],
    ['obeys the longer of two steps', { spaces: { 'every 6': 'forward 1', 'every 2': 'back 1' } }, '6', '7 0 >2'],
  ])('%s', (_, page, record, expected) => expect(standing(page, record)).toBe(expected));
});

describe('a meeting', () => {
  const spaces = { 3: 'forward 9', 5: 'miss 1 turn', 6: 'wait' };
  test.each([
    ['share', '1, 4, 3', '4 4 >2'],
    ['bump', '1, 4, 3', '4 3 >2'],
    ['home', '1, 4, 3', '4 0 >2'],
    ['swap', '1, 4, 3', '4 1 >2'],
    ['blocked', '1, 4, 3', '1 4 >2'],
    // A token that is moved misses no more turns, and one that is blocked misses none.
    ['bump', '5, 5, 4', '8 5 >1'],
    ['blocked', '5, 5', '5 0 >2'],
    ['home', '6, 6', '6 6 >1'],
  ])('under %s, %s leaves %s', (meeting, record, expected) =>
    expect(standing({ meeting, spaces }, record)).toBe(expected),
  );

  test('moves every rival there, and none on Start', () => {
    expect(standing({ meeting: 'bump' }, '3, 4, 4, 3', { players: 4 })).toBe('2 2 4 3 >1');
    expect(standing({ meeting: 'swap', spaces: { 4: 'go to start' } }, '1, 4, 3')).toBe('0 0 >2');
  });
});

describe('a record', () => {
  const page = {
    spaces: { 'every 3': ['draw a card', 'Pond'] },
    cards: [
      [3, 'forward 3', 'Tail wind'],
      [1, 'miss a turn'],
      [1, 'roll again'],
    ],
  };
  test.each([
    ['3 card 1', '6 0 >2'],
    ['3 Card 2, 1, 1', '3 2 >1'],
    ['3 card 3, 1', '4 0 >2'],
    ['1. 2, 2. 4', '2 4 >1'],
    ['1 2, 2 4', '2 4 >1'],
    ['3', 'card-missing'],
    ['2 card 1', 'no-card'],
    ['3 card 4', 'no-such-card'],
    ['7', 'no-such-roll'],
    ['4 5', 'unreadable'],
    ['draw', 'no-draw'],
  ])('of %s gives %s', (record, expected) => expect(standing(page, record)).toBe(expected));

  test('has as many numbers to a line as the options have dice', () => {
    expect(['4 5', '4+5', '9'].map((line) => standing({}, line, { dice: '2d6' }))).toEqual([
      '9 0 >2',
      '9 0 >2',
      'no-such-roll',
    ]);
  });

  test('is told in words', () => {
    expect(
      ruled({ ...page, meeting: 'home' }, '3 card 1, 6 card 2').steps.map(({ events }) =>
        events.map((event) => english(event)).join(' '),
      ),
    ).toEqual([
      'Player 1 threw 3 and moved to space 3 (Pond). The card said “Tail wind”. That led on to space 6 (Pond).',
      'Player 2 threw 6 and moved to space 6 (Pond). The card said “A card”. Player 2 lost 1 turn. That sent Player 1 to Start.',
    ]);
  });

  test('draws each card as often as it has copies', () => {
    const [game, options] = gameOf(page);
    const engine = game.engine(options);
    const state = engine.start();
    engine.play(state, 3);
    expect(engine.moves(state).map((move) => game.notation.write([move]))).toEqual(
      [1, 1, 1, 2, 3].map((row) => `card ${row}`),
    );
  });
});

describe('the known figures', () => {
  /** Exactly, by following the chance of every position until next to none is left in play. */
  function exactly(page, players) {
    const [game, options] = gameOf(page, { players });
    const engine = game.engine(options);
    const { states, next } = searchInFull(engine);
    const ends = states.map((state) => engine.outcome(state));
    const figures = { throws: 0, shares: [0, 0, 0] };
    let chances = new Float64Array(states.length).fill(1, 0, 1);
    for (let left = 1; left > 1e-9; left = chances.reduce((sum, chance) => sum + chance)) {
      const later = new Float64Array(states.length);
      chances.forEach((chance, position) => {
        if (ends[position]) figures.shares[ends[position].winner ?? 2] += chance;
        else figures.throws += chance;
        for (const other of next[position]) later[other] += chance / next[position].length;
      });
      chances = later;
    }
    return figures;
  }

  test.each([
    ['with its 19 links', CHUTES.spaces, '39.2251'],
    ['with none', {}, '33.333'],
    ['with 79 to 81 added', { ...CHUTES.spaces, 79: 'go to 81' }, '41.949'],
  ])('one player’s throws on 100 spaces %s', (_, spaces, throws) => {
    expect(exactly({ ...CHUTES, spaces }, 1).throws.toFixed(throws.length - 3)).toBe(throws);
  });

  test('the first of two players’ wins there', () => expect(exactly(CHUTES, 2).shares[0].toFixed(4)).toBe('0.5079'));

  test('the Goose for two, exactly and in a playtest', () => {
    const { throws, shares } = exactly(DUTCH_GOOSE, 2);
    expect([throws.toFixed(2), ...shares.map((share) => share.toFixed(4))]).toEqual([
      '29.20',
      '0.3928',
      '0.3792',
      '0.2280',
    ]);
    const { turns, seatWins, draws } = complete(playtest(...gameOf(DUTCH_GOOSE)));
    expect(Math.abs(turns.mean - throws)).toBeLessThan(turns.margin);
    for (const [index, { share, margin }] of [...seatWins, draws].entries()) {
      expect(Math.abs(share - shares[index])).toBeLessThan(margin);
    }
  });
});

test('every game that the proof accepts ends each throw, stays where the proof says it can, and reads back from its record', () => {
  let accepted = 0;
  fc.assert(
    fc.property(anyRace(40), fc.integer({ min: 1, max: 8 }), fc.nat(), (page, players, seed) => {
      const [game, options] = gameOf(page, { players });
      const { playable, traps, faults } = game.facts.declared.prove(options);
      if (!playable) return;
      accepted++;
      const engine = game.engine(options);
      const { moves, state } = randomGame(engine, seed, 150);
      const { steps, fault } = referee(game, options, writeRecord(game, options, moves));
      expect(fault).toBeNull();
      expect(steps.at(-1).after.runners).toEqual(state.runners);
      expect(steps.map(({ events }) => events.map((event) => english(event)).join(' ')).join()).not.toMatch(
        /undefined|NaN/,
      );
      const landed = new Set(steps.flatMap((step) => step.after.trail));
      const never = faults.flatMap(
        ({ message }) =>
          /^Nobody can ever land on spaces? ([\d, and]+)\.$/.exec(english(message))?.[1].match(/\d+/g) ?? [],
      );
      expect(never.filter((space) => landed.has(Number(space)))).toEqual([]);
      if (state.outcome?.result === 'win') expect(traps).not.toContain(state.from);
    }),
    runs(150),
  );
  expect(accepted).toBeGreaterThan(60);
});
