/**
 * Any picture file as one that a PDF and a browser show alike. All but a JPEG are decoded to plain pixels and written
 * afresh, since pdfkit garbles many valid PNGs, and so that nothing but the pixels is ever published.
 */

import { decode as decodePng, init as initPng } from '@jsquash/png/decode.js';
import decodeWebp, { init as initWebp } from '@jsquash/webp/decode.js';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import crc32 from 'crc-32';
import { encode } from 'fast-png';
import { imageMeta } from 'image-meta';
import { GifReader } from 'omggif';
import { missingGlyph } from '../../drawing/measure.ts';
import type { FontName } from '../../drawing/shapes.ts';
import { MM_PER_INCH } from '../../drawing/units.ts';
import { Refusal, refusal } from '../../text/message.ts';
import { MM_PER_PIXEL, type Picture } from '../page.ts';
import { bareJpeg } from './jpeg.ts';
import { pictureNamed } from './naming.ts';

/** A4 at 300 dpi has under 9 million. */
const MOST_PIXELS = 25_000_000;
/** "IEND" */
const PNG_END = 0x49454e44;
const SVG_DPI = 300;
const SVG_SIDES = { least: 200, most: 5000 };

/** The decoders' compiled code, as paths in their packages. */
export const WASM_FILES = {
  png: '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  webp: '@jsquash/webp/codec/dec/webp_dec.wasm',
  svg: '@resvg/resvg-wasm/index_bg.wasm',
};
type WasmName = keyof typeof WASM_FILES;

/** Only the caller can read or fetch these. Each is asked for when a picture first needs it. */
export interface DecoderFiles {
  wasm(name: WasmName): Promise<Uint8Array>;
  font(name: FontName): Promise<Uint8Array>;
}

/** Red, green, blue and alpha. */
interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

type Decoder = (bytes: Uint8Array, widest: number) => Promise<Picture>;

/** With no more channels than it uses, so that a grey picture stays grey in a PDF. */
function pngOf({ width, height, data }: Pixels): Picture {
  let [coloured, clear] = [false, false];
  for (let at = 0; at < data.length; at += 4) {
    coloured ||= data[at] !== data[at + 1] || data[at] !== data[at + 2];
    clear ||= data[at + 3] !== 255;
  }
  const kept = [0, ...(coloured ? [1, 2] : []), ...(clear ? [3] : [])];
  const channels = kept.length;
  const packed = new Uint8Array(width * height * channels);
  kept.forEach((channel, index) => {
    for (let to = index, from = channel; to < packed.length; to += channels, from += 4) packed[to] = data[from] ?? 0;
  });
  return { format: 'png', bytes: encode({ width, height, channels, data: packed }), width, height, dots: width };
}

/** The decoder ignores a PNG's checksums, and would make some picture of altered bytes. */
function checkedPng(bytes: Uint8Array): ArrayBuffer {
  const view = new DataView(new Uint8Array(bytes).buffer);
  for (let at = 8, type = 0; type !== PNG_END; ) {
    const end = at + 8 + view.getUint32(at);
    type = view.getUint32(at + 4);
    if (view.getInt32(end) !== crc32.buf(bytes.subarray(at + 4, end))) throw new RangeError('A checksum is wrong.');
    at = end + 4;
  }
  return view.buffer;
}

async function compiled(files: DecoderFiles, name: WasmName): Promise<WebAssembly.Module> {
  return WebAssembly.compile((await files.wasm(name)).slice());
}

