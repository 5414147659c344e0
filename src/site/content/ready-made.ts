import { basename } from 'node:path';
import type { Preset } from '../../games/game.ts';
import { type Kit, kitIfRoom, makeKit } from '../../kit/kit.ts';
import { fileNameOf, type Order } from '../../kit/order.ts';
import { pagePictures } from '../../node/pictures.ts';
import { refusingInEnglish } from '../../node/words.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { type PrintOptions, printOptions } from '../../print/options.ts';
import { Refusal } from '../../text/message.ts';
import { publicAddress } from '../links.ts';
import { oncePerBuild } from './once.ts';
import { isOwnPage, optionsOn, type SitePage } from './pages.ts';

export const PAPERS = ['a4', 'letter'];

/** A PDF that the site offers with no script. */
export interface ReadyKit {
  order: Order;
  kit: Kit;
  /** From its page's folder. */
  path: string;
}

/** A PDF for each paper. There is none on one sheet for a game that does not fit, or for a page with no game. */
export interface ReadyKits {
  oneSheet: ReadyKit[];
  /** For a designer's page, its printed rules. */
  full: ReadyKit[];
}

/** Made of ids, since a file's own name may not suit an address. */
function pathOf({ id }: SitePage, order: Order, preset?: Preset<Values>): string {
  const name = fileNameOf({ ...order, file: preset ? `${id}-${preset.id}.md` : `${id}.md` }, 'pdf');
  return preset ? `${preset.id}/${name}` : name;
}

async function kitsOf(entry: SitePage, preset?: Preset<Values>): Promise<ReadyKits> {
  const { design, page, file } = entry;
  const subject = {
    say: entry.beside,
    game: design,
    page,
    pictures: await pagePictures(entry),
    file: isOwnPage(entry) ? undefined : basename(file),
    parts: [],
    options: optionsOn(entry, preset),
    site: publicAddress(entry.say),
  };
  const made = (kit: PrintOptions['kit']): ReadyKit[] =>
    PAPERS.flatMap((paper) => {
      const order = { ...subject, print: { ...defaultsOf(printOptions), kit, paper } };
      try {
        const ready = refusingInEnglish(() => (kit === 'full' ? makeKit(order) : kitIfRoom(order)));
        return ready ? { order, kit: ready, path: pathOf(entry, order, preset) } : [];
      } catch (error) {
        if (error instanceof Refusal && error.option === 'kit') return [];
        throw error;
      }
    });
  return { oneSheet: made('one-sheet'), full: made('full') };
}

/** On a preset, or on the recommended one if none is given. */
export const readyKits = oncePerBuild(
  (entry: SitePage, preset?: Preset<Values>) => `${entry.say.language}/${entry.id}/${preset?.id}`,
  kitsOf,
);

/** What a Print button gives: one sheet, where the game fits on one of each paper. */
export function quickest({ oneSheet, full }: ReadyKits): ReadyKit[] {
  return oneSheet.length === full.length ? oneSheet : full;
}

/** The presets of a page that have a folder of their own: all but the recommended one. */
export function otherPresets({ game }: SitePage): Preset<Values>[] {
  return game?.presets.slice(1) ?? [];
}
