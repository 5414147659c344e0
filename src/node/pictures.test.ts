import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { worded } from '../text/message.ts';
import { pictureProblem } from './pictures.ts';

const pond = (width = 33, height = 21) =>
  sharp(Buffer.from(Array.from({ length: width * height * 4 }, (_, index) => (index * index) % 251)), {
    raw: { width, height, channels: 4 },
  });

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A grey PNG with sound checksums, whatever its rows are. */
function pngOf(width, height, rows) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

describe.each([
  ['a PNG with alpha', () => pond().png()],
  ['an interlaced PNG', () => pond().png({ progressive: true })],
  ['a thin interlaced PNG', () => pond(2, 300).png({ progressive: true })],
  ['a PNG of four colours', () => pond().png({ colours: 4, progressive: true })],
  ['a 16-bit PNG', () => pond().toColourspace('rgb16').png()],
  ['a JPEG', () => pond().withMetadata().jpeg()],
  ['a progressive JPEG', () => pond().jpeg({ progressive: true })],
  ['a CMYK JPEG', () => pond().toColourspace('cmyk').jpeg()],
])('%s', (_name, make) => {
  test('is sound, even with bytes after its end', async () => {
    const bytes = await make().toBuffer();
    expect(pictureProblem(bytes)).toBeUndefined();
    expect(pictureProblem(Buffer.concat([bytes, Buffer.from('more')]))).toBeUndefined();
  });

  test('is damaged wherever it is cut short', async () => {
    const bytes = await make().toBuffer();
    for (let length = bytes.length - 1; length > 3; length -= 7) {
      expect(pictureProblem(bytes.subarray(0, length)).code).toBe('picture-damaged');
    }
  });
});

test('a PNG with any byte changed is damaged', async () => {
  const bytes = pngOf(3, 3, Buffer.alloc(12));
  expect(pictureProblem(bytes)).toBeUndefined();
  for (let at = 4; at < bytes.length; at++) {
    expect(pictureProblem(bytes.map((byte, index) => (index === at ? byte ^ 1 : byte)))).toBeDefined();
  }
});

test.each([
  ['too few rows', pngOf(3, 3, Buffer.alloc(8)), 'is damaged'],
  ['far too many', pngOf(3, 3, Buffer.alloc(1e6)), 'is damaged'],
  ['an unknown filter', pngOf(3, 3, Buffer.alloc(12, 9)), 'is damaged'],
  ['too many pixels', pngOf(5001, 5000, Buffer.alloc(1)), 'over the limit of 25,000,000 pixels'],
])('a PNG with %s is refused', async (_name, bytes, words) => {
  expect(worded(pictureProblem(bytes))).toContain(words);
});
