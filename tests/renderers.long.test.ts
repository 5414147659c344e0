import { writeFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { drawParts, soleDrawing } from '../src/kit/kit.ts';
import { fonts } from '../src/node/package.ts';
import { svgElementOf, svgOf } from '../src/node/svg.ts';
import { scratchFolder } from './support/cli.ts';
import { orderFor, pdfOf, pdfOfDrawing } from './support/kits.ts';
import { pagePixels } from './support/pdf.ts';
import { pixelsOf, shareUnlike } from './support/pixels.ts';
import { tool } from './support/tools.ts';

async function drawingOf(game, part, settings) {
  const order = await orderFor(game, [part], settings);
  return soleDrawing(drawParts(order), order);
}

describe('the SVG and the PDF rasterise alike', () => {
  test.each([
    ['axe-man', 'board', { length: 40, 'axe-every': 4, title: 'Ωμέγα & <Жанна>' }],
    ['walk-like-an-egyptian', 'pyramids', { ink: 'saver' }],
    ['footsteps', 'rules', {}],
  ])('%s %s', async (game, part, settings) => {
    const drawing = await drawingOf(game, part, settings);
    const [pdf] = await pagePixels(await pdfOfDrawing(drawing), 4);
    expect(shareUnlike(pdf, await pixelsOf(svgOf(drawing), pdf), 8)).toBeLessThan(0.002);
  });

  test('and two different boards do not', async () => {
    const [pdf] = await pagePixels(await pdfOfDrawing(await drawingOf('axe-man', 'board', { length: 40 })), 4);
    const other = svgOf(await drawingOf('axe-man', 'board', { length: 40, 'axe-every': 4 }));
    expect(shareUnlike(pdf, await pixelsOf(other, pdf), 8)).toBeGreaterThan(0.005);
  });
});

test.each([
  ['axe-man', 'board', { length: 40, 'axe-every': 4 }],
  ['walk-like-an-egyptian', 'pyramids', {}],
])('the %s %s looks the same with its motifs as markers', async (game, part, settings) => {
  const drawing = await drawingOf(game, part, settings);
  const size = { width: Math.round(drawing.width * 4), height: Math.round(drawing.height * 4) };
  const [used, marked] = [false, true].map((markers) => svgElementOf(drawing, { fonts, markers }));
  expect(marked).toContain('marker-start');
  expect(shareUnlike(await pixelsOf(used, size), await pixelsOf(marked, size), 8)).toBeLessThan(0.0005);
});

describe.each(games.map(({ id }) => id))('the %s kit', (id) => {
  async function saved(settings) {
    const folder = scratchFolder();
    const bytes = await pdfOf(await orderFor(id, [], settings));
    writeFileSync(join(folder, 'kit.pdf'), bytes);
    return { folder, bytes, file: join(folder, 'kit.pdf') };
  }

  test.for([{}, { shop: 'yes', copies: 2 }])('is clean by qpdf with %o', async (settings, { skip }) => {
    const { status, stderr } = tool(skip, 'qpdf', ['--check', (await saved(settings)).file]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });

  const READERS = {
    pdftoppm: (file, folder) => ['-r', '101.6', '-png', file, join(folder, 'page')],
    mutool: (file, folder) => ['draw', '-q', '-r', '101.6', '-o', join(folder, 'page-%02d.png'), file],
  };

  test.for(Object.keys(READERS))('is drawn by %s as by pdf.js', async (reader, { skip }) => {
    const { folder, bytes, file } = await saved({});
    const { status, stderr } = tool(skip, reader, READERS[reader](file, folder));
    expect({ status, stderr: stderr.replace(/warning: ICC support is not available\n/g, '') }).toEqual({
      status: 0,
      stderr: '',
    });
    const pictures = (await readdir(folder)).filter((name) => name.endsWith('.png')).sort();
    const pages = await pagePixels(bytes, 4);
    expect(pictures).toHaveLength(pages.length);
    for (const [index, name] of pictures.entries()) {
      expect(shareUnlike(pages[index], await pixelsOf(await readFile(join(folder, name))), 12)).toBeLessThan(0.004);
    }
  });
});
