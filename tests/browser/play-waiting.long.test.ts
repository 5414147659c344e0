/** Try it waits for people: on a question, and after a tap. */
import { expect } from 'vitest';
import { browserTest, PHONE, visit } from '../support/browser.ts';
import {
  bid,
  COMPUTER,
  firstControl,
  loadDice,
  PEOPLE,
  press,
  recordOf,
  settled,
  sitDown,
  storyOf,
  textOf,
} from './play-page.ts';

browserTest('a question waits, large, and then its answer does', async () => {
  const page = await sitDown('times-tables', COMPUTER, { reducedMotion: 'no-preference' });
  await loadDice(page);
  await firstControl(page).click();
  const question = page.locator('.question');
  expect(await question.innerText()).toBe('2 × 6');
  expect(await question.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize))).toBeGreaterThan(24);
  await page.waitForTimeout(2000);
  expect(await storyOf(page)).toHaveLength(1);

  await page.getByRole('button', { name: 'Show the answer' }).dblclick();
  await expect.poll(() => textOf(page, '.answer')).toBe('12');
  await page.waitForTimeout(1000);
  expect(await storyOf(page)).toHaveLength(1);
  await press(page, 'Play on');
  await expect.poll(() => storyOf(page)).toHaveLength(2);
});

browserTest.each(['reduce', 'no-preference'])(
  'with motion set to %s, a double tap rolls once',
  async (reducedMotion) => {
    for (const way of [PEOPLE, COMPUTER]) {
      const page = await sitDown('axe-man', way, { reducedMotion, hasTouch: true });
      await loadDice(page);
      // Both taps are timed by the page, so that a slow machine cannot part them.
      await firstControl(page).evaluate(async (control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        for (const gap of [150, 0]) {
          const under = document.elementFromPoint(x + width / 2, y + height / 2);
          under.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
          under.click();
          await new Promise((resolve) => setTimeout(resolve, gap));
        }
      });
      await settled(page);
      expect(await storyOf(page)).toHaveLength(way === PEOPLE ? 1 : 4);
    }
  },
);

browserTest('loading an older tab leaves a newer game alone, and playing on in it keeps that for Undo', async () => {
  const older = await sitDown('footsteps', PEOPLE);
  for (const amount of [3, 4]) await bid(older, amount);
  const openAnother = async () => {
    const tab = await older.context().newPage();
    await tab.goto('games/footsteps/');
    await press(tab, 'Carry on with your game');
    return tab;
  };
  const newer = await openAnother();
  for (const amount of [9, 2]) await bid(newer, amount);
  const record = await recordOf(newer);
  await newer.close();

  await older.reload();
  expect(await recordOf(older)).toMatch(/\n3 4\n$/);
  expect(await recordOf(await openAnother())).toBe(record);

  await press(older, 'New game');
  const last = await openAnother();
  await press(last, 'Undo');
  expect(await recordOf(last)).toBe(record);
});

browserTest.each([
  ['games/footsteps/', '?fbclid=x'],
  ['games/footsteps/rules/?marks=9', '&utm_source=mail&ref=1'],
])('a game saved at %s is found with %s added', async (path, extra) => {
  const page = await visit(path, { viewport: PHONE, reducedMotion: 'reduce' });
  await press(page, PEOPLE);
  for (const amount of [3, 4]) await bid(page, amount);
  const record = await recordOf(page);
  await page.goto(path + extra);
  expect(await recordOf(page)).toBe(record);
});
