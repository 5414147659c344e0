/** What is said about a position: who stands where, whose turn it is, and what has happened. */
import { seatLook } from '../../drawing/seats.ts';
import { DRAW } from '../../engine/engine.ts';
import { describeOutcome } from '../../engine/replay.ts';
import { element, seatBadge } from './elements.ts';
import { isComputersTurn, type Position, spoken } from './match.ts';

/** A pasted record may be far longer than anyone would scroll. */
const LINES_TOLD = 200;

/** In a game of rounds: the seat's move face down once it is in, and face up when the round is over. */
function cardOf({ match, steps, pending }: Position, seat: number): HTMLElement[] {
  const { notation } = match.game;
  if (notation.unit !== 'round') return [];
  if (seat < pending.length)
    return [element('span', { className: 'move down', role: 'img', ariaLabel: 'hidden' }, '?')];
  const move = steps.at(-1)?.moves[seat];
  if (pending.length > 0 || move === undefined || move === DRAW) return [];
  const preface = element('span', { className: 'visually-hidden' }, 'last played ');
  return [element('span', { className: 'move' }, preface, notation.write([move]))];
}

export function seatsOf(now: Position): HTMLElement[] {
  const { match, shown, outcome, name } = now;
  const marked = outcome ? outcome.result === 'win' && outcome.winner : now.seat;
  return match.players.map((_, seat) => {
    const standing = match.game.view?.standing(match.options, shown, seat) ?? '';
    const item = element(
      'li',
      { ariaCurrent: seat === marked ? 'true' : null },
      element('strong', {}, seatBadge(seat), name(seat)),
      element('span', { className: 'standing' }, standing),
      ...cardOf(now, seat),
    );
    item.style.setProperty('--seat', seatLook(seat).colour);
    return item;
  });
}

export function headline({ match, seat, outcome, name }: Position): string {
  if (outcome) return describeOutcome(match.game, outcome, name);
  return name(seat) === 'You' ? 'Your turn' : `${name(seat)}’s turn`;
}

export function newsOf({ steps }: Position): string {
  return spoken(steps.at(-1)?.sentence ?? 'The game begins.');
}

export function adviceFor(now: Position): string {
  const { match, state, pending, seat, outcome, name } = now;
  if (outcome) return '';
  if (isComputersTurn(now)) return 'The computer is playing.';
  const advice = match.game.view?.advice(match.options, state) ?? 'Choose a move.';
  const handOver = match.game.notation.unit === 'round' && pending.length > 0 && name(seat) !== 'You';
  return handOver ? `${name(seat - 1)} has chosen in secret: pass the device. ${advice}` : advice;
}

/** The newest line first. */
export function storyOf({ match, engine, steps }: Position): HTMLElement[] {
  const byTurns = match.game.notation.unit === 'turn';
  return steps
    .slice(-LINES_TOLD)
    .reverse()
    .map(({ before, moves, sentence }) => {
      const badge = byTurns && !moves.includes(DRAW) ? [seatBadge(engine.turn(before))] : [];
      return element('li', {}, ...badge, spoken(sentence));
    });
}
