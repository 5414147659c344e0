/** Over every game, part, option, paper and margin. */
import fc from 'fast-check';
import svgpath from 'svgpath';
import { expect, test } from 'vitest';
import { boundsOf } from '../src/drawing/bounds.ts';
import { inset, matrixOf, multiply, transformBox } from '../src/drawing/geometry.ts';
import { childrenOf } from '../src/drawing/shapes.ts';
import { documentOf } from '../src/kit/kit.ts';
import { fonts } from '../src/node/package.ts';
import { renderPdf } from '../src/render/pdf.ts';
import { textsOf } from './support/drawings.ts';
import { anyOrder, kitUnlessRefused } from './support/kits.ts';
import { darknessAt, pagePixels } from './support/pdf.ts';
import { runs } from './support/seed.ts';

const drawingsOf = (artwork) => artwork.pieces ?? artwork.sheets ?? [artwork.drawing];

function hasBadNumber(shapes, seen = new Set()) {
  if (seen.has(shapes)) return false;
  seen.add(shapes);
  const bad = (value) =>
    typeof value === 'number' ? !Number.isFinite(value) : /NaN|Infinity|undefined/.test(value ?? '');
  return shapes.some((shape) => {
    const { shapes: _shapes, motif: _motif, clip, ...own } = shape;
    const negative = [own.width, own.height, own.radius, own.size].some((value) => value < 0);
    return negative || Object.values({ ...own, ...clip }).some(bad) || hasBadNumber(childrenOf(shape) ?? [], seen);
  });
}

const within = (box, { x, y, width, height }) =>
  box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;

/** The shapes that reach out of `area`. A slanted shape's box is too large to go by, so those are looked into. */
function strays(shapes, area, matrix = matrixOf({})) {
  return shapes.flatMap((shape) => {
    const bounds = boundsOf(shape);
    if (!bounds || within(transformBox(matrix, bounds), area)) return [];
    const children = childrenOf(shape);
    if (children) return strays(children, area, shape.transform ? multiply(matrix, shape.transform) : matrix);
    // A line's bounds allow for stacked accents, which may be trimmed.
    if (shape.kind === 'text' && within(transformBox(matrix, inset(bounds, shape.size * 0.12)), area)) return [];
    if (shape.kind !== 'path') return [shape];
    return within(boundsOf({ kind: 'path', d: svgpath(shape.d).matrix(matrix).toString() }), area) ? [] : [shape];
  });
}

function tally(texts) {
  const counts = new Map();
  for (const { text } of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

test('every accepted order is laid out with no bad number and nothing lost', () => {
  fc.assert(
    fc.property(anyOrder(), (order) => {
      const kit = kitUnlessRefused(order);
      fc.pre(kit !== undefined);
      expect(hasBadNumber(kit.sheets.flatMap(({ shapes }) => shapes))).toBe(false);
      // A sheet is clipped to its margins, so look inside that clip for what it would have cut off.
      for (const sheet of kit.sheets.filter(({ shapes }) => shapes[0].clip)) {
        expect(strays(sheet.shapes[0].shapes, inset(kit.format.printable, -0.6)), sheet.alt).toEqual([]);
      }
      const printed = tally(kit.sheets.flatMap((sheet) => textsOf(sheet)));
      const drawn = tally(
        kit.parts.flatMap(({ artwork }) => drawingsOf(artwork)).flatMap((drawing) => textsOf(drawing)),
      );
      expect([...drawn].filter(([text, count]) => !(printed.get(text) >= count))).toEqual([]);
    }),
    runs(120),
  );
});

test('a printed sheet has ink in its area and none in its margins', async () => {
  const PER_MM = 2;
  await fc.assert(
    fc.asyncProperty(anyOrder({ shop: 'no' }), async (order) => {
      const kit = kitUnlessRefused(order);
      fc.pre(kit !== undefined);
      const document = documentOf(kit, order);
      const { length } = document.sheets;
      const sheets = document.sheets.filter((_, index) => [0, length >> 1, length - 1].includes(index));
      const { x: left, y: top, width, height } = kit.format.printable;
      const { upright, turned } = kit.format.areas;
      for (const pixels of await pagePixels(await renderPdf({ ...document, sheets }, fonts), PER_MM)) {
        expect(pixels.height).toBeGreaterThanOrEqual(pixels.width);
        const ink = { margin: 0, area: 0 };
        for (let y = 0; y < pixels.height; y++) {
          for (let x = 0; x < pixels.width; x++) {
            if (darknessAt(pixels, x, y) < 0.01) continue;
            const [across, down] = [x / PER_MM - left, y / PER_MM - top];
            if (across <= -1 / PER_MM || down <= -1 / PER_MM || across >= width || down >= height) ink.margin++;
            else if (across < turned.height && down < upright.height) ink.area++;
          }
        }
        expect(ink.margin).toBe(0);
        expect(ink.area).toBeGreaterThan(50);
      }
    }),
    runs(30),
  );
});
