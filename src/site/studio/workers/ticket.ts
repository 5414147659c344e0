import { requireGame } from '../../../games/index.ts';
import { type Order, RULES } from '../../../kit/order.ts';
import type { GameOrder } from '../settings.ts';

/** An order as it is sent to a worker: a game holds functions, so it goes by its id. */
export interface Ticket extends Omit<Order, 'game'> {
  game: string;
}

export function ticketFor(order: GameOrder): Ticket {
  return { ...order, game: order.game.id, page: order.parts.includes(RULES.id) ? order.page : undefined };
}

export function orderOn(ticket: Ticket): GameOrder {
  return { ...ticket, game: requireGame(ticket.game) };
}
