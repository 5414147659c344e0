/** Matches in their stored form. Raise the version if the form changes, or if any game's moves change their numbers. */
import * as z from 'zod/mini';
import { botNames } from '../../engine/bots.ts';
import { DRAW } from '../../engine/engine.ts';
import { type Game, gameOptions } from '../../games/game.ts';
import { readOptions, writeOptions } from '../../options/read.ts';
import { type Match, newMatch, PERSON, USUAL_BOT } from './match.ts';

const SavedMatch = z.object({
  options: z.array(z.tuple([z.string(), z.string()])),
  players: z.array(z.string()),
  moves: z.array(z.int()),
  pasted: z.int(),
});
const Saved = z.object({ version: z.literal(1), matches: z.array(SavedMatch) });

export function savedText(matches: readonly Match[]): string {
  const saved = matches.map(({ game, options, ...rest }) => ({
    options: writeOptions(gameOptions(game), options),
    ...rest,
  }));
  return JSON.stringify({ version: 1, matches: saved });
}

/** Nothing, unless the game allows all its options and moves: a draft's rules may have changed since. */
function matchFrom(game: Game, { options, players, moves, pasted }: z.infer<typeof SavedMatch>): Match[] {
  const { values, problems } = readOptions(gameOptions(game), options);
  if (problems.length > 0 || game.facts.declared?.prove(values).playable === false) return [];
  const engine = game.engine(values);
  const state = engine.start();
  for (const move of moves) {
    if (move === DRAW ? engine.judge(state, move) : !engine.moves(state).includes(move)) return [];
    engine.play(state, move);
  }
  const known = players.map((player) => ([PERSON, ...botNames(game)].includes(player) ? player : USUAL_BOT));
  return [{ ...newMatch(game, values, known), moves, pasted }];
}

/** Those that are sound, oldest first. */
export function savedMatches(game: Game, text: string): Match[] {
  try {
    return Saved.parse(JSON.parse(text)).matches.flatMap((saved) => matchFrom(game, saved));
  } catch {
    return [];
  }
}
