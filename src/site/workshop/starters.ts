/** The starters, as the site's build reads and pictures them. */

import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { type Game, presetOptions } from '../../games/game.ts';
import { drawParts, soleDrawing } from '../../kit/kit.ts';
import { fonts, packageFile } from '../../node/package.ts';
import { pageFiles, pageFrom } from '../../node/pages.ts';
import { svgElementOf } from '../../node/svg.ts';
import { inEnglish } from '../../node/words.ts';
import { defaultsOf } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import type { Starter } from './Start.tsx';

/** Twice the size at which it is shown. */
const PICTURE = { width: 400, height: 520 };

/** The fullest come first, since they show best what can be made. */
export function starters(): { starter: Starter; game: Game }[] {
  const all = pageFiles(packageFile('content/starters')).map((file) => {
    const text = readFileSync(file, 'utf8');
    const { id, page, game } = pageFrom(text, file);
    return { starter: { id, text, title: page.front.title, summary: page.front.summary }, game: game as Game };
  });
  return all.sort((a, b) => b.starter.text.length - a.starter.text.length);
}

export async function boardPicture(game: Game): Promise<Uint8Array<ArrayBuffer>> {
  const order = {
    say: inEnglish,
    game,
    parts: ['board'],
    options: presetOptions(game),
    print: { ...defaultsOf(printOptions), paper: 'a4' },
  };
  const board = soleDrawing(drawParts(order), order);
  const svg = svgElementOf(board, { fonts }).replace(
    '<svg',
    `<svg width="${board.width * 3}" height="${board.height * 3}"`,
  );
  const picture = sharp(Buffer.from(svg))
    .flatten({ background: 'white' })
    .resize({ ...PICTURE, fit: 'inside' });
  return new Uint8Array(await picture.webp({ quality: 72 }).toBuffer());
}
