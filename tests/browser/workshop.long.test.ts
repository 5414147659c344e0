import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, inject, onTestFinished } from 'vitest';
import {
  accessibilityFaults,
  browserTest,
  download,
  isStored,
  sidewaysScroll,
  storedOffline,
  visit,
} from '../support/browser.ts';
import { kitpress, scratchFolder } from '../support/cli.ts';
import { pagePixels, pageTexts } from '../support/pdf.ts';
import { serve } from '../support/site.ts';
import { VERSION_1 } from '../support/workshop.ts';
import { isFocused } from './design-page.ts';
import { storyOf } from './play-page.ts';
import { box, button, downloadSvg, drawnTexts, radio, settled } from './studio-page.ts';
import {
  choose,
  file,
  fileOf,
  linkOf,
  myGames,
  PHONE_390,
  POND,
  pane,
  pictureShows,
  pressSpace,
  printedText,
  saved,
  starter,
  verdictOf,
  workshop,
} from './workshop-page.ts';

const PICTURED = '# Étang\n\n## Goal\n\nCross the pond.\n\n![The pond](img/pond.png)\n';

const fragmentOf = (text) => `#1.${deflateSync(text).toString('base64url')}.z`;
const textIn = (page) => page.locator('.cm-content').innerText();
const alertIn = (page) => page.getByRole('alert').filter({ hasText: /./ }).innerText();

async function pasted(text, options = {}) {
  const page = await workshop('', options);
  await page.waitForSelector('.other-ways:not([inert])');
  await box(page, 'Paste your rules').fill(text);
  await button(page, 'Use this text').click();
  return page;
}

async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle(
    (all) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of all) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, [...buffer]]),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

