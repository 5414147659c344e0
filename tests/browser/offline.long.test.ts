import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { writeWorker } from '../../src/site/offline/integration.ts';
import { browserTest, download, isStored, PHONE, storedOffline, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { buildFolder, serve } from '../support/site.ts';
import { COMPUTER, press, settled } from './play-page.ts';

browserTest(
  'after one visit, the rules, Try it, the ready-made kits and PDF export work with the server gone',
  async () => {
    const host = await serve(inject('site'));
    // Some hosts answer for the error page itself with its error.
    host.missing = /404.html/;
    const page = await visit('', { site: host.url, serviceWorkers: 'allow', expectedErrors: /404.*no-such-page/ });
    await storedOffline(page);
    expect(await isStored(page, /mono|symbols|emoji|workshop|make|\.pdf/)).toBe(false);
    host.close();

    await page.goto('games/footsteps');
    expect(page.url()).toBe(`${host.url}games/footsteps/`);
    await press(page, COMPUTER);
    await settled(page);
    const ready = await download(page.getByRole('link', { name: 'A4 kit' }));
    expect(ready.name).toBe('footsteps-kit-a4.pdf');
    expect((await pageTexts(ready.bytes)).join(' ')).toContain('Footsteps');

    await page.goto('games/axe-man/print/?length=47&paper=letter');
    const made = await download(page.getByRole('button', { name: 'Download PDF' }));
    expect((await pageTexts(made.bytes)).join(' ')).toContain('Length 47');

    await page.goto('no-such-page/');
    expect(await page.title()).toContain('Page not found');
  },
);

browserTest(
  'the footer does not claim to be ready while a file is missing, and storing goes on by itself',
  async () => {
    const host = await serve(inject('site'));
    // The site is of use without its pictures.
    host.missing = /footsteps.quick|picture-360/;
    const page = await visit('', { site: host.url, serviceWorkers: 'allow', viewport: PHONE, deviceScaleFactor: 2 });
    await page.getByText('Not ready to work offline yet').waitFor();
    host.missing = /picture-360/;
    await storedOffline(page);
    host.close();
    await page.goto('games/footsteps/quick/');
    expect(await page.title()).toContain('Footsteps: Quick');
  },
);

browserTest('storing waits for the studio’s workers', async () => {
  const host = await serve(inject('site'));
  onTestFinished(host.close);
  host.stalled = /game-worker/;
  const page = await visit('games/footsteps/print/', { site: host.url, serviceWorkers: 'allow' });
  await page.locator('.panels:not([inert])').waitFor();
  await page.waitForTimeout(1000);
  expect(host.asked).not.toContain('/sw.js');
});

/** The built site with a headline and a script that no other release has. */
async function release(name: string) {
  const folder = buildFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inject('site'), folder, { recursive: true });
  const home = join(folder, 'index.html');
  writeFileSync(home, readFileSync(home, 'utf8').replace('<title>', `<title>${name} `));
  writeFileSync(join(folder, `_astro/${name}.js`), `export default '${name}';`);
  await writeWorker(folder);
  return folder;
}

browserTest('a new release takes over, and the old one is kept for just as long as a tab may need it', async () => {
  const host = await serve(await release('first'));
  onTestFinished(host.close);
  const old = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await storedOffline(old);

  host.folder = await release('second');
  await old.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  const fresh = await old.context().newPage();
  await fresh.goto('');
  expect(await fresh.title()).toMatch(/^second/);
  expect(await old.title()).toMatch(/^first/);
  expect(await old.evaluate("import('/_astro/first.js').then((module) => module.default)")).toBe('first');

  await old.close();
  const isKept = async () => {
    await fresh.reload();
    await storedOffline(fresh);
    return fresh.evaluate(async () => !!(await caches.match('/_astro/first.js')));
  };
  await expect.poll(isKept, { interval: 500 }).toBe(false);
});
