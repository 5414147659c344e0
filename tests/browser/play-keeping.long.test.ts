/** Try it never loses a game, and never leaves a wrong verdict standing. */
import { expect } from 'vitest';
import { browserTest, visit } from '../support/browser.ts';
import {
  bid,
  COMPUTER,
  choose,
  isOver,
  PEOPLE,
  paste,
  press,
  REFEREE,
  recordOf,
  sitDown,
  storyOf,
  textOf,
  unfold,
} from './play-page.ts';

const KEY = 'kitpress:play:/games/footsteps/';

browserTest('a game is kept across a reload, with its secret bid, and offered again in another tab', async () => {
  const page = await sitDown('footsteps', PEOPLE);
  await choose(page, 'Quick');
  for (const amount of [3, 4, 7]) await bid(page, amount);
  await page.reload();
  expect(await textOf(page, '.title')).toBe('Player 2’s turn');
  await bid(page, 1);
  const record = await recordOf(page);
  expect(record).toMatch(/--marks 5 .*\n3 4\n7 1\n$/);
  expect(JSON.parse(await page.evaluate((key) => localStorage[key], KEY)).version).toBe(1);

  const later = await page.context().newPage();
  await later.goto('games/footsteps/');
  await press(later, 'Carry on with your game');
  expect(await recordOf(later)).toBe(record);
  await press(later, 'New game');
  await page.reload();
  expect(await recordOf(page)).toBe(record);
});

browserTest('Undo brings back a game that a preset, New game, a record or Play again replaced', async () => {
  const page = await sitDown('footsteps', REFEREE);
  for (const amount of [3, 4]) await bid(page, amount);
  const record = await recordOf(page);
  const replacements = [
    () => choose(page, 'Quick').then(() => choose(page, 'Long')),
    () => press(page, 'New game').then(() => page.reload()),
    () => unfold(page, 'Record and referee').then(() => paste(page, '1 2\n2 1')),
  ];
  for (const replace of replacements) {
    await replace();
    expect(await recordOf(page)).not.toBe(record);
    await press(page, 'Undo');
    expect(await recordOf(page)).toBe(record);
  }
  await paste(page, '2 1\n2 1\n2 1');
  await press(page, 'Play again');
  expect(await textOf(page, '.news')).toMatch(/Undo brings back your last game/);
  await press(page, 'Undo');
  expect(await textOf(page, '.title')).toBe('Player 1 won.');
  await press(page, 'Undo');
  expect(await recordOf(page)).toBe(record);
});

browserTest('with storage spoiled or blocked, a game is still played', async () => {
  const page = await visit('games/footsteps/', { reducedMotion: 'reduce' });
  await page.evaluate((key) => sessionStorage.setItem(key, '{"version":1,"matches":[{"moves":'), KEY);
  await page.reload();
  expect(await textOf(page, '.title')).toBe('Your turn');

  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await page.reload();
  await press(page, COMPUTER);
  await bid(page, 3);
  await expect.poll(() => storyOf(page)).toHaveLength(1);
});

browserTest.each([
  [320, 568],
  [844, 390],
  [1280, 800],
])('at %i by %i, nothing comes under the finger as a game ends', async (width, height) => {
  const page = await sitDown('footsteps', REFEREE, { viewport: { width, height } });
  await paste(page, '2 1\n2 1');
  await bid(page, 2);
  await page.getByRole('textbox', { name: /^Bid, from/ }).fill('1');
  await page.getByRole('button', { name: 'Bid', exact: true }).hover();
  const controls = await page.locator('.tabletop .controls').boundingBox();
  await page.mouse.down();
  await page.mouse.up();
  expect(await isOver(page)).toBe(true);
  for (const button of await page.locator('.play button').all()) {
    const { y, height: depth } = await button.boundingBox();
    expect(y + depth <= controls.y || y >= controls.y + controls.height, await button.innerText()).toBe(true);
  }
});

browserTest('a title may stand above a record’s options, and only the latest verdict shows', async () => {
  const page = await sitDown('footsteps', REFEREE);
  const notices = () => page.locator('.tabletop .notice').allTextContents();
  await paste(page, 'Club night\n# kitpress referee footsteps game.txt --points 80\n70 1');
  expect(await notices()).toEqual([expect.stringMatching(/is legal.*Points: 80/)]);
  await paste(page, '99 1');
  expect(await notices()).toEqual([expect.stringMatching(/Line 1 is illegal/)]);
  await page.getByLabel('A record to referee').fill('9 1');
  expect(await notices()).toEqual([]);
});

browserTest('a record’s faulty line is shown where it was typed', async () => {
  const page = await sitDown('footsteps', REFEREE);
  await paste(page, `${'1 1\n'.repeat(20)}40 1\n${'1 1\n'.repeat(20)}`);
  expect(await textOf(page, '.records .notice')).toMatch(/^40 1\s*Line 21 is illegal/);
  const box = await page.getByLabel('A record to referee').evaluate((node) => ({
    selected: node.value.slice(node.selectionStart, node.selectionEnd),
    lineTop: 20 * Number.parseFloat(getComputedStyle(node).lineHeight) - node.scrollTop,
    ...node.getBoundingClientRect().toJSON(),
  }));
  expect(box.selected).toBe('40 1');
  expect(box.lineTop > 0 && box.lineTop < box.height - 24).toBe(true);
  expect(box.top > 0 && box.bottom < page.viewportSize().height).toBe(true);
});

browserTest.each([' ', ''])('a record whose line breaks became %j is told so, and the game stays', async (gap) => {
  const page = await sitDown('footsteps', REFEREE);
  for (const amount of [3, 4, 9, 2]) await bid(page, amount);
  const record = await recordOf(page);
  await paste(page, record.replaceAll('\n', gap));
  expect(await textOf(page, '.records .notice.bad')).toMatch(/Line 1 is illegal.*lost its line breaks.*left as it was/);
  expect([await recordOf(page), (await storyOf(page)).length]).toEqual([record, 2]);
  await paste(page, record);
  expect(await textOf(page, '.notice')).toMatch(/^The record of 2 rounds is legal/);
});
