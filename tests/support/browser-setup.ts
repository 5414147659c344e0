import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findChrome } from './chrome.ts';
import { buildFolder, buildSite } from './site.ts';

declare module 'vitest' {
  interface ProvidedContext {
    site: string;
  }
}

/** Builds the site once for all the browser tests, unless TEST_SITE names one that is built already. */
export default async function setup(project: TestProject) {
  if (!findChrome()) {
    const cause = 'no Chrome or Chromium was found. Install one, or name it in CHROME_PATH.';
    if (process.env.CI) throw new Error(`The browser tests may not be skipped in CI, but ${cause}`);
    console.warn(`\nThe browser tests were SKIPPED: ${cause}\n`);
    return;
  }
  if (process.env.TEST_SITE) return project.provide('site', resolve(process.env.TEST_SITE));

  const folder = buildFolder();
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const { status, output } = await buildSite(folder);
  if (status !== 0) {
    remove();
    throw new Error(`The site did not build:\n${output}`);
  }
  project.provide('site', folder);
  return remove;
}
