import { expect } from 'vitest';
import { browserTest } from '../support/browser.ts';
import {
  box,
  button,
  drawnTexts,
  isHeld,
  keepBalanced,
  players,
  problemAt,
  radio,
  settingsOf,
  settled,
  studio,
  unfold,
} from './studio-page.ts';

browserTest('a drag is one step of history, and Back, Forward and reload keep the settings', async () => {
  const page = await studio('axe-man');
  const opened = await settingsOf(page);
  expect(opened).toMatchObject({ 'head-start': '4', paper: 'a4' });
  await keepBalanced(page).uncheck();
  await page.getByRole('slider', { name: 'Length' }).evaluate((slider) => {
    for (let length = 31; length <= 50; length++) {
      slider.value = length;
      slider.dispatchEvent(new Event('input'));
    }
  });
  await radio(page, 'Grey').check();
  expect(await settingsOf(page)).toEqual({ ...opened, length: '50', ink: 'grey' });
  await page.goBack();
  await expect.poll(() => radio(page, 'Colour').isChecked()).toBe(true);
  await page.goBack();
  await expect.poll(() => box(page, 'Length').inputValue()).toBe('30');
  expect(await settingsOf(page)).toEqual(opened);
  await page.goForward();
  await page.reload();
  await expect.poll(() => drawnTexts(page)).toContain('49');
  expect(await settingsOf(page)).toEqual({ ...opened, length: '50' });
});

browserTest('a bad link opens with the rest intact, and says what it ignored', async () => {
  const page = await studio('axe-man', '?length=5&players=6&layot=spiral&parts=board,<b>box</b>');
  expect(await page.locator('#ignored li').allTextContents()).toEqual([
    'Length must be a whole number from 6 to 1000, not "5".',
    '"layot" is not an option here (did you mean layout?).',
    'There is no part "<b>box</b>"; the parts are board, pieces and rules.',
  ]);
  expect(await settingsOf(page)).toEqual({ players: '6', paper: 'a4', parts: 'board' });
  await button(page, 'Tick the whole kit').click();
  expect(await settingsOf(page)).toEqual({ players: '6', paper: 'a4' });
});

browserTest('a bad value stands beside its field, while the last good preview stays and downloads wait', async () => {
  const page = await studio('axe-man', '?length=12&parts=board');
  const good = await drawnTexts(page);
  for (const typed of ['5', '1001', '12.5', 'abc', '']) {
    await box(page, 'Length').fill(typed);
    const given = typed ? `not "${typed}"` : 'but is empty';
    await expect.poll(() => problemAt(page, 'length')).toBe(`Length must be a whole number from 6 to 1000, ${given}.`);
    expect(await drawnTexts(page)).toEqual(good);
  }
  expect(await isHeld(page)).toBe(true);
  await button(page, 'Download PDF').press('Enter');
  expect(await page.locator(':focus').getAttribute('name')).toBe('length');
  expect((await settingsOf(page)).length).toBe('12');
  await box(page, 'Length').fill('14');
  await expect.poll(() => isHeld(page)).toBe(false);
  expect(await problemAt(page, 'length')).toBe('');
  await page.getByRole('checkbox', { name: 'Board' }).uncheck();
  await expect.poll(() => problemAt(page, 'parts')).toBe('Tick at least one part to print.');
});

browserTest("a refusal unfolds its field and speaks in the form's words", async () => {
  const page = await studio('footsteps', '?pages=500&copies=5&parts=score-sheet');
  expect(await problemAt(page, 'copies')).toMatch(/2,500 sheets.*use “Copies” set to 4 or fewer/);
  expect(await isHeld(page)).toBe(true);
  await button(page, 'Copies down').click();
  await expect.poll(() => page.locator('#count').textContent()).toBe('2,000 sheets of A4 (4 copies, 500 each)');
  expect(await isHeld(page)).toBe(false);
});

browserTest('a warning is shown, and holds nothing back', async () => {
  const page = await studio('walk-like-an-egyptian', '?square=2cm&parts=overlay');
  expect(await page.locator('#warnings').textContent()).toContain('will not fit a 20 mm square');
  expect(await isHeld(page)).toBe(false);
});

browserTest("paper and ink are remembered, but a link's own win and are not", async () => {
  const page = await studio('footsteps', '', { locale: 'en-US' });
  expect(await settingsOf(page)).toEqual({ paper: 'letter' });
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('A3');
  await radio(page, 'Ink saver').check();
  await page.goto('games/footsteps/print/?paper=legal&ink=grey');
  await unfold(await settled(page));
  await box(page, 'Points').fill('20');
  expect(await settingsOf(page)).toEqual({ points: '20', paper: 'legal', ink: 'grey' });
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'kitpress:paper': 'a3', 'kitpress:ink': 'saver' });
  await page.goto('games/walk-like-an-egyptian/print/');
  await expect.poll(() => settingsOf(page)).toEqual({ paper: 'a3', ink: 'saver' });
});

browserTest('blocked storage and a missing clipboard do no harm', async () => {
  const page = await studio('footsteps');
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await page.goto('games/footsteps/print/');
  await radio(await settled(page), 'Grey').check();
  expect(await settingsOf(page)).toEqual({ paper: 'a4', ink: 'grey' });
  await button(page, 'Copy link').click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toMatch(/^http.*\/print\/\?paper=a4&ink=grey$/);
});

browserTest('while a field is wrong there is no link or command to copy', async () => {
  const page = await studio('footsteps', '?points=30', { permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText('untouched'));
  await page.getByText('The same kit from the command line').click();
  await box(page, 'Points').fill('3000');
  for (const name of ['link', 'command']) {
    expect(await page.locator(`#${name}`).textContent()).toBe('None until every setting is right.');
    await button(page, `Copy ${name}`).press('Enter');
    expect(await page.locator(':focus').getAttribute('name')).toBe('points');
  }
  expect(await copied()).toBe('untouched');
  await box(page, 'Points').fill('300');
  await button(page, 'Copy command').click();
  await expect.poll(copied).toBe('kitpress print footsteps --points 300 --paper a4');
});

browserTest('a preset keeps what the user has set, and clears what another preset has left', async () => {
  const page = await studio('walk-like-an-egyptian');
  await radio(page, 'Your own chessboard').check();
  await radio(page, 'Duel').check();
  expect(await settingsOf(page)).toEqual({ paper: 'a4' });

  await radio(page, 'See-through film').check();
  await page.getByRole('combobox', { name: 'Square size' }).selectOption('Travel (1 in)');
  await page.reload();
  await radio(await settled(page), 'Four players').check();
  expect(await settingsOf(page)).toEqual({ players: '4', style: 'film', square: '25.4mm', paper: 'a4' });
});

browserTest("Read the rules leads to the rules of the game's options, with no print option or name", async () => {
  const page = await studio('axe-man', '?length=40&paper=letter&ink=grey&names=Zoë,Ana');
  await players(page, '3').check();
  await page.getByRole('link', { name: 'Read the rules' }).click();
  await page.getByText('These rules are for your settings').waitFor();
  expect(page.url()).toMatch(/\/games\/axe-man\/rules\/\?length=40&players=3$/);
});
