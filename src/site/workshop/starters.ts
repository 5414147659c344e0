/** The starters, as the site's build reads and pictures them. */

import { readFileSync, statSync } from 'node:fs';
import sharp from 'sharp';
import { type KitDesign, presetOptions } from '../../games/game.ts';
import { drawParts, makeKit, soleDrawing } from '../../kit/kit.ts';
import { fonts, packageFile } from '../../node/package.ts';
import { pageFiles, pageFrom } from '../../node/pages.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { svgElementOf } from '../../node/svg.ts';
import { translationOf } from '../../node/translations.ts';
import { sayOfKit } from '../../node/words.ts';
import { defaultsOf } from '../../options/read.ts';
import { finished, forScreen } from '../../print/finish.ts';
import { printOptions } from '../../print/options.ts';
import { parsePage } from '../../rulebook/parse/index.ts';
import type { Say } from '../../text/say.ts';
import { OUR_LANGUAGE } from '../../text/tags.ts';
import type { Starter } from './Start.tsx';

/** Twice the size at which a phone shows it, and a little over its size on a desk. */
const PICTURE = { width: 300, height: 300 };

/** These tell of the starter's own game, and would be untrue of whatever it is made into. */
const OWN_SECTIONS = ['example', 'tips', 'credits'];
const OWN_KEYS = /^(summary|designer|year|source):.*\n/gm;

/** What a new draft begins with. */
export function withoutOwnProse(text: string): string {
  // As written, since a page that is read as a game has lost the sections that hold its tables.
  const { sections } = parsePage(text).page;
  const isOwn = (line: number): boolean =>
    OWN_SECTIONS.includes(sections.findLast(({ at }) => at.line <= line)?.role ?? '');
  const kept = text.split('\n').filter((_, index) => !isOwn(index + 1));
  return `${kept.join('\n').replace(OWN_KEYS, '').trimEnd()}\n`;
}

export interface ReadStarter {
  starter: Starter;
  game: KitDesign;
  say: Say;
}

/** The fullest come first, since they show best what can be made. */
export function starters(language = OUR_LANGUAGE): ReadStarter[] {
  const all = pageFiles(packageFile('content/starters')).map((original) => {
    const file = translationOf(original, language) ?? original;
    const text = readFileSync(file, 'utf8');
    const { id, page, design, race } = pageFrom(text, file);
    const { title, summary } = page.front;
    return {
      size: statSync(original).size,
      starter: { id, text: withoutOwnProse(text), title, summary, hasTrack: !!race },
      game: design as KitDesign,
      say: sayOfKit(page, ''),
    };
  });
  return all.sort((a, b) => b.size - a.size);
}

/** A race's board, or the first sheet of a kit. */
export async function starterPicture({ starter, game, say }: ReadStarter): Promise<Uint8Array<ArrayBuffer>> {
  const order = {
    say,
    game,
    parts: game.parts.slice(0, 1).map(({ id }) => id),
    options: { ...presetOptions(game), backs: 'none' },
    print: { ...defaultsOf(printOptions), paper: 'a4' },
  };
  const kit = starter.hasTrack ? undefined : makeKit(order);
  const { artwork } = kit?.parts[0] ?? {};
  // A pad's sheets may lie on their sides.
  const specimen = artwork?.kind === 'handout' ? artwork.specimen : undefined;
  const drawing = specimen ?? kit?.sheets[0] ?? soleDrawing(drawParts(order), order);
  const board = await finished(drawing, forScreen(), pictureTools);
  const svg = svgElementOf(board, { fonts }).replace(
    '<svg',
    `<svg width="${board.width * 3}" height="${board.height * 3}"`,
  );
  const picture = sharp(Buffer.from(svg))
    .flatten({ background: 'white' })
    .resize({ ...PICTURE, fit: 'inside' });
  return new Uint8Array(await picture.avif({ quality: 40, effort: 2 }).toBuffer());
}
