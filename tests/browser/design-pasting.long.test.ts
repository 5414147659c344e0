/** Pasting shows what it has made of the text, and lets the user correct it. */
import { expect } from 'vitest';
import { accessibilityFaults, browserTest, sidewaysScroll } from '../support/browser.ts';
import { markdownOf, menu, section, tick } from './design-page.ts';
import { box, button } from './studio-page.ts';
import { PHONE_390, pane, printedText, starter, workshop } from './workshop-page.ts';

async function pasteInto(page, kind, cells) {
  await button(section(page, kind), 'Paste questions').click();
  await box(page, `Questions for the ${kind.toLowerCase()}`).fill(cells);
}

browserTest('cells are taken as Excel quotes them, with their line breaks, and outlast another tab', async () => {
  const page = await starter('blank', PHONE_390);
  const cells = 'Problem\tAnswer\n"Où" means?\tWhere\n"Which is less?\n0.3 or 0.25"\t0.25\n"I think"\tDescartes\n';
  await pasteInto(page, 'Cards', cells);
  expect(await tick(page, 'First row is a heading').isChecked()).toBe(true);
  expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  await pane(page, 'Print');
  await pane(page, 'Design');
  expect(await box(page, 'Questions for the cards').inputValue()).toBe(cells);
  await button(page, 'Add 3 cards').click();
  expect(await markdownOf(page)).toMatch(/"Où" means\? .*\n.*less\?<br>0\.3 or 0\.25 .*\n.*"I think" \|/);
});

browserTest('no row is dropped in silence, and the heading, columns and rows can be corrected', async () => {
  const page = await starter('blank');
  await pasteInto(page, 'Spaces', 'Total\nRemainder\nSum\nRatio\nMoitié');
  await button(page, 'Fill 5 spaces').waitFor();

  await box(page, 'Questions for the spaces').fill(
    'Deutsch\tEnglisch\tArt\nBär\tbear\tder\nKuh\tcow\tdie\nMaus\tmouse\tdie',
  );
  await page.getByText('1 column is left out.').waitFor();
  await tick(page, 'First row is a heading').check();
  await menu(page, 'Column 2').selectOption('Words');
  expect(await menu(page, 'Column 1').inputValue()).toBe('answer');
  await menu(page, 'Column 3').selectOption('What happens');
  await page.getByRole('alert').getByText('Row 2: “der” is not').waitFor();
  await menu(page, 'Column 3').selectOption('Leave out');
  await tick(page, 'Keep row 3').uncheck();
  await button(page, 'Fill 2 spaces').click();
  const text = await markdownOf(page);
  expect(text).toMatch(/\| bear \| \| Bär \|\n.*\| mouse \| \| Maus \|/);
  expect(text).not.toMatch(/Kuh|Deutsch/);
});

browserTest('a plain list in pasted rules stays a list of lines, and any line can be made a heading', async () => {
  const page = await workshop('', PHONE_390);
  await page.waitForSelector('.other-ways:not([inert])');
  await box(page, 'Paste your rules').fill(
    'Sock Snap\nFetch these first.\nSocks\nDice\nCrème brûlée\nThe deal\nDeal them.',
  );
  const kinds = await page.locator('.pasted select').evaluateAll((all) => all.map(({ value }) => value));
  expect(kinds).toEqual(['title', ...Array(6).fill('text')]);
  expect([await accessibilityFaults(page), await sidewaysScroll(page)]).toEqual([[], 0]);
  await menu(page, 'Line 6').selectOption('Heading');
  await button(page, 'Use this text').click();
  expect(await markdownOf(page)).toContain('Socks \nDice \nCrème brûlée\n\n## The deal\n');
  expect(await printedText(page)).toContain('Crème brûlée');
});
