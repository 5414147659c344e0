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

/** Where a player's own token ends when it heads for a space, under the rule for Finish. Nothing if it must stay. */
export function reached({ first, length, finish }: Race, space: number): number | undefined {
  if (space <= length) return Math.max(first, space);
  if (finish === 'exact') return undefined;
  return finish === 'bounce' ? Math.max(first, 2 * length - space) : length;
}

/** Whether a token that heads for a space bounces off Finish. */
export const bounces = ({ length, finish }: Race, space: number): boolean => space > length && finish === 'bounce';

/** Moves a token towards a space. False if it must stay. */
export function advance(race: Race, journey: Journey, space: number): boolean {
  const end = reached(race, space);
  if (end === undefined) return false;
  journey.space = end;
  journey.bounced ||= bounces(race, space);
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

/** Whether the chaser has room to come on. */
export const canChase = ({ length }: Race, { chaser }: State): boolean => chaser < length - 1;

/** Whether an effect on any rival could be aimed at this seat. */
export function canReach({ chaser }: Race, state: State, seat: number, { sendsBack }: EffectEntry): boolean {
  const { space, out } = runnerOf(state, seat);
  return seat !== state.turn && !out && !(sendsBack && chaser && space <= state.chaser);
}

/** Whether an effect on a rival, or on the leader, can be aimed at this seat. */
export function canAim(race: Race, state: State, seat: number, entry: EffectEntry): boolean {
  if (!canReach(race, state, seat, entry)) return false;
  return entry.moves !== 'leader' || isLeader(race, state, seat, entry);
}

function isLeader(race: Race, state: State, seat: number, entry: EffectEntry): boolean {
  const { space } = runnerOf(state, seat);
  return !state.runners.some((rival, other) => rival.space > space && canReach(race, state, other, entry));
}

export function rivalsFor(race: Race, state: State, entry: EffectEntry): number[] {
  return [...state.runners.keys()].filter((seat) => canAim(race, state, seat, entry));
}

/** Whether the rule for a meeting applies on a space. */
export function isContested({ meeting, length, does }: Race, space: number): boolean {
  return meeting !== 'share' && space !== 0 && space < length && (space < 0 || !has(does[space] ?? [], 'wait'));
}
