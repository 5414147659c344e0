import type { Page } from 'playwright-core';

/** The longest that a timer is kept waiting while the work is done. */
export async function longestPause(page: Page, work: () => Promise<unknown>): Promise<number> {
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
  return pause.evaluate((seen) => {
    clearInterval(seen.timer);
    return seen.most;
  });
}
