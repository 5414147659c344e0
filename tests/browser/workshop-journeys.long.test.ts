/** Mending a file, reloading in mid-edit, and opening a shared link. */
import { expect } from 'vitest';
import { browserTest } from '../support/browser.ts';
import { VERSION_1 } from '../support/workshop.ts';
import { press, storyOf } from './play-page.ts';
import { box, button, drawnTexts, radio } from './studio-page.ts';
import { choose, file, linkOf, printedText, saved, starter, verdictOf, workshop } from './workshop-page.ts';

browserTest('a faulty file is opened, mended where it is underlined, and printed', async () => {
  const page = await workshop();
  await choose(
    page,
    file('ducks.md', VERSION_1.text.replace('12', '40').replace('go to 9', 'go to 90').replaceAll('\n', '\r\n')),
  );
  await page.getByText('Not ready to print').waitFor();
  await radio(page, 'Text').check();
  await page.locator('.cm-lintRange-error', { hasText: 'go to 90' }).click();
  expect(await page.locator('.cm-diagnostic').innerText()).toMatch(/90.*\n.+/);

  for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  expect(await verdictOf(page)).toBe('No faults');
  expect(await page.locator('.cm-lintRange').count()).toBe(0);
  expect(await printedText(page)).toMatch(/Zoë’s Duck Race.*4 to 9/s);
});

browserTest('a reload in mid-edit loses no keystroke', async () => {
  const page = await starter('blank');
  await box(page, 'Title').fill('Étang');
  await saved(page);
  // The page goes in the same moment as the key, before any save could finish.
  const reloaded = page.waitForEvent('load');
  await box(page, 'Title').evaluate((input) => {
    input.value += ' 2';
    input.dispatchEvent(new Event('input'));
    location.reload();
  });
  await reloaded;
  expect(await box(page, 'Title').inputValue()).toBe('Étang 2');
  await expect.poll(() => drawnTexts(page)).toContain('Étang 2');
});

browserTest('a shared link opens in a fresh browser, to be printed, tried and copied', async () => {
  const maker = await starter('blank');
  await box(maker, 'Title').fill('Zoë’s Dash');
  const { hash } = await linkOf(maker);
  await maker.close();

  const page = await workshop(hash, { reducedMotion: 'reduce' });
  await page.getByRole('heading', { level: 1, name: 'Zoë’s Dash' }).waitFor();
  expect(await page.locator('main').innerText()).toMatch(/A visitor wrote this game.*Finish, which is space 30/s);
  expect(await printedText(page)).toContain('Zoë’s Dash');
  await page.getByRole('link', { name: 'Try it' }).first().click();
  for (const name of ['Pass the device', 'Throw the die']) await press(page, name);
  await expect.poll(() => storyOf(page)).toHaveLength(1);
  expect(new URL(page.url()).hash).toBe(hash);

  await button(page, 'Make a copy').click();
  await saved(page);
  expect(await box(page, 'Title').inputValue()).toBe('Zoë’s Dash');
});
