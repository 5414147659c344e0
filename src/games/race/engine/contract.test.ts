import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { testEngineContract } from '../../../../tests/support/contract.ts';
import { randomGame } from '../../../../tests/support/play.ts';
import { anyChase, anyRace, racePage } from '../../../../tests/support/race.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { english } from '../../../../tests/support/words.ts';
import { replay } from '../../../engine/replay.ts';
import { complete } from '../../../playtest/job.ts';
import { playtest } from '../../../playtest/playtest.ts';
import { writeRecord } from '../../../records/notation.ts';
import { referee } from '../../../records/referee.ts';
import { cardMove, choiceMove, RIGHT } from './state.ts';
import { waysOf } from './ways.ts';

const accepted = (anyPage, fewest) =>
  fc
    .tuple(anyPage, fc.integer({ min: fewest, max: 8 }))
    .map(([page, players]) => {
      const { game } = racePage(page);
      return [game, { ...game.declaration.options, players }];
    })
    .filter(([game, rules]) => game.facts.declared.prove(rules).playable);

const from = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const movesFor = (throws) => [
  ...from(0, throws),
  ...from(cardMove(0), 9),
  ...from(RIGHT, 9),
  ...from(choiceMove(0, -1), 1200),
];

describe('a race of luck', () => testEngineContract(accepted(anyRace(40), 1), [], movesFor(4300)));
describe('a race of choices', () => testEngineContract(accepted(anyChase(30), 2), ['keen'], movesFor(128)));

test('every race of choices that is accepted ends each turn, rests where the proof says, and reads back from its record', () => {
  fc.assert(
    fc.property(accepted(anyChase(30), 1), fc.nat(), ([game, rules], seed) => {
      const engine = game.engine(rules);
      const { rests } = waysOf(game.facts.declared.prove(rules).race);
      const { moves } = randomGame(engine, seed, 150, (state) => {
        game.view.advice(rules, state).map((each) => english(each));
        if (!engine.midTurn(state))
          for (const { space, out } of state.runners) expect(out || rests.has(space)).toBe(true);
      });
      const { turns, pending } = replay(engine, moves);
      expect(pending.length).toBeLessThan(40);
      const { steps, fault } = referee(game, rules, writeRecord(game, rules, moves));
      expect(fault).toBeNull();
      expect(steps.map((step) => step.moves)).toEqual(turns.map((turn) => turn.moves));
      expect(steps.flatMap(({ events }) => events.map((each) => english(each))).join()).not.toMatch(/undefined|NaN/);
    }),
    runs(60),
  );
});

test('and it playtests', () => {
  fc.assert(
    fc.property(accepted(anyChase(20), 1), ([game, rules]) => {
      const { lead, games } = complete(playtest(game, rules, { games: 20 }));
      expect(games).toBe(20);
      expect(lead.map((each) => english(each)).join()).not.toMatch(/undefined|NaN/);
    }),
    runs(4),
  );
});
