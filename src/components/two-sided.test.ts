import { describe, expect, test } from 'vitest';
import { itemOf, printedItems } from '../../tests/support/components.ts';
import { openPdf } from '../../tests/support/pdf.ts';
import { capHeight } from '../drawing/measure.ts';
import { MM_PER_POINT } from '../drawing/units.ts';
import { fonts } from '../node/package.ts';
import { renderPdf } from '../render/pdf.ts';

const COUNT = 11;
const rows = Array.from({ length: COUNT }, (_, row) => ({ text: `Face ${row}`, back: { text: `Dos ${row}` } }));
const deck = (size = 'poker') => itemOf('cards', 'Deck', { size }, rows);
const tokens = (shape) => itemOf('tokens', 'Coins', { shape, size: 38 }, rows);

/** Each page of the PDF, with the middle of each line of text in mm, and the way that is up for it. */
async function pagesOf(sheets) {
  const pdf = await openPdf(await renderPdf({ title: 'T', subject: '', language: 'en', cmyk: false, sheets }, fonts));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const texts = (await page.getTextContent()).items.map(({ str, width, height, transform: [a, b, c, d, x, y] }) => {
      const [along, rise] = [width / 2 / height, capHeight({ size: 1 }) / 2];
      const middle = [x + a * along + c * rise, y + b * along + d * rise].map((each) => each * MM_PER_POINT);
      return { text: str, middle, up: [Math.round(c / height) + 0, Math.round(d / height) + 0] };
    });
    pages.push({ texts, width: page.view[2] * MM_PER_POINT });
  }
  const preferences = await pdf.getViewerPreferences();
  await pdf.destroy();
  return { pages, duplex: preferences.Duplex };
}

const named = ({ texts }, words) => texts.find(({ text }) => text === words);

/** Where a text ends up when its paper is turned over about a line on one axis. */
function turnedOver({ middle, up }, axis, at) {
  return { middle: middle.with(axis, 2 * at - middle[axis]), up: up.with(axis, 0 - up[axis]) };
}

/** From a front's words to its back's, across the piece and up it. */
function driftOf(front, back) {
  expect(back.up).toEqual(front.up);
  const [x, y] = [0, 1].map((axis) => back.middle[axis] - front.middle[axis]);
  return [x * front.up[1] - y * front.up[0], x * front.up[0] + y * front.up[1]];
}

async function drifts(item, options, paper) {
  const { pages, duplex } = await pagesOf(printedItems([item], options, { paper }));
  expect(duplex).toBe(options.backs === 'duplex' ? 'DuplexFlipLongEdge' : 'Simplex');
  return rows.map((_, row) => {
    const index = pages.findIndex((page) => named(page, `Face ${row}`));
    const front = named(pages[index], `Face ${row}`);
    if (options.backs === 'duplex') {
      expect(index % 2).toBe(0);
      return driftOf(front, turnedOver(named(pages[index + 1], `Dos ${row}`), 0, pages[index].width / 2));
    }
    const back = named(pages[index], `Dos ${row}`);
    const fold = pages[index].texts.find(({ text }) => text.startsWith('Fold here'));
    const axis = fold.up[0] ? 0 : 1;
    return driftOf(front, turnedOver(back, axis, fold.middle[axis]));
  });
}

/** A shop's pages hold a face each, so they show how far a card's words stand above those on its back. */
async function trueRise(item) {
  if (item.kind === 'tokens') return 0;
  const [front, back] = (await pagesOf(printedItems([item], {}, { shop: true }).slice(0, 2))).pages;
  return driftOf(named(front, 'Face 0'), named(back, 'Dos 0'))[1];
}

describe.each(['a4', 'letter'])('on %s', (paper) => {
  test.each(['fold', 'duplex'])('every back is behind its front, and the same way up, with %s', async (backs) => {
    for (const item of [deck(), deck('tarot'), deck('88x63mm'), tokens('hex'), tokens('round')]) {
      const rise = await trueRise(item);
      for (const [across, up] of await drifts(item, { backs }, paper)) {
        expect(across).toBeCloseTo(0, 1);
        expect(up).toBeCloseTo(rise, 1);
      }
    }
  });

  test('an offset moves the backs right and down, as their own side of the paper is read', async () => {
    const backsWith = async (backOffset) =>
      (await pagesOf(printedItems([deck('mini')], { backs: 'duplex', backOffset }, { paper }))).pages[1];
    const [plain, moved] = [named(await backsWith('0,0'), 'Dos 0'), named(await backsWith('1.5,2'), 'Dos 0')];
    expect(moved.middle[0] - plain.middle[0]).toBeCloseTo(1.5, 1);
    expect(moved.middle[1] - plain.middle[1]).toBeCloseTo(-2, 1);
  });
});

test('in a double-sided kit, every other part has a blank back', () => {
  const pad = itemOf('pad', 'Score', { rounds: 5 });
  const sheets = printedItems([pad, deck()], { backs: 'duplex' }, { paper: 'a4' });
  expect(sheets.map(({ isBack, shapes }) => (isBack ? shapes.length > 0 : 'front'))).toEqual(
    [false, true, true].flatMap((back) => ['front', back]),
  );
});

test('a shop has each face on a page of its own, with bleed', () => {
  const sheets = printedItems([deck()], {}, { shop: true });
  expect(sheets).toHaveLength(2 * COUNT);
  for (const { width, height, trim } of sheets) {
    expect(trim).toEqual({ x: 3.175, y: 3.175, width: 63, height: 88 });
    expect([width, height]).toEqual([63 + 6.35, 88 + 6.35]);
  }
});
