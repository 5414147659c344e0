import { describe, expect } from 'vitest';
import { splitArguments } from '../../src/cli/command.ts';
import { requireOrder } from '../../src/node/orders.ts';
import { accessibilityFaults, browserTest, download, PHONE, sidewaysScroll } from '../support/browser.ts';
import { pdfOf } from '../support/kits.ts';
import { meanDarkness, pagePixels, pageTexts } from '../support/pdf.ts';
import { pixelsOf, shareUnlike } from '../support/pixels.ts';
import { box, button, drawnTexts, radio, settingsOf, settled, studio, unfold } from './studio-page.ts';

const CASES = [
  {
    id: 'axe-man',
    recommended: 'Family',
    part: 'board',
    async customise(page) {
      await radio(page, 'Original rules').check();
      await box(page, 'Length').fill('40');
      await radio(page, 'Spiral').check();
    },
    settings: { length: '40', layout: 'spiral' },
  },
  {
    id: 'footsteps',
    recommended: 'Classic',
    part: 'track',
    async customise(page) {
      await page.getByRole('slider', { name: 'Marks' }).press('ArrowRight');
      await box(page, 'Pages').fill('3');
    },
    settings: { marks: '9', pages: '3' },
  },
  {
    id: 'walk-like-an-egyptian',
    recommended: 'Duel',
    part: 'overlay',
    async customise(page) {
      await radio(page, '3').check();
      await page.getByRole('combobox', { name: 'Square size' }).selectOption('Another size…');
      await box(page, 'Square size, typed').fill('1 1/4"');
    },
    settings: { players: '3', square: '31.75mm' },
  },
];

describe.each(CASES)('$id', ({ id, recommended, part, customise, settings }) => {
  browserTest('a customised kit is shared as a link, and downloads as the command line prints it', async () => {
    const page = await studio(id, '', { permissions: ['clipboard-read', 'clipboard-write'] });
    expect(await radio(page, recommended).isChecked()).toBe(true);
    expect(await page.locator('#time').textContent()).toMatch(/^About \d+ minutes?\.$/);
    await unfold(page);
    await customise(page);
    await page.getByRole('combobox', { name: 'Paper' }).selectOption('Letter');
    await box(page, 'Title').fill('Zoë<&>Ω');
    const all = { ...settings, paper: 'letter', title: 'Zoë<&>Ω' };
    await expect.poll(() => settingsOf(page)).toEqual(all);
    await expect.poll(() => drawnTexts(page)).toContain(all.title);

    await button(page, 'Copy link').click();
    const shared = await page.context().newPage();
    await shared.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await settled(shared);
    expect(await settingsOf(shared)).toEqual(all);
    expect(await drawnTexts(shared)).toEqual(await drawnTexts(page));

    const pdf = await download(button(shared, 'Download PDF'));
    const command = await shared.locator('#command').textContent();
    const { words, entries } = splitArguments(command.replaceAll('"', '').split(' ').slice(2), []);
    const { order } = await requireOrder(words[0], words.slice(1), entries, {});
    const texts = await pageTexts(pdf.bytes);
    expect(pdf.name).toBe(`${id}-kit-letter.pdf`);
    expect(texts).toEqual(await pageTexts(await pdfOf({ ...order, site: undefined })));
    expect(await shared.locator('#count').textContent()).toBe(`${texts.length} sheets of Letter`);
    for (const pixels of await pagePixels(pdf.bytes, 1)) expect(meanDarkness(pixels)).toBeGreaterThan(0.005);

    const svg = await download(button(shared, 'Download SVG'));
    expect(svg.name).toBe(`${id}-${part}.svg`);
    expect(String(svg.bytes)).toMatch(/^<\?xml.*\n<svg [^>]*width="[\d.]+mm".*>Zoë&lt;&amp;&gt;Ω</s);
  });

  browserTest('on a phone the preview stays in sight, and axe finds nothing in either theme', async () => {
    const page = await studio(id, '?copies=30&colour=red&paper=300x400mm', { viewport: PHONE });
    await unfold(page);
    await box(page, 'Margin').fill('wide');
    await page.getByText('Margin must be').first().waitFor();
    const [stage, field] = [await page.locator('#stage').boundingBox(), await box(page, 'Margin').boundingBox()];
    expect(stage.y).toBeGreaterThanOrEqual(0);
    expect(field.y).toBeGreaterThan(stage.y + stage.height);
    expect(await sidewaysScroll(page)).toBe(0);
    expect(await accessibilityFaults(page)).toEqual([]);

    await box(page, 'Margin').fill('');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 1280, height: 800 });
    await radio(page, 'Sheets').check();
    expect(await accessibilityFaults(await settled(page))).toEqual([]);
  });
});

