import { describe } from 'vitest';
import { testEngineContract } from '../../tests/support/contract.ts';
import { anyRules } from '../../tests/support/play.ts';
import { games } from './index.ts';

describe.each(games)('$id', (game) => {
  const anyGame = anyRules(game).map((rules) => [game, rules]);
  testEngineContract(
    anyGame,
    game.bots.map(({ name }) => name),
  );
});
