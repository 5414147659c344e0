/** Whole games, made in Design alone on a phone. */
import sharp from 'sharp';
import { expect } from 'vitest';
import { browserTest, download, sidewaysScroll } from '../support/browser.ts';
import { pagePixels, pageTexts } from '../support/pdf.ts';
import { faultsIn, menu, openSpace, section } from './design-page.ts';
import { box, button, radio, settled } from './studio-page.ts';
import { file, PHONE_390, pane, pressSpace, saved, starter, verdictOf } from './workshop-page.ts';

/** A phone's photo of a face, before a wall of one colour. */
async function photo(wall) {
  const face = `<svg width="1200" height="1600"><path fill="${wall}" d="M0 0h1200v1600H0z"/>
    <circle cx="600" cy="800" r="420" fill="#e0ac80"/><circle cx="450" cy="700" r="50"/><circle cx="750" cy="700" r="50"/>
    <path d="M400 900q200 220 400 0z" fill="#fff"/></svg>`;
  return file('image.jpg', await sharp(Buffer.from(face)).jpeg().toBuffer());
}

async function addPhotos(within, walls) {
  await within.locator('[type="file"]').setInputFiles(await Promise.all(walls.map(photo)));
}

async function pdfOf(page) {
  const { bytes } = await download(button(await settled(page), 'Download PDF'));
  return { bytes, texts: (await pageTexts(bytes)).map((words) => words.join(' ')), sheets: await pagePixels(bytes) };
}

/** How many of a sheet's pixels pass a test of their red, green and blue. */
function pixelsWhere({ data }, passes) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (passes([...data.subarray(at, at + 3)])) count++;
  return count;
}

function shows(sheet, wall) {
  const wanted = Buffer.from(wall.slice(1), 'hex');
  return pixelsWhere(sheet, (rgb) => rgb.every((each, at) => Math.abs(each - wanted[at]) < 6)) > 60;
}

browserTest('a birthday game has four faces on its pieces, and six photos on its board', async () => {
  const faces = { Zoë: '#ff00ff', Noé: '#00ffff', Łucja: '#7fff00', Mohammed: '#0000ff' };
  const photos = ['#800000', '#008000', '#000080', '#808000', '#800080', '#008080'];
  const page = await starter('blank', PHONE_390);
  await box(page, 'Title').fill('Zoë is 7!');
  await box(page, 'Length').fill('24');
  await radio(page, 'Birthday party').check();
  await radio(page, 'Paths with arrows').check();
  await radio(page, 'Pink').check();

  await button(page, 'Names and pictures').click();
  for (const [name, wall] of Object.entries(faces)) {
    await button(page, 'Add a player').click();
    const player = page.locator('.player').last();
    await box(player, 'Name').fill(name);
    await addPhotos(player, [wall]);
    await button(page, 'Use this picture').click();
    await player.locator('.thumbnail img').waitFor();
  }
  await button(page, 'Done').click();

  await addPhotos(section(page, 'Spaces'), photos);
  await page.getByText('6 spaces in use').click();
  await page.locator('.row-list button').first().click();
  await box(page, 'Words').fill('Sing to Zoë!');
  await radio(page, 'Throw again').check();
  await pressSpace(page, 5);
  await box(page, 'Words').fill('Cake!');
  await radio(page, 'Path to a space').check();
  await button(page, 'Done').click();

  expect([await verdictOf(page), await sidewaysScroll(page)]).toEqual(['No faults', 0]);
  const { bytes, texts, sheets } = await pdfOf(page);
  const sheetWith = (words) => sheets[texts.findIndex((text) => text.includes(words))];
  expect(photos.filter((wall) => shows(sheetWith('Cake!'), wall))).toEqual(photos);
  expect(Object.values(faces).filter((wall) => shows(sheetWith('Mohammed'), wall))).toEqual(Object.values(faces));
  expect(bytes.length).toBeLessThan(500_000);
});

browserTest('a picture-vocabulary game is one black and white sheet, for a photocopier', async () => {
  const animals = ['🐶\tle chien', '🐱\tle chat', '🐄\tla vache', '🐖\tle cochon', '🐓\tle coq', '🦆\tle canard'];
  const page = await starter('blank', PHONE_390);
  await box(page, 'Title').fill('À la ferme');
  await box(page, 'Length').fill('16');
  await button(section(page, 'Spaces'), 'Paste questions').click();
  await box(page, 'Questions for the spaces').fill(animals.join('\n'));
  await menu(page, 'Column 2').selectOption('Answer');
  await button(page, 'Fill 6 spaces').click();
  await openSpace(page, 1);
  await button(page, 'Emoji').click();
  await button(page, 'grinning face').waitFor();
  await page.getByRole('searchbox').fill('horse');
  await button(page, 'horse').click();
  await box(page, 'Answer').fill('le cheval');
  await button(page, 'Done').click();
  await radio(page, 'Go back to where you were').check();
  expect(await faultsIn(page)).toEqual([]);

  await pane(page, 'Print');
  await radio(page, 'One sheet').first().check();
  await radio(page, 'Ink saver').check();
  const { texts, sheets } = await pdfOf(page);
  expect(texts.join()).toMatch(/À la ferme.*le cheval.*le canard/);
  expect(texts.join()).not.toContain('undefined');
  for (const sheet of sheets) expect(pixelsWhere(sheet, (rgb) => Math.max(...rgb) - Math.min(...rgb) > 8)).toBe(0);
});

browserTest('a chase is improved in a duplicate, and the comparison says how', async () => {
  const page = await starter('blank', PHONE_390);
  await box(page, 'Title').fill('Le Loup');
  await radio(page, 'Night woods').check();
  await button(page, 'Add a chaser').click();
  await box(page, 'Name').fill('The Wolf');
  await button(page, 'Emoji').click();
  await page.getByRole('searchbox').fill('wolf');
  await button(page, 'wolf').click();
  await box(await settled(page), 'Spaces each round').fill('5');
  await page.getByText('About 2 minutes.').waitFor();
  await button(page, 'Done').click();
  await openSpace(page, 6);
  await box(page, 'Words').fill('A fork');
  await radio(page, 'Forward').check();
  await button(page, 'or…').click();
  await page.getByRole('radio', { name: /chaser|Wolf/i }).check();
  await radio(page, 'Away from Finish').check();
  await button(page, 'Done').click();
  await pane(page, 'Check');
  expect((await faultsIn(page)).join()).toContain('caught before their first choice');
  await saved(page);

  await page.getByRole('link', { name: 'My games' }).click();
  await button(page, 'Duplicate Le Loup').click();
  await page.getByRole('link', { name: /Copy 2/ }).click();
  await button(page, 'Change the chaser').click();
  await box(page, 'Spaces each round').fill('3');
  await pane(page, 'Check');
  await button(page, 'Compare versions').click();
  await page.locator('.compared').waitFor();
  expect(await menu(page, 'Compare this game with').inputValue()).toBe('Le Loup');
  expect(await page.locator('.differences').allInnerTexts()).toEqual([
    'Spaces each round (The Wolf): 5 → 3',
    expect.stringMatching(/down from/),
  ]);
  await button(page, 'Close').click();
  expect(await verdictOf(page)).toBe('No faults');
  expect((await pdfOf(page)).texts.join()).toMatch(/A fork.*The Wolf/);
});
