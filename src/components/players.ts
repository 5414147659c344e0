import { namer } from '../engine/replay.ts';
import type { PrintContext } from '../print/part.ts';

/** What it takes to name the players. */
export type Players = Pick<PrintContext, 'names' | 'say'>;

/** The name that the user gave a seat, or "Player 2". */
export function playerName(seat: number, { names, say }: Players): string {
  return say(namer(names)(seat));
}
