import { describe, expect, test } from 'vitest';
import { games } from '../src/games/index.ts';
import { makeKit } from '../src/kit/kit.ts';
import { footFor } from '../src/print/foot.ts';
import { printed } from './support/cli.ts';
import { textFaults, textsOf } from './support/drawings.ts';
import { orderFor, pdfOf } from './support/kits.ts';
import { darknessAt, openPdf, pagePixels, pageTexts } from './support/pdf.ts';
import { english } from './support/words.ts';

const sheetWords = async (bytes) => (await pageTexts(bytes)).map((texts) => texts.join(' '));
const wordsOn = (drawing) =>
  textsOf(drawing)
    .map(({ text }) => text)
    .join(' ');

test.each(games)('each sheet of $id says what it is and whose, and the file holds the command', async (game) => {
  const command = `${game.id} --paper letter --ink grey --names Zoë`;
  const { bytes } = printed(command, { env: { SITE_URL: 'https://example.org/' } });
  const sheets = await sheetWords(bytes);
  sheets.forEach((words, index) => {
    for (const part of [game.title, `sheet ${index + 1} of ${sheets.length}`, english(game.credit), 'Letter paper']) {
      expect(words).toContain(part);
    }
    expect(words).not.toMatch(/kitpress print|--names|names=/);
  });
  const { info } = await (await openPdf(bytes)).getMetadata();
  expect(info.Subject).toBe(`kitpress print ${game.id} --paper letter --ink grey`);
});

test('a theme’s own title stands in the foot', async () => {
  const { title, sheets } = makeKit(await orderFor('axe-man', ['board'], { theme: 'meadow' }));
  expect(title).not.toContain('Axe');
  expect(wordsOn(sheets[0])).toContain(`${title} · Board`);
});

test('the settings are in plain words, all of them even beside a ruler and a map', async () => {
  const options = '--length 200 --players 8 --axe-start middle --stride 6 --axe-every 50 --leap 12 --layout spiral';
  const [first] = await sheetWords(printed(`axe-man board ${options} --space 1in --margin 6 --large-print`).bytes);
  expect(first).toContain(
    'Length 200 · Players 8 · The Axe-Man starts: in the middle · Stride 6 · Axe space every 50 · Leap 12 · ' +
      'Layout: spiral · Space size 25.4 mm · A4 paper · Margin 6 mm · Large print',
  );
});

describe.each([80, 114, 116, 135.3, 190.95, 197.3, 277.95])('a foot %d mm wide', (width) => {
  const settings = (count) => Array.from({ length: count }, (_, index) => `Option ${index}`).join(' · ');
  const footOf = (count) =>
    footFor(width, {
      game: games[2].title,
      settings: settings(count),
      credits: english(games[2].credit),
      say: english,
    });

  test.each([1, 8, 16, 24, 60])('keeps its height under %i settings, and gives all of them or none', (count) => {
    const { height, draw } = footOf(count);
    expect(height).toBe(footOf(1).height);
    expect(height).toBeLessThan(width < 190 ? 26 : 9.7);
    const foot = {
      width,
      height,
      shapes: draw({ name: 'Overlay, tile B2 · sheet 4 of 12', trueSize: true, map: () => [] }),
    };
    expect(textFaults(foot, { smallest: 5.5 })).toEqual([]);
    expect(wordsOn(foot)).toContain(
      wordsOn(foot).includes('Option') || count <= 8 ? settings(count) : 'PDF’s properties',
    );
  });
});

test.each([
  ['axe-man', { length: 20 }, []],
  ['axe-man', { length: 100 }, ['Board']],
  ['footsteps', {}, []],
  ['egyptian', {}, ['Overlay', 'Pyramids']],
  ['egyptian', { square: 15 }, ['Overlay', 'Pyramids']],
  ['egyptian', { style: 'corners' }, ['Overlay', 'Pyramids']],
])('%s %o has a ruler where size matters: %j', async (game, settings, parts) => {
  for (const sheet of makeKit(await orderFor(game, [], settings)).sheets) {
    expect(/Not 80 mm\?/.test(wordsOn(sheet)), sheet.alt).toBe(parts.some((part) => sheet.alt.includes(part)));
  }
});

test.each([
  ['a4', 'pyramids'],
  ['a5', 'overlay'],
])('the ruler on %s measures true, in millimetres and in inches', async (paper, part) => {
  const order = await orderFor('egyptian', [part], { paper });
  const [sheet] = makeKit(order).sheets;
  const [pixels] = await pagePixels(await pdfOf(order), 10);
  const claimed = Number(/Not (\d+) mm/.exec(wordsOn(sheet))[1]);
  const { box } = textsOf(sheet).find(({ text }) => text === `${claimed} mm`);
  const end = Math.round((box.x + box.width + 1) * 10);
  const ticksAt = (below) => {
    const dark = (x) => darknessAt(pixels, x, Math.round((box.y + box.height + below) * 10)) > 0.4;
    const across = Array.from({ length: claimed * 10 + 15 }, (_, x) => end - x);
    return across.filter((x) => dark(x) && !dark(x - 1));
  };
  const [millimetres, eighths] = [ticksAt(0.7), ticksAt(1.4)];
  expect(millimetres).toHaveLength(claimed + 1);
  expect(Math.abs(millimetres[0] - millimetres.at(-1) - claimed * 10)).toBeLessThanOrEqual(1);
  expect(Math.abs(eighths.at(-17) - eighths.at(-1) - 508)).toBeLessThanOrEqual(1);
});
