import { expect, test } from 'vitest';
import { textFaults, textsOf } from '../../../tests/support/drawings.ts';
import { orderFor } from '../../../tests/support/kits.ts';
import { english, pseudo, refusalOf } from '../../../tests/support/words.ts';
import { drawParts, makeKit } from '../kit.ts';
import { commandOf, queryOf } from '../order.ts';

const namesFor = (count) => Array.from({ length: count }, (_, index) => `Zoë Wiśniewska-${index + 1}x`);
const wordsOn = (drawing) => textsOf(drawing).map(({ text }) => text);
const sheetsOf = (order) => drawParts(order).parts.flatMap(({ artwork }) => artwork.sheets);
const notesOf = (order) => drawParts(order).warnings.map((each) => english(each));

test.each([
  [2, 'all', {}],
  [9, 'all', { paper: 'a5' }],
  [24, 'all', { paper: 'letter' }],
  [13, 12, { largePrint: 'yes' }],
  [61, 3, {}],
])(
  '%i players in %s rounds %o have every word whole and clear, in a longer language too',
  async (count, rounds, more) => {
    const names = [...namesFor(count - 1), 'Alexandra Montgomery-Smythe'];
    const settings = { names, tournament: rounds, ...more };
    const order = await orderFor('footsteps', ['schedule', 'standings'], settings);
    for (const sheet of [english, pseudo].flatMap((say) => sheetsOf({ ...order, say }))) {
      expect(textFaults(sheet)).toEqual([]);
      expect(wordsOn(sheet).join(' ')).not.toContain('…');
    }
  },
);

test('the standings of 24 are one sheet, with a row for each and their totals', async () => {
  const sheets = sheetsOf(await orderFor('footsteps', ['standings'], { names: namesFor(24), tournament: 'all' }));
  expect(sheets).toHaveLength(1);
  expect(wordsOn(sheets[0])).toEqual(expect.arrayContaining([...namesFor(24), 'Total', 'Place']));
});

test('where only some sit out, they are given a win’s points', async () => {
  const [sheet] = sheetsOf(await orderFor('footsteps', ['standings'], { names: 'Ann,Bo,Cy', tournament: 2 }));
  expect(wordsOn(sheet).join(' ')).toMatch(/Sitting out scores the same.* 1 Ann 2 3 2 Bo 3 2 3 Cy 2 1 /);
});

test('a game for more is printed for two, at each table', async () => {
  const order = await orderFor('egyptian', ['overlay'], { players: 4, group: 7, tournament: 'all' });
  const words = makeKit(order).sheets.flatMap(wordsOn);
  expect(['Player 2', 'Player 3'].map((name) => words.filter((each) => each === name).length)).toEqual([3, 0]);
  expect(notesOf(order).at(-1)).toBe('Every game of a tournament is for two, whatever --players says.');
});

test('more tables make a longer round, as it waits for the slowest', async () => {
  const roundOf = async (group) => {
    const [, time] = notesOf(await orderFor('footsteps', ['schedule'], { group, tournament: 1 }));
    return Number(/a round about (\d+) minutes/.exec(time)[1]);
  };
  expect(await roundOf(40)).toBeGreaterThan(await roundOf(4));
});

test('a class is seated in the order of its list, with a team together and namesakes told apart', async () => {
  const order = await orderFor('footsteps', ['seating'], { names: 'Sam\nZoë\nsam\nBo\nCy', group: 5 });
  expect(wordsOn(sheetsOf(order)[0]).join(' ')).toMatch(/Table 1 Sam \(1\) Zoë Table 2 sam \(2\) Bo Cy$/);
  expect(notesOf(order)[1]).toMatch(/^The name sam is in the list more than once/);
});

test('links and commands hold no name, nor ask for the sheet that needs them', async () => {
  const order = await orderFor('footsteps', ['seating', 'track'], { names: 'Ann,Bo', group: 2 });
  expect(queryOf(order)).toBe('paper=a4&group=2&parts=track');
  expect(commandOf(order)).toBe('kitpress print footsteps track --paper a4 --group 2');
});

test.each([
  [[], { tournament: 'all' }, /at least two players.*--names.*--group/],
  [[], { tournament: 4, group: 4 }, /everyone has met after 3 rounds.*--tournament 3 or fewer/],
  [[], { tournament: 'all', group: 200 }, /19,900 games.*--tournament 10 or fewer/],
  [[], { names: 'A,B,C', group: 2 }, /3 names for 2 people; use --group 3/],
  [['schedule'], { group: 4 }, /use --tournament\.$/],
  [['seating'], { group: 4 }, /use --group and --names\.$/],
  [['results'], { group: 4, tournament: 1 }, /use --group in place of --tournament/],
])('%j with %o is refused, with what to change', async (parts, settings, words) => {
  const order = await orderFor('footsteps', parts, settings);
  expect(refusalOf(() => makeKit(order))).toMatch(words);
});
