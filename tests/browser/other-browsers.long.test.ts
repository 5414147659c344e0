/** The main job in Firefox and WebKit. */
import { PNG } from 'pngjs';
import { expect, inject, onTestFinished, test } from 'vitest';
import { textWidth } from '../../src/drawing/measure.ts';
import { meanDarkness, pagePixels, pageTexts } from '../support/pdf.ts';
import { serve } from '../support/site.ts';
import { drive, OTHER_BROWSERS } from '../support/webdriver.ts';

const labelled = (words) => `//input[@id = //label[normalize-space() = '${words}']/@for]`;
const named = (tag, words) => `//${tag}[normalize-space() = '${words}']`;
const PREVIEW = "//*[@class = 'art']";

/** A driver cannot read a saved file, so the page keeps each PDF that it offers. */
function keepPdfs() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    if (blob.type === 'application/pdf') window.offered = blob;
    return createObjectURL(blob);
  };
}

function offeredPdf() {
  return window.offered?.arrayBuffer().then((buffer) => [...new Uint8Array(buffer)]);
}

/** The preview's longer lines of plain text, each with its width in ems. */
function lineWidths() {
  return [...document.querySelectorAll('.art text:not([font-weight], [font-style])')]
    .filter((line) => line.textContent.length > 12)
    .map((line) => [
      line.textContent,
      line.getComputedTextLength() / Number.parseFloat(getComputedStyle(line).fontSize),
    ]);
}

test.for(Object.keys(OTHER_BROWSERS))(
  'in %s, the rules lead to a board of any length, and its PDF',
  async (name, { skip }) => {
    const host = await serve(inject('site'));
    onTestFinished(host.close);
    const browser = await drive(name, skip);
    await browser.goto(`${host.url}games/axe-man/`);
    await browser.find(named('h2', 'Winning'));
    await browser.click(named('summary', 'More ways to print'));
    await browser.follow(named('a', 'Customise'));
    await browser.find(`${PREVIEW}//*[local-name() = 'text']`);
    await browser.fill(labelled('Length'), '47');
    await browser.find(`${PREVIEW}//*[local-name() = 'text'][. = '46']`);

    const widths = await browser.evaluate(lineWidths);
    expect(widths.length).toBeGreaterThan(3);
    for (const [line, ems] of widths) expect(ems / textWidth(line, { size: 1 }), line).toBeCloseTo(1, 1);
    expect(await browser.evaluate(() => document.querySelectorAll('marker [marker-start]').length)).toBe(0);
    expect(meanDarkness(PNG.sync.read(await browser.screenshot()))).toBeGreaterThan(0.08);

    await browser.drag(await browser.find(`${PREVIEW}/*`), 80, 120);
    expect(await browser.evaluate(() => String(getSelection()))).toBe('');

    await browser.evaluate(keepPdfs);
    await browser.click(named('button', 'Download PDF'));
    await expect.poll(() => browser.evaluate(() => !!window.offered)).toBe(true);
    const bytes = Uint8Array.from(await browser.evaluate(offeredPdf));
    expect((await pageTexts(bytes)).flat()).toEqual(expect.arrayContaining(['1', '46']));
    expect(meanDarkness((await pagePixels(bytes))[0])).toBeGreaterThan(0.05);
  },
);

test.for(Object.keys(OTHER_BROWSERS))(
  'in %s, a draft outlives its page, opens from its link and prints',
  async (name, { skip }) => {
    const host = await serve(inject('site'));
    onTestFinished(host.close);
    const browser = await drive(name, skip);
    await browser.goto(`${host.url}make/?start=blank`);
    await browser.fill(labelled('Length'), '47');
    await browser.find(`${PREVIEW}//*[local-name() = 'text'][. = '46']`);
    await browser.goto(`${host.url}make/`);
    await browser.follow("//*[@class = 'drafts']//a");
    await browser.click(named('label', 'Share'));
    await browser.find("//*[@id = 'link']");
    await browser.goto(await browser.evaluate(() => document.getElementById('link').textContent));
    await browser.find(named('h2', 'Winning'));

    await browser.evaluate(keepPdfs);
    await browser.click(named('button', 'Download PDF'));
    await expect.poll(() => browser.evaluate(() => !!window.offered)).toBe(true);
    expect((await pageTexts(Uint8Array.from(await browser.evaluate(offeredPdf)))).flat()).toContain('46');
  },
);
