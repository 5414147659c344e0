/** A race's position, and its moves as numbers. */
import type { Move, Outcome } from '../../../engine/engine.ts';
import type { Dice } from '../options.ts';
import type { Does, Effect } from './effects.ts';

/** A token on its way, in the course of one throw. */
export interface Journey {
  space: number;
  /** The dice, added up. */
  total: number;
  /** Whether it has bounced off Finish. */
  bounced: boolean;
}

export interface Runner {
  /** For one who is out, where they were caught. */
  space: number;
  /** Turns still to be missed. */
  misses: number;
  waiting: boolean;
  out: boolean;
  /** The throws that it has made, and whether it has had a real choice. */
  throws: number;
  hasChosen: boolean;
}

/** What the seat to move does next. `out` is the whole turn of a player who is out, and the last three come in mid-turn. */
export type Phase = 'throw' | 'out' | 'card' | 'answer' | 'choice';

export interface State extends Journey {
  runners: Runner[];
  /** The chaser's space, in a race that has one. */
  chaser: number;
  turn: number;
  phase: Phase;
  outcome: Outcome | null;

  /** The effects that this turn has still to carry out are `effects` from `next` on. */
  effects: readonly Effect[];
  next: number;
  /** The rival chosen for the next effect on one, or -1. */
  rival: number;
  /** Whether a space that the token is moved to acts, and whether the one that it is on has still to. */
  chains: boolean;
  landed: boolean;
  /** Whether the token meets any rival where it ends. It does not if it has not moved, or has swapped. */
  meets: boolean;
  throwsAgain: boolean;
  /** The row of the card that this throw has drawn, or -1. */
  card: number;
  /** The cell that waits on an answer or a choice, and the moves that a choice allows. */
  pending: Does;
  offered: readonly Move[];

  /** The seat that played last, where its token began, and each space that it landed on, in order. */
  thrower: number;
  from: number;
  trail: readonly number[];
  /** How much of the trail was there before the last move. */
  walked: number;
  /** Every catch of the game so far. */
  catches: readonly Catch[];
}

export interface Catch {
  space: number;
  /** Whether the player had had neither a choice nor a second turn. */
  early: boolean;
}

export function runnerOf({ runners }: State, seat: number): Runner {
  return runners[seat] as Runner;
}

// A throw holds each die's face in five bits. The other moves lie in bands above all the throws.
const MOST_FACE = 31;
const CARD = 1 << 15;
const CHOICE = 1 << 17;
export const RIGHT: Move = 1 << 16;
export const WRONG: Move = RIGHT + 1;
/** The turn of a player who is out, and has no choice that is possible. */
export const PASS: Move = RIGHT + 2;

export const isThrow = (move: Move): boolean => move < CARD;
export const throwMove = (faces: readonly number[]): Move => faces.reduceRight((move, face) => (move << 5) | face, 0);
export const facesOf = (move: Move): number[] => [0, 5, 10].map((bit) => (move >> bit) & MOST_FACE).filter(Boolean);
export const totalOf = (move: Move): number => (move & MOST_FACE) + ((move >> 5) & MOST_FACE) + (move >> 10);

/** A card is its row of the table, from 0. */
export const cardMove = (row: number): Move => CARD + row;
export const isCard = (move: Move): boolean => move >= CARD && move < RIGHT;
export const rowOf = (move: Move): number => move - CARD;

/** A choice is its place in the race's `choices`, with the seat of the rival that it is aimed at, or -1. */
export const choiceMove = (choice: number, rival: number): Move => CHOICE + (choice << 4) + rival + 1;
export const isChoice = (move: Move): boolean => move >= CHOICE;
export const choiceOf = (move: Move): number => (move - CHOICE) >> 4;
export const rivalOf = (move: Move): number => (move & 15) - 1;

/** Every way that the dice can fall. */
export function throwsOf({ count, sides }: Dice): Move[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  if (count === 1) return faces;
  return throwsOf({ count: count - 1, sides }).flatMap((rest) => faces.map((face) => (rest << 5) | face));
}
