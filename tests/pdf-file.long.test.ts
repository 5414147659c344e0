/** What a PDF holds besides its drawings. This is also the test of all that we reach for inside pdfkit. */

import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { drawParts, makeKit } from '../src/kit/kit.ts';
import { partsOf } from '../src/kit/order.ts';
import { printed } from './support/cli.ts';
import { textsOf } from './support/drawings.ts';
import { orderFor, pdfOf } from './support/kits.ts';
import { darknessAt, openPdf, pagePixels, pageTexts } from './support/pdf.ts';
import { pagePaths } from './support/pdf-paths.ts';
import { english } from './support/words.ts';

const raw = (bytes) => Buffer.from(bytes).toString('latin1');
const mm = (points) => (points * 25.4) / 72;
const boxOf = (bytes, name) => new RegExp(`/${name} \\[(.*?)\\]`).exec(raw(bytes))[1].split(' ').map(mm);
const roles = ({ role, alt, children = [] }) => (role ? [{ role, alt }, ...children.flatMap(roles)] : []);

/** Every page's and form's operators. */
function contentOf(bytes) {
  const streams = [...raw(bytes).matchAll(/\/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)];
  const texts = streams.map(([, data]) => inflateSync(Buffer.from(data, 'latin1')).toString('latin1'));
  return texts.filter((text) => /^[ -~\n]*$/.test(text)).join('');
}

describe.each(games)('the $id kit', (game) => {
  test('has a title, a language, bookmarks, tags, and asks not to be scaled', async () => {
    const title = 'Zoë\'s <b> & "Ωж" (1)\\';
    const pdf = await openPdf(await pdfOf(await orderFor(game.id, [], { title })));
    const { info, metadata } = await pdf.getMetadata();
    expect(info).toMatchObject({ Title: title, Language: 'en-GB' });
    expect(metadata.get('dc:title')).toBe(title);
    expect(await pdf.getViewerPreferences()).toMatchObject({ PrintScaling: 'None', DisplayDocTitle: true });
    expect((await pdf.getOutline()).map((item) => item.title)).toEqual(
      partsOf(game).map(({ label }) => english(label)),
    );
    const first = roles(await (await pdf.getPage(1)).getStructTree());
    expect(first.find(({ role }) => role === 'Figure').alt.length).toBeGreaterThan(20);
    const last = roles(await (await pdf.getPage(pdf.numPages)).getStructTree());
    expect(last.map(({ role }) => role)).toEqual(expect.arrayContaining(['H2', 'P']));
  });

  test('is the same bytes every time, all vector, with its fonts embedded', async () => {
    const [first, second] = [await pdfOf(await orderFor(game.id)), await pdfOf(await orderFor(game.id))];
    expect(Buffer.compare(first, second)).toBe(0);
    expect(raw(first)).not.toContain('/Subtype /Image');
    expect(raw(first).match(/\/FontFile2/g)).toHaveLength(raw(first).match(/\/Subtype \/Type0/g).length);
    expect(raw(first)).not.toContain('/Type1');
  });

  test('as a class set is collated, and stores each drawing once', async () => {
    const [two, thirty] = [
      await pdfOf(await orderFor(game.id, [], { copies: 2 })),
      await pdfOf(await orderFor(game.id, [], { copies: 30 })),
    ];
    const pages = await pageTexts(two);
    const each = pages.length / 2;
    expect(pages.slice(each)).toEqual(pages.slice(0, each));
    expect((await openPdf(thirty)).numPages).toBe(30 * each);
    expect((thirty.length - two.length) / (28 * each)).toBeLessThan(1200);
    const lines = (bytes) => contentOf(bytes).match(/\] TJ/g).length;
    expect(lines(thirty)).toBeLessThan(1.2 * lines(await pdfOf(await orderFor(game.id))));
  });

  test('for a shop has its board in one piece, with bleed and crop marks, in opaque CMYK', async () => {
    const order = await orderFor(game.id, [game.parts[0].id], { paper: 'a5', shop: 'yes' });
    const board = drawParts(order).parts[0].artwork.drawing;
    const alone = await pdfOf(order);
    const [trim, bleed, media] = ['TrimBox', 'BleedBox', 'MediaBox'].map((name) => boxOf(alone, name));
    expect(trim[2] - trim[0]).toBeCloseTo(board.width, 1);
    expect(trim[3] - trim[1]).toBeCloseTo(board.height, 1);
    expect(bleed.map((edge, side) => Math.abs(edge - trim[side]).toFixed(2))).toEqual(
      Array(4).fill(expect.stringMatching(/^3\.1[78]$/)),
    );
    const [pixels, extra] = await pagePixels(alone, 6);
    expect(extra).toBeUndefined();
    const at = (x, y) => darknessAt(pixels, Math.floor(x * 6), Math.floor((media[3] - y) * 6));
    const middle = (trim[1] + trim[3]) / 2;
    expect(Math.min(at(trim[0] - 2.8, middle), at(trim[2] + 2.8, middle))).toBeGreaterThan(0.02);
    expect(at(trim[0] - 3.6, middle)).toBeLessThan(0.001);
    expect(Math.max(...[-0.2, 0, 0.2].map((off) => at(trim[0] + off, trim[3] + 7)))).toBeGreaterThan(0.2);
    for (const { box, text } of textsOf(board)) {
      expect(
        Math.min(box.x, box.y, board.width - box.x - box.width, board.height - box.y - box.height),
        text,
      ).toBeGreaterThan(4.9);
    }

    const kit = await pdfOf(await orderFor(game.id, [], { shop: 'yes' }));
    expect(contentOf(kit)).not.toMatch(/ (rg|RG|g|G|gs|scn|SCN)\n/);
    expect(contentOf(kit)).toContain('BT\n0 0 0 1 k\n');
    expect(raw(kit)).not.toMatch(/\/(SMask|ca|CA|Transparency)\b/);
  });

  test('for a shop has the same board whatever the paper', async () => {
    const pageOn = async (paper) => {
      const { bytes } = printed(`${game.id} ${game.parts[0].id} --shop --paper ${paper}`);
      return [boxOf(bytes, 'TrimBox'), contentOf(bytes)];
    };
    const first = await pageOn('a4');
    expect(first[1].length).toBeGreaterThan(10_000);
    for (const paper of ['letter', 'a5 --margin 15', 'a3']) expect(await pageOn(paper), paper).toEqual(first);
  });

  test.each(['colour', 'saver'])('for a shop has no line under 0.25 pt in %s', async (ink) => {
    const paths = (
      await pagePaths(printed(`${game.id} --preset ${game.presets[1].id} --shop --ink ${ink}`).bytes)
    ).flat();
    const widths = paths.filter(({ stroke }) => stroke).map(({ width }) => width);
    expect(widths.length).toBeGreaterThan(100);
    expect(Math.min(...widths)).toBeGreaterThanOrEqual(mm(0.25));
  });
});

