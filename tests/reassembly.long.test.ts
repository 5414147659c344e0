/** Does what a user does: finds the marks on each printed tile, cuts, and lays each over its neighbours. */

import { expect, test } from 'vitest';
import { boxAround, inset } from '../src/drawing/geometry.ts';
import { drawParts, soleDrawing } from '../src/kit/kit.ts';
import { printed } from './support/cli.ts';
import { orderFor, pdfOf, pdfOfDrawing } from './support/kits.ts';
import { darknessAt, openPdf, pagePixels } from './support/pdf.ts';
import { pagePaths, sidesOf } from './support/pdf-paths.ts';
import { shareUnlike } from './support/pixels.ts';

const PER_MM = 10;
const MARK_INSET = 4 * PER_MM;

const around = (radius, ...degrees) =>
  degrees.map((angle) =>
    [Math.cos, Math.sin].map((part) => Math.round(radius * PER_MM * part((angle * Math.PI) / 180))),
  );
const DARK = [
  [0, 0],
  ...around(0.4, 0, 90, 180, 270),
  ...around(0.9, 0, 90, 180, 270),
  ...around(1.27, 45, 135, 225, 315),
];
const LIGHT = [...around(0.45, 45, 135, 225, 315), ...around(0.85, 25, 65, 115, 155, 205, 245, 295, 335)];

/** The centres of the crossed circles. */
function marksOn(pixels) {
  const marks = [];
  for (let y = 20; y < pixels.height - 20; y++) {
    for (let x = 20; x < pixels.width - 20; x++) {
      if (darknessAt(pixels, x, y) < 0.7 || !DARK.every(([dx, dy]) => darknessAt(pixels, x + dx, y + dy) > 0.25))
        continue;
      if (!LIGHT.every(([dx, dy]) => darknessAt(pixels, x + dx, y + dy) < 0.02)) continue;
      if (!marks.some((mark) => Math.hypot(mark.x - x, mark.y - y) < 5)) marks.push({ x, y });
    }
  }
  return marks;
}

function turnedBack({ width, height, data }) {
  const from = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) to[x * height + height - 1 - y] = from[y * width + x];
  return { width: height, height: width, data: new Uint8Array(to.buffer) };
}

async function tilesOf(bytes) {
  const pdf = await openPdf(bytes);
  const tiles = new Map();
  for (const [index, page] of (await pagePixels(bytes, PER_MM)).entries()) {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    const foot = items.find(({ str }) => /, tile /.test(str));
    if (!foot) continue;
    const words = items.map(({ str }) => str).join(' ');
    const pixels = Math.abs(foot.transform[0]) < 0.1 ? turnedBack(page) : page;
    const [, name] = /, tile (\w+)/.exec(foot.str);
    const onto = [...words.matchAll(/glue onto (\w+)/g)].map((match) => match[1]);
    tiles.set(name, {
      pixels,
      marks: marksOn(pixels),
      left: onto.find((each) => each[0] !== name[0]),
      above: onto.find((each) => each[0] === name[0]),
    });
  }
  return tiles;
}

/** The first mark of the pair that lies furthest along an axis, forwards (1) or backwards (-1). */
function outermost({ marks }, axis, way) {
  const edge = Math.max(...marks.map((mark) => mark[axis] * way));
  const other = axis === 'x' ? 'y' : 'x';
  const pair = marks.filter((mark) => edge - mark[axis] * way < 3).sort((a, b) => a[other] - b[other]);
  expect(pair).toHaveLength(2);
  return pair[0];
}

function glue(tiles, { width, height }, slip = 0) {
  const whole = { width, height, data: new Uint8Array(width * height * 4).fill(255) };
  for (const tile of tiles.values()) {
    const axis = tile.left ? 'x' : 'y';
    const under = tiles.get(tile.left ?? tile.above);
    if (under) {
      const [theirs, ours] = [outermost(under, axis, 1), outermost(tile, axis, -1)];
      tile.at = { x: under.at.x + theirs.x - ours.x + slip, y: under.at.y + theirs.y - ours.y };
    } else tile.at = { x: MARK_INSET - outermost(tile, 'y', 1).x, y: MARK_INSET - outermost(tile, 'x', 1).y };
    const left = tile.left ? outermost(tile, 'x', -1).x + 1 : -tile.at.x;
    const top = tile.above ? outermost(tile, 'y', -1).y + 1 : -tile.at.y;
    const right = Math.min(tile.pixels.width, width - tile.at.x);
    for (let y = top; y < Math.min(tile.pixels.height, height - tile.at.y); y++) {
      const row = tile.pixels.data.subarray(4 * (y * tile.pixels.width + left), 4 * (y * tile.pixels.width + right));
      whole.data.set(row, 4 * ((y + tile.at.y) * width + left + tile.at.x));
    }
  }
  return whole;
}

