import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { itemOf, misfitsOf, optionsWith, printedItems } from '../../tests/support/components.ts';
import { contextFor, textFaults, textsOf } from '../../tests/support/drawings.ts';
import { runs } from '../../tests/support/seed.ts';
import { english } from '../../tests/support/words.ts';
import { pt } from '../drawing/units.ts';
import { NoRoom } from '../print/part.ts';
import { COMPONENTS } from './index.ts';

const drawn = ({ kind, item }, options = {}, settings = {}) =>
  COMPONENTS[kind].draw(item, optionsWith(options), contextFor({ paper: 'a4', ...settings }));
const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);
const middleOf = ({ box }) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

describe('cards', () => {
  test.each([
    ['a4', 9],
    ['letter', 8],
  ])('%s holds %i poker cards, 63 by 88 mm apart', (paper, count) => {
    const { sheets } = drawn(itemOf('cards', 'Deck', {}, [{ text: 'Été', copies: 20 }]), {}, { paper });
    const middles = textsOf(sheets[0])
      .filter(({ text }) => text === 'Été')
      .map(middleOf);
    expect(middles).toHaveLength(count);
    expect(middles[1].x - middles[0].x).toBeCloseTo(63);
    expect(middles.find(({ y }) => y > middles[0].y + 1).y - middles[0].y).toBeCloseTo(88);
  });

  test('one wordy card shrinks alone, and one that is too wordy is named', () => {
    const texts = ['Short.', 'Also short.', 'Brief.', 'Long words. '.repeat(30)];
    const deck = (more) =>
      itemOf(
        'cards',
        'Deck',
        {},
        [...texts, ...more].map((text) => ({ name: 'Boat', picture: '⛵', text })),
      );
    const sizeOf = (start) => textsOf(drawn(deck([])).sheets[0]).find(({ text }) => text.startsWith(start)).size;
    expect(sizeOf('Also')).toBe(sizeOf('Short'));
    expect(sizeOf('Short')).toBeCloseTo(pt(10.5));
    expect(sizeOf('Long')).toBeLessThan(pt(10));
    expect(misfitsOf(deck(['Too long. '.repeat(150)]))).toEqual([[4, 'text']]);
  });

  test('a title that is too long for a line takes a hyphen', () => {
    const deck = itemOf('cards', 'Deck', { size: 'mini' }, [
      { name: 'Superantidisestablishmentarianistically', text: 'Yes.' },
    ]);
    expect(misfitsOf(deck)).toEqual([]);
    expect(wordsOn(drawn(deck).sheets[0]).join('')).toMatch(/Superanti\w*-\w+ally/);
  });

  test('a number stands in two corners too, and a short word does not', () => {
    const words = wordsOn(drawn(itemOf('cards', 'Deck', {}, [{ name: '10' }, { name: 'Cat' }])).sheets[0]);
    expect(words.filter((word) => word !== 'Deck').sort()).toEqual(['10', '10', '10', 'Cat']);
  });
});

describe('grids', () => {
  const marks = [{ cells: ['d2', 'd3', 'e4'], text: 'Île' }];

  test.each(['squares', 'chequered', 'dots', 'points'])(
    '%s measure true, and are split only between cells',
    (cells) => {
      const { spots, seams } = drawn(itemOf('grid', 'Map', { cells, size: '9x7', square: '2in', coordinates: 'yes' }));
      expect(spots.i1.x - spots.a1.x).toBeCloseTo(8 * 50.8);
      expect(spots.a1.y - spots.a7.y).toBeCloseTo(6 * 50.8);
      for (const { x, y, width, height } of Object.values(spots)) {
        expect(seams.x.filter((seam) => seam > x + 1e-6 && seam < x + width - 1e-6)).toEqual([]);
        expect(seams.y.filter((seam) => seam > y + 1e-6 && seam < y + height - 1e-6)).toEqual([]);
      }
    },
  );

  test('no seam runs through the words on a hexagon', () => {
    const { drawing, seams } = drawn(itemOf('grid', 'Map', { cells: 'hexes', square: 30 }, marks));
    const boxes = textsOf(drawing).flatMap(({ text, box }) => (text === 'Île' ? box : []));
    expect(boxes).toHaveLength(3);
    for (const { x, width } of boxes) expect(seams.x.filter((seam) => seam > x && seam < x + width)).toEqual([]);
  });

  test('the copies of a small grid share pages, and a secret one has them for each player', () => {
    const countOf = (keys) => {
      const { sheets } = drawn(itemOf('grid', 'Fleet', { size: 7, square: 11, ...keys }), { players: 2 });
      return [sheets.length, sheets.flatMap(wordsOn).length];
    };
    expect(countOf({ copies: 3 })).toEqual([1, 3]);
    expect(countOf({ copies: 3, secret: 'yes' })).toEqual([1, 6]);
  });

  test('an overlay is film with its marks, or cut-outs that name their squares', () => {
    const board = itemOf('grid', 'Map', { cells: 'chequered', square: 50 }, marks);
    expect(drawn(board, { style: 'film' })).toMatchObject({ seeThrough: true, trueSize: true });
    expect(drawn(board, { style: 'corners' }).pieces.flatMap(wordsOn)).toEqual(['Île', 'd2', 'Île', 'd3', 'Île', 'e4']);
    const needs = COMPONENTS.grid.needs(board.item, optionsWith({ style: 'corners' }));
    expect(needs.map((each) => english(each))).toEqual(['a chessboard with 50 mm squares']);
  });
});

