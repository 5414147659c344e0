import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { english } from '../../../tests/support/words.ts';
import { whole } from '../../drawing/pictures.ts';
import { pictureTools } from '../../node/picture-tools.ts';
import { parsePage } from '../parse/index.ts';
import { decodePicture } from './decode.ts';
import { loadPictures } from './index.ts';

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

/** A PNG with sound checksums, whatever its rows are: grey, unless `type` says otherwise. */
function pngOf(width, height, rows, type = 0, ...more) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, type, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const chunks = [chunk('IHDR', header), ...more, chunk('IDAT', deflateSync(rows)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

async function decoded(bytes, widest = 0) {
  const picture = await decodePicture(bytes, 'a', pictureTools, widest);
  return { ...picture, bytes: await pictureTools.resample(picture, whole(picture)) };
}
const problem = (bytes) =>
  decodePicture(bytes, 'a', pictureTools).then(
    () => undefined,
    ({ reason }) => english(reason),
  );
const pixels = async (bytes) =>
  sharp(await sharp(bytes).toColourspace('srgb').png().toBuffer())
    .flatten({ background: '#00ff00' })
    .raw()
    .toBuffer();

describe.each([
  ['a PNG with alpha', () => pond().png()],
  ['an interlaced PNG', () => pond().png({ progressive: true })],
  ['a thin interlaced PNG', () => pond(2, 300).png({ progressive: true })],
  ['a PNG of four colours', () => pond().png({ colours: 4, progressive: true })],
  ['a PNG of two colours', () => pond().removeAlpha().png({ colours: 2, progressive: true })],
  ['a grey PNG', () => pond().toColourspace('b-w').png()],
  ['a 16-bit PNG', () => pond().toColourspace('rgb16').png()],
  ['a GIF', () => pond().gif()],
  ['a WebP', () => pond().webp({ lossless: true })],
  ['a JPEG', () => pond().jpeg()],
  ['a progressive JPEG', () => pond().jpeg({ progressive: true })],
  ['a CMYK JPEG', () => pond().toColourspace('cmyk').jpeg()],
])('%s', (_name, make) => {
  test('keeps its pixels, in a form that a PDF takes, and loses its Exif and any bytes after its end', async () => {
    const bytes = await make()
      .withExif({ IFD0: { Copyright: 'Where I live' } })
      .toBuffer();
    const picture = await decoded(Buffer.concat([bytes, Buffer.from('more')]));
    const [before, after] = [await pixels(bytes), await pixels(picture.bytes)];
    expect(after).toHaveLength(before.length);
    const errors = Array.from(after, (value, index) => Math.abs(value - before[index]));
    // A JPEG is compressed again, and this one is all noise.
    if (picture.format === 'jpeg') expect(errors.reduce((sum, each) => sum + each) / errors.length).toBeLessThan(8);
    else expect(Math.max(...errors)).toBeLessThanOrEqual(2);
    expect(Buffer.from(picture.bytes).toString('latin1')).not.toMatch(/Where I live|Exif|more$/);
    if (picture.format !== 'jpeg')
      expect(await sharp(picture.bytes).metadata()).toMatchObject({
        bitsPerSample: 8,
        isProgressive: false,
        isPalette: false,
      });
  });

  test('is damaged wherever it is cut short', async () => {
    const bytes = await make().toBuffer();
    for (let length = bytes.length - 2; length > 12; length -= 37) {
      expect(await problem(bytes.subarray(0, length))).toContain('is damaged');
    }
  });
});

test('a colour that a PNG makes clear stays clear', async () => {
  const { bytes } = await decoded(
    pngOf(2, 1, Buffer.from([0, 255, 0, 255, 9, 9, 9]), 2, chunk('tRNS', Buffer.from([0, 255, 0, 0, 0, 255]))),
  );
  expect([...(await pixels(bytes))]).toEqual([0, 255, 0, 9, 9, 9]);
});

test('a PNG with any byte changed is damaged', async () => {
  const bytes = pngOf(3, 3, Buffer.from([0, 1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9]));
  expect(await problem(bytes)).toBeUndefined();
  for (let at = 4; at < bytes.length; at++) {
    const changed = bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));
    expect(await problem(changed)).toBeDefined();
  }
});

