import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { edgeToEdge } from '../src/components/card-face.ts';
import { pictureIllustration } from '../src/components/illustration.ts';
import { placed } from '../src/drawing/draw.ts';
import { pictureShape } from '../src/drawing/pictures.ts';
import { pictureTools } from '../src/node/picture-tools.ts';
import { finished } from '../src/print/finish.ts';
import { decodePicture } from '../src/rulebook/pictures/decode.ts';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pagePixels, pageTexts } from './support/pdf.ts';

const flat = (background, width = 2000, height = 1500) => sharp({ create: { width, height, channels: 3, background } });
/** Green, with its left quarter red. */
const banded = async () =>
  flat('#00a000').composite([{ input: await flat('red', 500).png().toBuffer(), left: 0, top: 0 }]);

async function print(markdown, files, ...flags) {
  const cwd = scratchFolder();
  for (const [name, image] of Object.entries(files)) await image.toFile(join(cwd, name));
  writeFileSync(join(cwd, 'page.md'), `# Zoë\n\nThe first wins.\n\n${markdown}\n`);
  return kitpress(['print', 'page.md', ...flags, '-o', '-'], { cwd }).bytes;
}

/** The JPEGs in a PDF. */
function photosIn(bytes) {
  return Array.from(bytes.toString('latin1').matchAll(/stream\n(\xff\xd8.*?)\nendstream/gs), ([, data]) =>
    Buffer.from(data, 'latin1'),
  );
}

const colourOf = async (bytes) => [...(await sharp(bytes).resize(1, 1).raw().toBuffer())];
const near = (...channels) => channels.map((each) => expect.closeTo(each, -1));

test.each([
  [[], 600],
  [['--shop'], 900],
])('with %j, a photo is embedded once, with the pixels that its largest use needs', async (flags, width) => {
  const photo = () => flat('teal').withExif({ IFD0: { Copyright: 'Where I live' } });
  const bytes = await print(
    '![A](zoë.jpg){width=1in}\n\n![B](copy.jpg){width=2in}',
    { 'zoë.jpg': photo(), 'copy.jpg': photo() },
    ...flags,
  );
  expect(await Promise.all(photosIn(bytes).map((each) => sharp(each).metadata()))).toMatchObject([
    { width, height: width * 0.75 },
  ]);
  expect(bytes.includes('Where I live')).toBe(false);
});

test.each(['jpg', 'png', 'webp'])('a %s that was taken on its side stands upright', async (ending) => {
  const files = { [`a.${ending}`]: (await banded()).withMetadata({ orientation: 6 }) };
  const [{ data, width }] = await pagePixels(await print(`![A](a.${ending}){width=60mm}`, files), 1);
  const rowsOf = (channel) => {
    const found = [...data.keys()].filter(
      (at) => at % 4 === 0 && data[at + channel] > 150 && data[at + 1 - channel] < 20 && data[at + 2] < 20,
    );
    return new Set(found.map((at) => Math.floor(at / 4 / width)));
  };
  const [red, green] = [rowsOf(0), rowsOf(1)];
  expect([red.size, green.size]).toEqual(near(20, 60));
  expect(Math.max(...red)).toBeLessThan(Math.min(...green));
});

test('a photo in Display P3 has the colours that it has in sRGB', async () => {
  const [photo] = photosIn(await print('![A](a.jpg)', { 'a.jpg': flat('#e02020').withIccProfile('p3') }));
  expect(await colourOf(photo)).toEqual(near(0xe0, 0x20, 0x20));
  expect((await sharp(photo).metadata()).hasProfile).toBe(false);
});

test.each([
  ['grey', 100],
  ['saver', 170],
])('in %s ink a photo has no colour', async (ink, level) => {
  const [photo] = photosIn(await print('![A](a.jpg)', { 'a.jpg': flat('#3264c8') }, '--ink', ink));
  expect((await sharp(photo).metadata()).channels).toBe(1);
  expect([(await colourOf(photo))[0]]).toEqual(near(level));
});

test('what is cropped away is not in the file, and a picture is never enlarged', async () => {
  const picture = await decodePicture(await (await banded()).png().toBuffer(), 'a', pictureTools);
  const shape = pictureShape(picture, { x: 0, y: 0, width: 30, height: 50 }, { fit: 'cover' });
  const drawing = { width: 300, height: 500, alt: '', shapes: [placed([shape], { scale: 10 })] };
  const { shapes } = await finished(drawing, { ink: 'colour', dpi: 300 }, pictureTools);
  const { source, width, height } = shapes[0].shapes[0].picture;
  expect([width, height, (await sharp(source).stats()).channels[0].max]).toEqual([900, 1500, 0]);
});

/** Green and upright, with a red head that is a tenth of its height, a twentieth of the way down. */
const standing = async (width, height) =>
  flat('#00a000', width, height).composite([
    {
      input: await flat('red', width, height / 10)
        .png()
        .toBuffer(),
      left: 0,
      top: height / 20,
    },
  ]);

