import { expect } from 'vitest';
import { games } from '../../src/games/index.ts';
import { partsOf } from '../../src/kit/order.ts';
import { browserTest, download, PHONE } from '../support/browser.ts';
import { pageTexts } from '../support/pdf.ts';
import { english } from '../support/words.ts';
import { box, button, downloadSvg, drawnTexts, settled, studio, unfold } from './studio-page.ts';

browserTest.each(games)('the SVG of every part of $id is well-formed XML', async (game) => {
  const page = await studio(game.id, `?title=${encodeURIComponent('Zoë <&> Ω')}`);
  for (const { id, label } of partsOf(game)) {
    await page
      .getByRole('radiogroup', { name: 'Show' })
      .getByRole('radio', { name: english(label), exact: true })
      .check();
    const { name, bytes } = await downloadSvg(page);
    expect(name).toBe(`${game.id}-${id}.svg`);
    const parsed = await page.evaluate((text) => {
      const file = new DOMParser().parseFromString(text, 'image/svg+xml');
      const letter = file.querySelector('use')?.getAttributeNS('http://www.w3.org/1999/xlink', 'href');
      return {
        error: file.querySelector('parsererror')?.textContent,
        letter: file.querySelector(letter)?.namespaceURI,
      };
    }, String(bytes));
    expect(parsed, id).toEqual({ error: undefined, letter: 'http://www.w3.org/2000/svg' });
  }
});

browserTest.each([
  ['a change', '20'],
  ['a mistake', '2000'],
])('%s while a PDF is being made saves nothing, and says so', async (_, typed) => {
  const page = await studio('footsteps', '?parts=rules');
  const saved = [];
  page.on('download', (file) => saved.push(file));
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/pdf-worker/, (route) => held.then(() => route.continue()));
  await button(page, 'Download PDF').click();
  await page.getByText('Making the PDF').waitFor();
  await box(page, 'Points').fill(typed);
  release();
  await page.getByText('The settings changed, so the file was not made.').waitFor();

  if (typed !== '20') await box(page, 'Points').fill('20');
  const { bytes } = await download(button(page, typed === '20' ? 'Try again' : 'Download PDF'));
  expect((await pageTexts(bytes)).join(' ')).toContain('Points 20');
  expect(saved).toHaveLength(1);
  await page.getByText('Made footsteps-rules-a4.pdf').waitFor();
  await box(page, 'Points').fill(`${typed}0`);
  expect(await page.getByText('Made footsteps').count()).toBe(0);
});

browserTest('Print prints the PDF from a frame, and saves it on a phone and in Safari', async () => {
  const desk = await studio('footsteps', '?parts=track');
  // A print dialogue cannot be driven, so the frame's window only notes what it was asked to print.
  await desk.evaluate(() => {
    Object.defineProperty(HTMLIFrameElement.prototype, 'contentWindow', {
      get() {
        return { print: () => Object.assign(window, { printed: this.src }) };
      },
    });
  });
  await button(desk, 'Print').click();
  await desk.waitForFunction(() => window.printed);
  expect(await desk.evaluate(async () => (await (await fetch(window.printed)).text()).slice(0, 5))).toBe('%PDF-');

  const phone = await studio('footsteps', '?parts=track', { viewport: PHONE, hasTouch: true, isMobile: true });
  expect((await download(button(phone, 'Print'))).name).toBe('footsteps-track-a4.pdf');

  const userAgent = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';
  const safari = await studio('footsteps', '?parts=track', { userAgent });
  expect((await download(button(safari, 'Print'))).name).toBe('footsteps-track-a4.pdf');
  await safari.getByRole('link', { name: 'Open the PDF' }).waitFor();
  expect(await safari.locator('iframe').count()).toBe(0);
});

browserTest('symbols in a title are previewed and printed, and their fonts are fetched only then', async () => {
  const page = await studio('footsteps');
  const fetched = [];
  page
    .context()
    .on('request', (request) =>
      fetched.push(...(/(mono|symbols|emoji)(?=\..*(ttf|woff2))/.exec(request.url())?.slice(1) ?? [])),
    );
  await download(button(page, 'Download PDF'));
  expect(fetched).toEqual([]);
  await unfold(page);
  await box(page, 'Title').fill('Duel ♞ 🎲');
  await expect.poll(() => drawnTexts(page)).toContain('♞');
  // The die is drawn in colour, in shapes.
  expect(await page.locator('.art [fill="#ea596e"]').count()).toBeGreaterThan(0);
  await settled(page);
  const { bytes } = await download(button(page, 'Download PDF'));
  expect((await pageTexts(bytes)).flat().join('')).toMatch(/Duel ?♞ ?🎲/);
  expect(new Set(fetched)).toEqual(new Set(['symbols', 'emoji', 'ttf', 'woff2']));
});
