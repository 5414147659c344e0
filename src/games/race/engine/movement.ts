/** Where pieces may go: the ends of the track, the rule for Finish, and which rivals an effect can reach. */
import type { Move } from '../../../engine/engine.ts';
import type { Race } from './declaration.ts';
import { EFFECTS, type Effect, type EffectEntry, has } from './effects.ts';
import { facesOf, type Journey, runnerOf, type State, throwMove, throwsOf } from './state.ts';

/** Where each throw leads that goes straight to a space from Start. */
export function openingsOf({ dice, openers }: Race): Map<Move, number> {
  const spaces = new Map(openers.map(({ faces, space }) => [throwMove(faces), space]));
  const openings = new Map<Move, number>();
  for (const move of spaces.size > 0 ? throwsOf(dice) : []) {
    const space = spaces.get(throwMove(facesOf(move).sort((a, b) => a - b)));
    if (space !== undefined) openings.set(move, space);
  }
  return openings;
}

/** Moves a player's own token towards a space, under the rule for Finish. False if it must stay. */
export function advance({ first, length, finish }: Race, journey: Journey, space: number): boolean {
  if (space > length && finish === 'exact') return false;
  const bounces = space > length && finish === 'bounce';
  journey.space = Math.max(first, bounces ? 2 * length - space : Math.min(space, length));
  journey.bounced ||= bounces;
  return true;
}

/** Moves a player's own token as an effect says. False if it stays. */
export function carry(race: Race, journey: Journey, { kind, amount }: Effect): boolean {
  const { moves, to } = EFFECTS[kind];
  return moves === 'token' && !!to && advance(race, journey, to(journey.space, amount, journey));
}

/** Where an effect sends a rival or the chaser, neither of which ever enters Finish. */
export function sentTo({ first, length }: Race, { kind, amount }: Effect, from: number, journey: Journey): number {
  return Math.max(first, Math.min(EFFECTS[kind].to?.(from, amount, journey) ?? from, length - 1));
}

/** The seats that an effect on a rival can be aimed at. */
export function rivalsFor({ chaser }: Race, state: State, { moves, sendsBack }: EffectEntry): number[] {
  const seats: number[] = [];
  let furthest = Number.NEGATIVE_INFINITY;
  for (let seat = 0; seat < state.runners.length; seat++) {
    const { space, out } = runnerOf(state, seat);
    if (seat === state.turn || out || (sendsBack && chaser && space <= state.chaser)) continue;
    if (moves === 'leader' && space < furthest) continue;
    if (moves === 'leader' && space > furthest) seats.length = 0;
    furthest = Math.max(furthest, space);
    seats.push(seat);
  }
  return seats;
}

/** Whether the rule for a meeting applies on a space. */
export function isContested({ meeting, length, does }: Race, space: number): boolean {
  return meeting !== 'share' && space !== 0 && space < length && (space < 0 || !has(does[space] ?? [], 'wait'));
}
