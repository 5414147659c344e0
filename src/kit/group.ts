/** A class or a club, seated at tables. */
import { fewestPlayers, type KitDesign, seatsUnder } from '../games/game.ts';
import type { Values } from '../options/declare.ts';
import { listOf, type Message, message } from '../text/message.ts';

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
export function seatGroup(game: KitDesign, options: Values, people: number): Seating {
  const most = seatsUnder(game, options);
  const least = Math.min(most, Math.max(2, fewestPlayers(game)));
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

export function seatingMessage(seating: Seating): Message {
  const { people, sizes, sharing } = seating;
  const tables = listOf(
    sizes.map(({ count, seats }) => message('kit.seating.tables', { count, seats })),
    'and',
  );
  const places = sizes.reduce((sum, { count, seats }) => sum + count * seats, 0);
  if (people < places) return message('kit.seating.too-few', { people, places });
  if (sharing === 0) return message('kit.seating.even', { people, tables });
  const code = sharing > tableCount(seating) ? 'kit.seating.many-teams' : 'kit.seating.teams';
  return message(code, { people, tables, teams: sharing });
}

/** How many seats each table has. */
export function seatsAt({ sizes }: Seating): number[] {
  return sizes.flatMap(({ count, seats }) => new Array<number>(count).fill(seats));
}

/** How many people sit at each table. Those who share a seat are spread evenly, from the last table back. */
export function headsAt(seating: Seating): number[] {
  const { people, sharing } = seating;
  const tables = seatsAt(seating);
  return tables.map((seats, table) => Math.min(people, seats + Math.floor((sharing + table) / tables.length)));
}
