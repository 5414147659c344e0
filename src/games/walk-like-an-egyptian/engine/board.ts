import type { RuleOptions } from '../options.ts';

/** Squares along one side of the board. */
export const SIDE = 8;

/** 0 is a1, 7 is h1 and 63 is h8. */
export type Square = number;

/** From 0 (the a-file) to 7. */
export function fileOf(square: Square): number {
  return square % SIDE;
}

/** From 0 (rank 1) to 7. */
export function rankOf(square: Square): number {
  return Math.floor(square / SIDE);
}

export function squareAt(file: number, rank: number): Square | undefined {
  return file >= 0 && file < SIDE && rank >= 0 && rank < SIDE ? rank * SIDE + file : undefined;
}

export function squareName(square: Square): string {
  return `${String.fromCharCode(97 + fileOf(square))}${rankOf(square) + 1}`;
}

/** The square with a name such as "d4", if the board has one. */
export function parseSquare(name: string): Square | undefined {
  return /^[a-z]\d$/.test(name) ? squareAt(name.charCodeAt(0) - 97, Number(name[1]) - 1) : undefined;
}

export function opposite(corner: Square): Square {
  return SIDE * SIDE - 1 - corner;
}

const [A1, H1, A8, H8] = [0, 7, 56, 63];

/** Each seat's own corner, clockwise from player 1's. */
export function homes({ players, seating }: RuleOptions): Square[] {
  return players === 2 && seating === 'opposite' ? [A1, H8] : [A1, A8, H8, H1].slice(0, players);
}
