/** What every engine must do, whatever its game. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botNamed } from '../../src/engine/bots.ts';
import { seeded } from '../../src/engine/random.ts';
import { after, randomGame } from './play.ts';
import { runs } from './seed.ts';

/** `anyGame` gives a game with rules that it accepts. `bots` are the levels to try, and `everyMove` the numbers to judge. */
export function testEngineContract(anyGame, bots, everyMove = [...Array(4096).keys()]) {
  const always = (check, size, prepare = () => {}) =>
    fc.assert(
      fc.property(anyGame, fc.nat(), ([game, rules], seed) => {
        const engine = game.engine(rules);
        const prepared = prepare(game, rules);
        randomGame(engine, seed, 60, (state) => check(engine, state, prepared, seed));
      }),
      runs(size),
    );

  test('there is a move exactly until the game ends', () => {
    always((engine, state) => expect(engine.moves(state).length === 0).toBe(engine.outcome(state) !== null), 60);
  });

  test('the judge allows the listed moves and no others', () => {
    always((engine, state) => {
      const allowed = everyMove.filter((move) => !engine.judge(state, move));
      expect(allowed).toEqual([...new Set(engine.moves(state))].toSorted((a, b) => a - b));
    }, 6);
  });

  test.each(bots)('%s makes a legal move, and neither it nor play on a copy touches the state', (name) => {
    const check = (engine, state, bot, seed) => {
      if (engine.outcome(state) || engine.isChance(state)) return;
      const was = JSON.stringify(state);
      const move = bot.choose(state, seeded(seed));
      expect(engine.judge(state, move)).toBeNull();
      expect(engine.key(after(engine, state, move))).not.toBe(engine.key(state));
      expect(JSON.stringify(state)).toBe(was);
    };
    always(check, name === 'keen' ? 40 : 6, (game, rules) => botNamed(game, rules, name));
  });
}
