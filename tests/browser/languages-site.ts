/** What a site that was built in all its languages must do. */
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { topicFile } from '../../src/node/words.ts';
import { sayIn } from '../../src/text/say.ts';
import { download, isStored, sidewaysScroll, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { english } from '../support/words.ts';
import * as play from './play-page.ts';
import { settled } from './studio-page.ts';

const PHONE = { viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' };

/** The English messages of three words or more that a language says otherwise, up to their first value. */
function englishPhrases(language) {
  return readdirSync('src/text/catalogue/en').flatMap((file) => {
    const topic = file.replace('.json', '');
    return Object.entries(topicFile('en', topic)).flatMap(([key, icu]) => {
      const [words] = icu.split(/[{<]/);
      return words.trim().split(' ').length >= 3 && !topicFile(language, topic)?.[key]?.includes(words) ? words : [];
    });
  });
}

/** Every game's rules, Try it and studio, and the workshop: no English, no overflow, and no way out of the language. */
export async function walkSiteIn(language, site) {
  const phrases = englishPhrases(language);
  const page = await visit(`${language}/`, { site, locale: language, ...PHONE });
  async function look() {
    const text = await page.locator('body').innerText();
    const links = await page.locator('a:not([hreflang])').evaluateAll((all) => all.map(({ href }) => href));
    expect.soft(await page.locator('html').getAttribute('lang'), page.url()).toBe(language);
    expect
      .soft(
        phrases.filter((words) => text.includes(words)),
        page.url(),
      )
      .toEqual([]);
    expect.soft(await sidewaysScroll(page), page.url()).toBe(0);
    expect
      .soft(links.filter((href) => href.startsWith(site) && !href.startsWith(`${site}${language}/`)))
      .toEqual([`${site}licences.txt`]);
  }
  await look();
  for (const address of await page.locator('.shelf h3 a').evaluateAll((all) => all.map(({ href }) => href))) {
    await page.goto(address);
    const invitation = page.locator('.invitation [value="computer"]');
    if ((await invitation.count()) > 0) await invitation.click().then(() => play.settled(page));
    await look();
    await page.goto(`${address}print/`);
    await settled(page);
    await look();
  }
  await page.goto(`${language}/make/?start=snakes-and-ladders`);
  await settled(page);
  await look();
}

/** A German browser is offered German and not sent there, keeps its settings, and stores German alone. */
export async function switchToGerman(host) {
  const german = sayIn('de', (topic) => topicFile('de', topic));
  const page = await visit('games/footsteps/print/?marks=9&paper=a4', { site: host.url, locale: 'de-AT', ...PHONE });
  await settled(page);
  expect(page.url()).toContain(`${host.url}games/footsteps/`);
  expect(await page.locator('link[hreflang="de"]').getAttribute('href')).toBe('/de/games/footsteps/print/');
  expect(await page.locator('.offer:visible').count()).toBe(1);
  await page.getByRole('link', { name: german('site.language.offer') }).click();
  await page.waitForURL('**/de/games/footsteps/print/?marks=9*');
  await page.getByLabel(german('site.language.menu'), { exact: true }).click();
  await page.getByRole('link', { name: 'English', exact: true }).click();
  await page.getByRole('button', { name: english('studio.download.pdf') }).waitFor();
  expect(await page.locator('.offer:visible').count()).toBe(0);

  host.asked.length = 0;
  const stored = await visit('de/', { site: host.url, locale: 'de', serviceWorkers: 'allow' });
  await stored.getByText(german('offline.ready'), { exact: true }).waitFor();
  expect(host.asked.filter((path) => /^\/(es|fr|games|make)\/|\/(en|es|fr|pl)\.json/.test(path))).toEqual([]);
  expect(await isStored(stored, /de\/games\/footsteps\/print\/index/)).toBe(true);
  host.close();
  const { bytes } = await download(stored.locator('.shelf [href*="footsteps"][data-for-paper="a4"]'));
  expect((await pageTexts(bytes)).flat().join(' ')).not.toMatch(/Winning|Setup/);
}
