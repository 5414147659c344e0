/** What is said about a position: whose turn it is, what they can do, and what has happened. */
import type { Drawing } from '../../drawing/shapes.ts';
import { describeOutcome, describeTurn, type Turn } from '../../engine/replay.ts';
import { capitalised } from '../../text/wording.ts';
import { isComputersTurn, type Match, namesOf, type Position, sayFor, soleSeat } from './match.ts';

export function headline({ match, seat, outcome, name }: Position): string {
  if (outcome) return capitalised(sayFor(match)(describeOutcome(match.game, outcome, name)));
  return seat === soleSeat(match) ? 'Your turn' : `${sayFor(match)(name(seat))}’s turn`;
}

export function sentenceOn(turn: Turn<unknown>, { match, name }: Position): string {
  const say = sayFor(match);
  return describeTurn(match.game.describe(match.options), turn, name)
    .map((event) => capitalised(say(event)))
    .join(' ');
}

export function diagramOf(match: Match, state: unknown, before?: unknown): Drawing {
  return match.game.diagrams.position(match.options, state, before, namesOf(match).map(capitalised));
}

export function adviceFor(now: Position): string {
  const { match, engine, state, pending, seat, outcome, name } = now;
  if (outcome) return '';
  if (isComputersTurn(now)) return 'The computer is playing.';
  const say = sayFor(match);
  const advice =
    match.game.view
      ?.advice(match.options, engine.seenBy(state, seat))
      .map((each) => say(each))
      .join(' ') ?? 'Choose a move.';
  const handOver = match.game.notation.byRound && pending.length > 0 && soleSeat(match) === undefined;
  return handOver ? `${say(name(seat - 1))} has chosen in secret: pass the device. ${advice}` : advice;
}
