/** A designer's chase in the workshop: its danger, its choices and its marked questions. */
import { expect } from 'vitest';
import { browserTest } from '../support/browser.ts';
import { raceText } from '../support/race.ts';
import { loadDice, recordOf, settled, storyOf, textOf } from './play-page.ts';
import { button, settled as drawn } from './studio-page.ts';
import { choose, file, POND, workshop } from './workshop-page.ts';

const CHASE = raceText({
  front: 'players: 1',
  length: 20,
  tokens: '{Zoë: pond.png}',
  wrong: 'back 1',
  chaser: '{name: Żółw, picture: 🐢, start: -1, pace: 2, catches: overtaking}',
  spaces: { 1: ['forward 4 and chaser forward 2 or stop', '![](pond.png) 2<sup>3</sup> + **1**', '3<sup>2</sup>'] },
});

browserTest('the board is shaded by danger, and Try it asks, offers the choice and tells of the catch', async () => {
  const page = await workshop('', { reducedMotion: 'reduce' });
  await choose(page, file('game.md', CHASE), file('pond.png', POND));
  await drawn(page);
  await page.getByRole('checkbox', { name: /^Shade by danger/ }).check();
  await expect.poll(() => page.locator('.shades rect').count()).toBeGreaterThan(1);

  await button(page, 'Try it').click();
  await settled(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => page.locator('.piece image').count()).toBe(1);
  await loadDice(page);
  await button(page, 'Throw the die').click();
  expect(await page.locator('.question sup').textContent()).toBe('3');
  expect(await page.locator('.question img').evaluate((img) => img.decode().then(() => img.naturalWidth))).toBe(40);
  await button(page, 'Show the answer').click();
  expect(await textOf(page, '.answer sup')).toBe('2');
  await button(page, 'I was right').click();
  await button(page, 'Go forward 4 spaces and move Żółw forward 2 spaces').waitFor();
  await button(page, 'Stay there').click();
  await expect.poll(async () => (await storyOf(page)).join(' ')).toContain('On space 1, Żółw caught');
  expect(await recordOf(page)).toContain('1 right choose stop');
});
