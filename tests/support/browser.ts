import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, test } from 'vitest';
import { findChrome } from './chrome.ts';
import { serve } from './site.ts';

const executablePath = findChrome();
let launched: Promise<Browser> | undefined;

afterAll(async () => (await launched)?.close());

export function theBrowser() {
  launched ??= chromium.launch({ executablePath });
  return launched;
}

/** A test that needs a browser, and is skipped without one. */
export const browserTest = test.skipIf(!executablePath);

export const PHONE = { width: 360, height: 740 };

interface Visit extends BrowserContextOptions {
  /** The address of a site that the test serves itself, in place of the usual build. */
  site?: string;
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
}

async function serveUsualBuild() {
  const host = await serve(inject('site'));
  onTestFinished(host.close);
  return host.url;
}

/**
 * Opens a path, given from the site's top with no leading slash, in a fresh profile that lasts as long as the test.
 * The test fails on any console error, uncaught exception or request to another host, in any tab of the profile.
 * There is no service worker unless `serviceWorkers: 'allow'` is given.
 */
export async function visit(path: string, { site, expectedErrors, ...options }: Visit = {}) {
  const baseURL = site ?? (await serveUsualBuild());
  const context = await (await theBrowser()).newContext({ baseURL, serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(60_000);

  const faults: string[] = [];
  const report = (fault: string) => expectedErrors?.test(fault) || faults.push(fault);
  context.on(
    'console',
    (message) => message.type() === 'error' && report(`${message.text()} ${message.location().url}`),
  );
  context.on('weberror', (error) => report(String(error.error())));
  context.on('request', (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && !url.startsWith(baseURL)) faults.push(`A request left the site: ${url}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });

  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Clicks a link or button, and gives the file that it saves. */
export async function download(control: Locator) {
  const [saved] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** What axe finds against WCAG 2.2 AA in the page as it stands. */
export async function accessibilityFaults(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // The site has no frames, so axe can run in the page itself, which is far quicker.
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** How many pixels the page can be scrolled sideways. */
export function sidewaysScroll(page: Page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

/** Waits until the footer says that the site works offline. */
export async function storedOffline(page: Page) {
  await page.getByText('Ready to work offline.', { exact: true }).waitFor();
}

/** Whether the service worker has stored any file with such an address. */
export async function isStored(page: Page, address: RegExp) {
  const stored = await page.evaluate(async () => {
    const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => url);
  });
  return stored.some((url) => address.test(url));
}
