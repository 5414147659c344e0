import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { requireOrder } from '../../src/node/orders.ts';
import { complete } from '../../src/playtest/job.ts';
import { playtest } from '../../src/playtest/playtest.ts';
import { browserTest, download } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { english } from '../support/words.ts';
import { box, button, keepBalanced, players, problemAt, radio, settingsOf, settled, studio } from './studio-page.ts';

const ordered = async (flags) => (await requireOrder('axe-man', ['board'], Object.entries(flags), {})).order;
const verdict = async (page) => (await settled(page)).locator('#verdict p').first().textContent();

async function balanceWithStrideOf2(page) {
  await page.getByText('More game options').click();
  await page.getByRole('group', { name: 'Stride' }).getByRole('radio', { name: '2' }).check();
  await button(page, 'Balance this board').click();
  await page.getByText('Kept “Stride” as you set it').waitFor();
}

browserTest("the figures follow the controls and are the command line's, and danger shades the board", async () => {
  const page = await studio('axe-man');
  await box(page, 'Length').fill('1000');
  await radio(page, 'Original rules').check();
  await settled(page);
  const { game, options } = await ordered({ preset: 'original' });
  const { lead, seatWins, danger } = complete(playtest(game, options));
  expect(await page.locator('#findings').textContent()).toBe(lead.map((finding) => english(finding)).join(' '));
  expect(await page.locator('.method').textContent()).toContain('simulated games between keen players, at');
  expect(await page.locator('#seats .figure').allTextContents()).toEqual(
    seatWins.map(({ share }) => `${(100 * share).toFixed(0)}%`),
  );

  const shaded = () => page.locator('[data-spot]').evaluateAll((all) => all.map(({ dataset }) => dataset.spot).sort());
  await page.getByRole('checkbox', { name: 'Shade by danger' }).check();
  await expect.poll(shaded).toEqual(
    Object.keys(danger)
      .filter((spot) => danger[spot].share > 0)
      .sort(),
  );
  expect(await page.locator('#shading-key').isVisible()).toBe(true);
  await radio(page, 'Sheets').check();
  await expect.poll(shaded).toEqual([]);
});

browserTest('Balance sets the controls as the command line would, can be undone, and is offered again', async () => {
  const page = await studio('axe-man', '?length=40');
  expect(await verdict(page)).toBe('Not balanced.');
  await button(page, 'Balance this board').click();
  await button(page, 'Undo').waitFor();
  expect(await verdict(page)).toBe('Balanced.');
  const balanced = await ordered({ length: '40', balance: 'yes' });
  expect((await ordered(await settingsOf(page))).options).toEqual(balanced.options);

  await button(page, 'Undo').click();
  expect(await settingsOf(page)).toEqual({ length: '40', paper: 'a4' });
  expect(await verdict(page)).toBe('Not balanced.');

  await radio(page, 'Family').check();
  await keepBalanced(page).uncheck();
  await settled(page);
  await players(page, '8').check();
  await button(page, 'Balance it again').click();
  await button(page, 'Balance this board').waitFor();
  expect(await verdict(page)).toBe('Balanced.');
  expect((await settingsOf(page)).players).toBe('8');

  await players(page, '1').check();
  await settled(page);
  expect(await page.locator('#balance-note').textContent()).toContain('cannot be balanced for one player');
});

browserTest('Balance keeps an option that was set by hand', async () => {
  const page = await studio('axe-man', '?paper=a4');
  await balanceWithStrideOf2(page);
  expect((await settingsOf(page)).stride).toBe('2');
});

browserTest('a board is found for the time available', async () => {
  const page = await studio('axe-man');
  await page.getByText('Fit the time you have').click();
  await box(page, 'Minutes').fill('an hour');
  await button(page, 'Find a board').click();
  expect(await problemAt(page, 'minutes')).toContain('from 1 to 240');
  await box(page, 'Minutes').fill('20');
  await box(page, 'Minutes').press('Enter');
  await button(page, 'Undo').waitFor();
  await expect.poll(() => page.locator('#time').textContent()).toMatch(/About (19|20|21) minutes/);
});

browserTest('a balanced board is balanced again for other players, in one step, and a download waits', async () => {
  const page = await studio('axe-man');
  const family = await settingsOf(page);
  // One after the other with no time between, as on a slow phone.
  const pressBoth = async () =>
    (await players(page, '2').elementHandle()).evaluate((two) => {
      two.click();
      document.querySelector('#download-pdf').click();
    });
  const [saved] = await Promise.all([page.waitForEvent('download'), pressBoth()]);
  expect(await verdict(page)).toBe('Balanced.');
  const settings = await settingsOf(page);
  expect(settings).toMatchObject({ players: '2' });
  expect(settings).not.toEqual({ ...family, players: '2' });
  const again = await download(button(page, 'Download PDF'));
  expect(await pageTexts(readFileSync(await saved.path()))).toEqual(await pageTexts(again.bytes));

  await page.goBack();
  await settled(page);
  expect(await settingsOf(page)).toEqual(family);
});

browserTest(
  'a board that is being balanced again is not shared yet, and a reload does not leave it unbalanced',
  async () => {
    const page = await studio('axe-man');
    expect(await verdict(page)).toBe('Balanced.');
    const reloaded = page.waitForEvent('load');
    // The page goes as soon as the search has begun, and before it can end.
    const shared = await (await players(page, '2').elementHandle()).evaluate(async (two) => {
      two.click();
      await Promise.resolve();
      location.reload();
      return document.querySelector('#link').textContent;
    });
    expect(shared).toBe('Checking the balance…');
    await reloaded;
    await page.getByText('Balanced again.').waitFor();
    expect(await verdict(page)).toBe('Balanced.');
    const link = await page.locator('#link').textContent();
    await expect.poll(() => page.url()).toBe(link);
  },
);

browserTest('keeping it balanced never touches an option that the user set, even after a reload', async () => {
  const page = await studio('axe-man', '?length=30');
  await balanceWithStrideOf2(page);
  await page.reload();
  expect(await verdict(page)).toBe('Balanced.');
  await box(page, 'Length').fill('18');
  await players(page, '6').check();
  await page.getByText('Kept “Stride” as you set it').waitFor();
  expect(await verdict(page)).toBe('Balanced.');
  expect(await settingsOf(page)).toMatchObject({ length: '18', players: '6', stride: '2' });
});

browserTest('a link opens as written, and a board that was not balanced is left alone', async () => {
  const page = await studio('axe-man', '?preset=family&players=2');
  const written = await settingsOf(page);
  expect((await ordered(written)).options).toEqual((await ordered({ preset: 'family', players: '2' })).options);
  await radio(page, 'Original rules').check();
  await box(page, 'Length').fill('25');
  expect(await verdict(page)).toBe('Not balanced.');
  expect(await settingsOf(page)).toEqual({ length: '25', players: '2', paper: 'a4' });
});
