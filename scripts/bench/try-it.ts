/** Try it on the longest board, in a real browser. */
import type { Browser, ElementHandle, Page } from 'playwright-core';
import { serve } from '../../tests/support/site.ts';
import { longestPause } from './pause.ts';

import { alone, ms } from './table.ts';

const PRESSES = 12;

/** Playwright's own selectors run in the page, and on so many elements would be a pause themselves. */
async function find(page: Page, selector: string): Promise<ElementHandle> {
  return (await page.waitForFunction((each) => document.querySelector(each), selector)).asElement() as ElementHandle;
}

const settled = (page: Page): Promise<unknown> => find(page, '.tabletop:has(.board svg):not(:has([aria-busy="true"]))');

async function play(page: Page): Promise<void> {
  for (let press = 0; press < PRESSES; press++) {
    if (await page.evaluate(() => !!document.querySelector('.turn.over'))) return;
    await (await find(page, '.tabletop .controls button')).click();
    await settled(page);
  }
}

export async function tryIt(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('Try it', 'Chromium: not installed');
  const host = await serve('dist');
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  const pauseIn = async (name: string, work: () => Promise<unknown>): Promise<void> =>
    alone(`Longest pause of Try it, 1000 spaces: ${name}`, ms(await longestPause(page, work)));
  try {
    await page.goto(`${host.url}games/axe-man/rules/?length=1000&head-start=12`);
    const start = await find(page, '.invitation [value="people"]');
    await start.scrollIntoViewIfNeeded();
    await pauseIn('opening', () => start.click().then(() => settled(page)));
    await pauseIn('first turns', () => play(page));
    await pauseIn('scrolling to the end', async () => {
      const board = await find(page, '.board');
      for (let step = 0; step < 40; step++) {
        await board.evaluate((node: Element) => node.scrollBy({ top: node.scrollHeight / 40, behavior: 'instant' }));
        await page.waitForTimeout(100);
      }
    });
    // Each player runs 5 and keeps clear of the others.
    await page.getByText('Record and referee').click();
    await page.getByLabel('A record to referee').fill(`4\n3\n2\n1\n${'5\n'.repeat(760)}`);
    const referee = await page.getByText('Referee it').elementHandle();
    await pauseIn('refereeing 764 turns', async () => referee?.click().then(() => settled(page)));
    await pauseIn('late turns', () => play(page));
  } finally {
    await page.close();
    host.close();
  }
}
