/** What is said about a position: whose turn it is, what they can do, and what has happened. */
import type { Drawing } from '../../drawing/shapes.ts';
import { describeOutcome, describeTurn, type Turn } from '../../engine/replay.ts';
import { type Message, message } from '../../text/message.ts';
import type { Say } from '../../text/say.ts';
import { capitalised } from '../../text/wording.ts';
import { isComputersTurn, namesOf, type Position, soleSeat } from './match.ts';

/** Whole sentences, any of which may begin with "you". */
export function inSentences(say: Say, sentences: readonly Message[]): string {
  return sentences.map((sentence) => capitalised(say(sentence))).join(' ');
}

export function headline({ match, seat, outcome, name, say }: Position): string {
  if (outcome) return inSentences(say, [describeOutcome(match.game, outcome, name)]);
  return seat === soleSeat(match) ? say('play.your-turn') : say('play.turn-of', { name: name(seat) });
}

export function sentenceOn(turn: Turn<unknown>, { match, name, say }: Position): string {
  return inSentences(say, describeTurn(match.game.describe(match.options), turn, name));
}

export function diagramOf({ match, shown, say }: Position, before?: unknown): Drawing {
  return match.game.diagrams.position(match.options, shown, before, namesOf(match, say), say);
}

export function adviceFor(now: Position): string {
  const { match, engine, state, pending, seat, outcome, name, say } = now;
  if (outcome) return '';
  if (isComputersTurn(now)) return say('play.computer-playing');
  const advice = match.game.view?.advice(match.options, engine.seenBy(state, seat)) ?? [message('play.choose')];
  const handOver = match.game.notation.byRound && pending.length > 0 && soleSeat(match) === undefined;
  return inSentences(say, handOver ? [message('play.hand-over', { name: name(seat - 1) }), ...advice] : advice);
}