test.each([
  ['walk-like-an-egyptian', 'overlay', { square: '40mm' }],
  ['axe-man', 'board', { length: 140, paper: 'a5' }],
])('the tiles of the %s %s make the whole drawing', async (game, part, settings) => {
  const order = await orderFor(game, [part], settings);
  const [original] = await pagePixels(await pdfOfDrawing(soleDrawing(drawParts(order), order)), PER_MM);
  const tiles = await tilesOf(await pdfOf(order));
  expect([...tiles.keys()]).toEqual(expect.arrayContaining(['A1', 'B1', 'A2', 'B2']));
  expect(shareUnlike(original, glue(tiles, original), 2 * PER_MM)).toBeLessThan(0.003);
  expect(shareUnlike(original, glue(tiles, original, -PER_MM), 2 * PER_MM)).toBeGreaterThan(0.02);
});

/** Each tile cut out just inside its black outline, and laid edge to edge by its name. Film hides nothing below it. */
async function taped(bytes, { width, height }) {
  const [pdf, paths] = [await openPdf(bytes), await pagePaths(bytes)];
  const tiles = [];
  for (const [index, page] of (await pagePixels(bytes, PER_MM)).entries()) {
    const { items } = await (await pdf.getPage(index + 1)).getTextContent();
    const foot = items.find(({ str }) => /, tile /.test(str));
    if (!foot) continue;
    expect(items.map(({ str }) => str).join(' ')).toMatch(
      /Cut out the tile, then tape this edge to \w+, with no overlap/,
    );
    const { points } = paths[index].find(({ stroke, points }) => stroke === '#000000' && sidesOf(points).length === 4);
    const cut = inset(boxAround(points.map(({ x, y }) => ({ x: x * PER_MM, y: page.height - y * PER_MM }))), 1.5);
    const turned = Math.abs(foot.transform[0]) < 0.1;
    const [, letter, number] = /, tile (\w)(\d+)/.exec(foot.str);
    tiles.push({
      column: letter.charCodeAt(0) - 65,
      row: number - 1,
      pixels: turned ? turnedBack(page) : page,
      cut: turned ? { x: page.height - cut.y - cut.height, y: cut.x, width: cut.height, height: cut.width } : cut,
    });
  }
  const before = (axis, extent, count) =>
    Array.from({ length: count }, (_, at) => tiles.find((tile) => tile[axis] === at).cut[extent]).reduce(
      (a, b) => a + b,
      3,
    );
  const whole = { width, height, data: new Uint8Array(width * height * 4).fill(255) };
  for (const { column, row, pixels, cut } of tiles) {
    const [left, top] = [before('column', 'width', column), before('row', 'height', row)].map(Math.round);
    // Scissors take a hair off each side.
    for (let y = 2; y < cut.height - 2; y++) {
      const from = 4 * ((Math.round(cut.y) + y) * pixels.width + Math.round(cut.x) + 2);
      whole.data.set(
        pixels.data.subarray(from, from + 4 * Math.floor(cut.width - 4)),
        4 * ((top + y) * width + left + 2),
      );
    }
  }
  return { whole, count: tiles.length };
}

test.each([
  [{ square: 30, paper: 'letter' }, 2],
  [{ square: 38, paper: 'a5', players: 4 }, 8],
])('the film for %o, assembled as told, has nothing but the overlay across the squares', async (settings, count) => {
  const order = await orderFor('egyptian', ['overlay'], { style: 'film', ...settings });
  const { drawing, spots } = drawParts(order).parts[0].artwork;
  const [original] = await pagePixels(await pdfOfDrawing(drawing), PER_MM);
  const flags = Object.entries(settings).map(([name, value]) => `--${name} ${value}`);
  const film = await taped(printed(`egyptian overlay pyramids --style film ${flags.join(' ')}`).bytes, original);
  expect(film.count).toBe(count);
  expect(shareUnlike(original, film.whole, 2 * PER_MM)).toBeLessThan(0.003);
  const inked = (pixels, name) => {
    const { x, y, width } = spots[name];
    const [left, top, side] = [x, y, width].map((mm) => Math.round(mm * PER_MM));
    for (let at = 0; at < side * side; at++)
      if (darknessAt(pixels, left + (at % side), top + Math.floor(at / side)) > 0.05) return true;
    return false;
  };
  const middle = Object.keys(spots).filter((name) => /[b-g][2-7]/.test(name));
  expect(middle.filter((name) => inked(film.whole, name))).toEqual([]);
  expect(inked(film.whole, 'a1')).toBe(true);
});
