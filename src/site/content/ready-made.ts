import { basename } from 'node:path';
import { type Preset, presetOptions } from '../../games/game.ts';
import { fileNameOf, type Order } from '../../kit/order.ts';
import { pagePictures } from '../../node/pictures.ts';
import type { Values } from '../../options/declare.ts';
import { defaultsOf } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { publicAddress } from '../links.ts';
import type { SitePage } from './pages.ts';

export const READY_PAPERS = ['a4', 'letter'] as const;

/** A game's whole kit on a preset (the recommended one, if none is given), or a designer's printed rules. */
export async function readyOrder(entry: SitePage, paper: string, preset?: Preset<Values>): Promise<Order> {
  const { game, page, file, id } = entry;
  return {
    game,
    page,
    pictures: await pagePictures(entry),
    file: id === game?.id ? undefined : basename(file),
    parts: [],
    options: game ? presetOptions(game, preset) : {},
    print: { ...defaultsOf(printOptions), paper },
    site: publicAddress(),
  };
}

/** The presets of a page that have a folder of their own: all but the recommended one. */
export function otherPresets({ game }: SitePage): Preset<Values>[] {
  return game?.presets.slice(1) ?? [];
}

/** A ready-made PDF's path from its page's folder, made of ids since a file's own name may not suit an address. */
export function readyPath({ id }: SitePage, order: Order, preset?: Preset<Values>): string {
  const name = fileNameOf({ ...order, file: preset ? `${id}-${preset.id}.md` : `${id}.md` }, 'pdf');
  return preset ? `${preset.id}/${name}` : name;
}
