import { requireGame } from '../../games/index.ts';
import { type Order, RULES } from '../../kit/order.ts';
import type { GameOrder } from '../studio/settings.ts';

/** An order as it is sent to a worker: a game holds functions, so it goes by its id. */
export interface SerialOrder extends Omit<Order, 'game'> {
  game: string;
}

export function ticketFor(order: GameOrder): SerialOrder {
  return { ...order, game: order.game.id, page: order.parts.includes(RULES.id) ? order.page : undefined };
}

export function orderOn(ticket: SerialOrder): GameOrder {
  return { ...ticket, game: requireGame(ticket.game) };
}
