/** The site's workers. Each call gives a new one, which starts when it is first asked something. */
import { plainGame } from '../../games/game.ts';
import type { OrderOutline } from '../../kit/order.ts';
import type { GameTasks } from './game-worker.ts';
import gameScript from './game-worker.ts?worker&url';
import type { PdfTasks } from './pdf-worker.ts';
import pdfScript from './pdf-worker.ts?worker&url';
import type { PlainOrder } from './plain.ts';
import { type Remote, remote } from './remote.ts';
import type { RulesTasks } from './rules-worker.ts';
import rulesScript from './rules-worker.ts?worker&url';

export function gameWorker(): Remote<GameTasks> {
  return remote(gameScript);
}

export function pdfWorker(): Remote<PdfTasks> {
  return remote(pdfScript);
}

export function rulesWorker(): Remote<RulesTasks> {
  return remote(rulesScript);
}

export function plainOrder(order: OrderOutline): PlainOrder {
  return { ...order, game: order.game && plainGame(order.game) };
}
