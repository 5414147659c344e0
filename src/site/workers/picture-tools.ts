/** Pictures in a worker, by the browser's own codecs, which turn a photo upright and convert it to sRGB. */
import { luma } from '../../drawing/palette.ts';
import { type PictureTools, type Resampling, resampledFormat } from '../../drawing/pictures.ts';
import type { Picture } from '../../drawing/shapes.ts';
import { sharedLink } from '../links.ts';
import { EMOJI_PATH } from '../pictures/addresses.ts';
import { fetchBytes } from './remote.ts';

const JPEG_QUALITY = 0.88;
/** A preview is redrawn at each keystroke, with the same pictures and emoji. */
const MOST_KEPT = 300;

async function bitmapOf(source: Picture['source']): Promise<ImageBitmap> {
  const bytes = typeof source === 'string' ? await fetchBytes(source) : source;
  return createImageBitmap(new Blob([bytes as BlobPart]));
}

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

/** Safari's canvas holds no more than this many pixels, and Firefox's shrinks by over a half only by dropping some. */
const LARGEST_CANVAS = 16_000_000;

/** What is kept of a bitmap, shrunk a half at a time to the size asked for. */
function shrunk(bitmap: ImageBitmap, { width, height, offTop }: Resampling): OffscreenCanvasRenderingContext2D {
  const scale = Math.min(bitmap.width / width, bitmap.height / height);
  let times = 1;
  while (times * 2 < scale && width * height * (times * 2) ** 2 <= LARGEST_CANVAS) times *= 2;
  let context = contextOf(width * times, height * times);
  const [wide, high] = [width * scale, height * scale];
  const [left, top] = [(bitmap.width - wide) / 2, (bitmap.height - high) * offTop];
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, left, top, wide, high, 0, 0, width * times, height * times);
  for (times /= 2; times >= 1; times /= 2) {
    const larger = context.canvas;
    context = contextOf(width * times, height * times);
    context.drawImage(larger, 0, 0, width * times, height * times);
  }
  return context;
}

function tone(context: OffscreenCanvasRenderingContext2D, { width, height, grey, strength }: Resampling): void {
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (grey) data.fill(luma(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0), at, at + 3);
    for (let channel = at; channel < at + 3; channel++) data[channel] = 255 - (255 - (data[channel] ?? 0)) * strength;
  }
  context.putImageData(pixels, 0, 0);
}

async function resample(picture: Picture, resampling: Resampling): Promise<Uint8Array> {
  const bitmap = await bitmapOf(picture.source);
  const context = shrunk(bitmap, resampling);
  bitmap.close();
  context.fillStyle = '#fff';
  context.fill(new Path2D(resampling.wiped), 'evenodd');
  if (resampling.grey || resampling.strength < 1) tone(context, resampling);
  const file = await context.canvas.convertToBlob({ type: `image/${resampledFormat(picture)}`, quality: JPEG_QUALITY });
  return new Uint8Array(await file.arrayBuffer());
}

const kept = new Map<string, Promise<Uint8Array>>();

/** A failure is not kept, so that it is tried again. */
function remembered(key: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  const made = kept.get(key) ?? make();
  kept.delete(key);
  kept.set(key, made);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value as string);
  made.catch(() => kept.delete(key));
  return made;
}

export const pictureTools: PictureTools = {
  async measure(bytes) {
    const bitmap = await bitmapOf(bytes);
    const { width, height } = bitmap;
    bitmap.close();
    return { width, height };
  },

  resample: (picture, resampling) =>
    remembered(JSON.stringify([picture.id, resampling]), () => resample(picture, resampling)),

  emojiSvg: (file) =>
    remembered(file, () => fetchBytes(sharedLink(EMOJI_PATH + file))).then(
      (bytes) => new TextDecoder().decode(bytes),
      () => undefined,
    ),
};
