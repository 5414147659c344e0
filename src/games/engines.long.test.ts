import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { after, anyRules, randomGame } from '../../tests/support/play.ts';
import { runs } from '../../tests/support/seed.ts';
import { seeded } from '../engine/random.ts';
import { games } from './index.ts';

describe.each(games)('$id', (game) => {
  const always = (check, size, prepare = () => {}) =>
    fc.assert(
      fc.property(anyRules(game), fc.nat(), (rules, seed) => {
        const engine = game.engine(rules);
        const prepared = prepare(rules);
        randomGame(engine, seed, 60, (state) => check(engine, state, prepared, seed));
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

  test.each(game.bots)('$name makes a legal move, and neither it nor play on a copy touches the state', (level) => {
    const check = (engine, state, bot, seed) => {
      if (engine.outcome(state) || engine.isChance(state)) return;
      const was = JSON.stringify(state);
      const move = bot.choose(state, seeded(seed));
      expect(engine.judge(state, move)).toBeNull();
      expect(engine.key(after(engine, state, move))).not.toBe(engine.key(state));
      expect(JSON.stringify(state)).toBe(was);
    };
    always(check, level.name === 'keen' ? 40 : 6, level.create);
  });
});
