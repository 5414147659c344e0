/** A game in progress, as its settings and its moves. All else is worked out from those, by the game's own engine. */

import { botNamed } from '../../engine/bots.ts';
import { DRAW, type Engine, type Move, type Namer, type Outcome } from '../../engine/engine.ts';
import { pick, type Random } from '../../engine/random.ts';
import { describeTurn, namer, replay, type Turn } from '../../engine/replay.ts';
import type { Game } from '../../games/game.ts';
import type { Values } from '../../options/declare.ts';

export const PLAYERS = { person: 'Person', keen: 'Keen computer', random: 'Random computer' };
export type Player = keyof typeof PLAYERS;

export interface Match {
  game: Game;
  options: Values;
  /** One for each seat. At least one is a person. */
  players: readonly Player[];
  moves: readonly Move[];
}

export interface Position {
  match: Match;
  engine: Engine<unknown>;
  state: unknown;
  /** The state that everyone may see: a round's moves are secret until all are in. */
  shown: unknown;
  /** The whole lines so far, and the moves of the line that is under way. */
  steps: readonly (Turn<unknown> & { sentence: string })[];
  pending: readonly Move[];
  seat: number;
  outcome: Outcome | null;
  name: Namer;
}

/** A new game. Seats keep their players, and an added seat is played as the last one was. */
export function newMatch(game: Game, options: Values, wanted: readonly Player[]): Match {
  const { seats } = game.engine(options);
  const players = Array.from({ length: seats }, (_, seat) => wanted[seat] ?? wanted.at(-1) ?? 'person');
  return { game, options, players: players.includes('person') ? players : players.with(0, 'person'), moves: [] };
}

export function peopleIn({ players }: Match): number {
  return players.filter((player) => player === 'person').length;
}

export function namesOf(match: Match): string[] {
  return match.players.map((player) => (player === 'person' && peopleIn(match) === 1 ? 'You' : ''));
}

/** The engines' sentences are made for names, which keep their capital wherever they stand. */
export function spoken(sentence: string): string {
  return sentence.replace(/(?!^)\bYou\b/g, 'you');
}

export function positionOf(match: Match): Position {
  const { game, options, moves } = match;
  const names = namesOf(match);
  const engine = game.engine(options);
  const { turns, pending, state } = replay(engine, moves);
  const steps = turns.map((turn) => ({ ...turn, sentence: describeTurn(game.describe(options), turn, namer(names)) }));
  const shown = game.notation.unit === 'round' ? (turns.at(-1)?.after ?? engine.start()) : state;
  const outcome = engine.outcome(state);
  return { match, engine, state, shown, steps, pending, seat: engine.turn(state), outcome, name: namer(names) };
}

export function isComputersTurn({ match, seat, outcome }: Position): boolean {
  return !outcome && match.players[seat] !== 'person';
}

/** A roll of the die, or else the choice of the computer player whose turn it is. */
export function automaticMove({ match, engine, state, seat }: Position, random: Random): Move {
  const moves = engine.moves(state);
  const thinks = match.players[seat] === 'keen' && !engine.isChance(state) && moves.length > 1;
  return thinks ? botNamed(match.game, match.options, 'keen').choose(state, random) : pick(moves, random);
}

/** The match as it stood before a person last acted, if one has. A round that was revealed is taken back whole. */
export function undone(match: Match): Match | undefined {
  const { game, options, players, moves } = match;
  const { notation } = game;
  const engine = game.engine(options);
  const state = engine.start();
  let lineStart = 0;
  let kept: number | undefined;
  for (const [index, move] of moves.entries()) {
    if (!engine.midTurn(state)) lineStart = index;
    if (move === DRAW) kept = index;
    else if (players[engine.turn(state)] === 'person') kept = notation.unit === 'round' ? lineStart : index;
    engine.play(state, move);
  }
  return kept === undefined ? undefined : { ...match, moves: moves.slice(0, kept) };
}
