/** The workshop's main job. The rest is in its long files. */
import { expect } from 'vitest';
import { browserTest, sidewaysScroll } from '../support/browser.ts';
import { box, button, radio } from './studio-page.ts';
import { PHONE_390, pressSpace, printedText, verdictOf, workshop } from './workshop-page.ts';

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
