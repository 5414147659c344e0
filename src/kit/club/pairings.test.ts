import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../../tests/support/seed.ts';
import { mostRounds, pairings } from './pairings.ts';

const anyTournament = fc
  .oneof(fc.integer({ min: 2, max: 24 }), fc.integer({ min: 2, max: 200 }))
  .chain((players) => fc.tuple(fc.constant(players), fc.integer({ min: 1, max: Math.min(45, mostRounds(players)) })));
const always = (holds) =>
  fc.assert(fc.property(anyTournament, ([players, rounds]) => holds(pairings(players, rounds), players)));
const meetings = (rounds) => rounds.flatMap(({ games }) => games.map((game) => String(game.toSorted())));

test('in each round everyone plays once, or is the one who sits out', () =>
  always((rounds, players) => {
    for (const { games, bye } of rounds) {
      expect([...games.flat(), bye ?? []].flat().sort((a, b) => a - b)).toEqual([...Array(players).keys()]);
    }
  }));

test('nobody meets twice, or sits out twice', () =>
  always((rounds) => {
    const events = [...meetings(rounds), ...rounds.flatMap(({ bye }) => bye ?? [])];
    expect(new Set(events).size).toBe(events.length);
  }));

test('the first move alternates, but for one repeat at most, and is shared as evenly as can be', () =>
  always((rounds, players) => {
    const seats = Array.from({ length: players }, () => '');
    for (const game of rounds.flatMap(({ games }) => games)) for (const seat of [0, 1]) seats[game[seat]] += seat;
    const uneven = seats.filter((own) => Math.abs(own.split('0').length - own.split('1').length) > 1);
    expect(uneven).toEqual([]);
    expect(seats.filter((own) => (own.match(/(.)(?=\1)/g) ?? []).length > (players % 2 ? 0 : 1))).toEqual([]);
  }));

test('in the most rounds, everyone meets everyone', () => {
  for (let players = 2; players <= 45; players++) {
    expect(new Set(meetings(pairings(players, mostRounds(players)))).size).toBe((players * (players - 1)) / 2);
  }
});
