/** The one path from an order to its sheets, for the command line, the library and the site. */

import { ICON_CREDIT } from '../drawing/icons.ts';
import { printable } from '../drawing/measure.ts';
import type { Document, Drawing, Sheet } from '../drawing/shapes.ts';
import { playable, seatsUnder } from '../games/game.ts';
import { retellingFor, titleIn, toldUnder } from '../options/retelling.ts';
import { assembled } from '../print/assembled.ts';
import { usesTwemoji } from '../print/finish.ts';
import type { FootText } from '../print/foot.ts';
import { formatFor, type SheetFormat } from '../print/format.ts';
import { inked } from '../print/ink.ts';
import type { DrawnPart } from '../print/layout.ts';
import { paperLabel } from '../print/paper.ts';
import { type Artwork, drawingsOf, NoRoom, type PrintContext } from '../print/part.ts';
import { collated, leavesOf, sheetsOf } from '../print/sheets.ts';
import { runsIn } from '../rulebook/page.ts';
import { typesetRules } from '../rulebook/typeset/index.ts';
import { noting, type Printed } from '../text/kit-words.ts';
import { listOf, type Message, message, optionNamed, refusal } from '../text/message.ts';
import type { Say } from '../text/say.ts';
import { drawForGathering, gatheringOf } from './club/parts.ts';
import { forTwo } from './club/tournament.ts';
import { withCures } from './cures.ts';
import { type Seating, tableCount } from './group.ts';
import { drawOneSheet } from './one-sheet.ts';
import { addressOf, commandOf, ONE_SHEET, type Order, partsIn, RULES, settingsOf } from './order.ts';

/** The parts as drawn, before they meet the paper. */
export interface Drawn {
  title: string;
  /** Whose work it is, for a file that has no foot. */
  credits: string;
  format: SheetFormat;
  parts: DrawnPart[];
  /** For a group. */
  seating: Seating | undefined;
  warnings: Message[];
}

export interface Kit extends Drawn {
  /** One copy's sheets. */
  sheets: Sheet[];
  /** The messages of ours that are on them. */
  printed: Printed[];
}

/** The game's or the page's title, whatever the user calls the kit. */
function ownTitle({ game, page, options, say }: Order): string {
  return game ? titleIn(say, game, options) : (page?.front.title ?? '');
}

function footTextOf(order: Order): FootText {
  const { game, page, say } = order;
  const title = printable(ownTitle(order));
  if (game)
    return {
      game: title,
      settings: settingsOf(order),
      // A page's own parts have none of our icons.
      credits: playable(game) ? `${say(game.credit)}. ${say(ICON_CREDIT)}` : say(game.credit),
      say,
    };
  const { designer, year } = page?.front ?? {};
  const byline = designer ? say('rules.game-by', { designer: [designer, year].filter(Boolean).join(', ') }) : '';
  return { game: title, settings: settingsOf(order), credits: printable(byline), say };
}

/** The foot's height does not depend on its words, so they may change once the parts are drawn. */
function withEmojiCredit(words: FootText, parts: readonly DrawnPart[], ink: Order['print']['ink']): FootText {
  const drawings = parts.flatMap(({ artwork }) => drawingsOf(artwork));
  if (!usesTwemoji(drawings, ink)) return words;
  return { ...words, credits: [words.credits, words.say('rules.emoji')].filter(Boolean).join('. ') };
}

function drawPart(id: string, order: Order, context: PrintContext): Artwork {
  const { game, page, options } = order;
  const part = game?.parts.find((each) => each.id === id);
  if (part) return part.draw(options, context);
  if (id === ONE_SHEET.id) return drawOneSheet(order, context);
  if (!page) throw new TypeError('An order for the rules needs their page.');
  return typesetRules({
    page,
    game: playable(game),
    options,
    context,
    rulings: order.print.rulings,
    link: addressOf(order),
    pictures: order.pictures,
    shop: order.print.shop,
  });
}

const MOST_LISTED = 6;

function spareNames({ game, options, print }: Order): Message[] {
  const seats = game ? seatsUnder(game, options) : 0;
  const spare = print.names.slice(seats).filter(Boolean);
  if (spare.length === 0) return [];
  if (spare.length > MOST_LISTED) return [message('kit.many-spare-names', { seats, spare: spare.length })];
  return [message('kit.spare-names', { seats, names: listOf(spare, 'and') })];
}

/** A user's own page may have been written with no thought of a retelling. */
function untoldPage({ game, page, options }: Order): Message[] {
  const retelling = game && retellingFor(game, options);
  if (!retelling || !page || runsIn(page).some(({ text }) => text.includes('{'))) return [];
  return [message('kit.page-has-no-terms', { title: retelling.title })];
}

/** With its game in the colour of the retelling that it asks for. */
function recoloured(order: Order): Order {
  const { game, options } = order;
  const accent = game && retellingFor(game, options)?.accent;
  return accent ? { ...order, game: { ...game, accent } } : order;
}

/** A tournament's games are for two, however many the game could seat. */
function paired(order: Order): Order {
  const { game, options, print } = order;
  return game && print.tournament ? { ...order, options: forTwo(game, options) } : order;
}

