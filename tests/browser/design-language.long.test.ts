/** A game in a language that Kitpress has no words in. */
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, sidewaysScroll } from '../support/browser.ts';
import { isFocused, markdownOf, menu } from './design-page.ts';
import { box, button, settled } from './studio-page.ts';
import { PHONE_390, printedText, starter } from './workshop-page.ts';

browserTest('the words in use are listed beside their English, and those that are filled in are printed', async () => {
  const page = await starter('blank', PHONE_390);
  const left = async () => Number.parseInt(await (await settled(page)).locator('.design-pane .notice').innerText(), 10);
  await menu(page, 'Language of the sheets').selectOption('Italian');
  const before = await left();
  expect(await page.locator('#warnings').innerText()).toContain('Give your own in Design');
  await button(page, 'Change Kitpress’s words').click();
  await box(page, 'FINISH').fill('META');
  await box(page, 'START').fill('L’inizio');
  expect(await left()).toBe(before - 2);

  const withValue = page.getByRole('textbox', { name: /^[^{]*\{\w+\}[^{]*$/ }).first();
  await withValue.fill('Senza valore');
  await button(page, 'Done').click();
  await page.getByText(/^Put \{\w+\} in too/).waitFor();
  await expect.poll(() => isFocused(withValue)).toBe(true);
  expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  await withValue.fill('');
  await button(page, 'Done').click();

  const printed = await printedText(await settled(page));
  expect(['META', 'L’inizio', 'FINISH'].map((words) => printed.includes(words))).toEqual([true, true, false]);
  expect(await markdownOf(page)).toMatch(/language: it\nwords:\n race.finish: META\n/);
});
