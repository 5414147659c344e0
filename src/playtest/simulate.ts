import { botNamed, nextMove, playsAtRandom } from '../engine/bots.ts';
import type { Move } from '../engine/engine.ts';
import { pick, seeded } from '../engine/random.ts';
import type { Testable } from './study.ts';

/** Running counts over simulated games. Their size does not grow with the number of games. */
export interface Tally {
  games: number;
  turns: number;
  /** Games by their number of turns. One that was cut off counts at the limit. */
  lengths: number[];
  wins: number[];
  draws: number;
  cutOff: number;
  /** Games in which each of the study's measures held. */
  held: number[];
  spots: readonly string[];
  /** Games with a catch on each spot, and games with a landing. */
  caught: number[];
  landed: number[];
}

interface Simulation {
  tally: Tally;
  /** Plays on until the tally has `games` games, resting after every few milliseconds' work. */
  runTo(games: number): Generator<void, void>;
}

const TURNS_BETWEEN_RESTS = 20_000;

const zeros = (length: number): number[] => Array.from({ length }, () => 0);

function add(counts: number[], index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}

/** Adds to `counts`, but at most once a game for each index. */
function oncePerGame(tally: Tally, counts: number[]): (index: number) => void {
  const lastGame = counts.map(() => -1);
  return (index) => {
    // With no branch, since a processor cannot guess which spaces a game has seen.
    (counts[index] as number) += Number(lastGame[index] !== tally.games);
    lastGame[index] = tally.games;
  };
}

/** Seeded games on the game's own engine. The tally depends only on the seed and on how many have been played. */
export function simulate<Options, State>(
  game: Pick<Testable<Options, State>, 'engine' | 'bots' | 'turnLimit' | 'study'>,
  options: Options,
  bots: string,
  seed: number,
): Simulation {
  const { study } = game;
  const engine = game.engine(options);
  const random = seeded(seed);
  const bot = botNamed(game, options, bots);
  const isRandom = playsAtRandom(game, bots);
  const turnLimit = game.turnLimit(options);
  const spots = study?.spots(options) ?? [];
  const tally: Tally = {
    games: 0,
    turns: 0,
    lengths: zeros(turnLimit + 1),
    wins: zeros(engine.seats),
    draws: 0,
    cutOff: 0,
    held: zeros(study?.measures.length ?? 0),
    spots,
    caught: zeros(spots.length),
    landed: zeros(spots.length),
  };
  const notes = {
    held: oncePerGame(tally, tally.held),
    caught: oncePerGame(tally, tally.caught),
    landed: oncePerGame(tally, tally.landed),
  };
  const watcher = study?.watch(options, notes);

  /** A random player picks just as a die does, which spares asking whose move it is. Nothing, once the game is over. */
  function anyMove(state: State): Move | undefined {
    const moves = engine.moves(state);
    return moves.length > 0 ? pick(moves, random) : undefined;
  }

  function botMove(state: State): Move | undefined {
    return engine.outcome(state) === null ? nextMove(engine, bot, state, random) : undefined;
  }

  function playGame(): void {
    const state = engine.start();
    let turns = 0;
    let watching = true;
    while (turns < turnLimit) {
      const move = isRandom ? anyMove(state) : botMove(state);
      if (move === undefined) break;
      engine.play(state, move);
      if (engine.midTurn(state)) continue;
      turns++;
      if (watching) watching = watcher?.step(state, turns) ?? false;
    }
    watcher?.end(state);
    const outcome = engine.outcome(state);
    tally.games++;
    tally.turns += turns;
    add(tally.lengths, turns);
    if (!outcome) tally.cutOff++;
    else if (outcome.result === 'win') add(tally.wins, outcome.winner);
    else if (outcome.result === 'draw') tally.draws++;
  }

  function* runTo(games: number): Generator<void, void> {
    while (tally.games < games) {
      const rest = tally.turns + TURNS_BETWEEN_RESTS;
      while (tally.turns < rest && tally.games < games) playGame();
      yield;
    }
  }

  return { tally, runTo };
}
