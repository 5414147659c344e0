/** The sizes of all that stands on the path, which follow from the size of one space. */

/** The path's width, in spaces. */
export const PATH_WIDTH = 0.72;

export interface Measures {
  /** A space's clear diameter. */
  space: number;
  /** The least distance from one space's centre to the next, which leaves room for an arrow. */
  pitch: number;
  /** The least open ground between one row of spaces and another. */
  verge: number;
  /** The square that each token has on Start. */
  token: number;
  start: { along: number; across: number };
  /** The side of the square where the path begins, before any space. It holds a building or the like. With none, 0. */
  landmark: number;
  finish: number;
}

export function measuresOf(
  space: number,
  { players, landmark, snug }: { players: number; landmark: boolean; snug?: boolean },
): Measures {
  const token = Math.min(Math.max(18, space * 0.6), 24);
  return {
    space,
    pitch: space * 1.1 + 1.2,
    verge: space * 0.2 + (snug ? 1.6 : 3),
    token,
    start: {
      along: Math.max(snug ? 0 : Math.ceil(players / 2) * token, 2 * token, space * 1.2),
      across: Math.max(2 * token, space),
    },
    landmark: landmark ? space * 0.8 + 16 : 0,
    finish: space * 0.9 + 11,
  };
}

/** The length of what the path begins in: the landmark, or else Start. */
export function leadOf({ landmark, start }: Measures): number {
  return landmark || start.along;
}
