/** A game in progress, as its settings and its moves. All else is worked out from those, by the game's own engine. */

import { DRAW, type Engine, type Move, type Namer, type Outcome } from '../../engine/engine.ts';
import { namer, type Replay, replay } from '../../engine/replay.ts';
import { type Game, type Preset, presetOptions } from '../../games/game.ts';
import type { Question } from '../../games/view.ts';
import type { Values } from '../../options/declare.ts';
import { agree, only } from '../../options/read.ts';
import { message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { gameSay } from '../form/naming.ts';

export const PERSON = 'person';
/** The computer player that every game has. */
export const USUAL_BOT = 'keen';

export interface Match {
  game: Game;
  /** The game's options, whole. */
  options: Values;
  /** For each seat, PERSON or the name of a bot. At least one is a person. */
  players: readonly string[];
  moves: readonly Move[];
  /** How many of the moves came from a pasted record. */
  pasted: number;
}

export interface Position extends Replay<unknown> {
  match: Match;
  engine: Engine<unknown>;
  /** The state as an onlooker may see it. */
  shown: unknown;
  /** The seat to move. */
  seat: number;
  outcome: Outcome | null;
  /** What a seat is called within a sentence. */
  name: Namer;
  /** In the game's words under the match's options. */
  say: Say;
}

/** A new game. Seats keep their players, and an added seat is played as the last one was. */
export function newMatch(game: Game, options: Values, wanted: readonly string[]): Match {
  const { seats } = game.engine(options);
  const players = Array.from({ length: seats }, (_, seat) => wanted[seat] ?? wanted.at(-1) ?? PERSON);
  return { game, options, players: players.includes(PERSON) ? players : players.with(0, PERSON), moves: [], pasted: 0 };
}

/** The seat of the only person playing, who is then spoken to as "you". */
export function soleSeat({ players }: Match): number | undefined {
  const first = players.indexOf(PERSON);
  return first === players.lastIndexOf(PERSON) ? first : undefined;
}

/** Those that a race's page gives its players. */
function givenNames({ game: { declaration } }: Match): string[] {
  return declaration?.tokens?.map(({ name }) => name) ?? [];
}

/** The seats' names as a board shows them. A blank leaves a seat its number. */
export function namesOf(match: Match, say: Say): string[] {
  const given = givenNames(match);
  return match.players.map((_, seat) => (seat === soleSeat(match) ? say('play.you.label') : (given[seat] ?? '')));
}

export function positionOf(match: Match, say: Say): Position {
  const engine = match.game.engine(match.options);
  const played = replay(engine, match.moves);
  const { state } = played;
  return {
    ...played,
    match,
    engine,
    shown: engine.seenBy(state, null),
    seat: engine.turn(state),
    outcome: engine.outcome(state),
    name: (seat) => (seat === soleSeat(match) ? message('play.you') : namer(givenNames(match))(seat)),
    say: gameSay(say, match.game, match.options),
  };
}

export function isComputersTurn({ match, seat, outcome }: Position): boolean {
  return !outcome && match.players[seat] !== PERSON;
}

/** What the last move led its player to be asked. */
export function questionsAt({ match: { game, options, moves }, engine, state }: Position): Question[] {
  const move = moves.at(-1);
  if (!game.view?.questions || move === undefined) return [];
  return game.view.questions(options, replay(engine, moves.slice(0, -1)).state, move, state);
}

/** The match as it stood before a person last acted, if one has. A round that was revealed is taken back whole. */
export function undone(match: Match): Match | undefined {
  const { game, options, players, moves } = match;
  const engine = game.engine(options);
  const state = engine.start();
  let turnStart = 0;
  let kept: number | undefined;
  for (const [index, move] of moves.entries()) {
    if (!engine.midTurn(state)) turnStart = index;
    if (move === DRAW) kept = index;
    else if (players[engine.turn(state)] === PERSON) kept = game.notation.byRound ? turnStart : index;
    engine.play(state, move);
  }
  return kept === undefined ? undefined : { ...match, moves: moves.slice(0, kept) };
}

/** Whether a match is the same game as an earlier one, as far as that went. */
export function continues({ game, options, moves }: Match, earlier: Match): boolean {
  const sameRules = agree(options, earlier.options, Object.keys(game.ruleOptions));
  return sameRules && earlier.moves.every((move, index) => move === moves[index]);
}

/** A preset's rules, but for the number of players, who keep their seats when the board changes. */
export function rulesOf(game: Game, preset: Preset<Values>): Values {
  const keys = Object.keys(game.ruleOptions).filter((key) => key !== 'players');
  return only(presetOptions(game, preset), keys);
}

/** None, where the presets differ only in what is printed. */
export function playablePresets(game: Game): readonly Preset<Values>[] {
  return new Set(game.presets.map((preset) => JSON.stringify(rulesOf(game, preset)))).size < 2 ? [] : game.presets;
}

export function presetInPlay({ game, options }: Match): Preset<Values> | undefined {
  return playablePresets(game).find((preset) => {
    const rules = rulesOf(game, preset);
    return agree(rules, options, Object.keys(rules));
  });
}
