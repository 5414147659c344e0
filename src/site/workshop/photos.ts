/** Pictures as they are added to a draft: the browser turns, crops and shrinks a photograph to what can be printed. */
import { imageMeta } from 'image-meta';
import { PICTURE_BYTES } from '../../rulebook/pictures/index.ts';
import { type Refusal, refusal } from '../../text/message.ts';
import { shownPath } from '../../text/wording.ts';
import { WHOLE } from './crop.ts';
import type { PictureFile } from './drafts.ts';
import { foreignKind } from './pictures.ts';

/** The longest side in pixels, which at 300 dpi is the length of A4, or more than that of the largest card. */
export const LONGEST_SIDE = { sheet: 3508, piece: 1600 };
export type PictureSize = keyof typeof LONGEST_SIDE;
const READABLE = ['png', 'jpg', 'gif', 'webp', 'svg'];
const JPEG_QUALITY = 0.88;
/** A PNG that is larger, and has nothing transparent, is a photograph, and far smaller as a JPEG. */
const PNG_BYTES = 3_000_000;

function metaOf(bytes: Uint8Array): Partial<ReturnType<typeof imageMeta>> {
  try {
    return imageMeta(bytes);
  } catch {
    return {};
  }
}

/** Whether Kitpress itself reads its format. One that is only damaged is told of at its place in the text. */
export function isReadable({ name, bytes }: PictureFile): boolean {
  const { type } = metaOf(bytes);
  return type ? READABLE.includes(type) : !foreignKind(name);
}

/** For a picture that cannot be read. It names the format, by the file's contents where they tell. */
export function foreignRefusal({ name, bytes }: PictureFile): Refusal {
  const { type } = metaOf(bytes);
  const file = shownPath(name);
  const kind = foreignKind(type ? `.${type}` : name);
  return kind ? refusal('workshop.picture.foreign', { file, kind }) : refusal('workshop.picture.damaged', { file });
}

/** Browsers read more formats than Kitpress does, though only Safari reads HEIC. */
function bitmapOf(file: PictureFile): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([file.bytes])).catch(() => Promise.reject(foreignRefusal(file)));
}

function isOpaque(context: OffscreenCanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return false;
  return true;
}

async function encoded(context: OffscreenCanvasRenderingContext2D, type: string | undefined): Promise<Blob> {
  const asJpeg = (): Promise<Blob> => context.canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
  if (type === 'jpg') return asJpeg();
  const png = await context.canvas.convertToBlob();
  return png.size > PNG_BYTES && isOpaque(context) ? asJpeg() : png;
}

/** A picture that needs nothing done is given back as it is. Any other becomes a JPEG or a PNG, and is named so. */
export async function prepared(file: PictureFile, longestSide: number, crop = WHOLE): Promise<PictureFile> {
  const { type, width = 0, height = 0 } = metaOf(file.bytes);
  const fits = Math.max(width, height) <= longestSide && file.bytes.length <= PICTURE_BYTES;
  if (type === 'svg' || (isReadable(file) && fits && crop.width * crop.height > 0.999)) return file;

  const bitmap = await bitmapOf(file);
  const across = crop.width * bitmap.width;
  const down = crop.height * bitmap.height;
  const scale = Math.min(1, longestSide / Math.max(across, down));
  const canvas = new OffscreenCanvas(Math.max(1, Math.round(across * scale)), Math.max(1, Math.round(down * scale)));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  const [left, top] = [crop.x * bitmap.width, crop.y * bitmap.height];
  context.drawImage(bitmap, left, top, across, down, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  const blob = await encoded(context, type);
  const isJpeg = blob.type === 'image/jpeg';
  const name = isJpeg && type === 'jpg' ? file.name : file.name.replace(/(\.\w+)?$/, isJpeg ? '.jpg' : '.png');
  return { name, bytes: new Uint8Array(await blob.arrayBuffer()) };
}
