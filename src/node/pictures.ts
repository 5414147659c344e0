/** Whether a picture is whole. The PDF writer trusts its bytes, so it would crash on a damaged one or print half. */
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { type Message, message } from '../text/message.ts';

/** A PNG may have to be unpacked to be printed, which a JPEG never is. A4 at 300 dpi has under 9 million. */
const PNG_PIXELS = 25_000_000;
const DAMAGED = message('picture-damaged', {});

function pngChunks(file: Buffer): { type: string; data: Buffer; end: number }[] {
  const chunks = [];
  for (let at = 8, type = ''; type !== 'IEND'; ) {
    const end = at + file.readUInt32BE(at) + 12;
    type = file.toString('latin1', at + 4, at + 8);
    chunks.push({ type, data: file.subarray(at + 8, end - 4), end });
    at = end;
  }
  return chunks;
}

/** Samples to a pixel, by a PNG's colour type. */
const SAMPLES = [1, 0, 3, 1, 2, 0, 4];

function pngProblem(file: Buffer): Message | undefined {
  const [header, ...chunks] = pngChunks(file);
  if (header?.type !== 'IHDR' || chunks.some(({ type }) => type === 'IHDR')) return DAMAGED;
  const [width, height] = [header.data.readUInt32BE(0), header.data.readUInt32BE(4)];
  if (width * height > PNG_PIXELS) {
    return message('picture-too-large', { width, height, most: PNG_PIXELS });
  }
  // pngjs neither bounds what it unpacks nor notices that there is too little.
  const row = Math.ceil((width * header.data.readUInt8(8) * (SAMPLES[header.data.readUInt8(9)] ?? 0)) / 8) + 1;
  const packed = Buffer.concat(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [data] : [])));
  // Interlacing adds a few bytes to each row.
  const { length } = inflateSync(packed, { maxOutputLength: (row + 4) * (height + 4) });
  if (width * height === 0 || length < row * height) return DAMAGED;
  // Some programs leave bytes of their own after the last chunk.
  PNG.sync.read(file.subarray(0, chunks.at(-1)?.end), { skipRescale: true });
  return undefined;
}

/** Follows the markers to the one that ends the picture. A JPEG has no checksum, so no more can be told. */
function jpegProblem(file: Buffer): Message | undefined {
  let [sized, scanned] = [false, false];
  for (let at = 2; at >= 0; at = file.indexOf(0xff, at)) {
    const marker = file.readUInt8(at + 1);
    if (marker === 0xd9) return sized && scanned ? undefined : DAMAGED;
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      if (marker > 0xc2 || file.readUInt8(at + 4) !== 8) return message('picture-odd-jpeg', {});
      sized = file.readUInt16BE(at + 5) * file.readUInt16BE(at + 7) > 0 && [1, 3, 4].includes(file.readUInt8(at + 9));
    }
    scanned ||= marker === 0xda;
    // Padding, a stuffed zero and a restart have no length.
    const bare = marker === 0xff || marker === 0 || (marker >= 0xd0 && marker <= 0xd7);
    at += bare ? 1 : 2 + file.readUInt16BE(at + 2);
    if (!scanned && file[at] !== 0xff) return DAMAGED;
  }
  return DAMAGED;
}

/** Why a file cannot be shown by both a browser and a PDF. */
export function pictureProblem(bytes: Uint8Array): Message | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const magic = file.toString('hex', 0, 4);
  try {
    if (magic === '89504e47') return pngProblem(file);
    return magic.startsWith('ffd8ff') ? jpegProblem(file) : message('picture-unknown-format', {});
  } catch {
    // A read ran off the end of the file, or its data would not unpack.
    return DAMAGED;
  }
}
