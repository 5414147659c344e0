import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, anyRules, randomGame } from '../../tests/support/play.ts';
import { runs } from '../../tests/support/seed.ts';
import { botNamed } from '../engine/bots.ts';
import { seeded } from '../engine/random.ts';
import { games } from './index.ts';

describe.each(games)('$id', (game) => {
  const always = (check, size) =>
    fc.assert(
      fc.property(anyRules(game), fc.nat(), (rules, seed) => {
        const engine = game.engine(rules);
        const keen = botNamed(game, rules, 'keen');
        randomGame(engine, seed, 60, (state) => check(engine, state, keen, seed));
      }),
      runs(size),
    );

  test('there is a move exactly until the game ends', () => {
    always((engine, state) => expect(engine.moves(state).length === 0).toBe(engine.outcome(state) !== null), 60);
  });

  test('the judge allows the listed moves and no others', () => {
    const everyMove = [...Array(4096).keys()];
    always((engine, state) => {
      const allowed = everyMove.filter((move) => !engine.judge(state, move));
      expect(allowed).toEqual(engine.moves(state).toSorted((a, b) => a - b));
    }, 6);
  });

  test('the keen player makes a legal move, and neither it nor play on a copy touches the state', () => {
    always((engine, state, keen, seed) => {
      if (engine.outcome(state) || engine.isChance(state)) return;
      const was = JSON.stringify(state);
      const move = keen.choose(state, seeded(seed));
      expect(engine.judge(state, move)).toBeNull();
      expect(engine.key(after(engine, state, move))).not.toBe(engine.key(state));
      expect(JSON.stringify(state)).toBe(was);
    }, 60);
  });
});