/** resvg runs no script and opens no address. It draws neither HTML nor a picture from another file. */
async function svgDecoder(files: DecoderFiles): Promise<Decoder> {
  // It refuses to start twice, and the site's build runs two copies of this file.
  await initWasm(await compiled(files, 'svg')).catch(() => {});
  return async (bytes, widest) => {
    const svg = new TextDecoder().decode(bytes);
    const names: FontName[] = /<(\w+:)?text\b/.test(svg) ? ['regular', 'symbols', 'emoji'] : [];
    const font = { fontBuffers: await Promise.all(names.map(files.font)) };
    const sizer = new Resvg(svg, { font });
    const { width, height } = sizer;
    sizer.free();
    const longest = Math.max(width, height);
    const wanted = ((Math.max(widest, width * MM_PER_PIXEL) / MM_PER_INCH) * SVG_DPI * longest) / width;
    const zoom = Math.min(Math.max(wanted, SVG_SIDES.least), SVG_SIDES.most) / longest;
    // Drawn on white, since its pixels come with their alpha multiplied in.
    const renderer = new Resvg(svg, { font, background: 'white', fitTo: { mode: 'zoom', value: zoom } });
    const image = renderer.render();
    const picture = pngOf({ width: image.width, height: image.height, data: image.pixels });
    image.free();
    renderer.free();
    const lacking = missingGlyph(svg.replace(/<[^<>]*>|\P{L}/gu, ''));
    const partial = !!lacking || /<foreignObject\b|<image\b[^<>]{0,999}?href=["'](?!data:)/.test(svg);
    return { ...picture, width, height, partial };
  };
}

const LOADERS: Readonly<Record<string, (files: DecoderFiles) => Promise<Decoder>>> = {
  async png(files) {
    await initPng(await compiled(files, 'png'));
    return async (bytes) => pngOf(await decodePng(checkedPng(bytes)));
  },
  async webp(files) {
    const code = await compiled(files, 'webp');
    await initWebp({
      instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
        void WebAssembly.instantiate(code, imports).then(done),
    });
    return async (bytes) => pngOf(await decodeWebp(new Uint8Array(bytes).buffer));
  },
  async gif() {
    return async (bytes) => {
      const gif = new GifReader(bytes);
      const { x, y, width, height, data_offset: start, data_length: length } = gif.frameInfo(0);
      if (x + width > gif.width || y + height > gif.height || start + length > bytes.length)
        throw new RangeError('Not a whole GIF.');
      const data = new Uint8Array(gif.width * gif.height * 4);
      gif.decodeAndBlitFrameRGBA(0, data);
      return pngOf({ width: gif.width, height: gif.height, data });
    };
  },
  svg: svgDecoder,
};

const decoders = new Map<string, Promise<Decoder>>();

/** Loads it once, or again after a failure. */
function decoderFor(format: string, files: DecoderFiles): Promise<Decoder> | undefined {
  const loading = decoders.get(format) ?? LOADERS[format]?.(files);
  if (loading) decoders.set(format, loading);
  loading?.catch(() => decoders.delete(format));
  return loading;
}

const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF.{4}WEBP/s,
  svg: /^(\xef\xbb\xbf)?\s*<(?=.*\bsvg\b)/s,
};

function jpegOf(bytes: Uint8Array, src: string): Picture {
  const bare = bareJpeg(bytes, src);
  const { width = 1, height = 1, orientation = 1 } = imageMeta(bytes);
  const upright = orientation > 4 ? { width: height, height: width } : { width, height };
  return { format: 'jpeg', bytes: bare, ...upright, dots: upright.width, orientation };
}

/**
 * Throws a Refusal that names `src` where the bytes are no picture. An animation gives its first frame. An SVG is drawn
 * finely enough to be printed `widest` mm across.
 */
export async function decodePicture(bytes: Uint8Array, src: string, files: DecoderFiles, widest = 0): Promise<Picture> {
  const head = String.fromCharCode(...bytes.subarray(0, 4000));
  const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  if (!format) throw refusal('files.picture-unknown-format', { picture: pictureNamed(src) });
  const decoder = await decoderFor(format, files);
  try {
    if (!decoder) return jpegOf(bytes, src);
    const { width = 0, height = 0 } = format === 'svg' ? {} : imageMeta(bytes);
    if (width * height > MOST_PIXELS)
      throw refusal('files.picture-too-large', { picture: pictureNamed(src), width, height, most: MOST_PIXELS });
    if (format === 'webp' && head.slice(0, 100).includes('ANIM'))
      throw refusal('files.picture-animated', { picture: pictureNamed(src) });
    return await decoder(bytes, widest);
  } catch (error) {
    // Each decoder has its own errors, and a read may run off the end of the file.
    throw error instanceof Refusal ? error : refusal('files.picture-damaged', { picture: pictureNamed(src) });
  }
}
