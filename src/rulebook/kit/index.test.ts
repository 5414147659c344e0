import { describe, expect, test } from 'vitest';
import { textsOf } from '../../../tests/support/drawings.ts';
import { kitPage, kitText, orderOfPage, tableText } from '../../../tests/support/kit-pages.ts';
import { english, englishIn, pseudo } from '../../../tests/support/words.ts';
import { makeKit } from '../../kit/kit.ts';
import { commandOf, orderedParts, queryOf } from '../../kit/order.ts';
import { blocksOf, plainText } from '../page.ts';

const told = ({ faults }) => faults.map(({ code, line, message }) => `${line} ${code} ${english(message)}`);
const rowsOf = ({ items }) => items[0].rows.map(({ copies, name, text }) => [copies, plainText(name), plainText(text)]);
const deck = (rows, body = '', front = undefined) =>
  kitPage(kitText(['cards: Boats'], tableText('Boats', rows) + body, front));
const fromFile = (text, kind = 'cards') => kitPage(kitText([`${kind}: Boats\nfrom: boats.csv`]), { 'boats.csv': text });

describe('a table on the page', () => {
  test('has its columns in any order, case and language, and its Notes are not printed', async () => {
    const read = await deck(['TEXTO|notes|Cost|Anzahl|Title', '**Gain** 2|too good|3|×6|Señal']);
    expect(told(read)).toEqual([]);
    expect(rowsOf(read)).toEqual([[6, 'Señal', 'Gain 2']]);
    expect(read.items[0].headings.map(plainText)).toEqual(['Cost']);
    expect(JSON.stringify(read.design.declaration)).not.toContain('too good');
  });

  test('leaves the rules with its heading, and other tables stay', async () => {
    const read = await deck(['Text', 'Go'], `## Playing\n\nDraw.\n\n${tableText('Tides', ['Day|Tide', '1|High'])}`);
    expect(read.page.sections.map(({ title }) => title)).toEqual(['Playing', 'Tides']);
    expect(blocksOf(read.page).filter(({ type }) => type === 'table')).toHaveLength(1);
  });

  test('may be in several, one for each suit', async () => {
    const suits = ['Red', 'Blue'].map((suit) => `#${tableText(suit, ['Text', suit])}`);
    const read = await kitPage(kitText(['cards: Boats'], `## Boats\n\n${suits.join('')}`));
    expect(rowsOf(read).map(([, , text]) => text)).toEqual(['Red', 'Blue']);
    expect(orderedParts(orderOfPage(read))).toEqual(['boats']);
  });

  test.each([
    ['|Raft|\n', '13 kit-value These lines are not read as rows'],
    [`#${tableText('Blue', ['Text|Cost', 'Raft|2'])}`, '15 kit-value This table has other columns'],
  ])('is not followed in silence by %j, which the deck would lack', async (body, words) => {
    expect(told(await deck(['Text', 'Go'], body))).toEqual([expect.stringContaining(words)]);
  });

  test('marks a grid by cells, lists and blocks, from a1 at the bottom left', async () => {
    const read = await kitPage(
      kitText(['grid: Sea\nsize: 3x2'], tableText('Sea', ['Square|Says', 'A1, c1|x', 'a2-b2|y'])),
    );
    const cells = read.items[0].rows.map((row) => row.cells.map(({ column, row }) => `${column},${row}`).join(' '));
    expect(cells).toEqual(['0,0 2,0', '0,1 1,1']);
  });

  test('gives a colour one sign all through the kit', async () => {
    const tables =
      tableText('A', ['Text|Colour', '1|red', '2|blue']) + tableText('B', ['Text|Colour', '1|gold', '2|red']);
    const { items } = await kitPage(kitText(['cards: A', 'tokens: B'], tables));
    expect(items.map(({ signs }) => signs)).toEqual([
      { '#ff0000': 0, '#0000ff': 1 },
      { '#ff0000': 0, '#ffd700': 2 },
    ]);
  });
});

