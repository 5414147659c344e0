/** A first visit on a cheap phone. */
import type { Browser } from 'playwright-core';
import { games } from '../../src/games/index.ts';
import { firstVisitWeight, onPhone, pageWeight } from '../../tests/support/weights.ts';
import { alone, beside, kB, ms } from './table.ts';
import { median } from './timing.ts';

const CONNECTION = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const SLOWDOWN = 4;

/** Opens the studio, and presses Download PDF as soon as the preview and the sheet count show. */
function journey(browser: Browser, query: string) {
  return onPhone(browser, 'dist', { connection: CONNECTION, serviceWorkers: 'allow' }, async (page, kilobytes) => {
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
const VISITS = 3;

export async function phone(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('The phone', 'Chromium: not installed');
  const bare = [];
  // A link with settings has no first view made by the build, and so waits for the workers.
  const set = [];
  for (let visit = 0; visit < VISITS; visit++) {
    bare.push(await journey(browser, ''));
    set.push(await journey(browser, '?length=47&paper=a4'));
  }
  for (const stage of ['preview', 'pdf'] as const) {
    const middle = (visits: Awaited<ReturnType<typeof journey>>[], figure: 'time' | 'sent'): number =>
      median(visits.map((each) => each[stage][figure]));
    alone(`Phone: ${STAGES[stage]}`, `${ms(middle(bare, 'time'))}, ${kB(middle(bare, 'sent'))}`);
    beside(
      `The same for a link to 47 spaces, ${kB(middle(set, 'sent'))}`,
      middle(set, 'time'),
      'a bare link',
      middle(bare, 'time'),
    );
  }
}

export async function weights(browser: Browser | undefined): Promise<void> {
  if (!browser) return alone('Page weights', 'Chromium: not installed');
  const pages = [['Home page', ''], ...games.map(({ id, title }) => [`Rules page: ${title}`, `games/${id}/`])];
  for (const [name = '', path = ''] of pages) {
    const { all, script } = await pageWeight(browser, 'dist', path);
    alone(`${name}, ${kB(script)} of it script`, kB(all));
  }
  alone('A whole first visit, with offline storage', kB(await firstVisitWeight(browser, 'dist')));
}
