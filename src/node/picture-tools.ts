/** Pictures in Node, by sharp. It is loaded only for a page that has any. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Sharp } from 'sharp';
import { resampledFormat } from '../drawing/pictures.ts';
import type { Picture } from '../drawing/shapes.ts';
import type { Decoders } from '../rulebook/pictures/decode.ts';
import { fontFile } from './package.ts';

/** With colour at full resolution, since a JPEG may be a drawing with red lettering. */
const JPEG = { quality: 88, chromaSubsampling: '4:4:4' };

const require = createRequire(import.meta.url);

export function emojiFolder(): string {
  return dirname(require.resolve('@twemoji/svg/package.json'));
}

/** Upright, and in sRGB whatever its profile. */
async function opened(source: Picture['source']): Promise<Sharp> {
  // The site's pages are checked after Vite has closed, when `import()` no longer works.
  const sharp: typeof import('sharp').default = require('sharp');
  // Its cache would keep each photo in memory.
  sharp.cache(false);
  return sharp(typeof source === 'string' ? await readFile(source) : source, { autoOrient: true, failOn: 'error' });
}

export const pictureTools: Decoders = {
  async measure(bytes) {
    const image = await opened(bytes);
    const { autoOrient: upright } = await image.metadata();
    // Only decoding it shows that it is whole.
    await image.resize(16, 16, { fit: 'fill' }).raw().toBuffer();
    return upright;
  },

  async resample(picture, { width, height, offTop, grey, strength, wiped }) {
    const uncut = Math.max(height, Math.round((width * picture.height) / picture.width));
    const image = (await opened(picture.source))
      .resize(width, uncut, { fit: 'cover' })
      .extract({ left: 0, top: Math.round((uncut - height) * offTop), width, height });
    if (wiped) {
      const cover = `<svg width="${width}" height="${height}"><path d="${wiped}" fill="#fff" fill-rule="evenodd"/></svg>`;
      image.composite([{ input: Buffer.from(cover) }]);
    }
    if (grey) image.toColourspace('b-w');
    if (strength < 1) image.linear(strength, 255 * (1 - strength));
    return (resampledFormat(picture) === 'jpeg' ? image.jpeg(JPEG) : image.png()).toBuffer();
  },

  emojiSvg: (file) => readFile(join(emojiFolder(), file), 'utf8').catch(() => undefined),
  wasm: () => readFile(require.resolve('@resvg/resvg-wasm/index_bg.wasm')),
  font: (name) => readFile(fontFile(name)),
};
