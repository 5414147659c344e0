/** What a phone fetches on a first visit, and what it sees while it waits. Times are the benchmark's business. */
import { expect, inject } from 'vitest';
import { games } from '../../src/games/index.ts';
import { browserTest, PHONE, theBrowser, visit } from '../support/browser.ts';
import { firstVisitWeight, onPhone, pageWeight, workshopWeight } from '../support/weights.ts';
import { box, drawnTexts, settled } from './studio-page.ts';

browserTest.each([
  ['', 250],
  ['games/axe-man/', 200],
])('/%s weighs at most %i kB', async (path, most) => {
  const { all, script } = await pageWeight(await theBrowser(), inject('site'), path);
  expect(all).toBeGreaterThan(most / 4);
  expect(all).toBeLessThanOrEqual(most);
  expect(script).toBeLessThanOrEqual(15);
});

browserTest('a whole first visit, with offline storage, weighs at most 1,500 kB', async () => {
  const weight = await firstVisitWeight(await theBrowser(), inject('site'));
  expect(weight).toBeGreaterThan(750);
  expect(weight).toBeLessThanOrEqual(1500);
});

// The aim is 600 kB. docs/performance.md says what stands in the way.
browserTest('the workshop fetches at most 660 kB until its first board shows', async () => {
  const weight = await workshopWeight(await theBrowser(), inject('site'));
  expect(weight).toBeGreaterThan(500);
  expect(weight).toBeLessThanOrEqual(660);
});

browserTest.each([
  ['axe-man', '?length=47', 260],
  ['goose', '?paper=a3', 330],
])(
  'the studio of %s%s names ahead all the scripts of its first preview, which weigh at most %i kB',
  async (id, query, most) => {
    await onPhone(await theBrowser(), inject('site'), { serviceWorkers: 'block' }, async (page, kilobytes) => {
      await page.goto(`games/${id}/print/${query}`);
      await settled(page);
      const links = await page
        .locator('script[src], [rel=modulepreload], [rel=prefetch]')
        .evaluateAll((all) => all.map((each) => each.src ?? each.href));
      const named = links.map((address) => address.split('/').pop()).join('|');
      expect(kilobytes(new RegExp(`/(?!${named})[^/]+\\.js$`))).toBe(0);
      expect(kilobytes(/\/(?!pdf-worker|fonts)[^/]+\.js$/)).toBeLessThanOrEqual(most);
    });
  },
);

/** A studio whose workers do not arrive until they are released. */
async function heldStudio(path, { stored = {}, ...options }) {
  const page = await visit('404.html', { locale: 'en-GB', ...options });
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/game-worker/, (route) => held.then(() => route.continue()));
  await page.goto(`games/${path}`);
  await page.locator('.panels:not([inert])').waitFor();
  return { page, release, asked };
}

const onStage = async (page) => ({
  count: await page.locator('#count').textContent(),
  texts: await drawnTexts(page),
  place: Object.values(await page.locator('#stage .drawing').boundingBox()),
});

const READERS = [{ viewport: PHONE }, { locale: 'en-US' }, { stored: { 'kitpress:paper': 'letter' } }];

browserTest.each(games.map(({ id }, index) => [id, READERS[index % READERS.length]]))(
  'the first view of %s for %j needs no worker, and is what the workers then draw, in the same place',
  async (id, reader) => {
    const { page, release } = await heldStudio(`${id}/print/`, reader);
    await page.locator('.art svg').waitFor();
    const first = await onStage(page);
    release();
    const place = first.place.map((value) => expect.closeTo(value, -0.5));
    expect(await onStage(await settled(page))).toEqual({ ...first, place });
  },
);

browserTest.each([
  ['?length=200', {}],
  ['', { 'kitpress:paper': 'a3' }],
  ['', { 'kitpress:ink': 'grey' }],
])('the link "%s" with %j remembered has no first view, since none would be true', async (query, stored) => {
  const { page, asked } = await heldStudio(`axe-man/print/${query}`, { stored });
  expect(asked.filter((address) => address.endsWith('.json'))).toEqual([]);
  expect(await page.locator('#count').textContent()).toBe('Counting sheets…');
});

browserTest('the first view goes as soon as a setting changes', async () => {
  const { page } = await heldStudio('axe-man/print/', {});
  await page.locator('.art svg').waitFor();
  await box(page, 'Length').fill('200');
  await page.getByText('Counting sheets…').waitFor();
  expect(await page.locator('.art svg').count()).toBe(0);
});

browserTest('the page sends its form ready drawn, and its script holds no art or engine', async () => {
  const { page } = await heldStudio('axe-man/print/?length=47', {});
  expect(await (await page.request.get(page.url())).text()).toMatch(/<input[^>]* name="length"[^>]* value="30"/);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      // What is fetched ahead is for the workers.
      .filter(({ name }) => !document.querySelector(`[rel=prefetch][href$="${name.split('/').pop()}"]`))
      .map((entry) => entry.toJSON()),
  );
  const sizes = new Map(scripts.map(({ name, decodedBodySize }) => [name, decodedBodySize]));
  // The words and their formatter are 130 kB of this. The games' art and engines would add 300 kB.
  expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThan(380_000);
});