browserTest('the slider sets the length, and the PDF has every space number in visible ink', async () => {
  const page = await studio('axe-man', '?parts=board');
  await page.getByRole('slider', { name: 'Length' }).fill('47');
  expect(await box(page, 'Length').inputValue()).toBe('47');
  const numbers = Array.from({ length: 46 }, (_, index) => String(index + 1));
  await expect.poll(() => drawnTexts(page)).toEqual(expect.arrayContaining(numbers));
  const { name, bytes } = await download(button(page, 'Download PDF'));
  expect(name).toBe('axe-man-board-a4.pdf');
  expect((await pageTexts(bytes)).flat().flatMap((text) => text.split(' '))).toEqual(expect.arrayContaining(numbers));
  expect(meanDarkness((await pagePixels(bytes, 1))[0])).toBeGreaterThan(0.05);
  const measures = await page.evaluate(() => performance.getEntriesByType('measure').map((entry) => entry.name));
  expect(new Set(measures)).toEqual(new Set(['redraw', 'figures']));
});

browserTest('a redraw keeps what has not moved, and ends as a fresh drawing would', async () => {
  const markup = (page) => page.locator('.art').first().innerHTML();
  const picture = async (page) => pixelsOf(await page.locator('.drawing').first().screenshot());
  const page = await studio('axe-man', '?length=60&paper=a4');
  const before = await page.locator('.art svg').evaluateHandle((svg) => [...svg.querySelectorAll('*')]);
  const keptShare = () => before.evaluate((all) => all.filter((node) => node.isConnected).length / all.length);

  for (const [length, kept] of [
    ['59', true],
    ['65', true],
    ['30', false],
  ]) {
    await box(page, 'Length').fill(length);
    const fresh = await studio('axe-man', `?length=${length}&paper=a4`);
    await expect.poll(() => markup(page)).toBe(await markup(fresh));
    expect(shareUnlike(await picture(page), await picture(fresh), 3)).toBe(0);
    expect((await keptShare()) > 0.1).toBe(kept);
  }
});

browserTest('of a long pad, only the sheets in view are drawn, and they zoom', async () => {
  const page = await studio('footsteps', '?pages=500&parts=score-sheet&copies=2');
  expect(await page.locator('#count').textContent()).toBe('1,000 sheets of A4 (2 copies, 500 each)');
  await radio(page, 'Sheets').check();
  await page.getByText('500 of 500', { exact: true }).scrollIntoViewIfNeeded();
  await expect.poll(async () => (await drawnTexts(page)).join()).toContain('sheet 500 of 500');
  expect(await page.locator('.art svg').count()).toBeLessThan(25);
  const width = async () => (await page.locator('.drawing').first().boundingBox()).width;
  const fitted = await width();
  await button(page, 'Zoom in').click();
  expect(await width()).toBeGreaterThan(1.5 * fitted);
  await button(page, 'Fit').click();
  expect(await width()).toBeCloseTo(fitted);
});

browserTest('the keyboard alone sets a board and downloads it', async () => {
  const page = await studio('axe-man', '?paper=a4');
  const tabTo = async (control) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press('Tab');
      if (await control.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`Tab never reaches ${control}.`);
  };
  await tabTo(box(page, 'Length'));
  await page.keyboard.press('ArrowUp');
  await tabTo(radio(page, '4'));
  await page.keyboard.press('ArrowLeft');
  await tabTo(page.getByRole('checkbox', { name: 'Rules' }));
  await page.keyboard.press('Space');
  await tabTo(button(page, 'Download PDF'));
  const [saved] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  expect(saved.suggestedFilename()).toBe('axe-man-board-pieces-a4.pdf');
  expect(await settingsOf(page)).toEqual({ length: '31', players: '3', paper: 'a4', parts: 'board,pieces' });
});

browserTest.each([
  [320, 568],
  [375, 553],
  [844, 390],
])('at %i × %i, notices leave the form room and can be dismissed', async (width, height) => {
  const query = '?square=2cm&names=Ann,Bo,Cy,Di&colour=red';
  const page = await studio('walk-like-an-egyptian', query, { viewport: { width, height }, hasTouch: true });
  await download(button(page, 'Download PDF'));
  await radio(page, 'Whole board').evaluate((chip) => chip.scrollIntoView({ block: 'center' }));
  // The rows of pixels, down the form's left side, in which a finger would reach it.
  const room = () =>
    page.evaluate(
      () =>
        Array.from({ length: innerHeight }, (_, y) => document.elementFromPoint(60, y)).filter((found) =>
          found?.closest('.panels > section, .other-downloads'),
        ).length,
    );
  expect(await room()).toBeGreaterThan(290);
  expect(await sidewaysScroll(page)).toBe(0);

  const notices = page.locator('.downloads .notice, #ignored .notice');
  expect(await notices.count()).toBe(4);
  for (let left = 4; left > 0; left--) await button(page, 'Dismiss').first().click();
  expect(await notices.count()).toBe(0);
  await radio(page, 'Grey').evaluate((chip) => chip.scrollIntoView({ block: 'center' }));
  expect(await room()).toBeGreaterThan(290);
  expect((await page.locator('#stage').boundingBox()).y).toBeGreaterThanOrEqual(0);
});

browserTest('the page sends its form ready drawn, and its script holds no art or engine', async () => {
  const page = await studio('axe-man');
  expect(await (await page.request.get(page.url())).text()).toMatch(/<input[^>]* name="length"[^>]* value="30"/);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => /(?<!worker-.*)\.js$/.test(name))
      .map((entry) => entry.toJSON()),
  );
  expect(scripts.reduce((sum, { decodedBodySize }) => sum + decodedBodySize, 0)).toBeLessThan(350_000);
});
