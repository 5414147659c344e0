/** Games and orders as plain data, which is all that can be sent to a worker, and the worker's way back from them. */

import { type Declaration, declaredGame } from '../../games/declared.ts';
import type { Game } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import type { Order } from '../../kit/order.ts';
import type { RulesPage } from '../../rulebook/page.ts';
import type { Say } from '../../text/say.ts';

/** A game holds functions, so it goes as its id or its declaration, with its rules page where the sender has that. */
export interface PlainGame {
  game: string | Declaration;
  page?: RulesPage;
}

export type PlainOrder = Partial<PlainGame> & Omit<Order, 'game' | 'say'>;

/** A declared game remembers its proof, so the last one is kept. */
let declared: { key: string; game: Game } | undefined;

/** The one place where a worker gets a game from what it is sent. */
export function gameFrom({ game }: PlainGame): Game {
  if (typeof game === 'string') return requireGame(game);
  const key = JSON.stringify(game);
  if (declared?.key !== key) declared = { key, game: declaredGame(game) };
  return declared.game;
}

export function orderFrom({ game, ...rest }: PlainOrder, say: Say): Order {
  return { ...rest, say, game: game ? gameFrom({ game }) : undefined };
}