function drawn(asked: Order): Drawn {
  const order = paired(recoloured(asked));
  const { game, options, print } = order;
  const wanted = partsIn(order).map(({ id, label }) => ({
    id,
    label: game ? order.say(label) : order.say('rules.title'),
  }));
  const gathering = gatheringOf(order);
  const seating = gathering?.seating;
  const format = formatFor(print, footTextOf(order));
  const title = print.title || ownTitle(order);
  const warnings = gathering ? [...gathering.notes] : spareNames(order);
  if (options.players !== asked.options.players)
    warnings.push(message('kit.tournament.in-twos', { option: optionNamed('players') }));
  if (wanted.some(({ id }) => id === RULES.id || id === ONE_SHEET.id)) warnings.push(...untoldPage(order));
  // Parts that share a layout would each give its warning.
  const given = new Set<string>();
  const warn = (warning: Message): void => {
    const key = JSON.stringify(warning);
    if (!given.has(key)) warnings.push(warning);
    given.add(key);
  };
  const { areas, shopAreas } = format;
  const context = {
    say: toldUnder(order.say, game, options),
    areas,
    shopAreas,
    largePrint: print.largePrint,
    title,
    names: seating ? [] : print.names,
    pictures: order.pictures,
    warn,
  };
  const parts = wanted
    .flatMap((part) =>
      gathering
        ? drawForGathering(part, gathering, context, (own) => drawPart(part.id, { ...order, options: own }, context))
        : { ...part, artwork: drawPart(part.id, order, context) },
    )
    .map((part) => ({ ...part, artwork: inked(part.artwork, print.ink) }));
  const footText = withEmojiCredit(format.footText, parts, print.ink);
  return { title, credits: footText.credits, format: formatFor(print, footText), parts, seating, warnings };
}

/** Tells of English that is left on a sheet in another language. */
function englishLeft(printed: readonly Printed[], { language }: Say): Message[] {
  const codes = printed.flatMap(({ code, inEnglish }) => (inEnglish ? code : []));
  if (codes.length === 0) return [];
  return [message('rules.english-left', { language, count: codes.length, keys: listOf(codes, 'comma') })];
}

function made(order: Order): Kit {
  const { say, said } = noting(order.say);
  const kit = drawn({ ...order, say });
  const sheets = sheetsOf(kit.parts, kit.format, order.print);
  const printed = said();
  return { ...kit, sheets, printed, warnings: [...kit.warnings, ...englishLeft(printed, say)] };
}

/** Throws a Refusal where the order cannot be drawn. */
export function drawParts(order: Order): Drawn {
  return withCures(order, drawn, made);
}

/** Throws a Refusal where the order cannot be printed. */
export function makeKit(order: Order): Kit {
  return withCures(order, made, made);
}

/** Nothing where the order has no room, for a caller who would not show the cures, which are slow to find. */
export function kitIfRoom(order: Order): Kit | undefined {
  try {
    return made(order);
  } catch (error) {
    if (error instanceof NoRoom) return undefined;
    throw error;
  }
}

/** Every copy's sheets, ready for the PDF renderer. */
export function documentOf({ title, sheets }: Kit, order: Order): Document {
  const { shop, copies } = order.print;
  return {
    title,
    subject: commandOf(order),
    language: order.page?.front.language ?? order.say.language,
    cmyk: shop,
    sheets: collated(sheets, copies, order.say),
  };
}

/** The one part that an SVG file holds. */
export function soleDrawing({ parts }: Drawn, { print }: Order): Drawing {
  const [part, second] = parts;
  const ids = [...new Set(parts.map(({ id }) => id))];
  if (!part || ids.length > 1) throw refusal('kit.svg-one-part', { parts: listOf(ids, 'or') }, 'parts');
  const key = print.tournament ? 'tournament' : 'group';
  if (second || (part.count ?? 1) > 1) throw refusal('kit.svg-one-table', { option: optionNamed(key) }, key);
  if (print.copies > 1) throw refusal('kit.svg-one-copy', { option: optionNamed('copies') }, 'copies');
  if (print.shop) throw refusal('kit.svg-no-shop', { option: optionNamed('shop') }, 'shop');
  return assembled(part.artwork);
}

/** "3 sheets of A4", "9 sheets of A4 for 8 tables", or "90 sheets of A4 (30 copies, 3 each)". */
export function sheetCount({ sheets, seating }: Kit, { print }: Order): Message {
  const { shop, copies } = print;
  return message('kit.sheet-count', {
    total: leavesOf(sheets) * copies,
    shop,
    paper: paperLabel(print.paper),
    tables: seating ? tableCount(seating) : 0,
    copies,
    each: leavesOf(sheets),
  });
}

/** How the pages go on paper. A shop is sent cards a face to a page. */
export function sidesOf({ sheets, parts }: Kit): 'faces' | 'duplex' | 'single' {
  if (parts.some(({ artwork }) => artwork.kind === 'handout' && artwork.trimmed)) return 'faces';
  return sheets.some(({ isBack }) => isBack) ? 'duplex' : 'single';
}
