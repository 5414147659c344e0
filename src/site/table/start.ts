/** All that play needs, fetched only when the reader asks to play. */
import type { Game } from '../../games/game.ts';
import { requireGame } from '../../games/index.ts';
import { openTable } from './shell.ts';

// Found by folder, which keeps them out of the command line and the print page.
const tables = import.meta.glob<Game['table']>('../../games/*/table.ts', { import: 'table', eager: true });

export function start(root: HTMLElement, opening: string): void {
  const game = requireGame(root.dataset.game);
  openTable(root, { ...game, table: tables[`../../games/${game.id}/table.ts`] }, opening);
}
