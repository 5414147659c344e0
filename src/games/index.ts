import { sameName } from '../options/read.ts';
import { didYouMean, listed, quoted, Refusal } from '../options/refusal.ts';
import type { Game } from './game.ts';
import * as registry from './registry.ts';

export const games: readonly Game[] = Object.values<Game>(registry).sort((a, b) => (a.id < b.id ? -1 : 1));

/** The game with this id, alias or title, in any letter case. */
export function findGame(name: string): Game | undefined {
  return games.find((game) => [game.id, game.title, ...game.aliases].some((each) => sameName(each, name)));
}

export function requireGame(name: string | undefined): Game {
  const game = findGame(name ?? '');
  if (game) return game;
  const ids = games.map(({ id }) => id);
  if (!name) throw new Refusal(`Name a game: ${listed(ids)}.`);
  const hint = didYouMean(name, [...ids, ...games.flatMap(({ aliases }) => aliases)]);
  throw new Refusal(`There is no game ${quoted(name)}${hint}; the games are ${listed(ids, 'and')}.`);
}
