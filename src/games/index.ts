import { sameName } from '../options/read.ts';
import type { Front } from '../rulebook/page.ts';
import { listOf, refusal, suggestion } from '../text/message.ts';
import { quoted } from '../text/wording.ts';
import type { Game } from './game.ts';
import * as registry from './registry.ts';

export const games: readonly Game[] = Object.values<Game>(registry).sort((a, b) => (a.id < b.id ? -1 : 1));

const retold = games.flatMap((game) => (game.retellings ?? []).map((retelling) => ({ game, ...retelling })));

/** The game with this id, alias or title, or a retelling's, in any letter case. */
export function findGame(name: string): Game | undefined {
  const other = retold.find(({ id, title }) => sameName(id, name) || sameName(title, name));
  if (other) return { ...other.game, implied: other.when };
  return games.find((game) => [game.id, game.title, ...game.aliases].some((each) => sameName(each, name)));
}

/** The game that has both a page's title and its designer. `designerOf` reads the game's own page. */
export function gameCreditedIn({ title, designer }: Front, designerOf: (game: Game) => string): Game | undefined {
  return games.find(
    (game) => sameName(game.title, title) && designer.toLowerCase().includes(designerOf(game).toLowerCase()),
  );
}

/** `pages` are the ids of others that the caller would have taken. */
export function requireGame(name: string | undefined, pages: readonly string[] = []): Game {
  const game = findGame(name ?? '');
  if (game) return game;
  const ids = [...new Set([...games.map(({ id }) => id), ...pages])];
  if (!name) throw refusal('options.game-missing', { known: listOf(ids, 'or') });
  const aliases = [...games.flatMap((each) => each.aliases), ...retold.map(({ id }) => id)];
  throw refusal('options.game-unknown', {
    typed: quoted(name),
    known: listOf(ids, 'and'),
    suggestion: suggestion(name, [...ids, ...aliases]),
  });
}
