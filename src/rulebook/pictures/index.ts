/** A page's pictures, each decoded or with the reason why it cannot be had. Nothing is ever fetched from the web. */

import { type Message, message, Refusal } from '../../text/message.ts';
import { isDiagram, isRemote } from '../addresses.ts';
import { millimetresOf, type Picture, type Pictures, type PictureUse, picturesIn, type RulesPage } from '../page.ts';
import { type Decoders, decodePicture } from './decode.ts';
import { embeddedBytes } from './embedded.ts';
import { pictureNamed } from './naming.ts';

export const PICTURE_BYTES = 50_000_000;
/** Over a page. Decoding takes time in step with the pixels, but far less for a JPEG's. */
const MOST_PICTURES = 1000;
const MOST_PIXELS = 400_000_000;
/** A3's width, for a picture that is given a share of the sheet. */
const WIDEST_SHEET = 297;

/** In mm. A board or a card sizes its own pictures, and an SVG among them is drawn for this. */
const DECLARED_WIDTH = 150;

/**
 * Gives the file at a picture's relative address, or throws a Refusal that says why not. If it gives a `path` at which
 * the tools can read it again, its bytes are not kept.
 */
export type PictureReader = (src: string) => Promise<{ bytes: Uint8Array; path?: string }>;

/** In mm, and at a guess where only a height is given. */
function widestOf({ width, height }: PictureUse): number {
  if (width) return millimetresOf(width, WIDEST_SHEET);
  return height ? 2 * millimetresOf(height, WIDEST_SHEET) : 0;
}

/** `begin` hears of each picture before it is decoded, and may throw a Refusal to pass it over. */
export async function loadPictures(
  page: RulesPage,
  read: PictureReader,
  tools: Decoders,
  begin?: (src: string) => void,
): Promise<Pictures> {
  const widths = new Map(page.declaredPictures?.map(({ picture }) => [picture.src, DECLARED_WIDTH]));
  for (const use of picturesIn(page)) widths.set(use.src, Math.max(widths.get(use.src) ?? 0, widestOf(use)));
  const pictures = new Map<string, Picture | Message>();
  let pixels = 0;

  async function load(src: string, widest: number): Promise<Picture | Message> {
    if (isRemote(src)) return message('files.picture-remote', { picture: pictureNamed(src) });
    if (isDiagram(src)) return message('files.diagram-in-text', { picture: pictureNamed(src) });
    if (pictures.size >= MOST_PICTURES || pixels > MOST_PIXELS)
      return message('files.pictures-too-many', {
        picture: pictureNamed(src),
        most: MOST_PICTURES,
        pixels: MOST_PIXELS,
      });
    begin?.(src);
    const { bytes, path } = /^data:/i.test(src) ? { bytes: embeddedBytes(src), path: undefined } : await read(src);
    const picture = await decodePicture(bytes, src, tools, widest);
    if (picture.format !== 'jpeg') pixels += (picture.dots ** 2 * picture.height) / picture.width;
    return path && picture.source === bytes ? { ...picture, source: path } : picture;
  }

  for (const [src, widest] of widths) {
    try {
      pictures.set(src, await load(src, widest));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      pictures.set(src, error.reason);
    }
  }
  return pictures;
}
