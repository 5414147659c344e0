/** What a kit's PDF holds, and what its players must fetch. */

import { fits } from '../drawing/geometry.ts';
import { toldUnder } from '../options/retelling.ts';
import { type Areas, type Artwork, GLUE, SCISSORS } from '../print/part.ts';
import { type Message, message } from '../text/message.ts';
import { type Drawn, drawParts } from './kit.ts';
import { ONE_SHEET, type Order, orderedParts, RULES } from './order.ts';

export interface Inventory {
  printed: string[];
  toFetch: string[];
}

function toolsFor(artwork: Artwork, { upright, turned }: Areas, shop: boolean): Message[] {
  if (artwork.kind === 'pieces') return [SCISSORS];
  const tiled = artwork.kind === 'board' && !shop && !fits(artwork.drawing, upright) && !fits(artwork.drawing, turned);
  return tiled ? [SCISSORS, artwork.seeThrough ? message('print.clear-tape') : GLUE] : [];
}

/** Give it the order's `kit` if that is drawn already. Throws a Refusal where the order cannot be printed. */
export function inventoryOf(order: Order, kit?: Drawn): Inventory {
  const { game, options, print } = order;
  const say = toldUnder(order.say, game, options);
  const wanted = orderedParts(order);
  if (wanted.includes(ONE_SHEET.id)) {
    const needs = [...(game?.oneSheet?.uncut ? [] : [SCISSORS]), ...(game?.oneSheet?.needs(options) ?? [])];
    const toFetch = [...new Set(needs.map((each) => say(each)))];
    return { printed: [say('kit.gives.one-sheet')], toFetch };
  }
  const parts = game?.parts.filter(({ id }) => wanted.includes(id)) ?? [];
  // The rules need no tools, so they are not typeset for this.
  const drawn = kit ?? (parts.length > 0 ? drawParts({ ...order, parts: parts.map(({ id }) => id) }) : undefined);
  const tools = drawn?.parts.flatMap(({ artwork }) => toolsFor(artwork, drawn.format.areas, print.shop)) ?? [];
  const printed = parts.map(({ gives, label }) => say(gives?.(options) ?? label));
  return {
    printed: wanted.includes(RULES.id) ? [...printed, say('kit.gives.rules')] : printed,
    toFetch: [...new Set([...tools, ...parts.flatMap(({ needs }) => needs?.(options) ?? [])].map((each) => say(each)))],
  };
}
