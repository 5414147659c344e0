import { describe, expect, test } from 'vitest';
import { excelFile } from '../../../../tests/support/excel.ts';
import { english, refusalOf } from '../../../../tests/support/words.ts';
import { withDeclaredGame } from '../../../games/declared.ts';
import { plainText } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';
import { pageTextOf } from '../board/page-text.ts';
import { sectionsOf, withSection } from '../design/sections.ts';
import { gamesInFiles } from '../files.ts';
import { cellsIn } from '../paste/cells.ts';
import { withItemKey, withItemName, withNewItem, withoutItem } from './item-edits.ts';
import { withMatchedPictures } from './matching.ts';
import { readingOf, takenTable, withPastedRows } from './pasted.ts';
import { placeOfNewRow, withBlankRowAbove, withItemWords, withOwnColumn, withRowMoved } from './row-edits.ts';
import { workbookIn } from './spreadsheet.ts';
import { detailAt, whereInKit } from './whereabouts.ts';

const HARBOUR = `---
title: Hafen
kit:
  - cards: Boats # the main deck
    size: mini
  - grid: Harbour
---

## Boats

Shuffle them.

| Qty | Title        | Cost | Text            |
|-----|--------------|------|-----------------|
| 6   | Herring Boat | 1    | **Gain** 2 🐟.  |
| 2   | Möwe         | 4    | Take a coin.    |
`;

/** Changes an item, by its place in the list. */
function changed(text, item, edit, ...rest) {
  const page = pageTextOf(text);
  return edit(page, page.kit[item], ...rest);
}
const read = (text) => withDeclaredGame(parsePage(text), 'game');
const rowsOf = (text, item = 0) =>
  read(text).items[item].rows.map(({ copies, name, text: words, picture, others }) =>
    [copies, plainText(name), ...others.map(plainText), plainText(words), picture?.picture?.src ?? picture?.text]
      .filter(Boolean)
      .join(' / '),
  );
const tableOf = (rows, kind = 'cards') => takenTable(rows, readingOf(rows, kind), kind, english);
const pasted = (text, cells, replacing) => changed(text, 0, withPastedRows, tableOf(cellsIn(cells)), replacing);

describe('a row is moved', () => {
  const SUITS = `${HARBOUR}\n### Red\n\n> | Qty | Title | Cost | Text |\n> |-|-|-|-|\n> | 1 | Żółw <!-- slow --> | 2 | a \\| b |\n`;

  test.each([
    [0, 1, ['Möwe', 'Herring Boat', 'Żółw']],
    [1, 0, ['Möwe', 'Herring Boat', 'Żółw']],
    [0, 2, ['Möwe', 'Żółw', 'Herring Boat']],
    [2, 0, ['Żółw', 'Herring Boat', 'Möwe']],
  ])('from %i to %i, whole, even between two tables', (from, to, names) => {
    const page = pageTextOf(SUITS);
    const text = withRowMoved(page, page.kit[0].rows[from], page.kit[0].rows[to]);
    expect(rowsOf(text)).toEqual(names.map((name) => rowsOf(SUITS).find((row) => row.includes(name))));
    expect(text).toContain('<!-- slow -->');
  });
});

