import { TRACK } from './measures.ts';
import type { Route } from './route.ts';
import { distanceTo, type Plot } from './runs.ts';

/** How far a point is from the path and all else that the woods must keep off: negative on it. */
export type Clearance = (x: number, y: number) => number;

/** Exact up to `reach`. Plots are filed by the squares that they come near, so a long board costs no more a point. */
export function clearanceOn({ trail, spaces, cabin, measures, frame }: Route, reach: number): Clearance {
  const side = measures.space * TRACK;
  const track = trail.map(({ x, y }) => ({
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    radius: side / 2,
  }));
  const square = measures.space;
  const columns = Math.ceil((frame.width + 2 * reach) / square) + 4;
  const near = new Map<number, Plot[]>();
  for (const plot of [...spaces, cabin, { ...frame.reminder, radius: 0 }, ...track]) {
    for (let row = Math.floor((plot.y - reach) / square); row * square < plot.y + plot.height + reach; row++) {
      for (
        let column = Math.floor((plot.x - reach) / square);
        column * square < plot.x + plot.width + reach;
        column++
      ) {
        const plots = near.get(row * columns + column);
        if (plots) plots.push(plot);
        else near.set(row * columns + column, [plot]);
      }
    }
  }
  return (x, y) => {
    const point = { x, y };
    let least = reach;
    for (const plot of near.get(Math.floor(y / square) * columns + Math.floor(x / square)) ?? []) {
      least = Math.min(least, distanceTo(plot, point));
    }
    return least;
  };
}
