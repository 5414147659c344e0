export const MM_PER_INCH = 25.4;
export const MM_PER_POINT = MM_PER_INCH / 72;

/** A type size in points, as millimetres. */
export function pt(points: number): number {
  return points * MM_PER_POINT;
}

// Looked up, since a board rounds some tens of thousands of numbers.
const POWERS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

/** To the micron by default: finer than any printer, and short in a file. */
export function round(value: number, places = 3): number {
  const scale = POWERS[places] ?? 10 ** places;
  return Math.round(value * scale) / scale + 0;
}
