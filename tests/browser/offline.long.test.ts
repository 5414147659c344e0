import { expect, inject } from 'vitest';
import { browserTest, download, isStored, storedOffline, visit } from '../support/browser.ts';
import { serve } from '../support/site.ts';

browserTest('a stalled file holds up no other, and is asked for again', async () => {
  const host = await serve(inject('site'));
  host.stalled = /pdf-worker/;
  const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await expect.poll(() => isStored(page, /licences/)).toBe(true);
  expect(await page.locator('#offline').textContent()).toMatch(/^(Getting|Not) ready/);
  host.stalled = undefined;
  await storedOffline(page);
  host.close();
  await page.goto('games/footsteps/print/');
  expect((await download(page.getByRole('button', { name: 'Download PDF' }))).name).toBe('footsteps-kit-a4.pdf');
});
