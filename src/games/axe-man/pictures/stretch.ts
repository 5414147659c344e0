/** Which spaces a small picture shows, and where: those that matter first, then as many neighbours as fit. */
import type { Rules } from '../options.ts';
import { firstSpace } from '../rules.ts';

export interface Cell {
  space: number;
  /** Its centre. */
  x: number;
  width: number;
  /** Whether spaces are left out between the cell before and this one. */
  broken: boolean;
}

export const CELL = 8.4;
const GAP = 1.2;
const BREAK = 4.4;

function cellsOf(rules: Rules, spaces: readonly number[]): Cell[] {
  let edge = -GAP;
  return spaces
    .toSorted((a, b) => a - b)
    .map((space, index, all) => {
      const broken = index > 0 && all[index - 1] !== space - 1;
      const width = space === rules.length ? 13 : space === 0 ? 11 : CELL;
      edge += GAP + (broken ? BREAK : 0) + width;
      return { space, x: edge - width / 2, width, broken };
    });
}

function widthOf(cells: readonly Cell[]): number {
  return Math.max(...cells.map(({ x, width }) => x + width / 2));
}

/** Cells centred in `room`. `wanted` is in order of importance, and what does not fit is left out. */
export function stretchOf(rules: Rules, wanted: readonly number[], room: number): Cell[] {
  const shown: number[] = [];
  const offer = (...spaces: number[]): void => {
    const fresh = spaces.filter(
      (space) => space >= firstSpace(rules) && space <= rules.length && !shown.includes(space),
    );
    if (widthOf(cellsOf(rules, [...shown, ...fresh])) <= room) shown.push(...fresh);
  };
  // Where the whole run of spaces fits, it is shown unbroken.
  const [low, high] = [Math.min(...wanted), Math.max(...wanted)];
  if ((high - low) * CELL < room) offer(...Array.from({ length: high - low + 1 }, (_, index) => low + index));
  for (const space of wanted) offer(space);
  for (let away = 1; away * CELL < room; away++) {
    for (const space of wanted) if (space + away < high && shown.includes(space + away - 1)) offer(space + away);
  }
  for (let away = 1; away * CELL < room; away++) {
    if (shown.includes(high + away - 1)) offer(high + away);
    if (shown.includes(low - away + 1)) offer(low - away);
  }
  const cells = cellsOf(rules, shown);
  const margin = (room - widthOf(cells)) / 2;
  return cells.map((cell) => ({ ...cell, x: cell.x + margin }));
}
