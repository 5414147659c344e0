import type { Box, Drawing, Size } from '../../drawing/shapes.ts';
import { drawParts, type Kit, makeKit, sheetCount, soleDrawing } from '../../kit/kit.ts';
import type { Values } from '../../options/declare.ts';
import { assembled } from '../../print/assembled.ts';
import { type Finish, finished, finishedAll, finishingWarnings, forPaper, forScreen } from '../../print/finish.ts';
import type { Artwork, ItemSample } from '../../print/part.ts';
import { type Markup, markupOf } from '../../render/markup.ts';
import type { Message } from '../../text/message.ts';
import { pictureTools } from './picture-tools.ts';
import { orderFrom, type PlainOrder, type Speaker } from './plain.ts';

export interface PartView {
  /** A sample's markup is asked for when it comes into view. `spots` are a drawing's places, by name. */
  drawings: (Size & { markup?: Markup; spots: Readonly<Record<string, Box>> })[];
}

/** All that the page needs of a kit until it shows a sheet. */
export interface KitSummary {
  count: string;
  warnings: Message[];
  sheets: Size[];
  /** The options that its sheets chose for themselves, in place of the order's. */
  fitted: Values;
  printed: Kit['printed'];
}

let lastSamples: { samples: readonly ItemSample[]; finish: Finish } | undefined;
let last: { kit: Kit; finish: Finish } | undefined;

/** `index` is the drawing's place on the stage, which keeps its ids from its neighbours'. */
const staged = (drawing: Drawing, index: number): Markup =>
  markupOf(drawing, { idPrefix: `p${index}-`, markers: true });

/** A part as it will lie on the table. */
export function drawingsOf(artwork: Artwork): readonly Drawing[] {
  return artwork.kind === 'handout' && !artwork.specimen ? artwork.sheets : [assembled(artwork)];
}

export const layoutTasks = {
  /** The order's one part, as it will lie on the table. If it is to be `edited`, a kit's item is one of each of its rows. */
  async part({ edited, ...plain }: PlainOrder & { edited?: boolean }, caller: Speaker): Promise<PartView> {
    const order = await orderFrom(plain, caller);
    const artwork = drawParts(order).parts[0]?.artwork;
    if (!artwork) throw new TypeError('A preview needs a part.');
    const finish = forScreen(plain.print.ink);
    const { samples } = artwork;
    if (edited && samples?.length && order.game?.declaration?.items?.some(({ id }) => id === plain.parts[0])) {
      lastSamples = { samples, finish };
      return { drawings: samples.map(({ drawing: { width, height }, spots }) => ({ width, height, spots })) };
    }
    const drawings = (await finishedAll(drawingsOf(artwork), finish, pictureTools)).map((each, index) => ({
      width: each.width,
      height: each.height,
      markup: staged(each, index),
      spots: (index === 0 && 'spots' in artwork && artwork.spots) || {},
    }));
    return { drawings };
  },

  /** One sample of the last item that this worker drew. */
  async sample(index: number): Promise<Markup | undefined> {
    const { drawing } = lastSamples?.samples[index] ?? {};
    return lastSamples && drawing && staged(await finished(drawing, lastSamples.finish, pictureTools), index);
  },

  async kit(plain: PlainOrder, caller: Speaker): Promise<KitSummary> {
    const order = await orderFrom(plain, caller);
    const kit = makeKit(order);
    last = { kit, finish: forScreen(order.print.ink) };
    const sheets = kit.sheets.map(({ width, height }) => ({ width, height }));
    const fitted = Object.assign({}, ...kit.parts.map(({ artwork }) => artwork.kind === 'handout' && artwork.fitted));
    const warnings = [...kit.warnings, ...(await finishingWarnings(kit.sheets, last.finish, pictureTools))];
    return { fitted, count: caller.say(sheetCount(kit, order)), warnings, printed: kit.printed, sheets };
  },

  /** One sheet of the last kit that this worker made. */
  async sheet(index: number): Promise<Markup | undefined> {
    const sheet = last?.kit.sheets[index];
    return last && sheet && staged(await finished(sheet, last.finish, pictureTools), index);
  },

  /** What an SVG file of the order's one part holds. */
  async file(plain: PlainOrder, caller: Speaker): Promise<{ drawing: Drawing; credits: string }> {
    const order = await orderFrom(plain, caller);
    const drawn = drawParts(order);
    return {
      drawing: await finished(soleDrawing(drawn, order), forPaper(order.print), pictureTools),
      credits: drawn.credits,
    };
  },
};
