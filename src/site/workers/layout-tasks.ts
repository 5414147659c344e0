import type { Box, Drawing, Size } from '../../drawing/shapes.ts';
import { drawParts, type Kit, makeKit, sheetCount, soleDrawing } from '../../kit/kit.ts';
import { queryOf } from '../../kit/order.ts';
import { assembled } from '../../print/assembled.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import { worded } from '../../text/message.ts';
import { orderOn, type SerialOrder } from './ticket.ts';

export interface PartView {
  drawings: (Size & { markup: Markup })[];
  /** A board's places, by name. */
  spots: Readonly<Record<string, Box>>;
}

/** All that the page needs of a kit until it shows a sheet. */
export interface KitSummary {
  count: string;
  warnings: string[];
  sheets: (Size & { alt: string })[];
}

let last: { query: string; kit: Kit } | undefined;

function kitOn(ticket: SerialOrder): Kit {
  const order = orderOn(ticket);
  const query = queryOf(order);
  if (last?.query !== query) last = { query, kit: makeKit(order) };
  return last.kit;
}

/** `index` is the drawing's place on the stage, which keeps its ids from its neighbours'. */
const staged = (drawing: Drawing, index: number): Markup => markupOf(drawing, { idPrefix: `p${index}-`, stamps: true });

export const layoutTasks = {
  /** The ticket's one part, as it will lie on the table. */
  part(ticket: SerialOrder): PartView {
    const artwork = drawParts(orderOn(ticket)).parts[0]?.artwork;
    if (!artwork) throw new TypeError('A preview needs a part.');
    const shown = artwork.kind === 'handout' && !artwork.specimen ? artwork.sheets : [assembled(artwork)];
    const drawings = shown.map((each, index) => ({
      width: each.width,
      height: each.height,
      markup: staged(each, index),
    }));
    return { drawings, spots: artwork.kind === 'board' ? artwork.spots : {} };
  },

  kit(ticket: SerialOrder): KitSummary {
    const kit = kitOn(ticket);
    const sheets = kit.sheets.map(({ width, height, alt }) => ({ width, height, alt }));
    return { count: sheetCount(kit, orderOn(ticket)), warnings: kit.warnings.map((each) => worded(each)), sheets };
  },

  sheet({ ticket, index }: { ticket: SerialOrder; index: number }): Markup | undefined {
    const sheet = kitOn(ticket).sheets[index];
    return sheet && staged(sheet, index);
  },

  /** What an SVG file of the ticket's one part holds. */
  file(ticket: SerialOrder): { drawing: Drawing; credits: string } {
    const order = orderOn(ticket);
    const drawn = drawParts(order);
    return { drawing: soleDrawing(drawn, order), credits: drawn.credits };
  },
};
