/** The workshop, as its tests use it. */
import { PNG } from 'pngjs';
import { download, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { button, radio, settled } from './studio-page.ts';

export const PHONE_390 = { viewport: { width: 390, height: 740 }, hasTouch: true };

export const POND = PNG.sync.write(
  Object.assign(new PNG({ width: 40, height: 20 }), { data: Buffer.alloc(3200, 200) }),
);

export const workshop = (rest = '', options = {}) => visit(`make/${rest}`, { locale: 'en-GB', ...options });
export const starter = async (id, options = {}) => settled(await workshop(`?start=${id}`, options));

export const file = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
export const choose = (page, ...files) => page.locator('.other-ways:not([inert]) [type="file"]').setInputFiles(files);
export const pane = (page, name) =>
  page.getByRole('radiogroup', { name: 'Work on' }).getByRole('radio', { name }).check();
export const verdictOf = async (page) => (await settled(page)).locator('.verdict').first().textContent();
export const saved = (page) => page.getByText('Saved in this browser').waitFor();
export const printedText = async (page) =>
  (await pageTexts((await download(button(page, 'Download PDF'))).bytes)).flat().join(' ');

/** A text, opened as a file. */
export async function opened(text, options = {}) {
  const page = await workshop('', options);
  await choose(page, file('game.md', text));
  return page;
}

export async function pressSpace(page, space) {
  await radio(page, 'Board').check();
  await (await settled(page)).locator(`[data-space="${space}"]`).click();
}

/** The draft's file, by way of its Share tab. */
export async function fileOf(page) {
  await pane(page, 'Share');
  return download(button(await settled(page), 'Download the file'));
}

export async function linkOf(page) {
  await pane(page, 'Share');
  return new URL(await page.locator('#link').textContent());
}

/** As a new tab lists them. */
export async function myGames(page) {
  const tab = await page.context().newPage();
  await tab.goto('make/');
  await tab.waitForSelector('.drafts');
  const titles = await tab.locator('.drafts strong').allTextContents();
  await tab.close();
  return titles.sort();
}

/** A picture is defined once, out of sight, and shown wherever it is used. */
export async function pictureShows(page) {
  const id = await page.locator('.art image').first().getAttribute('id');
  await page.locator(`xpath=//*[local-name()='use'][@*='#${id}']`).first().waitFor();
}
