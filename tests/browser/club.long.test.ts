import { expect } from 'vitest';
import { browserTest, download } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { box, button, radio, settingsOf, settled, studio } from './studio-page.ts';

const PASTED = 'Name\n1. Zoë\n\n2. Łukasz\n3. Sam\n4. Sam\n5. José\n';

browserTest('pasted names make a class and a tournament, stay out of the address, and outlast a reload', async () => {
  const page = await studio('footsteps', '?paper=a4', { viewport: { width: 375, height: 740 } });
  await page.getByRole('checkbox', { name: 'For a class or club' }).check();
  await box(page, 'Names').fill(PASTED);
  expect(await box(page, 'People').inputValue()).toBe('5');
  expect(await page.getByRole('checkbox', { name: 'Who sits where' }).isChecked()).toBe(true);

  await radio(page, 'A tournament').check();
  await expect.poll(() => page.locator('#count').textContent()).toBe('7 sheets of A4 for 2 tables');
  expect(await settingsOf(page)).toEqual({ paper: 'a4', group: '5', tournament: 'all' });
  expect(await page.locator('.share').textContent()).not.toMatch(/Zo|Sam/);

  await page.reload();
  await settled(page);
  expect(await box(page, 'Names').inputValue()).toBe('Zoë,Łukasz,Sam,Sam,José');
  const [schedule] = await pageTexts((await download(button(page, 'Download PDF'))).bytes);
  expect(schedule).toEqual(expect.arrayContaining(['Round 5', 'Łukasz', 'Sam (2)']));
});
