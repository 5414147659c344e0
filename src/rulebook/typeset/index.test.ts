import fc from 'fast-check';
import { PNG } from 'pngjs';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { contextFor, textFaults, textsOf } from '../../../tests/support/drawings.ts';
import { runs } from '../../../tests/support/seed.ts';
import { boundsOfAll } from '../../drawing/bounds.ts';
import { childrenOf } from '../../drawing/shapes.ts';
import { pt } from '../../drawing/units.ts';
import { gameOptions } from '../../games/game.ts';
import { findGame, games } from '../../games/index.ts';
import { gamePage } from '../../node/pages.ts';
import { defaultsOf, optionsOf } from '../../options/read.ts';
import { blocksOf, plainText } from '../page.ts';
import { parsePage } from '../parse/index.ts';
import { tailor } from '../tailor/index.ts';
import { withStandIns } from './glyphs.ts';
import { typesetRules } from './index.ts';

const FRONT = `---
title: Ducks
summary: Paddle home.
designer: Nobody
year: 2024
source: A pond
players: 2
components: [a die]
---
`;
const LINK =
  'https://example.org/kitpress/games/axe-man/print/?length=1000&players=8&head-start=12&stride=6&axe-every=50&leap=12&paper=letter';

function set(markdown, { context = contextFor({ paper: 'a4' }), ...job } = {}) {
  return typesetRules({ page: parsePage(FRONT + markdown).page, game: undefined, options: {}, context, ...job }).sheets;
}

const all = (shapes) => shapes.flatMap((shape) => [shape, ...all(childrenOf(shape) ?? [])]);
const taggedIn = (pages, role) =>
  all(pages.flatMap(({ shapes }) => shapes)).filter(({ tag }) => role.test(tag?.role ?? ''));
const lines = (drawing) => textsOf(drawing).map(({ text }) => text);
const letters = (texts) => texts.join('').replace(/\s/g, '');
/** What a screen reader meets: the tagged text, without figures. */
const spoken = (shapes, tagged = false) =>
  shapes.flatMap((shape) => {
    if (shape.kind === 'text') return tagged ? [shape] : [];
    return shape.tag?.role === 'Figure' ? [] : spoken(childrenOf(shape) ?? [], tagged || !!shape.tag);
  });
const spokenIn = (pages) => spoken(pages.flatMap(({ shapes }) => shapes));

function expectSound(pages, smallest) {
  for (const page of pages) {
    expect(textFaults(page, { smallest })).toEqual([]);
    const { x, y, width, height } = boundsOfAll(page.shapes);
    // A line's bounds allow for accents and descenders that it may not have.
    expect(Math.min(x, y + 1, page.width - x - width, page.height - y - height + 1)).toBeGreaterThan(-0.3);
  }
  const levels = taggedIn(pages, /^H\d/).map(({ tag }) => Number(tag.role[1]));
  expect(levels.filter((level, index) => level > (levels[index - 1] ?? 0) + 1)).toEqual([]);
}

function anyOptions(game) {
  const values = optionsOf(game.ruleOptions).map(([key, { control, parse }]) => {
    const typed = control.choices?.map(({ value }) => value) ?? [control.min, control.min + 2, control.max].map(String);
    return [key, fc.constantFrom(...typed.map(parse).flatMap((parsed) => ('value' in parsed ? [parsed.value] : [])))];
  });
  return fc.record(Object.fromEntries(values)).map((rules) => ({ ...defaultsOf(gameOptions(game)), ...rules }));
}

describe.each(games)('$title', (game) => {
  test('fits two pages at 11 pt or more with any options and a link, and loses no word', async () => {
    const page = await gamePage(game);
    fc.assert(
      fc.property(anyOptions(game), fc.constantFrom('a4', 'letter'), (options, paper) => {
        const context = contextFor({ paper });
        const { sheets: pages } = typesetRules({ page, game, options, context, link: LINK });
        expect(pages.length).toBeLessThanOrEqual(2);
        expect(context.warnings).toEqual([]);
        expectSound(pages, 9);
        const texts = spokenIn(pages);
        expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(pt(11));
        const printed = letters(texts.map(({ text }) => text));
        const passages = blocksOf(tailor(page, game, options, 'print')).flatMap(
          ({ runs, rows }) => rows?.flatMap(({ cells }) => cells) ?? (runs ? [runs] : []),
        );
        for (const passage of passages) expect(printed).toContain(letters([plainText(passage)]));
        expect(printed).toContain(LINK);
      }),
      runs(16),
    );
  });

  test.each(['a4', 'letter'])('in large print on %s is all 16 pt or more, diagrams too', async (paper) => {
    const [page, options] = [await gamePage(game), defaultsOf(gameOptions(game))];
    expectSound(
      typesetRules({ page, game, options, context: contextFor({ paper, largePrint: true }), link: LINK }).sheets,
      16,
    );
  });

  test('in large print on A5 is 16 pt or more, or warns that a diagram had to shrink', async () => {
    const [page, options] = [await gamePage(game), defaultsOf(gameOptions(game))];
    const context = contextFor({ paper: 'a5', largePrint: true });
    const { sheets: pages } = typesetRules({ page, game, options, context });
    expect(Math.min(...spokenIn(pages).map(({ size }) => size))).toBeGreaterThanOrEqual(pt(16));
    expectSound(pages, context.warnings.some((warning) => warning.includes('shrunk')) ? 9 : 16);
  });
});

