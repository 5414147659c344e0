/** The studio in a real browser. It notes when it has painted, with `performance.measure`. */
import type { Browser, Page } from 'playwright-core';
import { serve } from '../../tests/support/site.ts';
import { longestPause } from './pause.ts';
import { alone, ms } from './table.ts';
import { median } from './timing.ts';

export async function markInputs(page: Page): Promise<void> {
  await page.evaluate(() =>
    addEventListener('input', ({ timeStamp }) => performance.mark('input', { startTime: timeStamp }), true),
  );
}

/** From the last input event to the end of the page's own measure. */
export async function measured(page: Page, name: string): Promise<number> {
  const found = await page.waitForFunction((each) => {
    const [measure, input] = [each, 'input'].map((entry) => performance.getEntriesByName(entry).at(-1));
    return measure && input && measure.startTime + measure.duration - input.startTime;
  }, name);
  return (await found.jsonValue()) ?? Number.NaN;
}

async function openStudio(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await page.goto('games/axe-man/print/?length=50&paper=a4', { waitUntil: 'networkidle' });
  await page.waitForSelector('.art svg');
  await markInputs(page);
  return page;
}

interface Step {
  redraw: number;
  figures: number;
}

async function setLength(page: Page, length: number): Promise<Step> {
  await page.evaluate(() => performance.clearMeasures());
  await page.locator('input[name="length"]').fill(String(length));
  const step = { redraw: await measured(page, 'redraw'), figures: await measured(page, 'figures') };
  await page.waitForTimeout(700);
  return step;
}

const STAGES = { redraw: 'Preview redraw, 50 to 70 spaces', figures: 'First playtest figures' };

export async function studio(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('The studio', 'Chromium: not installed');
  const host = await serve('dist');
  const page = await openStudio(browser, host.url);
  const steps: Step[] = [];
  // Like a slider going up and down. Some steps move a few spaces, and others resize them all.
  for (let step = 1; step <= 40; step++) steps.push(await setLength(page, 70 - Math.abs(20 - step)));
  for (const stage of ['redraw', 'figures'] as const)
    alone(STAGES[stage], ms(median(steps.map((step) => step[stage]))));
  alone('Longest pause of the controls, 1000 spaces', ms(await longestPause(page, () => setLength(page, 1000))));
  await page.close();
  host.close();
}
