/** Whatever kit is accepted prints whole: every word is on paper, clear of the others. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellName } from '../src/components/grid-cells.ts';
import { textFaults, textsOf } from './support/drawings.ts';
import { kitPage, kitText, orderOfPage, tableText } from './support/kit-pages.ts';
import { kitUnlessRefused } from './support/kits.ts';
import { runs } from './support/seed.ts';

const oneOf = fc.constantFrom;
const WORD = oneOf(
  '1',
  '10',
  'Go',
  'Łódź',
  'ЖУК',
  'WWWW',
  'gypsy',
  '**Gain**',
  '*swap*',
  '🐟',
  'Kapitänsmütze',
  'internationalisation',
  '−3',
);
const words = (maxLength) => fc.array(WORD, { maxLength, size: 'max' }).map((each) => each.join(' '));
const CELLS = {
  Copies: oneOf('', '0', '1', '3', '11'),
  Name: words(3),
  Text: fc.oneof(words(1), words(8), words(45)),
  Says: words(2),
  Picture: oneOf('', '🦀', '🏴‍☠️'),
  Colour: oneOf('', 'gold', 'navy', '#fff', 'black'),
  Back: oneOf('', 'Go', '🐟', '🐟 Łódź swap'),
  ...Object.fromEntries(['Cost', 'Victory points', 'Type', '⚔️'].map((name) => [name, words(1)])),
  Category: words(6),
  Spring: oneOf('', '×2'),
};

/** `needed` are the columns that it always has. */
function table(needed, optional, cells = CELLS, most = 7) {
  return fc.shuffledSubarray(optional).chain((chosen) => {
    const head = [...needed, ...chosen];
    const rows = fc.array(fc.tuple(...head.map((name) => cells[name])), { minLength: 1, maxLength: most });
    return rows.map((each) => [head, ...each]);
  });
}

const some = (keys) => fc.record(keys, { requiredKeys: [] });
const SMALL = { ...CELLS, Text: words(2) };
const ITEM = fc.oneof(
  fc.record({
    kind: oneOf('cards'),
    keys: some({ size: oneOf('mini', 'tarot', 'square', '88x63mm', '30x30mm', '40x120mm'), back: oneOf('Go', '🐟') }),
    rows: table(['Text'], ['Copies', 'Name', 'Picture', 'Colour', 'Back', 'Cost', 'Victory points', 'Type', '⚔️']),
  }),
  fc.record({
    kind: oneOf('tokens'),
    keys: some({ size: oneOf(8, 15, 30, 80), shape: oneOf('round', 'hex', 'standee') }),
    rows: table(['Text'], ['Copies', 'Picture', 'Colour', 'Back'], SMALL),
  }),
  fc.record({
    kind: oneOf('dice'),
    keys: some({ copies: oneOf(2, 5) }),
    rows: table(['Text'], ['Copies', 'Picture', 'Colour'], SMALL),
  }),
  fc.record({
    kind: oneOf('pad'),
    keys: some({ rounds: oneOf(1, 12, 70), copies: oneOf(2, 3), secret: oneOf('yes') }),
    rows: table(['Category'], ['Spring', 'Victory points', 'Type'], CELLS, 20),
  }),
  fc.record({ columns: fc.integer({ min: 1, max: 14 }), rows: fc.integer({ min: 1, max: 14 }) }).chain((size) =>
    fc.record({
      kind: oneOf('grid'),
      keys: some({
        cells: oneOf('chequered', 'hexes', 'dots', 'points'),
        square: oneOf(6, 20, 45),
        coordinates: oneOf('yes'),
        copies: oneOf(2, 6),
      }).map((keys) => ({ ...keys, size: `${size.columns}x${size.rows}` })),
      rows: table(['Says'], ['Picture', 'Colour'], CELLS, Math.min(5, size.columns)).map((rows) =>
        rows.map((row, index) => [index ? cellName({ column: index - 1, row: size.rows - 1 }) : 'Square', ...row]),
      ),
    }),
  ),
);
const SETTINGS = some({
  paper: oneOf('letter', 'a5', 'a3'),
  kit: oneOf('full', 'full', 'one-sheet'),
  ink: oneOf('saver'),
  largePrint: oneOf(false, true),
  shop: oneOf(false, false, true),
  players: oneOf(1, 2, 8),
});

function textOf(items) {
  const listed = items.map(({ kind, keys }, index) =>
    [`${kind}: Part ${index}`, ...Object.entries(keys).map(([key, value]) => `${key}: ${value}`)].join('\n'),
  );
  const tables = items.map(({ rows }, index) =>
    tableText(
      `Part ${index}`,
      rows.map((cells) => ` ${cells.join(' | ')} `),
    ),
  );
  return kitText(listed, tables.join(''));
}

const bare = (text) => text.replace(/[\s\-\ufe0f]/g, '').toLowerCase();

/** The words of every piece that has a copy. */
function wordsOf(items) {
  const faces = items.flatMap(({ rows }) => rows.filter(({ copies }) => copies > 0));
  const cells = faces.flatMap(({ name, text, others, back }) => [name, text, ...others, back?.text ?? []]);
  return new Set(
    cells.flatMap((cell) =>
      cell
        .map(({ text }) => text)
        .join('')
        .split(' '),
    ),
  );
}

test('a kit that is accepted prints with no overlap and nothing cut off', { timeout: 300_000 }, async () => {
  const count = { tried: 0, printed: 0 };
  const property = fc.asyncProperty(
    fc.array(ITEM, { minLength: 1, maxLength: 2 }),
    SETTINGS,
    oneOf('fold', 'duplex'),
    async (items, settings, backs) => {
      count.tried += 1;
      const read = await kitPage(textOf(items));
      if (!read.ok) return;
      const kit = kitUnlessRefused(orderOfPage(read, { ...settings, ...(read.design.kitOptions.backs && { backs }) }));
      if (!kit) return;
      count.printed += 1;
      const drawings = kit.parts.flatMap(({ artwork }) => artwork.sheets ?? artwork.pieces ?? artwork.drawing);
      const faults = [...new Set(drawings)].flatMap((drawing) => textFaults(drawing, { smallest: 0 }));
      expect(faults, textOf(items)).toEqual([]);
      const onPaper = bare(kit.sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text)).join(''));
      const lost = [...wordsOf(read.items)].filter((word) => !onPaper.includes(bare(word)));
      expect(lost, textOf(items)).toEqual([]);
    },
  );
  await fc.assert(property, runs(150));
  expect(count.printed).toBeGreaterThan(count.tried / 5);
});
