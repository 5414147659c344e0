/** The site's workers. Each call gives a new one, which starts when it is first asked something. */
import { type GameOutline, plainGame } from '../../games/game.ts';
import type { Order } from '../../kit/order.ts';
import type { GameTasks } from './game-worker.ts';
import gameScript from './game-worker.ts?worker&url';
import type { PdfTasks } from './pdf-worker.ts';
import pdfScript from './pdf-worker.ts?worker&url';
import type { PlainOrder } from './plain.ts';
import { type Remote, remote } from './remote.ts';

export function gameWorker(): Remote<GameTasks> {
  return remote(() => new Worker(gameScript, { type: 'module' }));
}

export function pdfWorker(): Remote<PdfTasks> {
  return remote(() => new Worker(pdfScript, { type: 'module' }));
}

export function plainOrder(order: Order<GameOutline>): PlainOrder {
  return { ...order, game: order.game && plainGame(order.game) };
}
