/** Try it on the longest board, in a real browser. */
import { preview } from 'astro';
import type { Browser, Page } from 'playwright-core';
import { alone, ms } from './table.ts';

const PRESSES = 12;

const settled = (page: Page): Promise<unknown> =>
  page.waitForSelector('.tabletop:has(.board svg):not(:has([aria-busy="true"]))', { timeout: 120_000 });

/** The longest that a timer is kept waiting while the work is done. */
async function longestPause(page: Page, name: string, work: () => Promise<unknown>): Promise<void> {
  const pause = await page.evaluateHandle(() => {
    const seen = { most: 0, last: performance.now(), timer: 0 };
    seen.timer = window.setInterval(() => {
      seen.most = Math.max(seen.most, performance.now() - seen.last);
      seen.last = performance.now();
    });
    return seen;
  });
  await work();
  await page.waitForTimeout(300);
  const most = await pause.evaluate((seen) => {
    clearInterval(seen.timer);
    return seen.most;
  });
  alone(`Longest pause of Try it, 1000 spaces: ${name}`, ms(most));
}

async function play(page: Page): Promise<void> {
  for (let press = 0; press < PRESSES && !(await page.locator('.turn.over').count()); press++) {
    await page.locator('.tabletop .controls button').first().click();
    await settled(page);
  }
}

export async function tryIt(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('Try it', 'Chromium: not installed');
  const server = await preview({ logLevel: 'silent' });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  try {
    await page.goto(`http://localhost:${server.port}/games/axe-man/rules/?length=1000&head-start=12`);
    const start = page.getByRole('button', { name: 'Pass the device' });
    await start.scrollIntoViewIfNeeded();
    await longestPause(page, 'opening', () => start.click().then(() => settled(page)));
    await longestPause(page, 'first turns', () => play(page));
    await longestPause(page, 'scrolling to the end', async () => {
      for (let step = 0; step < 40; step++) {
        await page
          .locator('.board')
          .evaluate((board) => board.scrollBy({ top: board.scrollHeight / 40, behavior: 'instant' }));
        await page.waitForTimeout(100);
      }
    });
    // Each player runs 5 and keeps clear of the others.
    await page.getByText('Record and referee').click();
    await page.getByLabel('A record to referee').fill(`4\n3\n2\n1\n${'5\n'.repeat(760)}`);
    await longestPause(page, 'refereeing 764 turns', () =>
      page
        .getByText('Referee it')
        .click()
        .then(() => settled(page)),
    );
    await longestPause(page, 'late turns', () => play(page));
  } finally {
    await page.close();
    await server.stop();
  }
}
