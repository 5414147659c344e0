/** The workshop in a real browser: what a phone fetches for its first board, and how soon a change in Design shows. */
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import sharp from 'sharp';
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

/** A page of 54 cards and their pictures, each about 250 kB, as a photo is once the workshop has shrunk it. */
async function deckFiles() {
  const noise = { type: 'gaussian', mean: 128, sigma: 6 } as const;
  const create = { width: 1600, height: 1200, channels: 3, background: 'grey', noise } as const;
  const photo = await sharp({ create }).jpeg().toBuffer();
  const numbers = Array.from({ length: 54 }, (_, index) => index + 1);
  const rows = numbers.map((number) => `| Moth ${number} | ${number}.jpg | Take **${number}** lanterns. |`);
  const head = '---\ntitle: Moths\nkit:\n  - cards: Deck\n---\n\n## Deck\n\n| Name | Picture | Text |\n|-|-|-|';
  return [
    { name: 'moths.md', mimeType: '', buffer: Buffer.from([head, ...rows].join('\n')) },
    // A byte past its end makes each a picture of its own.
    ...numbers.map((number) => ({
      name: `${number}.jpg`,
      mimeType: '',
      buffer: Buffer.concat([photo, Buffer.of(number)]),
    })),
  ];
}

export async function workshop({ browser, folder }: Bench): Promise<void> {
  if (!browser) return alone('The workshop', 'Chromium: not installed');
  alone('Fetched from opening the workshop until a board shows', kB(await workshopWeight(browser, 'dist')));

  const line = print(`content/starters/${BOARD}.md board`, join(folder, 'board.pdf'));
  const { cold } = await race({ cold: () => run(line) }, 5);
  const host = await serve('dist');
  const board = await openWorkshop(browser, host.url, `?start=${BOARD}`);
  const title = await redraw(board, 'Title');
  beside('A new title to the preview, 100 spaces with 19 links', title, 'a cold print', cold);
  await board.getByRole('button', { name: 'Change a space' }).click();
  const space = await redraw(board, 'Words');
  beside('New words on one of its spaces', space, 'a cold print', cold);
  await board.close();

  const deck = await openWorkshop(browser, host.url, '');
  await deck.locator('.other-ways:not([inert]) [type="file"]').setInputFiles(await deckFiles());
  await deck.getByRole('button', { name: 'Deck 54 cards' }).click();
  await deck.getByRole('button', { name: 'Change card 1', exact: true }).click();
  beside('New words on one card of 54, with pictures', await redraw(deck, 'Words'), 'that board’s title', title);
  await deck.close();
  host.close();
}
