import { expect } from 'vitest';
import { games } from '../../src/games/index.ts';
import { accessibilityFaults, browserTest, PHONE, sidewaysScroll, visit } from '../support/browser.ts';
import { settled } from './studio-page.ts';

const paths = [
  '',
  '404.html',
  ...games.flatMap(({ id }) => [`games/${id}/`, `games/${id}/print/`]),
  ...['goose', 'sea-battle'].flatMap((id) => [`games/${id}/`, `games/${id}/print/`]),
  'offline/',
  'games/axe-man/original/',
  'games/footsteps/rules/?marks=9&colour=red',
];

browserTest.each(paths)('/%s passes axe in both themes, and fits a narrow phone', async (path) => {
  const page = await visit(path, { viewport: PHONE, colorScheme: 'light', reducedMotion: 'reduce' });
  await page.waitForLoadState('networkidle');
  if (path.includes('/rules/')) await page.waitForSelector('article');
  if (path.includes('/print/')) await settled(page);
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest('the first key stop skips the header', async () => {
  const page = await visit('');
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.locator('main :focus').innerText()).toBe('Choose a game');
});
