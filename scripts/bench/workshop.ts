/** The workshop in a real browser: what a phone fetches for its first board, and how soon a change in Design shows. */
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { serve } from '../../tests/support/site.ts';
import { workshopWeight } from '../../tests/support/weights.ts';
import { type Bench, print } from './printing.ts';
import { markInputs, measured } from './studio.ts';
import { alone, beside, kB } from './table.ts';
import { median, race, run } from './timing.ts';

const BOARD = 'snakes-and-ladders';
const CHANGES = 15;

async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector('.art svg') && !document.querySelector('[aria-busy="true"]'));
}

/** The median time from a change of a field to the end of the paint that shows it. */
async function redraw(page: Page, field: string): Promise<number> {
  const times: number[] = [];
  for (let change = 1; change <= CHANGES; change++) {
    await settled(page);
    await page.evaluate(() => performance.clearMeasures());
    await page.getByRole('textbox', { name: field, exact: true }).fill(`Pond ${change}`);
    times.push(await measured(page, 'redraw'));
  }
  return median(times);
}

async function openWorkshop(browser: Browser, baseURL: string, query: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, locale: 'en-GB', serviceWorkers: 'block' });
  await page.goto(`make/${query}`);
  await markInputs(page);
  return page;
}

export async function workshop({ browser, folder }: Bench): Promise<void> {
  if (!browser) return alone('The workshop', 'Chromium: not installed');
  alone('Fetched from opening the workshop until a board shows', kB(await workshopWeight(browser, 'dist')));

  const line = print(`content/starters/${BOARD}.md --parts board`, join(folder, 'board.pdf'));
  const { cold } = await race({ cold: () => run(line) }, 5);
  const host = await serve('dist');
  const board = await openWorkshop(browser, host.url, `?start=${BOARD}`);
  beside('A new title to the preview, 100 spaces with 19 links', await redraw(board, 'Title'), 'a cold print', cold);
  await board.getByRole('button', { name: 'Change a space' }).click();
  const space = await redraw(board, 'Words');
  beside('New words on one of its spaces', space, 'a cold print', cold);
  await board.close();
  host.close();
}