/** The share of a photo's middle column that is red. */
async function headIn(photo) {
  const { width, height } = await sharp(photo).metadata();
  const column = await sharp(photo)
    .extract({ left: width >> 1, top: 0, width: 1, height })
    .raw()
    .toBuffer();
  return column.filter((red, at) => at % 3 === 0 && red > 128 && column[at + 1] < 80).length / height;
}

test.each([
  ['an upright photo', 1200, 1600, 0.1 / 0.75],
  ['one cropped to a square', 1200, 1200, 0.1],
])('%s keeps its head on a space, with words or without, and on the pieces', async (_, width, height, share) => {
  const cwd = scratchFolder();
  await (await standing(width, height)).toFile(join(cwd, 'mémé.jpg'));
  const spaces = '| Space | Picture | Says |\n|-|-|-|\n| 2 | mémé.jpg | |\n| 5 | mémé.jpg | Big hug from Mémé |';
  const front = 'title: Zoë\nrace:\n  length: 20\n  tokens:\n    Mémé: mémé.jpg\n    Noé:';
  writeFileSync(join(cwd, 'page.md'), `---\n${front}\n---\n\n## Spaces\n\n${spaces}\n`);
  const heads = (part) =>
    Promise.all(photosIn(kitpress(['print', 'page.md', part, '-o', '-'], { cwd }).bytes).map(headIn));
  expect(await heads('board')).toEqual([expect.closeTo(share, 2), expect.closeTo(share, 2)]);
  const onPieces = await heads('pieces');
  expect(onPieces.length).toBeGreaterThan(0);
  for (const head of onPieces) expect(head).toBeGreaterThan(0.095);
});

test('finished art is trimmed as much at its top as at its foot', async () => {
  const picture = await decodePicture(await (await standing(1200, 1600)).jpeg().toBuffer(), 'a', pictureTools);
  const { shapes } = edgeToEdge(pictureIllustration(picture, ''), { width: 60, height: 60 });
  const drawing = await finished({ width: 60, height: 60, alt: '', shapes }, { ink: 'colour', dpi: 300 }, pictureTools);
  const imageIn = (shape) => (shape.kind === 'image' ? shape : imageIn((shape.motif ?? shape).shapes[0]));
  // An eighth comes off the top, and with it three quarters of the head.
  expect(await headIn(imageIn(drawing).picture.source)).toBeCloseTo(0.025 / 0.75, 2);
});

test('what a round frame hides is wiped from the file, and a long caption is told of', async () => {
  const cwd = scratchFolder();
  await flat('#000080').toFile(join(cwd, 'zoë.jpg'));
  const spaces = '| 2 | zoë.jpg | |\n| 5 | zoë.jpg | Tell everyone about the day when you learned to ride your bike |';
  writeFileSync(
    join(cwd, 'page.md'),
    `---\ntitle: Zoë\nrace:\n  length: 20\n---\n\n## Spaces\n\n| Space | Picture | Says |\n|-|-|-|\n${spaces}\n`,
  );
  const { bytes, stderr } = kitpress(['print', 'page.md', 'board', '-o', '-'], { cwd });
  expect(stderr).toContain('The words on space 5 leave its photo little room.');
  expect(photosIn(bytes)).toHaveLength(2);
  for (const photo of photosIn(bytes)) {
    const { width } = await sharp(photo).metadata();
    const topAt = async (left) => [
      ...(await sharp(photo).extract({ left, top: 1, width: 1, height: 1 }).raw().toBuffer()),
    ];
    expect([await topAt(1), await topAt(width >> 1)]).toEqual([near(255, 255, 255), near(0, 0, 128)]);
  }
});

test.each([
  ['colour', ['The emoji 🫆 is printed as line art']],
  ['saver', null],
])('in %s ink, an emoji with no picture in colour gives the warning %j', (ink, warning) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'page.md'), '# Zoë\n\nThe first 🐟 with a 🫆 wins.\n');
  const { stderr } = kitpress(['print', 'page.md', '--ink', ink, '-o', '-'], { cwd });
  expect(stderr.match(/The emoji .* line art/g)).toEqual(warning);
});

test.each([
  ['colour', true, false],
  ['grey', false, true],
  ['saver', false, true],
])('in %s ink, coloured discs can be told apart, and are still text', async (ink, isColoured, isHatched) => {
  const bytes = await print('🔴 🟢 🟠 🟣', {}, '--ink', ink);
  const [{ data }] = await pagePixels(bytes, 4);
  const shows = (colour) =>
    data.some((_, at) => at % 4 === 0 && colour.every((each, channel) => Math.abs(data[at + channel] - each) < 3));
  const discs = [
    [0xdd, 0x2e, 0x44],
    [0x78, 0xb1, 0x59],
    [0xf4, 0x90, 0x0c],
    [0xaa, 0x8e, 0xd6],
  ];
  expect(discs.map(shows)).toEqual(discs.map(() => isColoured));
  expect([bytes.includes('NotoEmoji'), bytes.includes('/Subtype /Image')]).toEqual([isHatched, false]);
  expect((await pageTexts(bytes)).flat().join('').replaceAll(' ', '')).toContain('🔴🟢🟠🟣');
  expect((await pageTexts(bytes)).flat().join('').includes('Twemoji, CC BY 4.0')).toBe(isColoured);
});
