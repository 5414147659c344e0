/** `npm run bench`, or `npm run bench -- boards phone` for some sections alone. docs/performance.md has the method. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { findChrome } from '../../tests/support/chrome.ts';
import { decks } from './decks.ts';
import { phone, weights } from './phone.ts';
import { playing } from './playing.ts';
import { boards, chessboard, photos, scaling } from './printing.ts';
import { studio } from './studio.ts';
import { heading } from './table.ts';
import { tryIt } from './try-it.ts';
import { workshop } from './workshop.ts';

const wanted = process.argv.slice(2);

// Inside the project, where the peer that is written here can find its packages.
mkdirSync('node_modules/.cache', { recursive: true });
const folder = mkdtempSync(resolve('node_modules/.cache/bench-'));
const chrome = findChrome();
const browser = chrome ? await chromium.launch({ executablePath: chrome }) : undefined;
const bench = { folder, chrome, browser };

const sections = {
  boards: () => boards(bench),
  chessboard: () => chessboard(bench),
  decks: () => decks(bench),
  scaling: () => scaling(bench),
  photos: () => photos(bench),
  playing,
  studio: () => studio(browser),
  'try-it': () => tryIt(browser),
  workshop: () => workshop(bench),
  phone: () => phone(browser),
  weights: () => weights(browser),
};

console.log(
  `Node ${process.version}, Chromium ${browser?.version() ?? 'not installed'}, ${cpus().length} × ${cpus()[0]?.model}\n`,
);
heading();
try {
  const unknown = wanted.find((name) => !(name in sections));
  if (unknown) throw new Error(`There is no section ${unknown}. They are: ${Object.keys(sections).join(', ')}.`);
  for (const [name, section] of Object.entries(sections)) {
    if (wanted.length === 0 || wanted.includes(name)) await section();
  }
} finally {
  await browser?.close();
  rmSync(folder, { recursive: true, force: true });
}
