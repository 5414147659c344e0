/** Games and orders as plain data, which is all that can be sent to a worker, and the worker's way back from them. */
import type { Game } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import type { Order } from '../../kit/order.ts';
import type { RulesPage } from '../../rulebook/page.ts';

/** A game holds functions, so it goes as its id, with its rules page where the sender has that. */
export interface PlainGame {
  game: string;
  page?: RulesPage;
}

export type PlainOrder = PlainGame & Omit<Order, 'game'>;

/** The one place where a worker gets a game from what it is sent. */
export function gameFrom({ game }: PlainGame): Game {
  return requireGame(game);
}

export function orderFrom(plain: PlainOrder): Order {
  return { ...plain, game: gameFrom(plain) };
}
