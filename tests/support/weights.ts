/** What a phone fetches from a built site, counted at the server. For the tests and the benchmark alike. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';

export interface Connection {
  bitsPerSecond: number;
  latencyMs: number;
}

const PACKET = 1460;
/** Those that a browser will not guess. */
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/**
 * A static host that gzips, and lets its files be cached for ten minutes. Given a connection, all answers share it a
 * packet at a time, so that workers and the service worker are slowed as the page is.
 */
async function meteredHost(folder: string, connection?: Connection) {
  const sent: { path: string; askedAt: number; bytes: number }[] = [];
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? '', 'http://host').pathname).replace(/\/$/, '/index.html');
    const askedAt = Date.now();
    const latency = pause(connection?.latencyMs ?? 0);
    const body = await readFile(join(folder, path)).then(gzipSync, () => undefined);
    await latency;
    if (!body) return response.writeHead(404).end();
    const etag = `"${body.length}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'max-age=600', etag });
    const file = { path, askedAt, bytes: 0 };
    sent.push(file);
    while (file.bytes < body.length && !response.destroyed) {
      const packet = body.subarray(file.bytes, file.bytes + PACKET);
      if (connection) {
        // A timer that fires a little late is made up for, or the line would be slower than it is said to be.
        freeAt = Math.max(freeAt, performance.now() - 20) + (packet.length * 8000) / connection.bitsPerSecond;
        await pause(Math.max(0, freeAt - performance.now()));
      }
      response.write(packet);
      file.bytes += packet.length;
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, sent, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

interface PhoneVisit {
  connection?: Connection;
  serviceWorkers: 'allow' | 'block';
}

/**
 * Lends a phone that has never seen the site. `kilobytes` gives what it has been sent so far, of the matching files that
 * it asked for `until` some time.
 */
export async function onPhone<Result>(
  browser: Browser,
  folder: string,
  { connection, serviceWorkers }: PhoneVisit,
  use: (page: Page, kilobytes: (matching?: RegExp, until?: number) => number) => Promise<Result>,
): Promise<Result> {
  const { server, sent, url } = await meteredHost(folder, connection);
  const screen = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
  const page = await browser.newPage({ ...screen, baseURL: url, locale: 'en-GB', serviceWorkers });
  page.setDefaultTimeout(120_000);
  const kilobytes = (matching = /./, until = Infinity): number =>
    sent.reduce((sum, { path, askedAt, bytes }) => sum + (matching.test(path) && askedAt <= until ? bytes : 0), 0) /
    1000;
  try {
    return await use(page, kilobytes);
  } finally {
    await page.close();
    server.close();
    server.closeAllConnections();
  }
}

/** In kB: all that a page loads unasked, and how much of that is script. */
export function pageWeight(browser: Browser, folder: string, path: string): Promise<{ all: number; script: number }> {
  return onPhone(browser, folder, { serviceWorkers: 'block' }, async (page, kilobytes) => {
    await page.goto(path);
    // Fonts and lazy pictures are asked for only once the page is laid out.
    await page.evaluate(() => new Promise(requestAnimationFrame).then(() => document.fonts.ready));
    for (let before = 0; before < kilobytes(); await pause(500)) before = kilobytes();
    return { all: kilobytes(), script: kilobytes(/\.js$/) };
  });
}

/** In kB: the home page, and all that is stored for offline use. */
export function firstVisitWeight(browser: Browser, folder: string, home = ''): Promise<number> {
  return onPhone(browser, folder, { serviceWorkers: 'allow' }, async (page, kilobytes) => {
    await page.goto(home);
    const ready = await page.locator('#offline').getAttribute('data-ready');
    await page.getByText(ready ?? '', { exact: true }).waitFor();
    return kilobytes();
  });
}

/** In kB: from opening the workshop, and choosing the blank race, until its board shows. */
export function workshopWeight(browser: Browser, folder: string): Promise<number> {
  return onPhone(browser, folder, { serviceWorkers: 'block' }, async (page, kilobytes) => {
    await page.goto('make/', { waitUntil: 'networkidle' });
    // Timed in the page, since by the time that we hear of it the workshop has begun to fetch what it may need next.
    const [shownAt] = await Promise.all([
      page.waitForFunction(() => document.querySelector('.art svg text') && Date.now()),
      page.locator('[href$="?start=blank"]').click(),
    ]);
    await pause(500);
    return kilobytes(/./, Number(await shownAt.jsonValue()));
  });
}
