import fc from 'fast-check';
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
import { message } from '../../text/message.ts';
import { blocksOf, plainText } from '../page.ts';
import { parsePage } from '../parse/index.ts';
import { pictureNamed } from '../pictures/naming.ts';
import { tailor } from '../tailor/index.ts';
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
      // A book's running heads are smaller than its text.
      expectSound(pages, settings.largePrint ? 16 : 9);
      expect(spokenIn(pages).filter(({ size }) => size < pt(least) - 1e-6)).toEqual([]);
      const contents = taggedIn(pages, /Link/).filter(({ tag }) => tag.href.startsWith('#'));
      const printed = (texts) => count(letters(texts.map(({ text }) => text))) - 1;
      expect(printed(spokenIn(pages)) - printed(spoken(contents))).toBe(count(markdown) - 1);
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

test('words of one style on a line are one text, and a link is live if it leads somewhere on paper', () => {
  const pages = set('One two **three four** five [near](#goal) [gone](#x) [far](https://example.org/a)\n\n## Goal');
  expect(lines(pages[0])).toEqual(
    expect.arrayContaining(['One two', 'three four', 'five', 'far', '(https://example.org/a)']),
  );
  expect(taggedIn(pages, /Link/).map(({ tag }) => tag.href)).toEqual([
    '#goal',
    'https://example.org/a',
    'https://example.org/a',
  ]);
});

test('a long table repeats its headings for the eye alone, and every row keeps its cells', () => {
  const pages = set(`|Roll|Effect|\n|-|-|\n${'||swim|\n'.repeat(100)}`);
  expect(pages.flatMap(lines).filter((text) => text === 'Roll').length).toBeGreaterThan(2);
  expect(taggedIn(pages, /TH/)).toHaveLength(2);
  expect(taggedIn(pages, /TR/).map(({ shapes }) => shapes.length)).toEqual(Array(101).fill(2));
});

test('rulings, changes, notes and callouts each look different', () => {
  const bars = ['Our ruling', 'Our change', 'A note', '[!TIP]', '[!WARNING]'].map((lead) => {
    const bar = all(set(`> ${lead} swim.`)[0].shapes).find(({ stroke }) => stroke);
    return `${bar.strokeWidth} ${bar.d?.split('M').length}`;
  });
  expect(new Set(bars).size).toBe(5);
});

