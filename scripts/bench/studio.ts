/** The studio in a real browser. It notes when it has painted, with `performance.measure`. */
import { preview } from 'astro';
import type { Browser, Page } from 'playwright-core';
import { alone, ms } from './table.ts';
import { median } from './timing.ts';

/** From the last input event to the end of the page's own measure. */
async function measured(page: Page, name: string): Promise<number> {
  const found = await page.waitForFunction((each) => {
    const [measure, input] = [each, 'input'].map((entry) => performance.getEntriesByName(entry).at(-1));
    return measure && input && measure.startTime + measure.duration - input.startTime;
  }, name);
  return (await found.jsonValue()) ?? Number.NaN;
}

async function dragLength(page: Page): Promise<void> {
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
  alone('Preview redraw, 50 to 70 spaces', ms(redraw));
  alone('First playtest figures', ms(figures));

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
  alone('Longest pause of the controls, 1000 spaces', ms(most));
}

export async function studio(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('The studio', 'Chromium: not installed');
  const server = await preview({ logLevel: 'silent' });
  const page = await browser.newPage({ baseURL: `http://localhost:${server.port}/`, serviceWorkers: 'block' });
  try {
    await dragLength(page);
  } finally {
    await page.close();
    await server.stop();
  }
}
