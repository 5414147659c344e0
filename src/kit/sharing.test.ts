import { expect, test } from 'vitest';
import { textFaults, textsOf } from '../../tests/support/drawings.ts';
import { kitPage, kitText, orderOfPage, tableText } from '../../tests/support/kit-pages.ts';
import { pdfOf } from '../../tests/support/kits.ts';
import { pagePaths, sidesOf } from '../../tests/support/pdf-paths.ts';
import { raceOrder, SHARK } from '../../tests/support/race.ts';
import { drawParts, makeKit, soleDrawing } from './kit.ts';

const namesOf = (order) => makeKit(order).sheets.map(({ alt }) => alt.split(' · ')[0]);
const deckAndDie = (cards, back = '') =>
  kitPage(
    kitText(
      ['dice: Wind', `cards: Boats${back}`],
      tableText('Wind', ['Copies|Text', '6|N']) + tableText('Boats', ['Copies|Name', `${cards}|Möwe`]),
    ),
  );

test.each([
  [11, '', {}, ['Boats', 'Boats and Wind']],
  [18, '', {}, ['Wind', 'Boats', 'Boats']],
  [2, '\nback: Sea', { backs: 'duplex' }, ['Wind', 'Wind', 'Boats', 'Boats']],
])('a die shares the last sheet of %i cards %j %j only where it can', async (cards, back, settings, names) => {
  const order = orderOfPage(await deckAndDie(cards, back), settings);
  expect(namesOf(order)).toEqual(names);
  const words = makeKit(order).sheets.flatMap((sheet) => textsOf(sheet).map(({ text }) => text));
  expect(words.filter((word) => word === 'Möwe')).toHaveLength(cards);
});

test('a chase’s rules and pieces share a sheet, with nothing overlapping', () => {
  const order = raceOrder({ length: 20, chaser: SHARK.chaser }, [], { players: 4 });
  expect(namesOf(order)).toEqual(['Board', 'Rules and Pieces']);
  expect(textFaults(makeKit(order).sheets[1], { smallest: 5 })).toEqual([]);
});

test('one cut across their sheet parts the rules from the pieces, between two lines of text', async () => {
  const order = raceOrder({ length: 20, chaser: SHARK.chaser }, [], { players: 4, paper: 'a4' });
  const [, paths] = await pagePaths(await pdfOf(order));
  const cuts = paths.filter(
    ({ points, stroke }) => stroke === '#000000' && points.length === 2 && sidesOf(points)[0] > 190,
  );
  expect(cuts).toHaveLength(1);
  const [sheet] = makeKit(order).sheets.slice(1);
  const down = sheet.height - cuts[0].points[0].y;
  const below = textsOf(sheet).filter(({ box }) => box.y + box.height > down);
  const [first] = below.sort((a, b) => a.box.y - b.box.y);
  expect(first.text).toMatch(/^Cut along/);
  expect(first.box.y - down).toBeGreaterThan(2);
});

test('a race’s rules that would run a little on to a second sheet are set on one', () => {
  const sheetsWith = (sentences) =>
    namesOf(
      raceOrder({ length: 20, prose: `## Tips\n\n${'Paddle hard, and mind the weeds. '.repeat(sentences)}` }, [
        'rules',
      ]),
    );
  expect([sheetsWith(125).length, sheetsWith(200).length]).toEqual([1, 2]);
});

test('a deck as one drawing is a block of its sheets, backs and all', async () => {
  const order = { ...orderOfPage(await deckAndDie(54, '\nback: Sea'), { backs: 'duplex' }), parts: ['boats'] };
  const drawing = soleDrawing(drawParts(order), order);
  expect(drawing.width / drawing.height).toBeCloseTo(1, 0);
  const words = textsOf(drawing).map(({ text }) => text);
  expect(['Möwe', 'Sea'].map((word) => words.filter((each) => each === word).length)).toEqual([54, 54]);
});
