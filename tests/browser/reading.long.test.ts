import { gzipSync } from 'node:zlib';
import { describe, expect, inject } from 'vitest';
import { presetOptions } from '../../src/games/game.ts';
import { games, requireGame } from '../../src/games/index.ts';
import { browserTest, download, PHONE, storedOffline, visit } from '../support/browser.ts';
import { openPdf, pageTexts } from '../support/pdf.ts';
import { serve } from '../support/site.ts';
import { english } from '../support/words.ts';
import { moreWays } from './studio-page.ts';

describe.each(games)('the rules of $title', ({ id, title }) => {
  browserTest('are reached from the home page, with pictures, contents and little script', async () => {
    const page = await visit('');
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.getByRole('link', { name: title, exact: true }).click();
    await page.waitForURL(`**/games/${id}/`, { waitUntil: 'networkidle' });

    expect(await page.locator('h1').innerText()).toBe(title);
    expect(await page.locator('.opening').innerText()).toMatch(/\d players[\s\S]+minutes[\s\S]+You need/);
    expect(await page.locator('.opening img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    expect(await page.locator('section:has(#setup) figure svg').count()).toBeGreaterThan(0);
    const contents = await page.locator('.contents li a').allInnerTexts();
    expect(contents).toEqual(await page.locator('article .heading h2').allInnerTexts());
    expect(contents).toEqual(expect.arrayContaining(['Goal', 'Winning', 'Try it', 'Rulings', 'Credits']));

    const preview = await page.request.get(`${await page.locator('[property="og:image"]').getAttribute('content')}`);
    expect((await preview.body()).readUInt32BE(16)).toBe(1200);

    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(fetched.join()).not.toMatch(/preact|signals|worker/);
    const inline = (await page.locator('script:not([src])').allTextContents()).join('');
    const sizes = [inline, ...(await Promise.all(scripts))].map((code) => gzipSync(code).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(15_000);
  });

  browserTest('need no script for the ready-made kits, or to show every step of an example', async () => {
    const page = await visit(`games/${id}/`, { javaScriptEnabled: false });
    for (const [paper, width] of Object.entries({ A4: 595, Letter: 612 })) {
      const { name, bytes } = await download(await moreWays(page, `${paper} kit`));
      expect(name).toBe(`${id}-kit-${paper.toLowerCase()}.pdf`);
      expect((await pageTexts(bytes)).join(' ')).toContain('Winning');
      const { view } = await (await openPdf(bytes)).getPage(1);
      expect(Math.round(Math.min(view[2], view[3]))).toBe(width);
    }
    expect(await page.locator('.example img:visible').count()).toBe(await page.locator('.example li').count());
    expect(await page.locator('.example button:visible').count()).toBe(0);
  });

  browserTest('step through an example by button and by key', async () => {
    const page = await visit(`games/${id}/`);
    const example = page.locator('.example').first();
    const sentences = await example.locator('.sentence').allTextContents();
    const shown = () => example.locator('.sentence:visible').allTextContents();
    expect(await shown()).toEqual([sentences[0]]);
    await example.scrollIntoViewIfNeeded();
    await example.locator('img:visible').evaluate((image) => image.decode());
    const start = await example.locator('img:visible').screenshot();

    await example.getByRole('button', { name: 'Next' }).click();
    expect(await shown()).toEqual([sentences[1]]);
    expect(await example.locator('[aria-live]').textContent()).toBe(sentences[1]);
    expect((await example.locator('img:visible').screenshot()).equals(start)).toBe(false);

    await page.keyboard.press('End');
    await page.keyboard.press('ArrowRight');
    expect(await shown()).toEqual([sentences.at(-1)]);
    await example.getByRole('button', { name: 'Back' }).click();
    expect(await shown()).toEqual([sentences.at(-2)]);
  });
});

const setupOf = (page) => page.locator('section:has(#setup)');
const needsOf = (page) => page.locator('.needs dd').allTextContents();

async function recordOfNewGame(page) {
  await page.getByRole('button', { name: 'Pass the device' }).click();
  return page.getByLabel('This game’s record').inputValue();
}

browserTest(
  'with no script, each preset’s page teaches the game of its own kit, one press from any other',
  async () => {
    const game = requireGame('axe-man');
    const page = await visit('games/axe-man/', { javaScriptEnabled: false });
    for (const preset of game.presets) {
      if (preset !== game.presets[0]) {
        await (await moreWays(page, english(preset.label))).click();
        await page.waitForURL(`**/${preset.id}/#which-game`);
      }
      const { length, headStart, axeEvery } = presetOptions(game, preset);
      const behind = new RegExp(`\\b${headStart} spaces? behind Start`);
      expect(await page.locator('.preset-switch [aria-current]').textContent()).toBe(english(preset.label));
      expect(await setupOf(page).innerText()).toMatch(behind);
      expect(await setupOf(page).locator('svg > title').textContent()).toMatch(
        new RegExp(`Axe-Man is .*\\b${headStart}\\b`),
      );
      expect(await page.locator('#axe-spaces').count()).toBe(axeEvery ? 1 : 0);
      expect((await page.locator('article').innerText()).includes('plays by the original rules')).toBe(!axeEvery);
      expect((await needsOf(page))[0]).toContain(`${length} spaces`);
      const { bytes } = await download(await moreWays(page, 'Letter kit'));
      expect((await pageTexts(bytes)).flat().join(' ')).toMatch(behind);
    }
  },
);

browserTest('Try it and Customise follow the switch', async () => {
  const page = await visit('games/footsteps/quick/');
  expect(await recordOfNewGame(page)).toContain('--marks 5 --points 20 --min-bid 1');
  await (await moreWays(page, 'Customise')).click();
  await expect.poll(() => page.inputValue('[name="points"]')).toBe('20');
});

browserTest('what is in the PDF is told apart from what to fetch', async () => {
  const page = await visit('games/footsteps/');
  expect(await page.locator('.needs dt').allTextContents()).toEqual(['In the PDF', 'You need']);
  const [printed, toFetch] = await needsOf(page);
  expect(printed).toMatch(/7 marks.*Score sheets.*The rules$/);
  expect(toFetch).toMatch(/coin.*pencil.*Scissors$/);
  await page.goto('games/walk-like-an-egyptian/own-board/');
  expect((await needsOf(page))[1]).toMatch(/Scissors.*chessboard with 57 mm squares/);
});

browserTest('a link’s settings get their own rules, game and studio, and what cannot be used is named', async () => {
  const query = '?length=47&axe-start=middle&stride=9&lenght=3&%3Cb%3Ebold=1';
  const page = await visit(`games/axe-man/rules/${query}#winning`);
  expect(await setupOf(page).innerText()).toContain('in the middle, on space 23');
  expect(await setupOf(page).locator('svg > title').textContent()).toContain('space 23');
  await expect.poll(() => page.locator('.contents [aria-current]').textContent()).toBe('Winning');
  expect(await page.locator('.opening [role="alert"] li').allTextContents()).toEqual([
    expect.stringMatching(/^Stride must be .*1 to 6/),
    expect.stringContaining('did you mean length'),
    expect.stringContaining('<b>bold'),
  ]);
  expect(await page.locator('.opening').innerText()).not.toContain('minutes');
  expect(await page.getByRole('link', { name: 'Print this kit' }).getAttribute('href')).toBe(
    `/games/axe-man/print/?length=47&axe-start=middle&stride=9`,
  );
  await page.locator('.example').first().getByRole('button', { name: 'Next' }).click();
  expect(await page.locator('.example .counter').first().textContent()).toMatch(/^2 of/);
  expect(await recordOfNewGame(page)).toContain('--length 47 --axe-start middle\n');
});

browserTest('with no script, a link’s page teaches no other game, and leads to the presets', async () => {
  const page = await visit('games/axe-man/rules/?length=47', { javaScriptEnabled: false });
  expect(await page.locator('main').innerText()).toMatch(/needs JavaScript/);
  expect(await page.locator('article').count()).toBe(0);
  await page.getByRole('link', { name: 'Original rules' }).click();
  await page.waitForURL('**/original/#which-game');
  expect(await setupOf(page).innerText()).toContain('1 space behind Start');
});

browserTest('with no network, a preset’s kit is made in the studio, and a link’s rules still open', async () => {
  const host = await serve(inject('site'));
  const page = await visit('games/footsteps/quick/', { site: host.url, serviceWorkers: 'allow' });
  await storedOffline(page);
  const link = await moreWays(page, 'Letter kit');
  expect((await download(link)).name).toBe('footsteps-quick-kit-letter.pdf');
  host.close();
  await link.click();
  await expect.poll(() => page.inputValue('[name="points"]')).toBe('20');
  expect(page.url()).toContain('paper=letter');
  await page.goto('games/footsteps/quick/');
  await page.locator('.opening').getByRole('link', { name: 'Print Letter' }).click();
  await expect.poll(() => page.url()).toContain('kit=one-sheet');
  await page.goto('games/footsteps/rules/?marks=9');
  expect(await setupOf(page).innerText()).toContain('9 marks');
});

browserTest('an example names its settings and tells a draw once, and a traditional game is not dated', async () => {
  const page = await visit('games/footsteps/');
  expect(await page.locator('.example .settings').allTextContents()).toContain('Marks: 5 · Points: 10');
  const sentences = await page.locator('.example .sentence').allTextContents();
  expect(sentences.filter((sentence) => sentence.includes('drawn'))).toEqual([expect.stringMatching(/drawn\.$/)]);
  expect(await page.locator('.opening .eyebrow').textContent()).toBe('Traditional, described in 2000');
});

browserTest('on a phone, the contents fold out, jump to a section and name it', async () => {
  const page = await visit('games/footsteps/', { viewport: PHONE });
  await page.locator('.contents summary').click();
  await page.locator('.contents').getByRole('link', { name: 'Rulings' }).click();
  await expect.poll(() => page.locator('.contents .here').innerText()).toBe('Rulings');
  expect(await page.locator('.contents ul').isVisible()).toBe(false);
});

browserTest('the theme follows the device until it is switched, is remembered, and never prints', async () => {
  const page = await visit('games/footsteps/', { colorScheme: 'light' });
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(await background()).toBe('rgb(250, 245, 234)');
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.reload();
  expect(await background()).toBe('rgb(28, 24, 21)');

  await page.emulateMedia({ media: 'print' });
  expect(await background()).toBe('rgb(255, 255, 255)');
  expect(await page.locator('button:visible, nav:visible, .example li:not(:visible)').count()).toBe(0);
});

browserTest('a wrong address gets a page that leads back', async () => {
  const page = await visit('games/no-such-game/', { expectedErrors: /404.*no-such-game/ });
  expect(await page.title()).toContain('Page not found');
  await page.getByRole('link', { name: 'go back to Start' }).click();
  await expect.poll(() => page.locator('article').count()).toBeGreaterThanOrEqual(games.length);
});