describe('a spreadsheet', () => {
  test.each([
    ['commas', 'Copies,Name,Text\n6,Żaglówka,"Gain 2, then | stop"\n1,Raft,\n'],
    ['semicolons, a BOM and CRLF', '\uFEFFCopies;Name;Text\r\n6,0;Żaglówka;Gain 2, then | stop\r\n;Raft;\r\n'],
    ['tabs and blank rows', '\n\nCopies\tName\tText\n\n6\tŻaglówka\tGain 2, then | stop\n\t\t\n1\tRaft'],
    ['a title and a hint', 'sep=,\nMy deck,,\n,,\nQty,Name,Text,,\n6.0, Żaglówka, "Gain 2, then | stop",,\n1,Raft,,,'],
    ['a row that adds up', 'Copies,Name,Text\n6,Żaglówka,"Gain 2, then | stop"\n1,Raft,\n7,Total,\n'],
  ])('is read with %s', async (_, text) => {
    expect(rowsOf(await fromFile(text))).toEqual([
      [6, 'Żaglówka', 'Gain 2, then | stop'],
      [1, 'Raft', ''],
    ]);
  });

  test('of one column keeps its commas', async () => {
    expect(rowsOf(await fromFile('Text\nStop, thief\nGo'))[0]).toEqual([1, '', 'Stop, thief']);
    const { items } = await fromFile('Category\nCoins, halved\nBoats', 'pad');
    expect(items[0].rows.map(({ others }) => others.map(plainText))).toEqual([['Coins, halved'], ['Boats']]);
  });

  test('has inline Markdown and line breaks in a cell, and no lists', async () => {
    const [{ text }] = (await fromFile('Text\n"1. **Go**\n- 2"')).items[0].rows;
    expect([plainText(text), text.find(({ bold }) => bold).text]).toEqual(['1. Go\n- 2', 'Go']);
  });

  test.each([
    [
      'Deck\n\nCopies,Text\n1,"A\nB"\nlots,C',
      'In "boats.csv", row 5, column "Copies": "lots" is not a number of copies.',
    ],
    ['Name,Text\nRaft,Stop, thief', 'In "boats.csv", row 1, column 3: This column has no heading.'],
    ['Name,Text\nRaft,"Stop\nFerry,Go', 'In "boats.csv", row 2: A cell begins with a " and does not end with one.'],
    [`Text\n${'Go\n'.repeat(2001)}`, 'In "boats.csv", row 2002: This table may have at most 2,000 rows.'],
    ['PK\u0003\u0004\0', '"boats.csv" is not a CSV or TSV file.'],
  ])('case %# is a fault with its file, row and column', async (text, words) => {
    const read = await fromFile(text);
    expect([told(read), read.design]).toEqual([[`4 kit-value ${words}`], undefined]);
  });
});

test.each([
  [['crads: Boats'], [], '4 kit-value "crads" is not a kind of component (did you mean cards?).'],
  [['grid: Sea\nsise: 3'], [], '5 kit-value "sise" is not a key of "grid" (did you mean size?).'],
  [['grid: Sea\nsize: 41x2'], [], '5 kit-value "size" must be columns by rows'],
  [['grid: Sea\npad: Score'], [], '5 kit-value "pad" begins another item'],
  [['grid: Sea', 'grid: SEA'], [], '5 kit-value The kit already has a part called "SEA".'],
  [['grid: Rules'], [], '4 kit-value The kit already has a part called "Rules".'],
  [['grid: Sea\ncells: points\nlines: [a1-a9]'], [], '6 kit-value a9 is off the grid, which runs from a1 to h8.'],
  [['cards: Boats'], [], '4 kit-value No table stands under a heading called "Boats".'],
  [['cards: Boats\nfrom: lost.csv'], [], '5 kit-value lost.csv is not beside the page'],
  [['cards: A'], ['Text|Colour', 'Go|bleu'], '11 kit-value In column "Colour": "bleu" is not a colour.'],
  [['cards: A'], ['Text|Picture', 'Go|a boat'], '11 kit-value In column "Picture": "a boat" is not a picture.'],
  [['cards: A'], ['Text|Copys', 'Go|2'], '9 kit-value In column "Copys": "Copys" is printed as a badge'],
  [['cards: A'], ['Text|Copies', 'Go|1001'], '4 kit-value A kit may have at most 1,000 cards.'],
  [['cards: A'], ['Text', 'word '.repeat(500)], '11 kit-overflow In column "Text": These words do not fit the card'],
  [['tokens: A'], ['Text|Cost', '1|2'], '9 kit-value In column "Cost": "Cost" is not a column of "tokens"'],
  [['grid: A'], ['Square|Says', 'a1-b1|x', 'b1|y'], '12 kit-value In column "Square": b1 is marked twice'],
  [Array.from({ length: 31 }, (_, index) => `grid: G${index}`), [], '34 kit-value A kit may have at most 30 items.'],
])('%j with %j has its one fault', async (items, rows, words) => {
  const read = await kitPage(kitText(items, rows.length > 0 ? tableText('A', rows) : ''));
  expect(told(read)).toEqual([expect.stringContaining(words)]);
});

test('another program’s "kit" key makes no kit', async () => {
  const read = await kitPage('---\ntitle: Hike\nkit: [boots, rope]\n---\n');
  expect([read.kit, read.faults.find(({ line }) => line === 3).code]).toEqual([undefined, 'front-key-unknown']);
});

test('a race keeps its own cards, and has the kit’s parts after its own', async () => {
  const tables = tableText('Cards', ['Says|Does', 'Hop|forward 1']) + tableText('Prizes', ['Copies|Text', '3|Bun']);
  const read = await kitPage(kitText(['cards: Prizes'], tables, 'title: Harbour\nrace:\n  length: 12'));
  expect(read.game.declaration.cards).toHaveLength(1);
  expect(orderedParts(orderOfPage(read))).toEqual(['board', 'pieces', 'cards', 'prizes', 'rules']);
  expect(orderedParts(orderOfPage(read, { kit: 'one-sheet' }))).toEqual(['one-sheet', 'prizes']);
});

