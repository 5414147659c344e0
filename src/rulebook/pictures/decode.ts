/** Finds what a picture's file holds, and that it is whole. Its pixels are not kept: they are read again for each size. */
import crc32 from 'crc-32';
import { imageMeta } from 'image-meta';
import type { PictureTools } from '../../drawing/pictures.ts';
import type { FontName, Picture } from '../../drawing/shapes.ts';
import { Refusal, refusal } from '../../text/message.ts';
import { checkJpeg } from './jpeg.ts';
import { pictureNamed } from './naming.ts';
import { drawSvg, startResvg } from './svg.ts';

/** A4 at 300 dpi has under 9 million. A JPEG can be decoded at a smaller size, and a phone's may have 200 million. */
const MOST_PIXELS = { jpeg: 250_000_000, other: 25_000_000 };
/** "IEND" */
const PNG_END = 0x49454e44;

/** Only the caller can read or fetch the files for drawing an SVG. Each is asked for when a picture first needs it. */
export interface Decoders extends PictureTools {
  /** resvg's compiled code. */
  wasm(): Promise<Uint8Array>;
  font(name: FontName): Promise<Uint8Array>;
}

/** Decoders ignore a PNG's checksums, and would make some picture of altered bytes. */
function checkPng(bytes: Uint8Array): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 8, type = 0; type !== PNG_END; ) {
    const end = at + 8 + view.getUint32(at);
    type = view.getUint32(at + 4);
    if (view.getInt32(end) !== crc32.buf(bytes.subarray(at + 4, end))) throw new RangeError('A checksum is wrong.');
    at = end + 4;
  }
}

const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  svg: /^(\xef\xbb\xbf)?\s*<(?=.*\bsvg\b)|^(\xff\xfe|\xfe\xff\0)<(?=.*s\0v\0g)/s,
};

function idOf(bytes: Uint8Array): string {
  return `${bytes.length}-${crc32.buf(bytes) >>> 0}`;
}

async function rasterOf(bytes: Uint8Array, format: Picture['format'], src: string, tools: Decoders): Promise<Picture> {
  const { width = 0, height = 0 } = imageMeta(bytes);
  const most = MOST_PIXELS[format === 'jpeg' ? format : 'other'];
  if (width * height > most)
    throw refusal('files.picture-too-large', { picture: pictureNamed(src), width, height, most });
  if (format === 'png') checkPng(bytes);
  if (format === 'jpeg') checkJpeg(bytes, src);
  const size = await tools.measure(bytes);
  return { id: idOf(bytes), format, source: bytes, ...size, dots: size.width };
}

/**
 * Throws a Refusal that names `src` where the bytes are no picture. An animation gives its first frame. An SVG is drawn
 * finely enough to be printed `widest` mm across.
 */
export async function decodePicture(bytes: Uint8Array, src: string, tools: Decoders, widest = 0): Promise<Picture> {
  const head = String.fromCharCode(...bytes.subarray(0, 4000));
  const format = (Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]).find((each) => SIGNATURES[each].test(head));
  if (!format) throw refusal('files.picture-unknown-format', { picture: pictureNamed(src) });
  // A failure to load the renderer is no fault of the picture's.
  if (format === 'svg') await startResvg(tools);
  try {
    if (format !== 'svg') return await rasterOf(bytes, format, src, tools);
    const drawn = await drawSvg(bytes, widest, tools, (inner) => rasterOf(inner, 'webp', src, tools));
    return { ...drawn, id: idOf(drawn.source), format: 'png' };
  } catch (error) {
    // Each decoder has its own errors, and a read may run off the end of the file.
    throw error instanceof Refusal ? error : refusal('files.picture-damaged', { picture: pictureNamed(src) });
  }
}