test('any page flows on whole, on any paper', () => {
  const word = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.constantFrom('q', 'quq', '**qq**', '*qq*', '`q q`', '[qq](https://example.org)', 'ЖЖq'),
    },
    fc.integer({ min: 20, max: 150 }).map((length) => 'q'.repeat(length)),
  );
  const words = (most) => fc.array(word, { minLength: 1, maxLength: most, size: 'max' }).map((each) => each.join(' '));
  const table = fc.tuple(fc.integer({ min: 1, max: 20 }), words(12)).map(([columns, cell]) => {
    const row = (text) => `|${`${text}|`.repeat(columns)}`;
    return [row('head'), row('-'), row(cell).replace(cell, 'lead'), row(' ')].join('\n');
  });
  const nested = fc
    .tuple(fc.array(fc.constantFrom('- ', '1. ', '> '), { maxLength: 11, size: 'max' }), words(40))
    .map(([marks, text]) => marks.join('') + text);
  const heading = fc.tuple(fc.constantFrom('##', '###', '####'), words(6)).map((each) => `${each.join(' ')}\n\nq`);
  const code = words(40).map((text) => `~~~\n${text}\n${' '.repeat(70)}q\n~~~`);
  const page = fc.array(fc.oneof(words(250), table, nested, heading, code), { maxLength: 6 });
  const job = fc.record({ paper: fc.constantFrom('a5', 'a4', 'a3', '120x150mm'), largePrint: fc.boolean() });
  const count = (text) => text.split('q').length;
  fc.assert(
    fc.property(page, job, (blocks, settings) => {
      const markdown = blocks.join('\n\n');
      const pages = set(markdown, { context: contextFor(settings) });
      const least = settings.largePrint ? 16 : markdown.includes('~~~') ? 9 : 11;
      // A wide letter of code is narrowed to its cell, which `textFaults` takes for smaller type.
      expectSound(pages, markdown.includes('~~~') ? least / 2 : least);
      expect(spokenIn(pages).filter(({ size }) => size < pt(least) - 1e-6)).toEqual([]);
      expect(count(letters(spokenIn(pages).map(({ text }) => text)))).toBe(count(markdown));
    }),
    runs(40),
  );
});

test('no column ends on a heading, or leaves one line of a paragraph alone', () => {
  for (let lead = 30; lead < 50; lead++) {
    const sections = Array.from(
      { length: 12 },
      (_, index) => `## Part ${index}\n\nfirst\\\n${'middle\\\n'.repeat(index % 5)}last`,
    );
    for (const page of set(`${'filler\\\n'.repeat(lead)}filler\n\n${sections.join('\n\n')}`)) {
      for (const right of [false, true]) {
        const column = textsOf(page).filter(({ box }) => box.x > page.width / 2 === right);
        expect(column.at(-1)?.text ?? '').not.toMatch(/^(Part|first)/);
        expect(column[0]?.text).not.toBe('last');
      }
    }
  }
});

test('the last page is balanced', () => {
  const [page] = set('A line.\n\n'.repeat(30));
  const foot = (right) =>
    Math.max(...textsOf(page).flatMap(({ box }) => (box.x > page.width / 2 === right ? box.y : [])));
  expect(Math.abs(foot(true) - foot(false))).toBeLessThan(8);
});

test('words of one style on a line are one text, and only addresses become links', () => {
  const pages = set('One two **three four** five [near](#goal) [far](https://example.org/a)');
  expect(lines(pages[0])).toEqual(expect.arrayContaining(['One two', 'three four', 'five', 'far']));
  expect(taggedIn(pages, /Link/).map(({ tag }) => tag.href)).toEqual(['https://example.org/a']);
});

test('a long table repeats its headings for the eye alone, and every row keeps its cells', () => {
  const pages = set(`|Roll|Effect|\n|-|-|\n${'||swim|\n'.repeat(100)}`);
  expect(pages.flatMap(lines).filter((text) => text === 'Roll').length).toBeGreaterThan(2);
  expect(taggedIn(pages, /TH/)).toHaveLength(2);
  expect(taggedIn(pages, /TR/).map(({ shapes }) => shapes.length)).toEqual(Array(101).fill(2));
});

test('rulings, changes and notes each look different', () => {
  const bars = ['Our ruling', 'Our change', 'A note'].map((lead) => {
    const bar = all(set(`> **${lead}:** swim.`)[0].shapes).find(({ d }) => /^M[\d.]+ 0v/.test(d ?? ''));
    return `${bar.strokeWidth} ${bar.d.split('M').length}`;
  });
  expect(new Set(bars).size).toBe(3);
});

test('a character that the font lacks is refused by name and line', () => {
  expect(() => set('Fine.\n\nStill fine,\nbut 雪 is not.')).toThrow(/^Line 13 .* "雪" \(U\+96EA\)/);
  expect(() => set('~~~\nfine\n鴨\n~~~')).toThrow(/^Line 12 .* \(U\+9D28\)/);
});

