import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findChrome } from './chrome.ts';
import { buildFolder, buildSite } from './site.ts';

declare module 'vitest' {
  interface ProvidedContext {
    site: string;
    /** A file that appears when the site's build ends: empty, or else holding the output of a build that failed. */
    buildFailure?: string;
  }
}

/** Starts one build of the site for all the browser tests, unless TEST_SITE names one that is built already. */
export default async function setup(project: TestProject) {
  if (!findChrome()) {
    const cause = 'no Chrome or Chromium was found. Install one, or name it in CHROME_PATH.';
    if (process.env.CI) throw new Error(`The browser tests may not be skipped in CI, but ${cause}`);
    console.warn(`\nThe browser tests were SKIPPED: ${cause}\n`);
    return;
  }
  if (process.env.TEST_SITE) return project.provide('site', resolve(process.env.TEST_SITE));

  const folder = buildFolder();
  const failure = `${folder}.log`;
  const building = buildSite(folder).then(({ status, output }) => writeFileSync(failure, status === 0 ? '' : output));
  project.provide('site', folder);
  project.provide('buildFailure', failure);
  return async () => {
    await building;
    for (const path of [folder, failure]) rmSync(path, { recursive: true });
  };
}