describe('starting', () => {
  browserTest('the home page leads to a blank rules page, which prints what is typed', async () => {
    const page = await visit('');
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Make your own' }).click();
    await page.getByRole('link', { name: 'Blank rules page' }).click();
    expect(await verdictOf(page)).toBe('No faults');
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.type('\nGrüße');
    await button(page, 'Bold').click();
    expect(await textIn(page)).toContain('**Grüße**');
    expect(await printedText(page)).toMatch(/My Game.*who wins\. Grüße/s);
  });

  browserTest('plain rules are pasted and marked up, and the form gives them their front matter', async () => {
    const page = await pasted('Sock Snap\nHow to play\n• Deal the socks\n• Shout');
    await button(page, 'Fill in the form').click();
    await box(page, 'Made by').fill('Zoë');
    expect(String((await fileOf(page)).bytes)).toBe(
      '---\ndesigner: Zoë\n---\n\n# Sock Snap\n\n## How to play\n\n- Deal the socks\n- Shout\n',
    );
  });

  browserTest('a dropped page says which picture it lacks, and takes it when that is dropped too', async () => {
    const page = await workshop();
    await page.waitForSelector('.other-ways:not([inert])');
    await drop(page, file('rules.docx', 'PK'));
    expect(await alertIn(page)).toContain('Choose a .md');
    await drop(page, file('pond.md', PICTURED));
    const lack = page.locator('.fault', { hasText: 'is not with the game' });
    await lack.waitFor();
    await drop(page, file('Pond.PNG', POND));
    await lack.waitFor({ state: 'detached' });
    expect((await textIn(page)).match(/!\[/g)).toHaveLength(1);

    await saved(page);
    await page.reload();
    await pictureShows(await settled(page));
    await pane(page, 'Share');
    await page.getByText('Pictures will not fit in a link').waitFor();
  });
});

describe('editing', () => {
  browserTest('one history undoes both views', async () => {
    const page = await pasted(VERSION_1.text);
    await radio(page, 'Spiral').check();
    await pane(page, 'Text');
    await page.locator('.cm-content').press('Control+End');
    await page.keyboard.type('<!-- mine -->');
    await pane(page, 'Design');
    await box(page, 'Title').pressSequentially('Oh ');
    await page.keyboard.press('Control+z');
    expect(await box(page, 'Title').inputValue()).toBe('Zoë’s Duck Race');
    await button(page, 'Undo').click();
    await pane(page, 'Text');
    expect(await textIn(page)).toMatch(/layout: spiral(?!.*mine)/s);
    await page.locator('.cm-content').press('Control+z');
    expect(String((await fileOf(page)).bytes)).toBe(VERSION_1.text);
    await button(page, 'Redo').click();
    await pane(page, 'Design');
    expect(await radio(page, 'Spiral').isChecked()).toBe(true);
  });

  browserTest('the last good preview stays through an error, which nothing prints and one press mends', async () => {
    const page = await settled(await pasted(VERSION_1.text));
    await box(page, 'Length').fill('8');
    await page.getByText('As it was before the error').waitFor();
    expect(await drawnTexts(page)).toContain('11');
    expect(await button(page, 'Download PDF').getAttribute('aria-disabled')).toBe('true');
    await page.getByText('These figures are from before the error.').waitFor();
    await button(page, 'Remove what does not fit the track').click();
    await expect.poll(() => drawnTexts(page)).not.toContain('11');
  });

  browserTest('a fault’s words lie over the preview, not under it', async () => {
    const page = await pasted('# Snap\n\nA long line, so that it is near the edge, leads to [this](#nowhere-at-all).');
    await page.locator('.cm-lintRange-error').first().click();
    const isOnTop = (tip) => {
      const { right, top } = tip.getBoundingClientRect();
      return tip.contains(document.elementFromPoint(right - 15, top + 15));
    };
    await expect.poll(() => page.locator('.cm-tooltip-hover').evaluate(isOnTop)).toBe(true);
  });

  browserTest('typing and saving go on while no worker answers', async () => {
    const page = await workshop();
    await page.context().route(/-worker/, () => {});
    await page.getByRole('link', { name: 'My Race Game' }).click();
    await box(page, 'Title').fill('Unread');
    await saved(page);
    expect(await page.locator('.verdict').textContent()).toBe('Checking…');
    expect(await drawnTexts(page)).toEqual([]);
  });

  browserTest('the playtest shades the spaces, and Try it plays the draft as it stands', async () => {
    const page = await starter('blank', { reducedMotion: 'reduce' });
    await box(page, 'Length').fill('9');
    await page.getByRole('checkbox', { name: 'Shade by landings' }).check();
    await expect.poll(() => page.locator('.shades rect').count()).toBe(8);
    expect(await page.locator('.method').textContent()).toMatch(/^From [\d,]+ simulated games, at/);
    await button(page, 'Try it').click();
    await page.getByText('Finish is 9 spaces away.', { exact: true }).waitFor();
    const colour = await page.locator('.turn').evaluate((card) => {
      new MutationObserver(() => {
        if (card.matches('.waiting')) window.colourWhileWaiting = getComputedStyle(card).color;
      }).observe(card, { attributes: true });
      return getComputedStyle(card).color;
    });
    await button(page, 'Throw the die').click();
    await expect.poll(() => storyOf(page)).not.toEqual([]);
    // No style of the workshop's may reach the card on the computer's turn.
    await expect.poll(() => page.evaluate('window.colourWhileWaiting')).toBe(colour);
  });

  browserTest('a space can still be pressed once one sheet is chosen for a class', async () => {
    const page = await starter('blank');
    await pane(page, 'Print');
    await radio(page, 'One sheet').first().check();
    await page.getByRole('checkbox', { name: 'For a class or club' }).check();
    await pane(page, 'Design');
    await pressSpace(page, 4);
    await box(page, 'Words').fill('Étang');
    const sheets = await pageTexts((await download(button(page, 'Download PDF'))).bytes);
    expect(sheets.filter((words) => words.includes('Étang'))).toHaveLength(8);
    expect((await downloadSvg(page)).name).toMatch(/one-sheet\.svg$/);
  });

  browserTest('a game is made and printed by keyboard alone', async () => {
    const page = await workshop();
    async function tabTo(control, ...keys) {
      await control.waitFor();
      for (let stops = 0; !(await control.evaluate((each) => each === document.activeElement)); stops++) {
        expect(stops).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
      for (const key of keys) await page.keyboard.press(key);
    }
    await tabTo(page.getByRole('link', { name: 'My Race Game' }), 'Enter');
    await tabTo(button(page, 'Change a space'), 'Enter');
    // A space's editor is fetched when it is wanted, and then takes the focus.
    await expect.poll(() => isFocused(box(page, 'Words'))).toBe(true);
    await page.keyboard.type('Bog');
    await tabTo(radio(page, 'Nothing'), 'ArrowRight');
    // The text view must let Tab pass.
    await tabTo(radio(page, 'Design'), 'ArrowRight');
    await tabTo(page.locator('.cm-content'));
    await tabTo(button(page, 'Download PDF'));
    const [pdf] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    expect((await pageTexts(readFileSync(await pdf.path()))).join()).toMatch(/Bog.*1 to 6/s);
  });
});

browserTest.each([
  ['a race', [file('times.md', readFileSync('content/starters/times-tables.md'))]],
  ['rules with a picture', [file('pond.md', PICTURED), file('pond.png', POND)]],
  ['a page named like one of ours', [file('footsteps.md', '## Goal\n\nCreep up on Grand-mère.\n')]],
])('the file of %s gives the same sheets on the command line', async (_, files) => {
  const page = await workshop();
  await choose(page, ...files);
  const pdf = await download(button(await settled(page), 'Download PDF'));
  const { name, bytes } = await fileOf(page);
  const cwd = scratchFolder();
  for (const [path, content] of Object.entries(name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes })) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const run = kitpress(['print', name.replace(/zip$/, 'md'), '--paper', 'a4', '-o', '-'], { cwd });
  expect(await pageTexts(run.bytes), run.stderr).toEqual(await pageTexts(pdf.bytes));
  const pixels = async (each) => Buffer.concat((await pagePixels(each, 1)).map(({ data }) => Buffer.from(data)));
  expect((await pixels(run.bytes)).equals(await pixels(pdf.bytes))).toBe(true);
});

describe('drafts', () => {
  browserTest('what version 1 stored opens whole', async () => {
    const page = await visit('');
    await page.evaluate(
      async ([{ draft, text, unsaved }, pond]) => {
        localStorage.setItem('kitpress:unsaved:damaged', '{"vers');
        localStorage.setItem(...unsaved);
        const opening = indexedDB.open('kitpress-workshop', 1);
        opening.onupgradeneeded = ({ target: { result } }) => {
          result.createObjectStore('drafts', { keyPath: 'id' }).put({ ...draft, text });
          result.createObjectStore('pictures').put([{ name: 'pond.png', bytes: new Uint8Array(pond) }], draft.id);
        };
        await new Promise((done) => (opening.onsuccess = done));
        opening.result.close();
      },
      [VERSION_1, [...POND]],
    );
    expect(await myGames(page)).toEqual(['Snap à deux', 'Zoë’s Duck Race']);
    await page.goto(`make/?game=${VERSION_1.draft.id}`);
    const filesIn = ({ bytes }) => Object.values(unzipSync(bytes)).map((each) => Buffer.from(each));
    // Its text does not use the picture, so only the zip of all games holds that.
    expect(filesIn(await fileOf(page))).toEqual([Buffer.from(VERSION_1.text)]);
    await page.getByRole('link', { name: 'My games' }).click();
    const all = filesIn(await download(button(page, 'Save all my games')));
    expect(all.sort(Buffer.compare)).toEqual([Buffer.from('# Snap à deux\n'), Buffer.from(VERSION_1.text), POND]);
  });

  browserTest('a starter or a link replaces no draft, and a deleted one can be brought back', async () => {
    const page = await starter('blank');
    await box(page, 'Title').fill('First');
    await saved(page);
    await page.goto('make/?start=goose');
    await page.goto('make/?start=blank');
    await box(page, 'Title').fill('Second');
    await saved(page);
    await page.goto(`make/${VERSION_1.fragment}`);
    await button(page, 'Make a copy').click();
    await saved(page);
    expect(await myGames(page)).toEqual(['First', 'Second', 'Zoë’s Duck Race']);

    await page.getByRole('link', { name: 'My games' }).click();
    await button(page, 'Delete First').click();
    await button(page, 'Undo: First').click();
    await page.getByRole('link', { name: /^First/ }).click();
    expect(await box(page, 'Title').inputValue()).toBe('First');
  });

  browserTest('a second tab follows the first, and one that has missed a change saves a copy', async () => {
    const first = await pasted(VERSION_1.text);
    await saved(first);
    const [second, asleep] = [await first.context().newPage(), await first.context().newPage()];
    await asleep.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
    for (const tab of [second, asleep]) {
      await tab.goto(first.url());
      await box(tab, 'Title').waitFor();
    }
    await box(first, 'Title').fill('One');
    await expect.poll(() => box(second, 'Title').inputValue()).toBe('One');
    await box(asleep, 'Title').fill('Other');
    expect(await alertIn(asleep)).toContain('changed in another tab');
    expect(await myGames(first)).toEqual(['One', 'Other']);
  });

  browserTest.each([
    ['blocked', 'IDBFactory.prototype.open', 'SecurityError', 'not letting Kitpress store'],
    ['full', 'IDBObjectStore.prototype.put', 'QuotaExceededError', 'no room left'],
  ])('when storage is %s, it says so and offers the file', async (_, method, error, words) => {
    const page = await workshop();
    await page.addInitScript(`{
      const usual = ${method};
      ${method} = function (...given) {
        if (!window.mended) throw new DOMException('', '${error}');
        return usual.apply(this, given);
      };
    }`);
    await page.goto('make/?start=blank');
    await box(page, 'Title').fill('Précieux');
    expect(await alertIn(page)).toContain(words);
    expect(String((await download(button(page, 'Download the file'))).bytes)).toContain('title: Précieux');
    await page.evaluate('window.mended = true');
    await button(page, 'Try again').click();
    await saved(page);
    expect(await myGames(page)).toEqual(['Précieux']);
  });
});

describe('links', () => {
  browserTest('one that is cut off, too large or too new says which', async () => {
    const page = await workshop();
    for (const [fragment, words] of [
      [VERSION_1.fragment.slice(0, 90), 'cut off'],
      [fragmentOf(Buffer.alloc(200e6, 'a')), 'more than the 1 MB'],
      ['#2.abc', 'newer Kitpress'],
    ]) {
      await page.goto(`make/${fragment}`);
      await page.getByRole('alert').filter({ hasText: words }).waitFor();
    }
  });

  browserTest('a game that is too long for one is offered as a file', async () => {
    const text = `${VERSION_1.text}\n${randomBytes(30_000).toString('hex').replace(/.{12}/g, '$& ')}\n`;
    const page = await pasted(text);
    expect(String((await fileOf(page)).bytes)).toBe(text);
    await page.getByText('too long for a link').waitFor();
    expect(await page.locator('#link').count()).toBe(0);
  });

  // Links like these are an error in a race, which would then not be printed.
  browserTest.each([
    ['a race', 'race:\n  length: 9', ''],
    [
      'rules',
      '',
      '<a href="javascript:ran=1">1</a> [2](javascript:ran=1) [3](JaVa&#9;Script:ran=1) [4](data:text/html,bait)',
    ],
  ])('a visitor’s text for %s never runs, and makes the browser fetch nothing', async (_, race, links) => {
    const host = await serve(inject('site'));
    onTestFinished(host.close);
    const bait = `${host.url}bait`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="ran=1"><image href="${bait}" width="9" height="9"/><rect width="4" height="4"/></svg>`;
    const text = `---\ntitle: <img src=bait onerror=ran=1>\ndesigner: <script>ran=1</script>\nsource: javascript:ran=1\n${race}\n---
## Spaces\n\n| Space | Says |\n|-|-|\n| 2 | &lt;/text>&lt;image href="bait"/> |\n
## Tips {#main}\n\n<script>ran=1</script><iframe src="${bait}"></iframe><style>@import "${bait}";</style>\n
<img src="${bait}" onerror="ran=1"> <link rel="prefetch" href="${bait}">\n
![Far](${bait}.png) ![Near](bait.png) ![Top](/bait.png) ${links}\n
![Drawn](data:image/svg+xml;base64,${btoa(svg)})\n`;
    // With the page's policy off, so that this is true of the page itself.
    const page = await workshop('', { site: host.url, bypassCSP: true });
    const requests = [];
    page.context().on('request', (request) => requests.push(request.url()));
    await page.goto(`make/${fragmentOf(text)}`);
    await page.getByRole('heading', { name: 'Tips' }).waitFor();
    await printedText(page);
    expect(await page.locator('#shared :is(script, iframe, link, [onerror], [onload])').count()).toBe(0);
    const addresses = await page.locator('main a').evaluateAll((links) => links.map(({ protocol }) => protocol));
    expect(addresses.filter((each) => !['http:', 'blob:'].includes(each))).toEqual([]);
    await button(page, 'Make a copy').click();
    await settled(page);
    expect(await page.evaluate('window.ran')).toBeUndefined();
    expect(requests.filter((url) => url.includes('bait'))).toEqual([]);
  });
});

browserTest.each([
  ['on a phone, light', { ...PHONE_390, colorScheme: 'light' }],
  ['on a desk, dark', { colorScheme: 'dark' }],
])('every view passes axe %s', async (_, options) => {
  const page = await starter('times-tables', { ...options, reducedMotion: 'reduce' });
  async function check(view) {
    await page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));
    expect.soft(await accessibilityFaults(page), view).toEqual([]);
    expect.soft(await sidewaysScroll(page), view).toBe(0);
  }
  await page.getByText('cards in the deck').click();
  await check('form');
  await pressSpace(page, 7);
  await check('space');
  await button(page, 'Done').click();
  await button(page, 'Paste questions').first().click();
  await box(page, 'Questions for the spaces').fill('7 × 8 | 56');
  await check('paste');
  await button(page, 'Cancel').click();
  await button(page, 'Try it').click();
  await page.waitForSelector('.tabletop .board svg');
  await check('Try it');
  await button(page, 'Back to the workshop').click();
  const link = await linkOf(page);
  await check('Share');
  await pane(page, 'Design');
  await box(page, 'Length').fill('20');
  for (const name of ['Text', 'Print', ...(options.viewport ? ['Check'] : [])]) {
    await pane(page, name);
    await check(name);
  }
  await page.getByRole('link', { name: 'My games' }).click();
  await page.waitForSelector('.drafts');
  await check('start');
  await page.goto(link.href);
  await page.waitForSelector('article');
  await check('shared');
});

browserTest('no other page loads or stores its code, and once it is opened it works offline', async () => {
  const assets = join(inject('site'), '_astro');
  const own = readdirSync(assets).filter(
    (name) =>
      name.endsWith('.js') && /cm-editor|kitpress-workshop|__MACOSX/.test(readFileSync(join(assets, name), 'utf8')),
  );
  expect(own.length).toBeGreaterThan(2);
  const host = await serve(inject('site'));
  const page = await visit('', { site: host.url, serviceWorkers: 'allow', locale: 'en-GB' });
  const loaded = [];
  page.context().on('request', (request) => loaded.push(request.url()));
  await storedOffline(page);
  for (const path of ['', 'games/footsteps/', 'games/footsteps/print/']) await page.goto(path);
  await settled(page);
  for (const name of own)
    expect([loaded.join().includes(name), await isStored(page, new RegExp(name))], name).toEqual([false, false]);

  await page.goto('make/');
  await expect.poll(() => isStored(page, /make\/index/)).toBe(true);
  host.close();
  await page.goto('make/?start=goose');
  await box(page, 'Title').fill('Hors ligne');
  expect(await printedText(page)).toContain('Hors ligne');
  await page.getByRole('link', { name: 'My games' }).click();
  await choose(page, file('pond.md', Buffer.from(PICTURED, 'latin1')), file('pond.png', POND));
  await pictureShows(page);
  await page.goto(`make/${VERSION_1.fragment}`);
  await page.waitForSelector('article');
});