test('with stand-ins, such a page prints, and keeps what the fonts have', () => {
  const page = withStandIns(parsePage(`${FRONT.replace('Ducks', 'Ducks 鴨')}Play 雪 → Zoe\u0308`).page);
  expect(page.front.title).toBe('Ducks ?');
  expect(lines(set('', { page })[0])).toContain('Play ? → Zoë');
});

test.each([
  [20, 11, 0],
  [44, 9, 0],
  [70, 11, 0],
  [130, 9, 1],
])('code %i characters wide keeps its columns at %i pt or more, with %i warnings', (width, points, warnings) => {
  const context = contextFor({ paper: 'a4' });
  const [page] = set(`~~~\n${['i', 'W', '.'].map((fill) => `${fill.repeat(width - 1)}|`).join('\n')}\n~~~`, {
    context,
  });
  const bars = textsOf(page).filter(({ text }) => text === '|');
  expect(bars.map(({ box }) => box.x)).toEqual(Array(3).fill(bars[0].box.x));
  expect(bars[0].size).toBeGreaterThanOrEqual(pt(points));
  expect(context.warnings).toHaveLength(warnings);
});

test('a task keeps its box', () => {
  expect(letters(lines(set('- [ ] one\n- [x] two')[0]))).toContain('[]one[x]two');
});

test('the playing time is printed only for the rules that it is true of', async () => {
  const game = findGame('axe-man');
  const page = await gamePage(game);
  const timed = (chosen) => {
    const options = { ...defaultsOf(gameOptions(game)), ...chosen };
    return lines(typesetRules({ page, game, options, context: contextFor() }).sheets[0]).includes(page.front.time);
  };
  expect([{}, game.presets[0].options, { length: 100, players: 8 }].map(timed)).toEqual([true, true, false]);
});

test('decomposed accents, soft hyphens and thin spaces print as their plain forms', () => {
  expect(lines(set('Zoe\u0308 pad\u00addles 5\u2009m')[0])).toContain('Zoë paddles 5 m');
});

describe('a designer’s pictures', () => {
  const imagesIn = (pages) => all(pages[0].shapes).filter(({ kind }) => kind === 'image');

  test('keep their shape within the column, under their description', () => {
    const bytes = PNG.sync.write(new PNG({ width: 1000, height: 250 }));
    const [figure] = taggedIn(set('![A pond](pond.png)', { images: { 'pond.png': bytes } }), /Figure/);
    const { width, height } = boundsOfAll(figure.shapes);
    expect(figure.tag.alt).toBe('A pond');
    expect(width).toBeCloseTo(95.15, 1);
    expect(width / height).toBeCloseTo(4);
  });

  test('stand upright if the camera was on its side, and lose their Exif', () => {
    const exif = [
      0xff,
      0xe1,
      0,
      34,
      ...Buffer.from('Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0'),
    ];
    const frame = [0xff, 0xc0, 0, 11, 8, 0, 100, 0, 200, 1, 1, 0x11, 0, 0xff, 0xda];
    const pages = set('![A duck](duck.jpg)', {
      images: { 'duck.jpg': Uint8Array.from([0xff, 0xd8, ...exif, ...frame]) },
    });
    const { width, height } = boundsOfAll(taggedIn(pages, /Figure/)[0].shapes);
    expect(height / width).toBeCloseTo(2);
    expect([...imagesIn(pages)[0].bytes]).toEqual([0xff, 0xd8, ...frame]);
  });

  test.each([{}, { 'pond.png': Uint8Array.from([0x89, 0x50, 0x4e]) }])(
    'give way to their description if unreadable',
    (images) => {
      const context = contextFor();
      expect(lines(set('![A pond](pond.png)', { context, images })[0])).toContain('[Picture: A pond]');
      expect(context.warnings).toEqual([expect.stringContaining('"pond.png" on line 10')]);
    },
  );
});

test('a link too long for a QR code is still printed', () => {
  const [context, link] = [contextFor(), `https://example.org/?title=${'%D0%96'.repeat(500)}`];
  const pages = set('Swim.', { context, link });
  expect(letters(pages.flatMap(lines))).toContain(link);
  expect(taggedIn(pages, /Figure/)).toEqual([]);
  expect(context.warnings).toEqual([expect.stringContaining('too long for a QR code')]);
});

test('the QR code is one path that covers exactly the dark modules of its link', () => {
  const [figure] = taggedIn(set('Swim.', { link: LINK }), /Figure/);
  const [code, ...others] = all(figure.shapes).filter(({ kind }) => kind === 'path');
  const { data } = encode(LINK, { ecc: 'L', boostEcc: true, border: 0 });
  const drawn = data.map((row) => row.map(() => false));
  for (const [, x, y, length] of code.d.matchAll(/M(\d+) (\d+)h(\d+)v1h-\3z/g)) drawn[y].fill(true, +x, +x + +length);
  expect(others).toEqual([]);
  expect(drawn).toEqual(data);
});
