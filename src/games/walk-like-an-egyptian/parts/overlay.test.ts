import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../../../tests/support/drawings.ts';
import { orderFor, pdfOf } from '../../../../tests/support/kits.ts';
import { darknessAt, meanDarkness, pagePixels } from '../../../../tests/support/pdf.ts';
import { pagePaths, sidesOf } from '../../../../tests/support/pdf-paths.ts';
import { runs } from '../../../../tests/support/seed.ts';
import { refusalOf } from '../../../../tests/support/words.ts';
import { centreOf, overlap, transformPoint } from '../../../drawing/geometry.ts';
import { makeKit } from '../../../kit/kit.ts';
import { SAFE } from '../../../print/part.ts';
import { tilingsOf } from '../../../print/tiling.ts';
import { parts } from './index.ts';

const [overlay] = parts;
const DEFAULTS = { players: 4, seating: 'opposite', style: 'board', square: 30 };
const WIDEST = { title: 'W'.repeat(60), names: Array(4).fill('Щ'.repeat(24)) };
const CLASS = { title: 'Class 4B on the Nile', names: ['Ada', 'Αλέξανδρος', 'Мария', 'Jo'] };

const draw = (options, settings) => overlay.draw({ ...DEFAULTS, ...options }, contextFor(settings));
const order = (settings) => orderFor('egyptian', ['overlay'], { paper: 'a4', players: 4, ...settings });
const sheets = async (settings) => makeKit(await order(settings)).sheets.length;

describe('the printed squares', () => {
  it('measure 57.15 mm in the PDF', async () => {
    const paths = (await pagePaths(await pdfOf(await order({ square: '2 1/4"' })))).flat();
    const dark = paths.filter(
      ({ fill, points }) => fill === '#e0bf85' && sidesOf(points)[0] > 10 && points.length === 4,
    );
    expect(dark.length).toBeGreaterThanOrEqual(32);
    for (const side of dark.flatMap(({ points }) => sidesOf(points))) expect(side).toBeCloseTo(57.15, 1);
  });

  it.each(['colour', 'grey', 'saver'])('are dark on the diagonal from a1 in %s', async (ink) => {
    const job = await order({ square: 20, ink });
    const kit = makeKit(job);
    const { spots, drawing } = kit.parts[0].artwork;
    const [pixels] = await pagePixels(await pdfOf(job), 3);
    const { x, y, width } = kit.format.printable;
    const darkness = (name) => {
      const left = Math.round(3 * (x + (width - drawing.width) / 2 + spots[name].x + 2));
      const top = Math.round(3 * (y + (kit.format.areas.upright.height - drawing.height) / 2 + spots[name].y + 2));
      let sum = 0;
      for (let at = 0; at < 48 * 48; at++) sum += darknessAt(pixels, left + (at % 48), top + Math.floor(at / 48));
      return sum / 48 / 48;
    };
    expect(darkness('b2')).toBeGreaterThan(2 * darkness('c2') + 0.02);
    expect(darkness('g7')).toBeGreaterThan(2 * darkness('g6') + 0.02);
  });
});

describe.each(['a4', 'letter'])('on %s', (paper) => {
  it('the default board takes two sheets, whatever its names', async () => {
    expect(await sheets({ paper })).toBe(2);
    expect(await sheets({ paper, ...WIDEST })).toBe(2);
  });

  it.each([20, 31.75, 44.45, 50, 57.15])('%d mm squares take no more sheets with a surround than without', (square) => {
    const { areas } = contextFor({ paper });
    const lines = Array.from({ length: 9 }, (_, index) => index * square);
    const [alone] = tilingsOf({ width: 8 * square, height: 8 * square }, { x: lines, y: lines }, areas);
    const { drawing, seams } = draw({ square }, { paper });
    expect(tilingsOf(drawing, seams, areas)[0].sheets).toBe(alone.sheets);
  });

  it('a tournament board with a title and names takes six sheets', async () => {
    expect(await sheets({ paper, square: 57.15, ...CLASS })).toBe(6);
  });

  it('cut-outs for 60 mm squares take one sheet', async () => {
    expect(await sheets({ paper, style: 'corners', square: 60, ...WIDEST })).toBe(1);
  });
});

describe('at any size, on any paper', () => {
  const words = (most) =>
    fc.oneof(
      fc.constantFrom('W', 'Щ').map((letter) => letter.repeat(most)),
      fc.string({ unit: fc.constantFrom(...'WmiéΩж<& '), maxLength: most }).map((text) => text.trim()),
    );
  const jobs = fc.record({
    options: fc.record({
      square: fc.integer({ min: 1500, max: 8000 }).map((hundredths) => hundredths / 100),
      players: fc.integer({ min: 2, max: 4 }),
      seating: fc.constantFrom('opposite', 'adjacent'),
      style: fc.constantFrom('board', 'film'),
    }),
    settings: fc.record({
      paper: fc.constantFrom('a5', 'a4', 'letter', 'legal', 'a3', 'tabloid'),
      title: words(60),
      names: fc.array(words(24), { maxLength: 4 }),
    }),
  });

  it('a board tiles between its squares, with its text whole, legible and clear of the edge', () => {
    const property = fc.property(jobs, ({ options, settings }) => {
      const { drawing, seams, spots } = draw(options, settings);
      expect(textFaults(drawing)).toEqual([]);
      expect(tilingsOf(drawing, seams, contextFor(settings).areas)).not.toEqual([]);
      const boxes = textsOf(drawing).map(({ box }) => box);
      for (const [along, extent] of [
        ['x', 'width'],
        ['y', 'height'],
      ]) {
        const squares = seams[along].map((seam) => (seam - spots.a8[along]) / options.square);
        expect(squares.filter((count) => Math.abs(count - Math.round(count)) > 1e-6)).toEqual([]);
        const crosses = (box, at) => box[along] < at && at < box[along] + box[extent];
        expect(boxes.filter((box) => seams[along].some((seam) => crosses(box, seam)))).toEqual([]);
        expect(Math.min(...boxes.map((box) => box[along]))).toBeGreaterThanOrEqual(SAFE);
        expect(Math.max(...boxes.map((box) => box[along] + box[extent]))).toBeLessThanOrEqual(drawing[extent] - SAFE);
      }
    });
    fc.assert(property, runs(80));
  });

  it.each([15, 25, 80])('cut-outs of %d mm keep their text in place', (square) => {
    const { pieces } = draw({ style: 'corners', square }, { paper: 'a5', ...WIDEST });
    expect(pieces.flatMap((piece) => textFaults(piece))).toEqual([]);
  });
});

