/** What a worker does for the page that shows the rules of a link's settings. */

import type { Game } from '../../games/game.ts';
import { type Inventory, inventoryOf } from '../../kit/inventory.ts';
import type { Order } from '../../kit/order.ts';
import type { Values } from '../../options/declare.ts';
import { calledUnder, retellingFor, toldUnder } from '../../options/retelling.ts';
import { message, Refusal } from '../../text/message.ts';
import { openLink } from '../studio/link.ts';
import { orderOf } from '../studio/settings.ts';
import { gameFrom, type PlainGame, sayOfKit } from '../workers/plain.ts';
import { type Caller, imported } from '../workers/remote.ts';
import { type PublishedPage, type WebPage, webPageOf } from './web-page.ts';
import { rulesInWords } from './wording.ts';

export interface Fitted {
  web: WebPage;
  options: Values;
  /** The link's query, less whatever is no setting. */
  query: string;
  /** What the game is called under these settings, in addresses, and whether that is a retelling's name. */
  gameId: string;
  retold: boolean;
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

/** Settings under which a declared game cannot be played have no rules, so the page's own stand in. */
function openPlayable(game: Game, query: string, implied: Values | undefined): ReturnType<typeof openLink> {
  const opened = openLink(game, query, {}, implied);
  const proof = game.facts.declared?.prove(opened.settings.values);
  if (proof?.playable !== false) return opened;
  const ignored = [message('site.linked.unplayable', { why: proof.faults[0]?.message ?? '' })];
  return { ...openLink(game, '', {}, implied), ignored };
}

export const rulesTasks = {
  /** One of our games under a link's settings, as the text of a page for the workshop, if it can be one. */
  async gameAsPage({ id, query }: { id: string; query: string }, { say }: Caller): Promise<string | undefined> {
    const { findGame } = await imported(import('../../games/index.ts'));
    const game = findGame(id);
    const options = game && orderOf(game, openLink(game, query, {}, game.implied).settings).options;
    return options && game.asPage?.(options, toldUnder(say, game, options));
  },

  async fitRules(
    { published, query, ...plain }: PlainGame & { published: PublishedPage; query: string },
    caller: Caller,
  ): Promise<Fitted> {
    const { say } = caller;
    const game = await gameFrom(plain);
    const opened = openPlayable(game, query, published.implied);
    const order = orderOf(game, opened.settings);
    const { options, print } = order;
    const told = toldUnder(say, game, options);
    return {
      web: webPageOf(published, game, options, { say, beside: await sayOfKit(published.page, caller) }, print.names),
      options,
      query: opened.query,
      gameId: calledUnder(game, options).id,
      retold: !!retellingFor(game, options),
      settings: rulesInWords(game, options, say),
      inventory: inventoryIfPrintable({ ...order, say }),
      ignored: opened.ignored.map((sentence) => told(sentence)),
    };
  },
};
