import { basename } from 'node:path';
import { presetOptions } from '../../games/game.ts';
import { fileNameOf, type Order } from '../../kit/order.ts';
import { pageImages } from '../../node/pages.ts';
import { defaultsOf } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { withStandIns } from '../../rulebook/typeset/glyphs.ts';
import { publicAddress } from '../links.ts';
import type { SitePage } from './pages.ts';

export const READY_PAPERS = ['a4', 'letter'] as const;

/** A game's whole kit on its recommended preset, or a designer's printed rules. */
export async function readyOrder(entry: SitePage, paper: string): Promise<Order> {
  const { game, page, file, id } = entry;
  return {
    game,
    // A character that the fonts lack is the validator's warning, and must not stop the build.
    page: withStandIns(page),
    images: await pageImages(entry),
    file: id === game?.id ? undefined : basename(file),
    parts: [],
    options: game ? presetOptions(game) : {},
    print: { ...defaultsOf(printOptions), paper },
    site: publicAddress(),
  };
}

/** The name of a ready-made PDF, made from the page's id since a file's own name may not suit an address. */
export function readyName({ id }: SitePage, order: Order): string {
  return fileNameOf({ ...order, file: `${id}.md` }, 'pdf');
}
