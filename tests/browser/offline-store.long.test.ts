import { expect, inject } from 'vitest';
import { games } from '../../src/games/index.ts';
import { browserTest, download, isStored, storedOffline, visit } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { serve } from '../support/site.ts';
import { COMPUTER, settled as playSettled, press } from './play-page.ts';
import { moreWays, settled } from './studio-page.ts';

browserTest('a stalled file holds up no other, and is asked for again', async () => {
  const host = await serve(inject('site'));
  host.stalled = /pdf-worker/;
  const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await expect.poll(() => isStored(page, /manifest/)).toBe(true);
  expect(await page.locator('#offline').textContent()).toMatch(/^(Getting|Not) ready/);
  host.stalled = undefined;
  await storedOffline(page);
  host.close();
  await page.goto('games/footsteps/print/?paper=a4');
  expect((await download(page.getByRole('button', { name: 'Download PDF' }))).name).toBe('footsteps-kit-a4.pdf');
});

browserTest('with the server gone, every game has its picture, Try it and a studio that saves its PDF', async () => {
  const host = await serve(inject('site'));
  const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await storedOffline(page);
  host.close();
  for (const { id, title } of games) {
    await page.goto(`games/${id}/`);
    expect(await page.getByAltText('laid out on a table').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await press(page, COMPUTER);
    await playSettled(page);
    await (await moreWays(page, 'Customise')).click();
    const { bytes } = await download((await settled(page)).getByRole('button', { name: 'Download PDF' }));
    expect((await pageTexts(bytes)).join(' ')).toContain(title);
  }
});

browserTest('a symbol font is stored when it is first used', async () => {
  const host = await serve(inject('site'));
  const page = await visit('', { site: host.url, serviceWorkers: 'allow' });
  await storedOffline(page);
  const address = `games/footsteps/print/?parts=track&title=${encodeURIComponent('Duel ♞')}`;
  await page.goto(address);
  await download((await settled(page)).getByRole('button', { name: 'Download PDF' }));
  await expect.poll(() => isStored(page, /symbols.*ttf/)).toBe(true);
  host.close();
  await page.goto(address);
  const { bytes } = await download(page.getByRole('button', { name: 'Download PDF' }));
  expect((await pageTexts(bytes)).join('')).toContain('♞');
});

browserTest('once a studio has been opened, any alphabet prints offline', async () => {
  const host = await serve(inject('site'));
  const page = await visit('games/footsteps/print/', {
    site: host.url,
    serviceWorkers: 'allow',
    expectedErrors: /woff2/,
  });
  await storedOffline(page);
  host.close();
  await page.goto(`games/footsteps/print/?parts=track&title=${encodeURIComponent('Łódź Ω')}`);
  const { bytes } = await download(page.getByRole('button', { name: 'Download PDF' }));
  expect((await pageTexts(bytes)).join('')).toContain('Łódź Ω');
});