describe('the corners', () => {
  /** The corner that a word faces: the one that lies below it as it is read. */
  function faced({ matrix }) {
    const [from, to] = [0, 1].map((y) => transformPoint(matrix, { x: 0, y }));
    return `${to.x < from.x ? 'a' : 'h'}${to.y > from.y ? 1 : 8}`;
  }

  it.each([
    [2, 'opposite', ['a1', 'h8'], ['h8', 'a1']],
    [2, 'adjacent', ['a1', 'a8'], ['h8', 'h1']],
    [3, 'opposite', ['a1', 'a8', 'h8'], ['h8', 'h1', 'a1']],
    [4, 'opposite', ['a1', 'a8', 'h8', 'h1'], ['h8', 'h1', 'a1', 'a8']],
  ])('of %d players (%s) are marked to face their owners', (players, seating, homes, targets) => {
    for (const square of [30, 57.15]) {
      const { drawing, spots } = draw({ players, seating, square });
      const texts = textsOf(drawing);
      const marks = (word) =>
        texts
          .filter(({ text }) => text === word)
          .map((mark) => `${Object.keys(spots).find((name) => overlap(spots[name], mark.box))} faces ${faced(mark)}`);
      expect(marks('HOME').sort()).toEqual(homes.map((home) => `${home} faces ${home}`).sort());
      expect(marks('FAR CORNER').sort()).toEqual(
        targets.map((target, seat) => `${target} faces ${homes[seat]}`).sort(),
      );
      homes.forEach((home, seat) => {
        const { box } = texts.find(({ text }) => text === `Player ${seat + 1}`);
        const middle = centreOf(spots[home]);
        expect(Math.hypot(box.x - middle.x, box.y - middle.y)).toBeLessThan(2 * square);
      });
    }
  });

  it('are cut out only where they are a home or a far corner', () => {
    const alts = (options) => draw({ style: 'corners', ...options }).pieces.map(({ alt }) => alt);
    expect(alts({ players: 2 })).toHaveLength(3);
    expect(alts({ players: 3 }).slice(0, -1)).toEqual([
      'A cut-out for a1: Player 1’s home and Player 3’s far corner.',
      'A cut-out for a8: Player 2’s home.',
      'A cut-out for h8: Player 3’s home and Player 1’s far corner.',
      'A cut-out for h1: Player 2’s far corner.',
    ]);
  });
});

describe.each(['a4', 'letter', 'a5'])('on %s a waiting spot', (paper) => {
  const dotted = (shapes) =>
    shapes.flatMap((shape) => (shape.kind === 'rect' && shape.dash ? shape : dotted(shape.shapes ?? [])));

  it.each(['board', 'film', 'corners'])('of a %s holds its pyramid', (style) => {
    for (const square of [15, 25.4, 30, 31.75, 44.45, 50, 57.15, 60, 80]) {
      const { drawing, pieces = [drawing] } = draw({ style, square }, { paper });
      const sides = dotted(pieces).map(({ width }) => width);
      expect(sides).toHaveLength(8);
      for (const [index, side] of sides.entries()) expect(side, `${square}`).toBeGreaterThan(index % 2 ? 14.29 : 19.84);
    }
  });
});

it('names all 64 squares, with a1 at the bottom left', () => {
  const { spots } = draw({});
  expect(Object.keys(spots)).toHaveLength(64);
  expect(spots.h8).toEqual({ x: spots.a1.x + 210, y: spots.a1.y - 210, width: 30, height: 30 });
});

it('warns only when a large pyramid will not fit a square', () => {
  const warnings = (square) => {
    const context = contextFor();
    overlay.draw({ ...DEFAULTS, square }, context);
    return context.warnings;
  };
  expect(warnings(25.4)).toEqual([]);
  expect(warnings(25.3)).toEqual([expect.stringContaining('will not fit a 25.3 mm square')]);
});

it('refuses paper that cannot hold a square, and says what to change', async () => {
  expect(await refusalOf(() => sheets({ square: 80, paper: '110x110mm' }))).toMatch(/80 mm squares.*use --paper a4/);
});

it('prints no sheet for the blank middle of a film', async () => {
  expect(await sheets({ style: 'film', square: 80 })).toBeLessThan(await sheets({ square: 80 }));
});

it.each([
  [{ square: 15, paper: 'a5', ink: 'saver' }, 0.06],
  [{ square: 60, style: 'corners', paper: 'letter', ink: 'saver' }, 0.06],
  [{ paper: 'letter', ink: 'saver' }, 0.06],
  [{ square: 22 }, 0.25],
  [{ style: 'film' }, 0.04],
])('is sparing of ink with %j', async (settings, most) => {
  const pages = await pagePixels(await pdfOf(await order({ ...settings, ...CLASS })), 5);
  expect(Math.max(...pages.map(meanDarkness))).toBeLessThan(most);
});
