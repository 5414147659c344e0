/** A page's pictures, each decoded or with the reason why it cannot be had. Nothing is ever fetched from the web. */

import { type Message, message, Refusal, refusal } from '../../text/message.ts';
import {
  isDiagram,
  isRemote,
  millimetresOf,
  type Picture,
  type Pictures,
  type PictureUse,
  picturesIn,
  type RulesPage,
} from '../page.ts';
import { type DecoderFiles, decodePicture } from './decode.ts';
import { pictureNamed } from './naming.ts';

export const PICTURE_BYTES = 10 * 1024 * 1024;
/** Over a page. Decoding takes time in step with the pixels, and all the results are held at once. */
const MOST_PICTURES = 1000;
const MOST_PIXELS = 400_000_000;
/** A3's width, for a picture that is given a share of the sheet. */
const WIDEST_SHEET = 297;

/** Gives the file at a picture's relative address, or throws a Refusal that says why not. */
export type PictureReader = (src: string) => Promise<Uint8Array>;

function embeddedBytes(src: string): Uint8Array {
  const comma = src.indexOf(',');
  try {
    const data = decodeURIComponent(src.slice(comma + 1));
    if (!src.slice(0, comma).endsWith(';base64')) return new TextEncoder().encode(data);
    const text = atob(data);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    throw refusal('files.picture-damaged', { picture: pictureNamed(src) });
  }
}

/** In mm, and at a guess where only a height is given. */
function widestOf({ width, height }: PictureUse): number {
  if (width) return millimetresOf(width, WIDEST_SHEET);
  return height ? 2 * millimetresOf(height, WIDEST_SHEET) : 0;
}

/** `begin` hears of each picture before it is decoded, and may throw a Refusal to pass it over. */
export async function loadPictures(
  page: RulesPage,
  read: PictureReader,
  files: DecoderFiles,
  begin?: (src: string) => void,
): Promise<Pictures> {
  const widths = new Map<string, number>();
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
    const picture = await decodePicture(/^data:/i.test(src) ? embeddedBytes(src) : await read(src), src, files, widest);
    if (picture.format === 'png') pixels += (picture.dots ** 2 * picture.height) / picture.width;
    return picture;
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
