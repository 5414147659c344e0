/** What a worker does for the page that shows the rules of a link's settings. */
import { type Inventory, inventoryOf } from '../../kit/inventory.ts';
import type { Order } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { Refusal } from '../../text/message.ts';
import { openLink } from '../studio/link.ts';
import { orderOf } from '../studio/settings.ts';
import { gameFrom } from '../workers/plain.ts';
import { type PublishedPage, type WebPage, webPageOf } from './web-page.ts';
import { rulesInWords } from './wording.ts';

export interface Fitted {
  web: WebPage;
  options: Values;
  /** The rule options in words. */
  settings: string;
  inventory: Inventory | undefined;
  /** A sentence for each thing in the link that could not be used. */
  ignored: string[];
}

/** Settings that cannot be printed still have rules, and the studio will say what is wrong with them. */
function inventoryIfPrintable(order: Order): Inventory | undefined {
  try {
    return inventoryOf(order);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const rulesTasks = {
  fitRules({ published, gameId, query }: { published: PublishedPage; gameId: string; query: string }): Fitted {
    const game = gameFrom({ game: gameId, page: published.page });
    const { settings, ignored } = openLink(game, query, {});
    const order = orderOf(game, settings);
    const { options, print } = order;
    return {
      web: webPageOf(published, game, options, print.names),
      options,
      settings: rulesInWords(game, options),
      inventory: inventoryIfPrintable(order),
      ignored,
    };
  },
};
