/** The site in every language that it has, and in one that is added with no code. LANGUAGES_SITE names such a site, built already. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { siteLanguages } from '../../src/site/content/languages.ts';
import { accessibilityFaults, browserTest, download, isStored, PHONE, theBrowser, visit } from '../support/browser.ts';
import { findChrome } from '../support/chrome.ts';
import { pageTexts } from '../support/pdf.ts';
import { copyWithPseudoLanguage } from '../support/pseudo-project.ts';
import { buildSite, serve } from '../support/site.ts';
import { firstVisitWeight, pageWeight } from '../support/weights.ts';
import { PSEUDO_LANGUAGE as EL, english, pseudo } from '../support/words.ts';
import { faultsIn } from './language-walk.ts';
import { settled } from './studio-page.ts';

const REAL = siteLanguages('').slice(1);
const copy = mkdtempSync(join(tmpdir(), 'kitpress-'));
const site = process.env.LANGUAGES_SITE ?? join(copy, 'dist');

beforeAll(async () => {
  if (process.env.LANGUAGES_SITE || !findChrome()) return;
  copyWithPseudoLanguage(copy);
  const { status, output } = await buildSite(site, { SITE_LANGUAGES: '' }, copy);
  expect(status, output).toBe(0);
}, 1_800_000);

afterAll(() => rmSync(copy, { recursive: true }));

async function hosted() {
  const host = await serve(site);
  onTestFinished(host.close);
  return host;
}

browserTest.each([EL, ...REAL])(
  'in %s, no page shows English, overflows a phone or leads out of the language',
  async (language) => expect(await faultsIn(language, (await hosted()).url)).toEqual([]),
  600_000,
);

browserTest.each(REAL)(
  'in %s, the home page, a rules page and a whole first visit are within their weights',
  async (language) => {
    const browser = await theBrowser();
    expect((await pageWeight(browser, site, `${language}/`)).all).toBeLessThanOrEqual(250);
    expect((await pageWeight(browser, site, `${language}/games/axe-man/`)).all).toBeLessThanOrEqual(200);
    expect(await firstVisitWeight(browser, site, `${language}/`)).toBeLessThanOrEqual(1500);
  },
);

browserTest('a browser is offered its language and not sent there, and the choice keeps the settings', async () => {
  const { url } = await hosted();
  const page = await visit('games/footsteps/print/?marks=9&paper=a4', {
    site: url,
    locale: `${EL}-CY`,
    viewport: PHONE,
  });
  await settled(page);
  expect(page.url()).toContain(`${url}games/footsteps/`);
  expect(await page.locator(`link[hreflang="${EL}"]`).getAttribute('href')).toBe(`/${EL}/games/footsteps/print/`);
  expect(await page.locator('.offer:visible').count()).toBe(1);
  expect(await page.locator('footer').innerText()).not.toContain('language model');
  await page.getByRole('link', { name: pseudo('site.language.offer') }).click();
  await page.waitForURL(`**/${EL}/games/footsteps/print/?marks=9*`);
  expect(await page.locator('footer').innerText()).toContain(pseudo('site.footer.translated'));
  await page.getByLabel(pseudo('site.language.menu'), { exact: true }).click();
  expect(await accessibilityFaults(await settled(page))).toEqual([]);
  await page.getByRole('link', { name: 'English', exact: true }).click();
  await page.getByRole('button', { name: english('studio.download.pdf') }).waitFor();
  expect(page.url()).toContain('marks=9');
  expect(await page.locator('.offer:visible').count()).toBe(0);
});

browserTest('an offer that is turned down stays away, and the menu needs no script', async () => {
  const { url } = await hosted();
  const page = await visit('', { site: url, locale: EL });
  await page.getByRole('button', { name: pseudo('site.dismiss') }).click();
  await page.goto('games/footsteps/');
  expect(await page.locator('.offer:visible').count()).toBe(0);

  const plain = await visit('games/footsteps/', { site: url, javaScriptEnabled: false });
  await plain.getByLabel('Language', { exact: true }).click();
  await plain.locator(`#languages [hreflang="${EL}"]`).click();
  await plain.waitForURL(`**/${EL}/games/footsteps/`);
});

browserTest('a visitor fetches and stores only their own language, and prints in it offline', async () => {
  const host = await hosted();
  const page = await visit(`${EL}/`, { site: host.url, locale: EL, serviceWorkers: 'allow', expectedErrors: /404/ });
  const print = page.locator('.shelf [href*="footsteps"][data-for-paper="a4"]');
  const printed = async () => (await pageTexts((await download(print)).bytes)).flat().join(' ');
  await page.getByText(pseudo('offline.ready'), { exact: true }).waitFor();
  const readyMade = await printed();
  expect(readyMade).toContain(pseudo('kit.setting.paper', { paper: 'A4' }));
  const shared = /^\/(_astro\/(?!words-)|emoji\/|sw\.js|favicon|icon-|licences)/;
  const own = new RegExp(`^/(${EL}/|_astro/words-${EL}-)`);
  expect(host.asked.filter((path) => !shared.test(path) && !own.test(path))).toEqual([]);
  expect(host.asked.filter((path) => /^\/_astro\/(de-1996|en-gb|es|fr)\./.test(path))).toEqual([]);

  // The pseudo-language's accents need the whole fonts, which are stored once a studio has been opened.
  await page.goto(`${EL}/games/footsteps/print/`);
  for (const face of ['regular', 'bold', 'italic', 'display'])
    await expect.poll(() => isStored(page, new RegExp(`/${face}\\.[\\w-]+\\.ttf`))).toBe(true);
  await page.goto(`${EL}/`);
  host.close();
  expect(await printed()).toBe(readyMade);
  await page.goto(`${EL}/make/`);
  expect(await page.locator('h1').textContent()).toBe(pseudo('offline.not-stored.title'));
  await page.goto(`${EL}/nowhere/`);
  expect(await page.locator('h1').textContent()).toBe(pseudo('site.lost.heading'));
});
