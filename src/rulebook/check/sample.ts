/** Simulated games, for a game too large to search in full. */
import { botNamed, nextMove } from '../../engine/bots.ts';
import type { Move } from '../../engine/engine.ts';
import { pick, seeded } from '../../engine/random.ts';
import type { Values } from '../../options/declare.ts';
import type { Testable } from '../../playtest/study.ts';

/** Sampling goes on for the first number of moves, and up to the second while some seat has yet to win. */
const ENOUGH_MOVES = 50_000;
const MOST_SAMPLED_MOVES = 2_000_000;

export interface Sample {
  games: number;
  winners: Set<number>;
  /** The way to an unfinished position with no legal move, if one was met. */
  stranded: Move[] | null;
}

/** Seeded games in which each seat in turn plays keenly against random rivals, and then all play at random. */
export function sampleGames(game: Testable<Values, unknown>, options: Values): Sample {
  const engine = game.engine(options);
  const keen = botNamed(game, options, 'keen');
  const random = seeded(1);
  const longest = game.turnLimit(options) * engine.seats;
  const winners = new Set<number>();
  let games = 0;
  for (let made = 0; made < (winners.size < engine.seats ? MOST_SAMPLED_MOVES : ENOUGH_MOVES); made += 1) {
    const favourite = games++ % (engine.seats + 1);
    const state = engine.start();
    const moves: Move[] = [];
    while (!engine.outcome(state) && moves.length < longest) {
      const legal = engine.moves(state);
      if (legal.length === 0) return { games, winners, stranded: moves };
      const tries = engine.turn(state) === favourite;
      const move = tries ? nextMove(engine, keen, state, random) : pick(legal, random);
      engine.play(state, move);
      moves.push(move);
    }
    const outcome = engine.outcome(state);
    if (outcome?.result === 'win') winners.add(outcome.winner);
    made += moves.length;
  }
  return { games, winners, stranded: null };
}
