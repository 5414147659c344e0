/** A first visit on a cheap phone, beside another build of the site. */
import type { Browser } from 'playwright-core';
import { games } from '../../src/games/index.ts';
import { firstVisitWeight, onPhone, pageWeight } from '../../tests/support/weights.ts';
import { builtSite, OURS } from './sites.ts';
import { alone, beside, kB } from './table.ts';
import { median } from './timing.ts';

const CONNECTION = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const SLOWDOWN = 4;

/** Opens the studio, and presses Download PDF as soon as the preview and the sheet count show. */
function journey(browser: Browser, folder: string, query: string) {
  return onPhone(browser, folder, { connection: CONNECTION, serviceWorkers: 'allow' }, async (page, kilobytes) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const start = performance.now();
    await page.goto(`games/axe-man/print/${query}`, { waitUntil: 'commit' });
    await page.waitForFunction(
      () =>
        document.querySelector('.art svg text') && /\d sheet/.test(document.querySelector('#count')?.textContent ?? ''),
    );
    const preview = { time: performance.now() - start, sent: kilobytes() };
    // By its place, as a finger does: Playwright's own checks on a button take the slowed page a second or more.
    const place = await page.waitForFunction(() => {
      const { x = 0, y = 0 } = document.querySelector('#download-pdf')?.getBoundingClientRect() ?? {};
      return !document.querySelector('[inert]') && `${x + 20} ${y + 20}`;
    });
    const [x = 0, y = 0] = String(await place.jsonValue())
      .split(' ')
      .map(Number);
    const [file] = await Promise.all([page.waitForEvent('download'), page.touchscreen.tap(x, y)]);
    await file.path();
    return { preview, pdf: { time: performance.now() - start, sent: kilobytes() } };
  });
}

const STAGES = { preview: 'first preview and sheet count', pdf: 'link to saved PDF' };
/** The second has no first view made by the build, and so waits for the workers. */
const LINKS = [
  { name: 'Phone', query: '', times: 3 },
  { name: 'Phone, a link to 47 spaces', query: '?length=47&paper=a4', times: 1 },
];

/** `other` is a commit, or the folder of a built site. */
export async function phone(browser: Browser | undefined, other: string): Promise<void> {
  if (!browser) return alone('The phone', 'Chromium: not installed');
  const theirs = builtSite(other);
  for (const { name, query, times } of LINKS) {
    const rounds = [];
    for (let round = 0; round < times; round++)
      rounds.push({ ours: await journey(browser, OURS, query), theirs: await journey(browser, theirs, query) });
    for (const stage of ['preview', 'pdf'] as const) {
      const [ours, peer] = [rounds.map((each) => each.ours[stage]), rounds.map((each) => each.theirs[stage])];
      const middle = (all: typeof ours, figure: 'time' | 'sent'): number => median(all.map((each) => each[figure]));
      beside(`${name}: ${STAGES[stage]}`, middle(ours, 'time'), other, middle(peer, 'time'));
      beside('The same, fetched', middle(ours, 'sent'), other, middle(peer, 'sent'), kB);
    }
  }
}

export async function weights(browser: Browser | undefined, other: string): Promise<void> {
  if (!browser) return alone('Page weights', 'Chromium: not installed');
  const theirs = builtSite(other);
  const pages = [['Home page', ''], ...games.map(({ id, title }) => [`Rules page: ${title}`, `games/${id}/`])];
  for (const [name = '', path = ''] of pages) {
    const [ours, peer] = [await pageWeight(browser, OURS, path), await pageWeight(browser, theirs, path)];
    beside(`${name}, ${kB(ours.script)} of it script`, ours.all, other, peer.all, kB);
  }
  const [ours, peer] = [await firstVisitWeight(browser, OURS), await firstVisitWeight(browser, theirs)];
  beside('A whole first visit, with offline storage', ours, other, peer, kB);
}
