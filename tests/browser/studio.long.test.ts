import { expect, inject, onTestFinished } from 'vitest';
import { games } from '../../src/games/index.ts';
import { accessibilityFaults, browserTest, download, PHONE, sidewaysScroll, visit } from '../support/browser.ts';
import { pixelsOf, shareUnlike } from '../support/pixels.ts';
import { serve } from '../support/site.ts';
import { box, button, drawnTexts, radio, settingsOf, settled, studio, unfold } from './studio-page.ts';

browserTest.each(games)(
  '$id: on a phone the preview stays in sight, and axe finds nothing in either theme',
  async ({ id }) => {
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
  },
);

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

browserTest.each([
  ['the PDF code', /pdf-worker/, 'Download PDF'],
  ['a font', /\.ttf$/, 'Download PDF'],
  ['the SVG code', /svg-file/, 'Download SVG'],
])('a failed fetch of %s can be tried again', async (_, address, name) => {
  const page = await visit('404.html', { expectedErrors: /ERR_FAILED/ });
  await page.context().route(address, (route) => route.abort());
  await page.goto('games/footsteps/print/?parts=track');
  await unfold(await settled(page));
  await button(page, name).click();
  await page.getByText('could not be made').waitFor();
  await page.context().unroute(address);
  expect((await download(button(page, 'Try again'))).bytes.length).toBeGreaterThan(5000);
});

browserTest('what a PDF needs is fetched ahead, and the SVG code only when wanted', async () => {
  const host = await serve(inject('site'));
  onTestFinished(host.close);
  await studio('footsteps', '?parts=track', { site: host.url });
  await expect.poll(() => host.asked.join()).toMatch(/(?=.*pdf-worker).*\.ttf/);
  expect(host.asked.join()).not.toMatch(/svg-file/);
});

browserTest.each([
  ['a worker', /game-worker/],
  ['a game’s code', /_astro\/footsteps\./],
])('%s that did not load can be tried again', async (_, script) => {
  const page = await studio('footsteps', '?parts=track', { expectedErrors: /ERR_FAILED/ });
  await page.context().route(script, (route) => route.abort());
  await page.reload();
  await expect.poll(() => button(page, 'Try again').count()).toBe(3);
  await page.context().unroute(script);
  for (let left = 3; left > 0; left--) await button(page, 'Try again').first().click();
  expect(await (await settled(page)).locator('#count').textContent()).toBe('1 sheet of A4');
});
