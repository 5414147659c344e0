import { describe, expect } from 'vitest';
import { splitArguments } from '../../src/cli/command.ts';
import { requireOrder } from '../../src/node/orders.ts';
import { browserTest, download } from '../support/browser.ts';
import { pdfOf } from '../support/kits.ts';
import { meanDarkness, pagePixels, pageTexts } from '../support/pdf.ts';
import { box, button, downloadSvg, drawnTexts, radio, settingsOf, settled, studio, unfold } from './studio-page.ts';

const CASES = [
  {
    id: 'axe-man',
    recommended: 'Family',
    part: 'board',
    async customise(page) {
      await radio(page, 'Original rules').check();
      await box(page, 'Length').fill('40');
      await radio(page, 'Spiral').check();
    },
    settings: { length: '40', layout: 'spiral' },
  },
  {
    id: 'footsteps',
    recommended: 'Classic',
    part: 'track',
    async customise(page) {
      await page.getByRole('slider', { name: 'Marks' }).press('ArrowRight');
      await box(page, 'Pages').fill('3');
    },
    settings: { marks: '9', pages: '3' },
  },
  {
    id: 'walk-like-an-egyptian',
    recommended: 'Duel',
    part: 'overlay',
    async customise(page) {
      await radio(page, '3').check();
      await page.getByRole('combobox', { name: 'Square size' }).selectOption('Something else…');
      await box(page, 'Square size, typed').fill('1 1/4"');
    },
    settings: { players: '3', square: '31.75mm' },
  },
];

describe.each(CASES)('$id', ({ id, recommended, part, customise, settings }) => {
  browserTest('a customised kit is shared as a link, and downloads as the command line prints it', async () => {
    const page = await studio(id, '', { permissions: ['clipboard-read', 'clipboard-write'] });
    expect(await radio(page, recommended).isChecked()).toBe(true);
    expect(await page.locator('#time').textContent()).toMatch(/^About \d+ minutes?\.$/);
    await unfold(page);
    await customise(page);
    await page.getByRole('combobox', { name: 'Paper' }).selectOption('Letter');
    await box(page, 'Title').fill('Zoë<&>Ω');
    const all = { ...settings, paper: 'letter', title: 'Zoë<&>Ω' };
    await expect.poll(() => settingsOf(page)).toEqual(all);
    await expect.poll(() => drawnTexts(page)).toContain(all.title);

    await button(page, 'Copy link').click();
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toContain(`/${id}/print/`);
    const shared = await page.context().newPage();
    await shared.goto(await copied());
    await settled(shared);
    expect(await settingsOf(shared)).toEqual(all);
    expect(await drawnTexts(shared)).toEqual(await drawnTexts(page));

    const pdf = await download(button(shared, 'Download PDF'));
    const command = await shared.locator('#command').textContent();
    const { words, entries } = splitArguments(command.replaceAll('"', '').split(' ').slice(2), []);
    const { order } = await requireOrder(words[0], words.slice(1), entries, {});
    const texts = await pageTexts(pdf.bytes);
    expect(pdf.name).toBe(`${id}-kit-letter.pdf`);
    expect(texts).toEqual(await pageTexts(await pdfOf({ ...order, site: undefined })));
    expect(await shared.locator('#count').textContent()).toBe(`${texts.length} sheets of Letter`);
    for (const pixels of await pagePixels(pdf.bytes, 1)) expect(meanDarkness(pixels)).toBeGreaterThan(0.005);

    const svg = await downloadSvg(shared);
    expect(svg.name).toBe(`${id}-${part}.svg`);
    expect(String(svg.bytes)).toMatch(/^<\?xml.*\n<svg [^>]*width="[\d.]+mm".*>Zoë&lt;&amp;&gt;Ω</s);
  });
});
