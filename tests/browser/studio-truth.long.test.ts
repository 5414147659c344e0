/** The studio shows what will print, and claims only what happened. */
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, download, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { box, button, problemAt, radio, settingsOf, settled, studio } from './studio-page.ts';

const EGYPTIAN = 'walk-like-an-egyptian';
const textOf = (page, id) => page.locator(`#${id}`).textContent();

browserTest('a class is told of the tables that print, and its board is kept balanced for them', async () => {
  const linked = await studio('axe-man', '?preset=family&group=6');
  expect(await textOf(linked, 'findings')).toMatch(/^At a table of 3About/);
  expect(await textOf(linked, 'verdict')).toMatch(/^Not balanced.*at a table of 3/);
  expect(await linked.locator('#seats .name').allTextContents()).toEqual(['Player 1', 'Player 2', 'Player 3']);

  const page = await studio('axe-man');
  await page.getByRole('checkbox', { name: 'For a class or club' }).check();
  await box(page, 'People').fill('7');
  await expect.poll(() => textOf(page, 'count')).toMatch(/2 tables$/);
  await settled(page);
  expect(await textOf(page, 'findings')).toMatch(/At a table of 4.*At a table of 3/);
  expect(await textOf(page, 'verdict')).toBe('Balanced.');
  expect(await settingsOf(page)).not.toMatchObject({ 'head-start': '4', 'axe-every': '13', leap: '9' });
});

browserTest.each(['', ' ', 'auto'])(
  'People set to "%s" holds the download, and does not print one table',
  async (text) => {
    const page = await studio('footsteps', '?group=12&paper=a4');
    await box(page, 'People').fill(text);
    await expect.poll(() => problemAt(page, 'group')).toBe('People needs a number.');
    expect(await textOf(page, 'count')).toBe('Not ready to print');
    expect(await settingsOf(page)).toMatchObject({ group: '12' });
  },
);

browserTest.each(['duel', 'own-board'])('on one sheet, %s’s form shows the squares that print', async (preset) => {
  const page = await studio(EGYPTIAN, `?preset=${preset}&kit=one-sheet`);
  const [, side] = /chessboard of ([\d.]+) mm squares/.exec(await page.locator('.art').textContent());
  expect(Number(side)).toBeLessThan(25);
  const chosen = () => page.getByLabel('Square size').locator(':checked').textContent();
  expect(await chosen()).toBe(`To fit the sheet (${side} mm)`);
  await radio(page, 'Full kit').check();
  await expect.poll(chosen).toMatch(/30 mm|2¼ in/);
});

browserTest('“Your own chessboard” keeps a size that was typed, and otherwise guesses one', async () => {
  const page = await studio(EGYPTIAN);
  await radio(page, 'Your own chessboard').check();
  expect(await settingsOf(page)).toMatchObject({ square: '57.15mm' });
  await radio(page, 'Duel').check();
  await page.getByLabel('Square size').selectOption('Something else…');
  await box(page, 'Square size, typed').fill('4,2 cm');
  await radio(page, 'Your own chessboard').click();
  expect(await settingsOf(page)).toMatchObject({ square: '42mm', style: 'corners' });
  expect(await radio(page, 'Your own chessboard').isChecked()).toBe(true);
});

browserTest('a refused kit dims its preview, and Download works the moment that it is cured', async () => {
  const page = await studio('axe-man', '?kit=one-sheet&paper=a4');
  const opacity = () => page.locator('.drawings').evaluate((node) => Number(getComputedStyle(node).opacity));
  await box(page, 'Length').fill('300');
  await expect.poll(opacity).toBeLessThan(0.5);
  const saved = page.waitForEvent('download');
  // In one task, so that no worker can answer between the cure and the press.
  await box(page, 'Length').evaluate((input) => {
    input.value = '20';
    input.dispatchEvent(new Event('input'));
    document.getElementById('download-pdf').click();
  });
  expect((await pageTexts(readFileSync(await (await saved).path()))).flat()).toContain('19');
  expect(await opacity()).toBe(1);
});

browserTest('the cure that a refusal suggests does cure it', async () => {
  const page = await visit('games/footsteps/print/?rounds=40&per-page=4&parts=score-sheet&paper=a4');
  await page.locator('#warnings .notice').waitFor();
  const [, choice] = /“Score sheets a page” set to (\w+)/.exec(await textOf(page, 'warnings'));
  await page.getByRole('group', { name: 'Score sheets a page' }).getByRole('radio', { name: choice }).check();
  await expect.poll(() => textOf(page, 'count')).toMatch(/^\d+ sheets? of A4/);
});

browserTest('where a browser saves nothing, the studio does not say that it did, and says what to do', async () => {
  const page = await studio('footsteps', '', { acceptDownloads: false });
  await button(page, 'Download PDF').click();
  const notice = page.locator('.downloads .notice.good');
  expect(await notice.textContent()).toMatch(/^Made footsteps-kit-a4\.pdf.*No file\? Open the PDF, or open this page/);
  expect(await page.locator('main').innerText()).not.toMatch(/saved/i);
});

const font = readFileSync('src/drawing/fonts/regular-latin.ttf');

browserTest.each([
  ['a sign-in page', { contentType: 'text/html', body: '<!doctype html><title>Hôtel Wi-Fi</title>' }],
  ['half a file', { body: font.subarray(0, font.length / 2) }],
  ['nothing', { body: '' }],
  ['an error', { status: 503 }],
])('Try again recovers from %s in place of a font', async (_, reply) => {
  const page = await visit('404.html', { locale: 'en-GB', expectedErrors: /503/ });
  await page.context().route(/regular-latin.*ttf/, (route) => route.fulfill(reply));
  await page.goto('games/footsteps/print/');
  await button(await settled(page), 'Download PDF').click();
  await page.getByText('The PDF could not be made. Some of the site did not load.').waitFor();
  await page.context().unrouteAll();
  expect((await pageTexts((await download(button(page, 'Try again'))).bytes)).flat()).toContain('Winning');
});