test.each([
  ['too few rows', pngOf(3, 3, Buffer.alloc(8)), 'is damaged'],
  ['an unknown filter', pngOf(3, 3, Buffer.alloc(12, 9)), 'is damaged'],
  ['too many pixels', pngOf(5001, 5000, Buffer.alloc(1)), 'over the limit of 25,000,000 pixels'],
])('a PNG with %s is refused', async (_name, bytes, words) => {
  expect(await problem(bytes)).toContain(words);
});

test('a PNG with far too many rows gives only those that it claims', async () => {
  expect(await pixels((await decoded(pngOf(3, 3, Buffer.alloc(1e6)))).bytes)).toHaveLength(27);
});

describe('an SVG', () => {
  const svg = (inside) =>
    Buffer.from(`<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 96 48">${inside}</svg>`);

  test('is drawn at 300 dpi for its size on paper, with its text', async () => {
    const picture = await decoded(
      svg('<script>throw 1</script><text y="40" font-size="40" font-family="Arial">Żaba</text>'),
      50.8,
    );
    expect(picture).toMatchObject({ format: 'png', width: 96, height: 48, dots: 600, partial: false });
    expect((await sharp(picture.bytes).stats()).channels[3].mean).toBeGreaterThan(25);
  });

  const filled = (attributes) => `<rect width="96" height="48" ${attributes}/>`;

  test.each([
    filled('style="fill: light-dark(rgb(255, 0, 0), rgb(0, 0, 255))"'),
    `<style>:root{--c:red}@media (prefers-color-scheme: dark){:root{--c:blue}}</style>${filled('fill="var(--c)"')}`,
    `<g style="--a: var(--b); --b: #f00">${filled('fill="light-dark(var(--a, blue), blue)"')}</g>`,
    filled('fill="var(--unset, rgb(255, 0, 0))"'),
  ])('with %s is red', async (inside) => {
    const picture = await decoded(svg(inside));
    expect([picture.partial, ...(await pixels(picture.bytes)).subarray(0, 3)]).toEqual([false, 255, 0, 0]);
  });

  test('shows a WebP that it holds', async () => {
    const red = sharp({ create: { width: 8, height: 4, channels: 3, background: 'red' } }).webp({ lossless: true });
    const address = `data:image/webp;base64,${(await red.toBuffer()).toString('base64')}`;
    const { bytes } = await decoded(svg(`<image width="96" height="48" href="${address}"/>`));
    expect((await sharp(bytes).stats()).dominant).toMatchObject({ r: 248, g: 8, b: 8 });
  });

  test.each([
    ['iso-8859-1', 'latin1', ''],
    ['UTF-16', 'utf16le', '\ufeff'],
  ])('in %s is drawn as it is in UTF-8', async (name, encoding, mark) => {
    const plain = svg('<text y="40" font-size="24">Würfel</text>');
    const saved = Buffer.from(mark + String(plain).replace('?>', ` encoding="${name}"?>`), encoding);
    expect((await decoded(saved)).id).toBe((await decoded(plain)).id);
  });

  test.each([
    '<image href="pond.png" width="96" height="48"/>',
    '<foreignObject width="9" height="9"/>',
    '<text>池</text>',
    '<flowRoot><flowPara>Words</flowPara></flowRoot>',
    '<rect width="9" height="9" fill="var(--unset)"/>',
  ])('with %s is known to lack it', async (inside) => {
    expect((await decoded(svg(inside))).partial).toBe(true);
  });
});

test('a page has its embedded pictures, and asks only for its files', async () => {
  const png = await pond().png().toBuffer();
  const sources = [
    `data:image/png;base64,${png.toString('base64')}`,
    'data:image/png;base64,!',
    'a.png',
    'https://a.example/a.png',
    '//a.example/a.png',
  ];
  const asked = [];
  const { page } = parsePage(sources.map((src) => `![A pond](${src})\n\n`).join(''));
  const pictures = await loadPictures(page, async (src) => asked.push(src) && { bytes: png }, pictureTools);
  expect(sources.map((src) => pictures.get(src).code ?? pictures.get(src).width)).toEqual([
    33,
    'files.picture-damaged',
    33,
    'files.picture-remote',
    'files.picture-remote',
  ]);
  expect(asked).toEqual(['a.png']);
});