test("a shop's pieces suit its board, whatever the paper", async () => {
  const sizesOn = async (paper) => {
    const { parts } = drawParts(await orderFor('axe-man', ['pieces'], { shop: 'yes', paper }));
    return parts[0].artwork.pieces.map(({ width, height }) => [width, height]);
  };
  expect(await sizesOn('a3')).toEqual(await sizesOn('a4'));
});

test('a pad of 100 pages is under 200 kB', async () => {
  const bytes = await pdfOf(await orderFor('footsteps', ['score-sheet'], { pages: 100 }));
  expect((await openPdf(bytes)).numPages).toBe(100);
  expect(bytes.length).toBeLessThan(200_000);
});

test('the rules link to their settings where the site is public', async () => {
  const order = { ...(await orderFor('footsteps', [], { marks: 9 })), site: 'https://example.org/kits/' };
  const pdf = await openPdf(await pdfOf(order));
  const links = await (await pdf.getPage(pdf.numPages)).getAnnotations();
  expect(links.map(({ url }) => url)).toContain('https://example.org/kits/games/footsteps/rules/?marks=9');
});

test('three or more tiles have a map, which takes a sheet only where it must', async () => {
  const namesOf = async (settings) => makeKit(await orderFor('axe-man', ['board'], settings)).sheets;
  const few = await namesOf({ length: 200 });
  expect(few.length).toBeGreaterThanOrEqual(3);
  expect(
    few.every((sheet) => /tile/.test(sheet.alt) && textsOf(sheet).some(({ text }) => text === 'Assembly map')),
  ).toBe(true);
  const many = await namesOf({ length: 1000, space: 60 });
  expect(many.filter(({ alt }) => alt.includes('Assembly map'))).toHaveLength(1);
});