test('a pad has the players’ names, and rows that a child can write in', () => {
  const pad = itemOf('pad', 'Score', { rounds: 8 }, [{ others: ['Bonus'] }, { others: ['*Total*'] }], ['Round']);
  const [{ drawing, spots }] = drawn(pad, {}, { names: ['Zoë', 'Łukasz'] }).samples;
  expect(wordsOn(drawing)).toEqual(expect.arrayContaining(['Zoë', 'Łukasz', '8', 'Total']));
  expect(Object.keys(spots)).toEqual(['0', '1']);
  expect(spots[1].height).toBeGreaterThanOrEqual(9);
  expect(middleOf(textsOf(drawing).find(({ text }) => text === 'Total')).y).toBeCloseTo(
    spots[1].y + spots[1].height / 2,
    0,
  );
});

const WORD = fc.constantFrom('I', '7', '120', 'été', 'Жук', 'boat', 'Harbour', 'Wassermühle', '*Gain*', 'WWWWWW');
const words = (most) => fc.array(WORD, { maxLength: most, size: 'max' }).map((all) => all.join(' '));
const optional = (...values) => fc.constantFrom(undefined, ...values);
const rowsOf = (most, more = {}) =>
  fc.array(fc.record({ text: words(most), picture: optional('🐙'), colour: optional('#aa2222', '#ffd700'), ...more }), {
    minLength: 2,
    maxLength: 6,
  });
const anyItem = (kind, keys, rows, headings = fc.constant([])) =>
  fc.tuple(fc.record(keys), rows, headings).map((parts) => itemOf(kind, 'Set', ...parts));
const ANY_ITEM = fc.oneof(
  anyItem(
    'cards',
    { size: fc.constantFrom('poker', 'mini', 'tarot', 'square', '88x63mm', '30x45mm') },
    rowsOf(14, { name: words(2), others: fc.array(words(1), { minLength: 3, maxLength: 3 }) }),
    fc.constant(['Cost', 'Speed', 'Cargo']),
  ),
  anyItem('cards', { size: fc.constantFrom('bridge', 'mini', '70x40mm') }, rowsOf(6, { name: words(2) })),
  anyItem(
    'tokens',
    { size: fc.integer({ min: 12, max: 50 }), shape: fc.constantFrom('square', 'round', 'hex', 'standee') },
    rowsOf(2),
  ),
  anyItem('dice', {}, rowsOf(1)),
  anyItem(
    'pad',
    { rounds: fc.nat(60) },
    fc.array(fc.record({ others: fc.tuple(words(4)) }), { minLength: 1, maxLength: 8 }),
    fc.array(words(2), { minLength: 1, maxLength: 6 }),
  ),
  anyItem(
    'grid',
    {
      size: fc.integer({ min: 3, max: 12 }),
      cells: fc.constantFrom('chequered', 'hexes', 'points'),
      coordinates: fc.constantFrom('yes', 'no'),
    },
    rowsOf(2, { cells: fc.subarray(['a1', 'b2', 'c3', 'a3'], { minLength: 1 }) }),
  ),
);

test('whatever passes its check prints with no words overlapping, off the sheet or under 7 pt', () => {
  fc.assert(
    fc.property(ANY_ITEM, fc.constantFrom('a4', 'letter'), (item, paper) => {
      fc.pre(misfitsOf(item).length === 0);
      const artwork = drawn(item, {}, { paper });
      const drawings = artwork.sheets ?? artwork.pieces ?? [artwork.drawing];
      const mayShrink = (text) => text === '🐙' || text === 'glue';
      expect(drawings.flatMap((drawing) => textFaults(drawing, { smallest: 7, mayShrink }))).toEqual([]);
      expect(() => printedItems([item], {}, { paper })).not.toThrow(NoRoom);
    }),
    runs(40),
  );
});