test('a character that no font has is a stand-in, and the rest is kept', () => {
  expect(lines(set('Play 雪 → ♠ Zoe\u0308')[0])).toContain('Play \ufffd → ♠ Zoë');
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
  const bars = textsOf(page).filter(({ text }) => text.endsWith('|'));
  expect(bars.map(({ box }) => box.x + box.width)).toEqual(Array(3).fill(bars[0].box.x + bars[0].box.width));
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

const find = (pages, words) =>
  pages.flatMap((page, sheet) =>
    textsOf(page).flatMap((text) =>
      text.text.includes(words) ? { ...text, sheet, right: text.box.x > page.width / 2 } : [],
    ),
  );

test('a line breaks at a soft hyphen, with a hyphen', () => {
  const printed = lines(set('Auf\u00adbe\u00adwah\u00adrungs\u00adkas\u00adten '.repeat(12))[0]).filter((line) =>
    /wah|kas/.test(line),
  );
  expect(printed.some((line) => line.endsWith('-'))).toBe(true);
  expect(printed.join(' ').replaceAll('- ', '')).toMatch(/^(Aufbewahrungskasten ?)+/);
});

test('every level of heading has a look of its own', () => {
  const pages = set([2, 1, 2, 3, 4, 5, 6].map((level) => `${'#'.repeat(level)} Level\n\nSo.\n`).join(''));
  const looks = spokenIn(pages).flatMap(({ text, size, face, fill }) =>
    text === 'Level' ? `${size} ${face} ${fill}` : [],
  );
  expect([looks.length, new Set(looks).size]).toEqual([7, 6]);
  expectSound(pages, 11);
});

test('a drawing in characters that fits a column stays whole, wherever it falls', () => {
  for (const lead of [3, 12, 30]) {
    const rows = find(
      set(`${'So.\n\n'.repeat(lead)}## Board\n\nThus:\n\n~~~\n${'│ ♠ │\n'.repeat(50)}~~~\n\n${'So.\n\n'.repeat(20)}`),
      '♠',
    );
    expect([rows.length, new Set(rows.map(({ sheet, right }) => `${sheet} ${right}`)).size]).toEqual([50, 1]);
  }
});

test('an emoji takes two cells of code, and keeps the rest in step', () => {
  const [above, below] = find(set('~~~\nabcd|\n🐸🂡e|\n~~~'), '|').map(({ box }) => box.x + box.width);
  expect(below).toBeCloseTo(above);
});

test('a table that a column would crowd runs across the sheet', () => {
  const cell = 'Each frog hops as far as it likes';
  expect(find(set(`|A|B|C|\n|-|-|-|\n|${cell}|${cell}|${cell}|`), cell)).toHaveLength(3);
});

test('page breaks begin one new sheet, and none at the end', () => {
  const pages = set('Hop.\n\n\\newpage\n\n\\newpage\n\nSwim.\n\n\\newpage');
  expect([pages.length, find(pages, 'Swim.')[0].sheet]).toEqual([2, 1]);
});

test('a long rulebook has contents with true numbers, and a head on each later sheet', () => {
  const names = [...'ABCDEFGHIJ'].map((letter) => `Part ${letter}`);
  const pages = set(names.map((name) => `## ${name}\n\n${'Hop and swim.\n\n'.repeat(45)}`).join(''));
  const entries = taggedIn(pages, /Link/).map((link) => lines(link));
  expect(entries).toEqual(
    names.map((name) => [name, String(find(pages, name).find(({ face }) => face === 'display').sheet + 1)]),
  );
  expect(lines(pages[2]).slice(0, 3)).toEqual(['A Game', expect.stringMatching(/^Part/), '3']);
  expectSound(pages, 9);
});

describe('a designer’s pictures', () => {
  const picture = (width, height, more = {}) => ({
    format: 'png',
    id: `${width} ${height}`,
    source: new Uint8Array(),
    width,
    height,
    dots: width,
    ...more,
  });
  const pictures = new Map([
    ['pond', picture(1000, 250)],
    ['board', picture(700, 900)],
    ['coin', picture(64, 64)],
  ]);
  const boxOf = (pages) => boundsOfAll(taggedIn(pages, /Figure/)[0].shapes);

  test('keep their shape within the column, under their description', () => {
    const pages = set('![A pond](pond)', { pictures });
    expect(taggedIn(pages, /Figure/)[0].tag.alt).toBe('A pond');
    expect(boxOf(pages).width).toBeCloseTo(95.15, 1);
    expect(boxOf(pages).width / boxOf(pages).height).toBeCloseTo(4);
  });

  test.each([
    ['<img src="pond" width="100%">', 197.3, 0],
    ['<img src="pond" width="25%">', 49.3, 0],
    ['<img src="pond" width="96">', 25.4, 0],
    ['## Board\n\n![](board){width=180mm}', 180, 0],
    ['![](pond){width=300mm}', 197.3, 1],
    [`|a|b|\n|-|-|\n|<img src="board" height="9cm">|${'word '.repeat(30)}|\n|c|d|`, 70, 0],
  ])('are as wide as %j asks, or say why not', (markdown, width, warnings) => {
    const context = contextFor({ paper: 'a4' });
    const pages = set(markdown, { pictures, context });
    expect([boxOf(pages).width, context.warnings.length]).toEqual([expect.closeTo(width, 0), warnings]);
    expectSound(pages, 11);
  });

  test('sit in their sentence if they are small', () => {
    const pages = set('Pay ![a coin](coin) now.', { pictures });
    const [before, after] = [find(pages, 'Pay')[0].box, find(pages, 'now')[0].box];
    expect(after.y).toBe(before.y);
    expect(after.x - before.x - before.width).toBeGreaterThan(boxOf(pages).width);
    expect(boxOf(pages).height).toBeLessThan(pt(13));
  });

  test.each([
    ['![](coin)', 1],
    ['![](coin){width=5mm}', 0],
  ])('such as %s get %i warnings for a print shop', (markdown, count) => {
    const context = contextFor();
    set(markdown, { pictures, context, shop: true });
    expect(context.warnings).toEqual(Array(count).fill(expect.stringContaining('on line 10 prints at 96 dpi')));
  });

  test.each(
    [[], [['pond.png', message('files.picture-damaged', { picture: pictureNamed('pond.png') })]]]
      .map((entries) => new Map(entries))
      .map((map) => [map]),
  )('give way to their description if they cannot be had', (pictures) => {
    const context = contextFor();
    expect(lines(set('![A pond](pond.png)', { context, pictures })[0])).toContain('[Picture: A pond]');
    expect(context.warnings).toEqual([expect.stringMatching(/^Line 10 .*"pond.png"/)]);
  });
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
