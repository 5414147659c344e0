/** Photographs as they are added to a draft. */
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect } from 'vitest';
import { accessibilityFaults, browserTest } from '../support/browser.ts';
import { button, radio, settled } from './studio-page.ts';
import { choose, file, fileOf, opened, PHONE_390, POND, workshop } from './workshop-page.ts';

/** The beginning of an iPhone's photograph, which is all that tells its format. */
const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');

/** Red on the left and blue on the right, as it is stored. */
function photo(width, height) {
  const blue = { create: { width: width / 2, height, channels: 3, background: 'blue' } };
  return sharp({ create: { width, height, channels: 3, background: 'red' } })
    .composite([{ input: blue, left: width / 2, top: 0 }])
    .jpeg();
}

const add = (page, ...files) => page.locator('.text-tools [type="file"]').setInputFiles(files);

async function picturesOf(page) {
  const { name, bytes } = await fileOf(page);
  expect(name).toMatch(/zip$/);
  return Object.fromEntries(Object.entries(unzipSync(bytes)).filter(([path]) => !path.endsWith('.md')));
}

/** Its size, and which of its colours is in its top left and bottom right corners. */
async function lookOf(bytes) {
  const { data, info } = await sharp(bytes).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return [info.width, info.height, ...[0, data.length - 3].map((at) => (data[at] > 128 ? 'red' : 'blue'))];
}

browserTest(
  'of several at once, a 48-megapixel photo is turned and shrunk, and a small picture is left alone',
  async () => {
    const page = await opened('# Été\n');
    const sideways = await photo(8000, 6000).withMetadata({ orientation: 8 }).toBuffer();
    await add(page, file('Noé.jfif', sideways), file('pond.png', POND));
    await page.locator('.cm-content', { hasText: 'pond.png' }).waitFor();
    const pictures = await picturesOf(page);
    expect(await lookOf(pictures['Noé.jfif'])).toEqual([2631, 3508, 'blue', 'red']);
    expect(Buffer.from(pictures['pond.png'])).toEqual(POND);
  },
);

browserTest('one photo is cropped, and what is cut away is not kept', async () => {
  const page = await opened('# Été\n', PHONE_390);
  await add(page, file('image.jpg', await photo(1200, 400).toBuffer()));
  await radio(page, 'Square').check();
  const { x, y, width, height } = await page.locator('.cropper').boundingBox();
  await page.mouse.move(x + width - 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 5, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, 'Use this picture').click();
  await page.locator('.cm-content', { hasText: 'image.jpg' }).waitFor();
  expect(await lookOf((await picturesOf(page))['image.jpg'])).toEqual([200, 200, 'blue', 'blue']);
});

browserTest('a picture in a format that cannot be read is named as that, added or opened with its page', async () => {
  const page = await workshop();
  await choose(page, file('a.md', '# Été\n\n![Noé](IMG_1.HEIC)\n'), file('IMG_1.HEIC', HEIC));
  await (await settled(page)).locator('.fault', { hasText: 'in the HEIC format' }).waitFor();
  await add(page, file('scan.tiff', await photo(20, 20).tiff().toBuffer()));
  await page.locator('.complaint', { hasText: 'in the TIFF format' }).waitFor();
});
