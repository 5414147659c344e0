/** The stretches of a trail where spaces may stand, and how spaces are shared among them. */
import type { Box, Point } from '../../../drawing/shapes.ts';
import type { Grid } from './frames.ts';
import type { Measures } from './measures.ts';
import type { Trail } from './trail.ts';

/** A box with round corners: a disc, when the radius is half its side. */
export interface Plot extends Box {
  radius: number;
}

/** From the first to the last place on the trail that a space's centre may take. */
export interface Run {
  from: number;
  to: number;
}

/** Negative inside the plot. */
export function distanceTo({ x, y, width, height, radius }: Plot, point: Point): number {
  const dx = Math.max(0, Math.abs(point.x - x - width / 2) - width / 2 + radius);
  const dy = Math.max(0, Math.abs(point.y - y - height / 2) - height / 2 + radius);
  return Math.sqrt(dx * dx + dy * dy) - radius;
}

export function runsOf(trail: Trail, grid: Grid, plots: readonly Plot[], { space, pitch }: Measures): Run[] {
  const [across, down] = [grid.x.slice(1, -1), grid.y.slice(1, -1)];
  const clearance = (point: Point): number => {
    let least = Infinity;
    for (const seam of across) least = Math.min(least, Math.abs(point.x - seam) - pitch / 2);
    for (const seam of down) least = Math.min(least, Math.abs(point.y - seam) - pitch / 2);
    for (const plot of plots) least = Math.min(least, distanceTo(plot, point) - pitch + space / 2);
    return least;
  };

  // A trail begins in the cabin and ends in Escape, so every run has both its ends.
  const runs: Run[] = [];
  let [from, lastAt, lastClear] = [0, 0, -1];
  for (let index = 0, step = trail[0]; step; step = trail[++index]) {
    // Clearance changes no faster than the trail advances, so most steps cannot be the last before an end.
    if (index > 0 && (trail[index + 1]?.at ?? Infinity) - lastAt < Math.abs(lastClear)) continue;
    const clear = clearance(step);
    if (clear >= 0 !== lastClear >= 0) {
      const at = lastAt + ((step.at - lastAt) * lastClear) / (lastClear - clear);
      if (clear >= 0) from = Math.max(at, (runs.at(-1)?.to ?? -Infinity) + pitch);
      else if (at >= from) runs.push({ from, to: at });
    }
    lastAt = step.at;
    lastClear = clear;
  }
  return runs;
}

export function capacityOf(runs: readonly Run[], pitch: number): number {
  return runs.reduce((total, { from, to }) => total + Math.floor((to - from) / pitch) + 1, 0);
}

/** Places for `count` spaces, as evenly spaced as the runs allow. They must have the capacity. */
export function shareOut(runs: readonly Run[], count: number, pitch: number): number[] {
  const total = runs.reduce((sum, { from, to }) => sum + to - from + pitch, 0);
  const shares = runs.map(({ from, to }) => {
    const length = to - from + pitch;
    return { from: from - pitch / 2, length, spaces: Math.floor((count * length) / total) };
  });
  for (let left = count - shares.reduce((sum, { spaces }) => sum + spaces, 0); left > 0; left--) {
    shares.reduce((a, b) => (b.length / (b.spaces + 1) > a.length / (a.spaces + 1) ? b : a)).spaces++;
  }
  return shares.flatMap(({ from, length, spaces }) =>
    Array.from({ length: spaces }, (_, index) => from + (length * (index + 0.5)) / spaces),
  );
}
