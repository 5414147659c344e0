/** A game's computer players, by name. */
import type { Bot, Engine, Move, Playable } from './engine.ts';
import { pick, type Random } from './random.ts';

/** Weakest first. */
export function botNames({ bots }: Playable<unknown, unknown>): string[] {
  return ['random', ...(bots.length > 0 ? bots.map(({ name }) => name) : ['keen'])];
}

/** Every level does so in a game of pure luck. */
export function playsAtRandom({ bots }: { bots: readonly unknown[] }, name: string): boolean {
  return name === 'random' || bots.length === 0;
}

export function botNamed<Options, State>(
  game: Pick<Playable<Options, State>, 'engine' | 'bots'>,
  options: Options,
  name: string,
): Bot<State> {
  if (playsAtRandom(game, name)) {
    const engine = game.engine(options);
    return { choose: (state, random) => pick(engine.moves(state), random) };
  }
  const offered = game.bots.find((bot) => bot.name === name);
  if (!offered) throw new RangeError(`The game has no computer player called ${name}.`);
  return offered.create(options);
}

/** A roll of the die, or else the bot's choice from what the seat to move may see. */
export function nextMove<State>(engine: Engine<State>, bot: Bot<State>, state: State, random: Random): Move {
  if (engine.isChance(state)) return pick(engine.moves(state), random);
  return bot.choose(engine.seenBy(state, engine.turn(state)), random);
}

/** Whether a computer player of any level agrees to a draw. The first answer may take a moment, so ask in a worker. */
export function acceptsDraw<Options, State>(
  game: Playable<Options, State>,
  options: Options,
  state: State,
  seat: number,
): boolean {
  return !game.sureToWin?.(options, game.engine(options).seenBy(state, seat), seat);
}
