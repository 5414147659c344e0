import { TRACK } from './measures.ts';
import type { Route } from './route.ts';
import { distanceTo, type Plot } from './runs.ts';

/** Whether a point is more than `by` from the path, and from all else that the woods must keep off. */
export type IsClear = (x: number, y: number, by: number) => boolean;

/** `by` may be up to `reach`. Plots are filed by the squares that they come near, so each point meets only a few. */
export function clearanceOn({ trail, spaces, cabin, measures, frame }: Route, reach: number): IsClear {
  const square = measures.space * 0.75;
  const columns = Math.ceil(frame.width / square);
  const squareOf = (at: number, count: number): number => Math.min(Math.max(0, Math.floor(at / square)), count - 1);
  const rows = Math.ceil(frame.height / square);
  const near = Array.from({ length: columns * rows }, (): Plot[] => []);
  const file = (x: number, y: number, width: number, height: number, radius: number): void => {
    const plot = { x, y, width, height, radius };
    const [left, right] = [squareOf(x - reach, columns), squareOf(x + width + reach, columns)];
    for (let row = squareOf(y - reach, rows); row <= squareOf(y + height + reach, rows); row++) {
      for (let column = left; column <= right; column++) near[row * columns + column]?.push(plot);
    }
  };
  for (const { x, y, width, height, radius } of [...spaces, cabin, { ...frame.reminder, radius: 0 }]) {
    file(x, y, width, height, radius);
  }
  const side = measures.space * TRACK * 1.1;
  trail.forEach(({ x, y }, step) => {
    if (step % 2 === 0) file(x - side / 2, y - side / 2, side, side, side / 2);
  });
  return (x, y, by) => {
    const point = { x, y };
    for (const plot of near[squareOf(y, rows) * columns + squareOf(x, columns)] ?? []) {
      if (distanceTo(plot, point) <= by) return false;
    }
    return true;
  };
}
