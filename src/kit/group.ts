/** A class or a club, seated at tables. */
import type { Game } from '../games/game.ts';
import type { Values } from '../options/declare.ts';
import { ends } from '../rulebook/numbers.ts';
import { type Message, message } from '../text/message.ts';

/** The tables of one size. */
export interface Tables {
  count: number;
  seats: number;
  /** The game's options, for that many players. */
  options: Values;
}

export interface Seating {
  people: number;
  /** The larger first. They differ by one seat. */
  sizes: Tables[];
  /** How many people share a seat, rather than sit at a table too small for a game. */
  sharing: number;
}

/** The fewest tables that hold everyone, as even as can be. A game with a choice of seats calls it `players`. */
export function seatGroup(game: Game, options: Values, people: number): Seating {
  const most = game.engine(options).seats;
  const least = Math.min(most, Math.max(2, ends(game.facts.players)[0]));
  const tables = Math.max(1, Math.min(Math.ceil(people / most), Math.floor(people / least)));
  const seated = Math.max(least, Math.min(people, tables * most));
  const [seats, larger] = [Math.floor(seated / tables), seated % tables];
  const sizes = [
    { count: larger, seats: seats + 1 },
    { count: tables - larger, seats },
  ]
    .filter(({ count }) => count > 0)
    .map((size) => ({ ...size, options: size.seats === most ? options : { ...options, players: size.seats } }));
  return { people, sizes, sharing: Math.max(0, people - seated) };
}

export function tableCount({ sizes }: Seating): number {
  return sizes.reduce((sum, { count }) => sum + count, 0);
}

export function seatingMessage({ people, sizes, sharing }: Seating): Message {
  return message('seating', { people, sizes: sizes.map(({ count, seats }) => ({ count, seats })), sharing });
}
