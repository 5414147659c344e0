/** The studio's main job. The rest is in its long files. */
import { expect } from 'vitest';
import { browserTest, download } from '../support/browser.ts';
import { meanDarkness, pagePixels, pageTexts } from '../support/pdf.ts';
import { box, button, drawnTexts, studio } from './studio-page.ts';

browserTest('the slider sets the length, and the PDF has every space number in visible ink', async () => {
  const page = await studio('axe-man', '?parts=board');
  await page.getByRole('slider', { name: 'Length' }).fill('47');
  expect(await box(page, 'Length').inputValue()).toBe('47');
  const numbers = Array.from({ length: 46 }, (_, index) => String(index + 1));
  await expect.poll(() => drawnTexts(page)).toEqual(expect.arrayContaining(numbers));
  const { name, bytes } = await download(button(page, 'Download PDF'));
  expect(name).toBe('axe-man-board-a4.pdf');
  expect((await pageTexts(bytes)).flat().flatMap((text) => text.split(' '))).toEqual(expect.arrayContaining(numbers));
  expect(meanDarkness((await pagePixels(bytes, 1))[0])).toBeGreaterThan(0.05);
  const measures = await page.evaluate(() => performance.getEntriesByType('measure').map((entry) => entry.name));
  expect(new Set(measures)).toEqual(new Set(['redraw', 'figures']));
});
