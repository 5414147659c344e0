/** The one path from an order to its sheets, for the command line, the library and the site. */

import { ICON_CREDIT } from '../drawing/icons.ts';
import { printable } from '../drawing/measure.ts';
import type { Document, Drawing, Sheet } from '../drawing/shapes.ts';
import { assembled } from '../print/assembled.ts';
import type { FootText } from '../print/foot.ts';
import { formatFor, type SheetFormat } from '../print/format.ts';
import { inked } from '../print/ink.ts';
import type { DrawnPart } from '../print/layout.ts';
import { paperLabel } from '../print/paper.ts';
import type { Artwork, PrintContext } from '../print/part.ts';
import { collated, sheetsOf } from '../print/sheets.ts';
import { typesetRules } from '../rulebook/typeset/index.ts';
import { type Message, message, refusal } from '../text/message.ts';
import { counted } from '../text/wording.ts';
import { addressOf, commandOf, type Order, orderedParts, partsOf, settingsOf } from './order.ts';

/** The parts as drawn, before they meet the paper. */
export interface Drawn {
  title: string;
  /** Whose work it is, for a file that has no foot. */
  credits: string;
  format: SheetFormat;
  parts: DrawnPart[];
  warnings: Message[];
}

export interface Kit extends Drawn {
  /** One copy's sheets. */
  sheets: Sheet[];
}

/** The game's or the page's title, whatever the user calls the kit. */
function ownTitle({ game, page, options }: Order): string {
  return game?.titleFor?.(options) ?? game?.title ?? page?.front.title ?? '';
}

function footTextOf(order: Order): FootText {
  const { game, page } = order;
  return {
    game: printable(ownTitle(order)),
    settings: settingsOf(order),
    credits: game
      ? `${game.credit}. ${ICON_CREDIT}`
      : printable(`Game by ${page?.front.designer}, ${page?.front.year}`),
  };
}

function drawPart(id: string, order: Order, context: PrintContext): Artwork {
  const { game, page, options } = order;
  const part = game?.parts.find((each) => each.id === id);
  if (part) return part.draw(options, context);
  if (!page) throw new TypeError('An order for the rules needs their page.');
  return typesetRules({ page, game, options, context, link: addressOf(order), images: order.images });
}

function spareNames({ game, options, print }: Order): Message[] {
  const seats = game?.engine(options).seats ?? 0;
  const spare = print.names.slice(seats).filter(Boolean);
  if (spare.length === 0) return [];
  return [message('spare-names', { seats, names: spare })];
}

export function drawParts(order: Order): Drawn {
  const { game, print } = order;
  const format = formatFor(print, footTextOf(order));
  const title = print.title || ownTitle(order);
  const warnings = spareNames(order);
  // Parts that share a layout would each give its warning.
  const warn = (warning: Message): void => {
    if (!warnings.some((each) => JSON.stringify(each) === JSON.stringify(warning))) warnings.push(warning);
  };
  const { areas, shopAreas } = format;
  const context = { areas, shopAreas, largePrint: print.largePrint, title, names: print.names, warn };
  const wanted = orderedParts(order);
  const parts = partsOf(game)
    .filter(({ id }) => wanted.includes(id))
    .map(({ id, label }) => ({ id, label, artwork: inked(drawPart(id, order, context), print.ink) }));
  return { title, credits: format.footText.credits, format, parts, warnings };
}

/** Throws a Refusal where the order cannot be printed. */
export function makeKit(order: Order): Kit {
  const drawn = drawParts(order);
  return { ...drawn, sheets: sheetsOf(drawn.parts, drawn.format, order.print) };
}

/** Every copy's sheets, ready for the PDF renderer. */
export function documentOf({ title, sheets }: Kit, order: Order): Document {
  const { shop, copies } = order.print;
  return { title, subject: commandOf(order), language: 'en-GB', cmyk: shop, sheets: collated(sheets, copies) };
}

/** The one part that an SVG file holds. */
export function soleDrawing({ parts }: Drawn, { print }: Order): Drawing {
  const [part, second] = parts;
  if (!part || second) throw refusal('svg-one-part', { parts: parts.map(({ id }) => id) }, 'parts');
  if (print.copies > 1) throw refusal('svg-one-copy', {}, 'copies');
  if (print.shop) throw refusal('svg-no-shop', {}, 'shop');
  return assembled(part.artwork);
}

/** "4 sheets of A4", or "120 sheets of A4 (30 copies, 4 each)". */
export function sheetCount({ sheets }: Kit, { print }: Order): string {
  const total = counted(sheets.length * print.copies, 'sheet');
  const paper = print.shop ? 'for a print shop' : `of ${paperLabel(print.paper)}`;
  return `${total} ${paper}${print.copies > 1 ? ` (${print.copies} copies, ${sheets.length} each)` : ''}`;
}
