/** Photographs as they are added to a draft. */
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, download } from '../support/browser.ts';
import { openSpace } from './design-page.ts';
import { button, radio, settled } from './studio-page.ts';
import { choose, file, fileOf, opened, PHONE_390, POND, pane, workshop } from './workshop-page.ts';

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

const SAFARI = `---\ntitle: Été\nrace:\n  length: 12\n---\n\n| Space | Says |\n|-|-|\n| 3 | 🦊 Renard |\n| 5 | ![Noé](noé.jpg) |\n`;

browserTest('a photo and an emoji show in the preview, Try it and the PDF, and no other emoji is fetched', async () => {
  const page = await workshop();
  const fetched = new Set();
  page.context().on('request', (request) => fetched.add(/(?<=\/emoji\/).*/.exec(request.url())?.[0]));
  const sideways = await photo(3000, 2000).withMetadata({ orientation: 8 }).withIccProfile('p3').toBuffer();
  await choose(page, file('a.md', SAFARI), file('noé.jpg', sideways));
  const marks = (within) => ['image', '[fill="#f4900c"]'].map((mark) => page.locator(`${within} ${mark}`).first());
  for (const mark of marks('.art')) await mark.waitFor({ state: 'attached' });

  const { bytes } = await download(button(await settled(page), 'Download PDF'));
  const [, jpeg] = /stream\n(\xff\xd8.*?)\nendstream/s.exec(bytes.toString('latin1'));
  const round = sharp(Buffer.from(jpeg, 'latin1'));
  const { width, height } = await round.metadata();
  // The corners that its round frame hides are white.
  expect(Math.min(...(await round.clone().raw().toBuffer()).subarray(0, 3))).toBeGreaterThan(248);
  const middle = await round
    .extract({ left: width >> 1, top: 0, width: 1, height })
    .png()
    .toBuffer();
  const [, , ...ends] = await lookOf(middle);
  expect([width > 200 && width < 700, ...ends]).toEqual([true, 'blue', 'red']);
  const down = await sharp(middle).removeAlpha().raw().toBuffer();
  // It is half as tall again as its space, and a fifth of what it loses comes off the top.
  expect(down.filter((blue, at) => at % 3 === 2 && blue > 128).length / height).toBeCloseTo(0.65, 1);
  const [red, green] = (await sharp(middle).raw().toBuffer()).subarray(-3);
  expect([red > 248, green < 12, bytes.includes('/Type3'), bytes.includes('NotoEmoji')]).toEqual([
    true,
    true,
    true,
    false,
  ]);

  await button(page, 'Try it').click();
  for (const mark of marks('.tabletop')) await mark.waitFor({ state: 'attached' });
  expect([...fetched].filter(Boolean)).toEqual(['1f98a.svg']);
});

browserTest(
  'a photo on a space is pressed to be cropped again, and the file to send has only the new crop',
  async () => {
    const page = await workshop('', PHONE_390);
    await choose(page, file('a.md', SAFARI), file('noé.jpg', await photo(1200, 400).toBuffer()));
    await openSpace(await settled(page), 5);
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Choose what to keep').click();
    await button(page, 'Use this picture').click();
    await expect.poll(() => page.locator('.crop-again img').evaluate((each) => each.naturalWidth)).toBe(400);
    await button(page, 'Done').click();
    const pictures = await picturesOf(page);
    expect(Object.keys(pictures)).toEqual(['noé-2.jpg']);
    expect(await lookOf(pictures['noé-2.jpg'])).toEqual([400, 400, 'red', 'blue']);
  },
);

browserTest('the file of a text with an error keeps the pictures that it may mean', async () => {
  const page = await workshop();
  const broken = SAFARI.replace('length: 12', 'length: [12\n  picture: pond.png');
  await choose(page, file('a.md', broken), file('noé.jpg', await photo(40, 20).toBuffer()), file('pond.png', POND));
  await page.locator('.fault').first().waitFor();
  await pane(page, 'Share');
  const { bytes } = await download(button(page, 'Download the file'));
  expect(Object.keys(unzipSync(bytes))).toEqual(expect.arrayContaining(['noé.jpg', 'pond.png']));
});

browserTest('an emoji that has no picture in colour is told of', async () => {
  const page = await opened(SAFARI.replace('🦊', '🫨').replace('![Noé](noé.jpg)', 'Noé'));
  await page.getByText('The emoji 🫨 is printed as line art').waitFor({ state: 'attached' });
});
