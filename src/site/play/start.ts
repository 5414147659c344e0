/** All that play needs, fetched only when the reader asks to play. */
import { requireGame } from '../../games/index.ts';
import { openTable } from './shell.ts';

export function start(root: HTMLElement, opening: string): void {
  openTable(root, requireGame(root.dataset.game), JSON.parse(root.dataset.options ?? '{}'), opening);
}
