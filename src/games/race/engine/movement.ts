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
export function sentTo(
  { first, length }: Race,
  { to }: EffectEntry,
  amount: number,
  from: number,
  journey: Journey,
): number {
  return Math.max(first, Math.min(to?.(from, amount, journey) ?? from, length - 1));
}

/** Whether an effect on any rival could be aimed at this seat. */
export function canReach({ chaser }: Race, state: State, seat: number, { sendsBack }: EffectEntry): boolean {
  const { space, out } = runnerOf(state, seat);
  return seat !== state.turn && !out && !(sendsBack && chaser && space <= state.chaser);
}

/** The seats that an effect on a rival, or on the leader, can be aimed at. */
export function rivalsFor(race: Race, state: State, entry: EffectEntry): number[] {
  const { moves } = entry;
  const seats: number[] = [];
  let furthest = race.first;
  for (let seat = 0; seat < state.runners.length; seat++) {
    if (!canReach(race, state, seat, entry)) continue;
    const { space } = runnerOf(state, seat);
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
