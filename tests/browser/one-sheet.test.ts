import { expect } from 'vitest';
import { browserTest, download, PHONE, sidewaysScroll, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { box, button, drawnTexts, moreWays, problemAt, radio, settingsOf, settled, studio } from './studio-page.ts';

browserTest('the studio opens on the full kit, and offers one sheet and a class set', async () => {
  const page = await studio('axe-man', '', { viewport: PHONE });
  const count = () => page.locator('#count').textContent();
  expect(await radio(page, 'Full kit').isChecked()).toBe(true);
  await radio(page, 'One sheet').check();
  await expect.poll(count).toBe('1 sheet of A4');
  await expect.poll(() => drawnTexts(page)).toContain('Winning');

  await page.getByRole('checkbox', { name: 'For a class or club' }).check();
  await box(page, 'People').fill('');
  await box(page, 'People').fill('10');
  await expect.poll(count).toBe('4 sheets of A4 for 3 tables');
  expect(await page.locator('#warnings').innerText()).toContain('1 table of 4 and 2 tables of 3');
  expect(await settingsOf(page)).toMatchObject({ kit: 'one-sheet', group: '10' });
  expect(await sidewaysScroll(page)).toBe(0);
  const { name, bytes } = await download(button(page, 'Download PDF'));
  expect(name).toBe('axe-man-one-sheet-for-10-a4.pdf');
  expect((await pageTexts(bytes)).map((text) => text.includes('Winning'))).toEqual([true, true, true, false]);

  await radio(page, 'Epic').check();
  await expect.poll(() => problemAt(page, 'kit')).toMatch(/does not fit on one sheet of A4.*Length/);
  await radio(page, 'Full kit').check();
  await page.getByRole('checkbox', { name: 'For a class or club' }).uncheck();
  await settled(page);
  expect(Object.keys(await settingsOf(page)).filter((key) => /kit|group|parts/.test(key))).toEqual([]);
});

browserTest('a rules page leads to a class set of its own game', async () => {
  const page = await visit('games/footsteps/quick/', { locale: 'en-GB' });
  await (await moreWays(page, 'For a class or club')).click();
  await expect.poll(() => page.locator('#count').textContent()).toBe('16 sheets of A4 for 15 tables');
  expect(await settingsOf(page)).toMatchObject({ marks: '5', group: '30' });
});
