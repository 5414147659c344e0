/** The built site in a real browser. The print page notes when it has painted, with `performance.measure`. */
import { gzipSync } from 'node:zlib';
import { preview } from 'astro';
import type { Browser, Page, Response } from 'playwright-core';
import { games } from '../../src/games/index.ts';
import { alone, ms } from './table.ts';
import { median } from './timing.ts';

const FRAME = 1000 / 60;

/** From the last input event to the end of the page's own measure. */
async function measured(page: Page, name: string): Promise<number> {
  const found = await page.waitForFunction((each) => {
    const [measure, input] = [each, 'input'].map((entry) => performance.getEntriesByName(entry).at(-1));
    return measure && input && measure.startTime + measure.duration - input.startTime;
  }, name);
  return (await found.jsonValue()) ?? Number.NaN;
}

async function studio(page: Page): Promise<void> {
  await page.goto('games/axe-man/print/?length=50&paper=a4', { waitUntil: 'networkidle' });
  await page.waitForSelector('.art svg');
  await page.evaluate(() =>
    addEventListener('input', ({ timeStamp }) => performance.mark('input', { startTime: timeStamp }), true),
  );
  const setLength = async (length: number): Promise<[redraw: number, figures: number]> => {
    await page.evaluate(() => performance.clearMeasures());
    await page.locator('input[name="length"]').fill(String(length));
    const times: [number, number] = [await measured(page, 'redraw'), await measured(page, 'figures')];
    await page.waitForTimeout(700);
    return times;
  };
  const times: [number, number][] = [];
  // Like a slider going up and down. Some steps move a few spaces, and others change the sheets and so everything.
  for (let step = 1; step <= 40; step++) times.push(await setLength(70 - Math.abs(20 - step)));
  const [redraw, figures] = [median(times.map(([time]) => time)), median(times.map(([, time]) => time))];
  alone('Preview redraw, 50 to 70 spaces', ms(redraw), '≤ 2 frames (33 ms)', redraw <= 2 * FRAME);
  alone('First playtest figures', ms(figures), '≤ 250 ms', figures <= 250);

  const longest = await page.evaluateHandle(() => {
    const pause = { most: 0, last: performance.now() };
    setInterval(() => {
      pause.most = Math.max(pause.most, performance.now() - pause.last);
      pause.last = performance.now();
    });
    return pause;
  });
  await setLength(1000);
  const { most } = await longest.jsonValue();
  alone('Longest pause of the controls, 1000 spaces', ms(most), '≤ 200 ms', most <= 200);
}

/** Gzipped kB of what a page loads unasked, until it shows `ready`. `script` is that of the main thread. */
async function weigh(page: Page, path: string, ready = 'main'): Promise<{ script: number; all: number }> {
  const sizes: Promise<[kind: string, bytes: number]>[] = [];
  const kindOf = (response: Response): string =>
    response.url().includes('-worker') ? 'worker' : response.request().resourceType();
  page.on('response', (response) =>
    sizes.push(response.body().then((body) => [kindOf(response), gzipSync(body).length])),
  );
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.waitForSelector(ready);
  const inline = await page.locator('script:not([src], [type="application/json"])').allTextContents();
  const loaded = await Promise.all(sizes);
  const sum = (each: typeof loaded): number => each.reduce((total, [, bytes]) => total + bytes, 0) / 1000;
  return {
    script: sum(loaded.filter(([kind]) => kind === 'script')) + gzipSync(inline.join('')).length / 1000,
    all: sum(loaded),
  };
}

export async function site(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('The site', 'Chromium: not installed');
  const server = await preview({ logLevel: 'silent' });
  const open = (): Promise<Page> =>
    browser.newPage({ baseURL: `http://localhost:${server.port}/`, serviceWorkers: 'block' });
  try {
    await studio(await open());
    alone('Home page, gzipped', `${Math.round((await weigh(await open(), '')).all)} kB`);
    const printPage = await weigh(await open(), 'games/axe-man/print/', '.art svg');
    alone("The studio's main thread, gzipped", `${Math.round(printPage.script)} kB of script`);
    for (const { id } of games) {
      const { script, all } = await weigh(await open(), `games/${id}/`);
      alone(
        `Rules page for ${id}, gzipped`,
        `${script.toFixed(1)} kB of script in ${Math.round(all)} kB`,
        '≤ 15 kB of script',
        script <= 15,
      );
    }
  } finally {
    await server.stop();
  }
}
