import type { Move } from '../../play/engine.ts';

/** The die's highest face, which gives a choice in place of a run. */
export const SIX = 6;

// A roll is its own number. The choices lie in bands above.
export const PASS: Move = 10;
const AXE = 100;
const PUSH = 200;

/** The largest number that fits in a band. No option comes near it. */
export const MOST = 99;

export const axeMove = (spaces: number): Move => AXE + spaces;
export const pushMove = (seat: number): Move => PUSH + seat;

export const isRoll = (move: Move): boolean => move >= 1 && move <= SIX;
export const isAxeMove = (move: Move): boolean => move >= AXE && move < PUSH;
export const isPush = (move: Move): boolean => move >= PUSH;

export const spacesOf = (move: Move): number => move - AXE;
export const pushedSeat = (move: Move): number => move - PUSH;
