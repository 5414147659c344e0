import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { writeWorker } from '../../src/site/offline/integration.ts';
import { browserTest, download, isStored, PHONE, storedOffline, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { buildFolder, serve } from '../support/site.ts';
import { VERSION_1 } from '../support/workshop.ts';
import { COMPUTER, press, settled } from './play-page.ts';
import { moreWays } from './studio-page.ts';
import { choose, file, printedText } from './workshop-page.ts';

browserTest(
  'after one visit, the rules, Try it, the ready-made kits and PDF export work with the server gone',
  async () => {
    const host = await serve(inject('site'));
    // Some hosts answer for the error page itself with its error.
    host.missing = /404.html/;
    const page = await visit('', {
      site: host.url,
      locale: 'en-GB',
      serviceWorkers: 'allow',
      expectedErrors: /404.*no-such-page/,
    });
    await storedOffline(page);
    expect(await isStored(page, /mono|symbols|emoji|workshop|make|\.pdf/)).toBe(false);
    host.close();

    await page.goto('games/footsteps');
    expect(page.url()).toBe(`${host.url}games/footsteps/`);
    await press(page, COMPUTER);
    await settled(page);
    const ready = await download(await moreWays(page, 'kit,'));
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
    host.missing = /footsteps.quick|picture-240/;
    const page = await visit('', {
      site: host.url,
      serviceWorkers: 'allow',
      viewport: PHONE,
      deviceScaleFactor: 2,
      expectedErrors: /picture-240/,
    });
    await page.getByText('Not ready to work offline yet').waitFor();
    host.missing = /picture-240/;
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

/** The built site with a headline and a script that no other release has, and with every script under a new name. */
async function release(name: string) {
  const folder = buildFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(inject('site'), folder, { recursive: true });
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  const renamed = (text) => text.replace(/[.-][\w-]{8}\.js\b/g, (ending) => `-${name}${ending}`);
  for (const path of paths.filter((each) => /\.(html|js)$/.test(each))) {
    writeFileSync(path, renamed(readFileSync(path, 'utf8')));
    renameSync(path, renamed(path));
  }
  const home = join(folder, 'index.html');
  writeFileSync(home, readFileSync(home, 'utf8').replace('<title>', `<title>${name} `));
  writeFileSync(join(folder, `_astro/${name}.js`), `export default '${name}';`);
  await writeWorker(folder);
  return folder;
}

function updated(page) {
  return page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener('controllerchange', done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
}

browserTest('a lone tab of the old release keeps its scripts, and still makes a PDF', async () => {
  const host = await serve(await release('first'));
  onTestFinished(host.close);
  const page = await visit('make/', { site: host.url, serviceWorkers: 'allow' });
  await expect.poll(() => isStored(page, /make\/index/)).toBe(true);
  await page.reload();
  host.folder = await release('second');
  await updated(page);
  // As a page does that was slow to load. The second answer shows that the first request has been seen through.
  for (const _ of [1, 2]) {
    await page.evaluate(() => {
      const { port1, port2 } = new MessageChannel();
      navigator.serviceWorker.controller.postMessage({ workshop: true, used: [], timeoutMs: 60_000 }, [port2]);
      return new Promise((done) => (port1.onmessage = () => done(null)));
    });
  }
  await choose(page, file('ducks.md', VERSION_1.text));
  expect(await printedText(page)).toContain('Zoë’s Duck Race');
  expect(await isStored(page, /worker-first/)).toBe(true);
});

browserTest('a new release takes over, and the old one is kept for just as long as a tab may need it', async () => {
  const host = await serve(await release('first'));
  onTestFinished(host.close);
  const old = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await storedOffline(old);

  host.folder = await release('second');
  await updated(old);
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

browserTest(
  'the workshop, never opened, says that it needs the internet; a link that was opened works offline',
  async () => {
    const host = await serve(inject('site'));
    const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
    await page.getByText('open the workshop once').waitFor();
    host.broken = /./;
    await page.goto(`make/${VERSION_1.fragment}`);
    await page.getByRole('heading', { name: 'This page needs the internet once' }).waitFor();
    host.broken = undefined;
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.waitForSelector('article');
    await storedOffline(page);
    host.close();
    await page.reload();
    expect(await printedText(page)).toContain('Zoë’s Duck Race');
  },
);

browserTest.each([
  ['hangs', { stalled: /pdf$/ }, 'epic'],
  ['answers 503', { broken: /pdf$/ }, 'quick'],
  ['answers with a page of its own', { broken: /pdf$/, brokenStatus: 200 }, 'epic'],
])('when the host %s, the stored studio makes a ready-made kit, under its own name', async (_, trouble, preset) => {
  const host = await serve(inject('site'));
  onTestFinished(host.close);
  const page = await visit(`games/axe-man/${preset}/`, { site: host.url, locale: 'en-GB', serviceWorkers: 'allow' });
  await storedOffline(page);
  Object.assign(host, trouble);
  const { name, bytes } = await download(await moreWays(page, 'A4 kit'));
  expect(name).toBe(`axe-man-${preset}-kit-a4.pdf`);
  expect((await pageTexts(bytes)).join(' ')).toContain('Axe-Man');
});

browserTest('a page that a host sends in place of a font is not stored', async () => {
  const host = await serve(inject('site'));
  onTestFinished(host.close);
  Object.assign(host, { broken: /italic.*ttf$/, brokenStatus: 200 });
  const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await page.getByText('Not ready to work offline yet').waitFor();
  expect(await isStored(page, host.broken)).toBe(false);
  host.broken = undefined;
  await storedOffline(page);
});

browserTest('the site has a manifest that a browser accepts, with icons of the sizes that it states', async () => {
  const page = await visit('make/');
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
