// Every test that starts Astro in the project's own folder is in this file, since two at once would share its cache.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { accessibilityFaults, browserTest, download, isStored, storedOffline, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { raceText } from '../support/race.ts';
import { astro, buildFolder, buildSite, serve } from '../support/site.ts';
import { press, storyOf } from './play-page.ts';
import { box, drawnTexts, moreWays, problemAt, settled } from './studio-page.ts';
import { linkOf, printedText } from './workshop-page.ts';

const DUCKS = `---
title: Duck <b>Race</b>
summary: Paddle across the pond.
designer: Traditional
year: 2020
source: A family game
players: 2 to 4
components:
  - A die
---

## Goal

Cross the pond. <script>document.title = 'ran'</script>

## Components

A die. See also [Footsteps](/games/footsteps/).

## Setup

![The pond](<my pond.png>)

## Playing

Roll the **die**, and paddle. 🦆

## Winning

The first across wins.

## Rulings

Ducks may share a space.

## Credits

Traditional.
`;

function temporary(folder: string) {
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function contentWith(files: Record<string, string | Buffer>) {
  const folder = temporary(mkdtempSync(join(tmpdir(), 'kitpress-')));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const TEICH = `---
language: de
age: 6
---
# Teich

## Spielablauf

Zahle ![eine Münze](<my pond.png>)[^a], und ==hüpfe==.

> [!TIP]
> Wer ♞ hat, gewinnt.

![Ein Foto](photo.jpg){width=50%}

![Fern](https://example.com/far.png)

[^a]: Oder zwei.
`;

const pond = PNG.sync.write(new PNG({ width: 40, height: 20 }));

test('a page that disagrees with its engine fails the build, at its line', async () => {
  const lines = readFileSync('content/games/footsteps.md', 'utf8').split('\n');
  const index = lines.findIndex((text) => text.includes('start with 50 points'));
  lines[index] = `${lines[index]}`.replace('50 points', '60 points');
  const folder = temporary(buildFolder());
  const { status, output } = await buildSite(folder, {
    CONTENT_DIR: contentWith({ 'footsteps.md': lines.join('\n') }),
  });
  expect(output).toMatch(new RegExp(`footsteps\\.md:${index + 1}:\\d+: error number-mismatch`));
  expect(output).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
  expect(existsSync(join(folder, 'index.html'))).toBe(false);
});

test('while the site is served, a new page is checked on each save', async () => {
  const content = contentWith({ 'my pond.png': pond });
  const run = astro(['dev', '--host', '127.0.0.1'], { CONTENT_DIR: content });
  onTestFinished(() => void run.child.kill());
  await expect.poll(() => run.output).toContain('watching for file changes');
  const served = async () => (await fetch(`${/http:\/\/127[\d.:]+/.exec(run.output)}/games/ducks/`)).text();

  writeFileSync(join(content, 'ducks.md'), DUCKS.replace('## Winning', '## Whining'));
  await expect.poll(() => run.output).toMatch(/ducks\.md:\d+:\d+: error section-missing/);
  await expect.poll(served, { interval: 500 }).toContain('section-missing');

  writeFileSync(join(content, 'ducks.md'), DUCKS);
  await expect.poll(served, { interval: 500 }).toContain('The first across wins.');
});

const POND = raceText({
  length: 12,
  dice: 'd2',
  front: 'players: 2',
  spaces: {
    '1-2': 'draw a card',
    4: ['', '![Nénuphar](photo.jpg)'],
    5: ['', '🦊 Renard'],
    9: ['', '7 × 8 &lt;b&gt;', '56'],
  },
  cards: [[1, 'go to 8', 'Étang']],
}).replace('Duck Race', 'Pond');

/** The photo, and the orange of the fox. */
async function showsPictures(page) {
  for (const mark of ['svg image', 'svg [fill="#f4900c"]'])
    await page.locator(mark).first().waitFor({ state: 'attached' });
}

/** From its card to its kit, a game on the page, and its studio. */
async function useRacePage(site: string) {
  const page = await visit('', { site, reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Pond', exact: true }).click();
  await page.waitForURL('**/games/pond/');
  expect(await page.locator('article').innerText()).toMatch(/Finish, which is space 12.*The first player to reach/s);
  const ready = await download(await moreWays(page, 'kit,'));
  expect((await pageTexts(ready.bytes)).join(' ')).toMatch(/Answers: Pond.*Étang.*Answers, Pieces and Cards/s);

  for (const button of ['Pass the device', 'Throw the die', 'Draw a card']) await press(page, button);
  await expect.poll(() => storyOf(page)).toEqual([expect.stringMatching(/card said “Étang”\. That led on to space 8/)]);
  await showsPictures(page);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.goto('games/pond/print/?length=8&paper=a4');
  await expect.poll(() => problemAt(page, 'length')).toMatch(/Space 9 is off the board/);
  await box(page, 'Length').fill('20');
  await expect.poll(() => drawnTexts(page)).toContain('19');
  await expect.poll(() => page.locator('#findings').textContent()).toMatch(/^About \d+ minutes/);
  const kit = await download(page.getByRole('button', { name: 'Download PDF' }));
  expect((await pageTexts(kit.bytes)).join(' ')).toMatch(/<b>.*space 20/s);
  await showsPictures(page);
  for (const { bytes } of [ready, kit]) expect(String(bytes)).toMatch(/^(?=.*\/DCTDecode).*\/Type3/s);
  await page.getByRole('link', { name: 'Read the rules' }).click();
  await page.getByText('Finish, which is space 20').waitFor();
}

const MARKET = `---
title: Marché
players: 2
kit:
  - cards: Étals
---

## Étals

| Copies | Name | Picture |
|---|---|---|
| 3 | Crêpe | ![Une crêpe](photo.jpg) |
`;

/** A designer's page with a kit has a studio, which draws its pictures, and no playtest. */
async function useKitPage(site: string) {
  const page = await visit('games/market/', { site });
  expect(await page.locator('.checked').innerText()).toContain('No program has played');
  expect(await (await moreWays(page, 'Make it your own')).count()).toBe(0);
  await (await moreWays(page, 'Customise')).click();
  await (await settled(page)).locator('.art svg image').first().waitFor({ state: 'attached' });
  expect(await page.locator('#findings').count()).toBe(0);
  const { bytes } = await download(page.getByRole('button', { name: 'Download PDF' }));
  expect((await pageTexts(bytes)).flat().filter((text) => text === 'Crêpe')).toHaveLength(3);
  expect(bytes.toString('latin1')).toContain('/DCTDecode');
}

browserTest('under a sub-path, a designer’s page joins the site, and all of it works offline', async () => {
  const folder = temporary(buildFolder());
  const photo = await sharp(pond).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const CONTENT_DIR = contentWith({
    'Duck Race.md': DUCKS,
    'my pond.png': pond,
    'teich.md': TEICH,
    'photo.jpg': photo,
    'pond.md': POND,
    'market.md': MARKET,
  });
  const { status, output } = await buildSite(folder, { CONTENT_DIR, SITE_URL: 'https://example.org/kits' });
  expect(status, output).toBe(0);
  const host = await serve(folder, '/kits/');
  // The font for emoji is not stored ahead, and the device's own stand in for it.
  const page = await visit('', { site: host.url, serviceWorkers: 'allow', expectedErrors: /emoji/ });
  await storedOffline(page);
  expect(host.asked.join()).not.toMatch(/_astro\/(mono|symbols|emoji)\./);

  const german = await visit('games/teich/', { site: host.url });
  expect(await german.locator('html').getAttribute('lang')).toBe('de');
  const shown = await german.locator('main').innerText();
  for (const words of ['Alter: 6', 'Tipp', 'Wer ♞ hat', '[Bild: Fern]', 'Oder zwei.']) expect(shown).toContain(words);
  expect((await german.getByAltText('eine Münze').boundingBox()).height).toBeLessThan(24);
  expect(await accessibilityFaults(german)).toEqual([]);
  const published = await sharp(join(folder, 'games/teich/files/2-photo.jpg')).metadata();
  expect([published.width, published.height, published.exif]).toEqual([20, 40, undefined]);
  await useRacePage(host.url);
  await useKitPage(host.url);
  await page.goto('make/');
  await expect.poll(() => isStored(page, /kits\/make\/index/)).toBe(true);
  await page.goto('');
  host.close();

  await page.getByRole('link', { name: 'Duck <b>Race</b>', exact: true }).click();
  await page.waitForURL('**/kits/games/duck-race/');
  expect(await page.title()).toBe('Duck <b>Race</b> · Kitpress');
  const text = await page.locator('article').innerText();
  expect(text).toContain("<script>document.title = 'ran'</script>");
  expect(text).toContain('Roll the die, and paddle. 🦆');
  expect(await page.getByAltText('The pond').evaluate((image) => image.naturalWidth)).toBe(40);
  const preview = await page.locator('[property="og:image"]').getAttribute('content');
  expect(preview).toBe('https://example.org/kits/games/duck-race/preview.png');
  const rules = await download(page.locator('.opening').getByRole('link', { name: 'Print' }));
  expect((await pageTexts(rules.bytes)).join(' ')).toContain('The first across wins.');

  await page.locator('article').getByRole('link', { name: 'Footsteps' }).click();
  await (await moreWays(page, 'Customise')).click();
  const kit = await download(page.getByRole('button', { name: 'Download PDF' }));
  expect(kit.bytes.toString('latin1')).toContain('https://example.org/kits/games/footsteps/rules/?');

  await page.getByRole('link', { name: 'Make your own' }).first().click();
  await page.getByRole('link', { name: 'My Race Game' }).click();
  await box(page, 'Title').fill('Étang');
  expect(await printedText(page)).toContain('Étang');
  expect((await linkOf(page)).pathname).toBe('/kits/make/');
});
