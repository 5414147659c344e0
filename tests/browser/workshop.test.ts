/** The four journeys that the workshop is for. The rest is in workshop.long.test.ts. */
import { expect } from 'vitest';
import { browserTest, sidewaysScroll } from '../support/browser.ts';
import { VERSION_1 } from '../support/workshop.ts';
import { press, storyOf } from './play-page.ts';
import { box, button, drawnTexts, radio } from './studio-page.ts';
import {
  choose,
  file,
  linkOf,
  PHONE_390,
  pressSpace,
  printedText,
  saved,
  starter,
  verdictOf,
  workshop,
} from './workshop-page.ts';

browserTest('on a phone, a starter becomes a checked PDF without the text view', async () => {
  const page = await workshop('', PHONE_390);
  await page.getByRole('link', { name: 'My Race Game' }).click();
  await box(page, 'Title').fill('Zoë’s Dash');
  await box(page, 'Length').fill('20');
  await pressSpace(page, 3);
  await box(page, 'Words').fill('Dragon ride');
  await radio(page, 'Ladder or snake').check();
  await button(page, 'Pick where it leads on the board').click();
  await pressSpace(page, 12);
  await button(page, 'Done').click();
  await page.getByRole('region', { name: 'Cards' }).getByRole('button', { name: 'Paste questions' }).click();
  await box(page, 'Questions for the cards').fill('Sister?\tla sœur\r\n7 × 8\t56\r\n');
  await button(page, 'Add 2 cards').click();

  expect(await verdictOf(page)).toBe('No faults');
  await page.getByText(/^About \d+ minutes/).waitFor();
  expect(await sidewaysScroll(page)).toBe(0);
  const printed = await printedText(page);
  for (const words of ['Zoë’s Dash', 'Dragon', '3 to 12', 'space 20', 'Sister?', 'la sœur'])
    expect(printed).toContain(words);
});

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