describe('the rules are held to the kit', () => {
  const counted = async (body, code) => {
    const read = await deck(['Copies|Name', '40|Herring Boat', '20|Raft'], body, 'title: Harbour\nplayers: 2 to 4');
    return read.faults.filter((each) => each.code === code).map(({ message }) => english(message));
  };

  test.each([
    ['54 cards', 'The list has 54 cards, but the kit has 60.'],
    ['A deck of fifty-four Boat cards', 'The list has 54 of "Boats", but the kit has 60.'],
    ['Boats: 54', 'The list has 54 of "Boats", but the kit has 60.'],
    ['6 × Herring Boats', 'The list has 6 of "Herring Boat", but the kit has 40.'],
    ['60 cards (40 Herring Boats, 20 Rafts)'],
    ['40 cards worth 1\n- 20 cards worth 5'],
    ['5 cards for each player'],
    ['52 playing cards'],
    ['12 cards with a crown'],
    ['54 cards in four suits', 'The list has 54 cards, but the kit has 60.'],
  ])('a list with %j', async (line, words = undefined) => {
    expect(await counted(`## Components\n\n- ${line}\n`, 'component-count')).toEqual(words ? [words] : []);
  });

  test.each([
    ['Deal sixteen cards to each player.', 'With 4 players, setup needs 64 cards, but the kit has 60.'],
    ['Deal 14 Boats each, and lay 5 Boats face up.', 'With 4 players, setup needs 61 of "Boats", but the kit has 60.'],
    ['Shuffle the 60 cards. Deal 15 cards to each player.'],
    ['With 2 players, deal 30 cards each. With 3 or 4 players, deal 15 cards each.'],
  ])('a setup of %j', async (line, words = undefined) => {
    expect(await counted(`## Setup\n\n${line}\n`, 'kit-short')).toEqual(words ? [words] : []);
  });

  test.each([
    ['2 cards', ['Crumbs', 'Weather', 'Lawn']],
    ['2 cards\n- A crumb\n- A d6', ['Lawn']],
    ['An ark, some counters, a spinner and the gameboard', []],
    ['A pencil each', []],
    ['2 cards', [], 'title: Hafen\nlanguage: de'],
  ])('a list of %j leaves out %j', async (line, names, front = undefined) => {
    const faces = ['Text', '1', '2', '3', '4', '5', '6'];
    const tables =
      tableText('Boats', ['Name', 'Ark', 'Raft']) + tableText('Crumbs', faces) + tableText('Weather', faces);
    const items = ['cards: Boats', 'tokens: Crumbs', 'dice: Weather', 'grid: Lawn'];
    const { faults } = await kitPage(kitText(items, `## Components\n\n- ${line}\n\n${tables}`, front));
    expect(faults.filter(({ code }) => code === 'component-unlisted').map(({ message }) => english(message))).toEqual(
      names.map((name) => `The kit has "${name}", but the list of components does not.`),
    );
  });

  test.each([
    ['Lay out the Market.', []],
    ['Sit down.', ['component-unused']],
  ])('rules may call a component by its item’s name alone: %s', async (setup, codes) => {
    const front = 'title: Lanterns\ncomponents: [The Market board]';
    const { faults } = await kitPage(kitText(['grid: Market'], `## Setup\n\n${setup}\n`, front));
    expect(faults.map(({ code }) => code).filter((code) => code === 'component-unused')).toEqual(codes);
  });

  test('a lone deck needs no Winning section, and a whole game does', async () => {
    const rules = '## Playing\n\nDraw a card, and move.\n';
    expect(told(await deck(['Text', 'Go'], rules))).toEqual([]);
    const game = await kitPage(kitText(['cards: Boats', 'grid: Sea'], tableText('Boats', ['Text', 'Go']) + rules));
    expect([game.ok, told(game).join()]).toEqual([false, expect.stringContaining('Winning')]);
  });
});

test('a coin with a picture shows its value large', async () => {
  const read = await kitPage(
    kitText(['tokens: Coins\nshape: round'], tableText('Coins', ['Text|Picture|Colour', '17|🏮|gold'])),
  );
  const [sheet] = makeKit(orderOfPage(read)).sheets;
  expect(textsOf(sheet).find(({ text }) => text === '17').size).toBeGreaterThan(5);
});

test('a kit’s options are in its link and its command, and none of our words on its sheets is in English', async () => {
  const tables = tableText('Łódź', ['Text', '1']) + tableText('Żywioł', ['Copies|Text', '7|2']);
  const items = ['cards: Łódź\nback: 3', 'dice: Żywioł', 'pad: Ósemka\nrounds: 2', 'grid: Śląsk'];
  const read = await kitPage(kitText(items, tables, 'title: Żegluga'));
  const order = orderOfPage(read, { backs: 'duplex', backOffset: '-1,0.5', perPage: 2, paper: 'a4' });
  expect(queryOf(order)).toBe('backs=duplex&back-offset=-1,0.5&per-page=2&paper=a4');
  expect(commandOf(order)).toBe(
    'kitpress print harbour.md --backs duplex --back-offset="-1,0.5" --per-page 2 --paper a4',
  );
  const printed = makeKit({ ...order, say: pseudo }).sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text));
  expect(englishIn(printed.join(' '), 'Łódź Żywioł Ósemka Śląsk Żegluga')).toEqual([]);
});