describe('items', () => {
  test('one is added to a page with no front matter, under a name that no heading has', () => {
    const item = { kind: 'tokens', name: 'Coins', rows: [['Text'], ['5']] };
    const text = withNewItem(pageTextOf('# Spiel\n\n## Coins\n\nSpend them.\n'), item);
    expect(read(text).items).toMatchObject([{ kind: 'tokens', name: 'Coins 2' }]);
    expect(rowsOf(text)).toEqual(['1 / 5']);
  });

  test('a new name is given to the list and the heading, and a taken one is refused', () => {
    const text = changed(HARBOUR, 0, withItemName, 'Ships: *new*');
    expect([read(text).items[0].name, rowsOf(text).length]).toEqual(['Ships: *new*', 2]);
    expect(text).toContain('# the main deck');
    for (const name of ['harbour', 'Harbour?!'])
      expect(refusalOf(() => changed(HARBOUR, 0, withItemName, name))).toContain('already called');
  });

  test('a key is set, and an empty one goes', () => {
    const lined = changed(changed(HARBOUR, 1, withItemKey, 'cells', 'points'), 1, withItemKey, 'lines', ['a1-a4']);
    expect(read(lined).items[1].keys).toMatchObject({ cells: 'points', lines: [['a1', 'a4']] });
    expect(changed(HARBOUR, 0, withItemKey, 'size', '')).toBe(HARBOUR.replace('    size: mini\n', ''));
  });

  test('removing one takes its table, and its heading unless words stand under it', () => {
    expect(changed(HARBOUR, 0, withoutItem)).toMatch(/kit:\n {2}- grid: Harbour\n---\n\n## Boats\n\nShuffle them\.\n$/);
    const bare = changed(changed(HARBOUR.replace('Shuffle them.\n\n', ''), 0, withoutItem), 0, withoutItem);
    expect(bare).toBe('---\ntitle: Hafen\n---\n');
  });

  test('a section’s prose is changed without its table', () => {
    const page = pageTextOf(HARBOUR);
    const section = sectionsOf(page)[1];
    expect(section.prose).toBe('Shuffle them.');
    expect(withSection(page, section, { title: 'Boats', prose: 'Mix.' })).toBe(HARBOUR.replace('Shuffle them', 'Mix'));
  });

  test('a race keeps its own cards apart from a deck of its kit', () => {
    const race = pageTextOf(HARBOUR.replace('kit:', 'race:\n  length: 20\nkit:').replace('Qty', 'Copies'));
    expect([race.cards.length, race.kit[0].rows.length]).toEqual([0, 2]);
  });
});

describe('rows', () => {
  test('one cell is changed, under whatever heading, and nothing in it is markup', () => {
    const text = changed(HARBOUR, 0, withItemWords, 1, { name: '2*3*4 | x' });
    expect(rowsOf(text)[1]).toBe('2 / 2*3*4 | x / 4 / Take a coin.');
    expect(text.split('\n').filter((line) => !HARBOUR.includes(line))).toHaveLength(1);
  });

  test('a grid with no table gets one for its first marked cell', () => {
    const text = changed(HARBOUR, 1, withItemWords, 0, { square: 'b3', says: 'Dock' });
    expect(read(text).items[1].rows).toMatchObject([{ cells: [{ column: 1, row: 2 }], text: [{ text: 'Dock' }] }]);
  });

  test('a new column goes on every table of an item, which would otherwise lose its later ones', () => {
    const suits = `${HARBOUR}\n### Red\n\n| Qty | Title | Cost | Text |\n|-|-|-|-|\n| 1 | Ark | 9 | Float. |\n`;
    expect(rowsOf(changed(suits, 0, withItemWords, 0, { picture: '⛵' }))).toHaveLength(3);
  });

  test('a pad’s new row goes above its total', () => {
    const page = pageTextOf(
      '---\ntitle: T\nkit:\n  - pad: Score\n---\n\n## Score\n\n| A |\n|-|\n| Fish |\n| **All** |\n',
    );
    const number = placeOfNewRow(page.kit[0]);
    const text = changed(withBlankRowAbove(page, page.kit[0].rows[number]), 0, withItemWords, number, {
      'own-0': 'Öl',
    });
    expect(rowsOf(text)).toEqual(['1 / Fish', '1 / Öl', '1 / All']);
  });

  test('a badge is added, renamed and removed, but not named as one of ours', () => {
    const headings = (text) => read(text).items[0].columns.map(({ heading }) => heading);
    expect(headings(changed(HARBOUR, 0, withOwnColumn, 4, 'Speed'))).toEqual(['Qty', 'Title', 'Cost', 'Text', 'Speed']);
    expect(headings(changed(HARBOUR, 0, withOwnColumn, 2, 'Preis'))).toEqual(['Qty', 'Title', 'Preis', 'Text']);
    expect(rowsOf(changed(HARBOUR, 0, withOwnColumn, 2, undefined))[1]).toBe('2 / Möwe / Take a coin.');
    expect(refusalOf(() => changed(HARBOUR, 0, withOwnColumn, 2, 'Colour'))).toContain('own columns');
  });

  test('a fault leads to its cell, and a press to its row past a blank one', () => {
    const faulty = HARBOUR.replace('| 2   |', '| lots |');
    const fault = read(faulty).faults.find(({ code }) => code === 'kit-value');
    expect(whereInKit(pageTextOf(faulty), fault)).toEqual({
      detail: { kind: 'kit', item: 0, row: 1 },
      field: 'copies',
    });
    const gapped = HARBOUR.replace('| 2   |', '| | | | |\n| 2   |');
    expect(detailAt(pageTextOf(gapped), read(gapped).items[0], '1')).toEqual({ kind: 'kit', item: 0, row: 2 });
  });
});

describe('spreadsheets', () => {
  test('pasted rows join the others by their headings, without a title or a sum', () => {
    const text = pasted(HARBOUR, 'My boats\nName\tSpeed\tCopies\n"Ark\nRoyal"\t3\t2\nA | B\t1\t1\nTotal\t\t3', false);
    expect(rowsOf(text).slice(1)).toEqual(['2 / Möwe / 4 / Take a coin.', '2 / Ark\nRoyal / 3', '1 / A | B / 1']);
  });

  test.each([
    [
      'Dish\tCost\tCopies\tWhat it does\nCrème brûlée\t2\t3\tDraw a card.\nPie\t1\t4\tTake one more turn at once',
      'name own copies text',
    ],
    ['Suit\tDish\tText\nSweet\tPie\tEat it.\nSweet\tBun\tKeep it.', 'own name text'],
    ['Type\tName\tText\tLore\nSweet\tPie\tEat\tIt is old.', 'own name text own'],
  ])('a card’s name and words are proposed from their cells, unless a heading names them (%#)', (cells, uses) => {
    expect(readingOf(cellsIn(cells), 'cards').uses.join(' ')).toBe(uses);
  });

  test('pictures find their rows by name, and stay when the spreadsheet is opened again', () => {
    const pictured = changed(HARBOUR, 0, withMatchedPictures, [
      'mowe.png',
      'Herring_boat (1).png',
      'back.png',
      'Herring_Boat.JPG',
    ]);
    expect(read(pictured).items[0].back.picture.picture.src).toBe('back.png');
    expect(rowsOf(pasted(pictured, 'Name\tCopies\nArk\t1\nMöwe\t3\nHerring Boat\t1', true))).toEqual([
      '1 / Ark',
      '3 / Möwe / mowe.png',
      '1 / Herring Boat / Herring_Boat.JPG',
    ]);
  });

  const WANTED = [
    ['Copies', 'Name', 'Cost', 'Text'],
    ['2', 'Möwe', '0.3', 'One, two;<br>three'],
  ];
  test.each([
    ['a.csv', '\uFEFFBoats;;;\r\n;;;\r\nAnzahl;Name;Cost;Text\r\n2;Möwe;0.3;"One, two;\nthree"\r\n'],
    ['a.txt', Buffer.from('\uFEFFCopies\tName\tCost\tText\n2\tMöwe\t0.3\t"One, two;\nthree"', 'utf16le')],
    [
      'a.xlsx',
      excelFile({
        Empty: [],
        Boats: [['Boats'], [], ['', ...WANTED[0]], ['', 2, 'Möwe', 0.1 + 0.2, 'One, two;\nthree']],
      }),
    ],
    ['b.xlsx', excelFile({ Boats: [WANTED[0], [2, 'Möwe', 0.3, 'One, two;_x000D_\nthree']] })],
  ])('%s is read as it was saved', async (name, content) => {
    const { sheets } = await workbookIn(new File([content], name), 'cards', 'en');
    expect(sheets.map(({ rows }) => tableOf(rows))).toEqual([WANTED]);
  });

  test.each([
    ['a.xlsx', 'PK\x03\x04broken', 'unread'],
    ['a.xls', Buffer.from('d0cf11e0a1b11ae10000000000000000', 'hex'), 'unread'],
    ['a.csv', ' \r\n\r\n', 'empty'],
    ['a.csv', 'Name,Text\nA,"b\nC,d\n', 'quote-unclosed'],
    ['a.csv', 'Name\n'.repeat(2000), 'too-large'],
  ])('%s is refused (%#)', async (name, content, why) => {
    const reading = workbookIn(new File([content], name), 'cards', 'en');
    await expect(reading).rejects.toMatchObject({ reason: { code: `design.kit.file.${why}` } });
  });

  test.each([
    [0.5, 9, 'en', '50%'],
    [2.5, '"£"#,##0.00_)', 'en', '£2.50'],
    [1234.5, '#,##0.00 [$€-407]', 'de-DE', '1.234,50 €'],
    [7, '000', 'en', '007'],
    [3, '0.0', 'en', '3.0'],
    [0.75, '# ?/?', 'en', '3/4'],
    [2, '+0;-0', 'en', '+2'],
    [45325, 14, 'en-GB', '03/02/2024'],
    [45325, 14, 'en-US', '2/3/2024'],
    [45325, 'd mmmm', 'fr', '3 février'],
    [0.3125, 20, 'en', '7:30'],
  ])('%d in the format %s reads in %s as %s', async (value, format, locale, shown) => {
    const file = new File([excelFile({ Boats: [['Cost'], [[value, format]]] })], 'a.xlsx');
    expect((await workbookIn(file, 'cards', locale)).sheets[0].rows[1].cells).toEqual([shown]);
  });

  test('a cell that shows an error in Excel is told of', async () => {
    const book = excelFile({
      Boats: [
        ['Name', 'Cost'],
        ['Ark', '#REF!'],
      ],
    });
    expect(await workbookIn(new File([book], 'a.xlsx'), 'cards', 'en')).toMatchObject({ broken: 'B2' });
  });

  test('a page that is opened with the file that it names takes its rows in', async () => {
    const page = new File(['---\nkit:\n  - cards: Wetter\n    from: data/Wetter.csv\n---\n'], 'game.md');
    const [{ draft }] = await gamesInFiles([page, new File(['Name;Copies\nBöe;3\n'], 'wetter.csv')]);
    expect([rowsOf(draft.text), draft.pictures]).toEqual([['3 / Böe'], []]);
  });
});
