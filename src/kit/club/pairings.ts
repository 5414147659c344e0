/** Who plays whom, by the circle method: one player keeps a table, and the rest move round. Players count from 0. */

export type Pairing = readonly [first: number, second: number];

export interface Round {
  /** By table. */
  games: Pairing[];
  /** Who sits out, where the players are odd. */
  bye: number | undefined;
}

/** The rounds in which everyone meets everyone once. */
export function mostRounds(players: number): number {
  return players % 2 ? players : players - 1;
}

/** After any number of rounds, the games that a player has begun are within one of those that their opponents have. */
export function pairings(players: number, rounds: number): Round[] {
  const circle = mostRounds(players);
  return Array.from({ length: rounds }, (_, round) => {
    // Each player moves one table along in each round, so the first move alternates if neighbouring tables differ.
    const across = Array.from({ length: (circle - 1) / 2 }, (_, table): Pairing => {
      const ahead = (round + table + 1) % circle;
      const behind = (round - table - 1 + circle) % circle;
      return table % 2 ? [behind, ahead] : [ahead, behind];
    });
    if (players % 2) return { games: across, bye: round };
    return { games: [round % 2 ? [circle, round] : [round, circle], ...across], bye: undefined };
  });
}
