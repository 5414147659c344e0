/** The chaser, the players, the throws and the pictures, as the Design pane writes them. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english, refusalOf } from '../../../../tests/support/words.ts';
import { withDeclaredGame } from '../../../games/declared.ts';
import { readDoes, writeDoes } from '../../../games/race/engine/spelling.ts';
import { checkParsed } from '../../../rulebook/check/index.ts';
import { plainText } from '../../../rulebook/page.ts';
import { parsePage } from '../../../rulebook/parse/index.ts';
import { withOwnWords, withRaceValue } from '../design/front-matter.ts';
import { withChaser, withChaserName, withoutChaser } from './chase.ts';
import { effectOf, valuesOf, withEffect } from './does.ts';
import { inDesignWords } from './fault-words.ts';
import { mendFor } from './mends.ts';
import { pageTextOf } from './page-text.ts';
import { withPictures } from './placing.ts';
import { pictureWords, withRowWords } from './row-edits.ts';
import { withSeated } from './tokens.ts';
import { whereaboutsOf } from './whereabouts.ts';

const BLANK = readFileSync('content/starters/blank.md', 'utf8');
const after = (text, ...edits) => edits.reduce((page, edit) => pageTextOf(edit(page)), pageTextOf(text));
const row = (kind, number, words) => (page) => withRowWords(page, { kind, number }, words);
const key = (path, value) => (page) => withRaceValue(page, path, value);

async function faultsOf({ text }) {
  const parsed = withDeclaredGame(parsePage(text), 'game');
  return (await checkParsed(parsed, parsed.game, async () => null, english)).faults;
}

test.each([
  'race:\n    length: 12 # KEEP\n',
  'race: { length: 12 } # KEEP\n',
  'race: # KEEP\n',
  'race:\n  chaser: Loup\n  length: 12 # KEEP\n',
  'race:\n  chaser: { pace: 1, start: -2 } # KEEP\n  tokens: Ann, Bo\n',
  'race:\n  chaser:\n    # KEEP\n    pace: 1\n  tokens:\n    Ann: a.png\n  dice: 2d6\n',
])('keys within keys are set and removed, however the page lays them out (%#)', (front) => {
  const start = pageTextOf(`---\n${front}---\n`);
  const players = [
    ['Zoë: #1, no', 'a%20b.jpg'],
    ['7', '🦊'],
    ['null', ''],
  ];
  const page = after(start.text, key(['chaser', 'pace'], '3'), key('tokens', new Map(players)));
  expect(page.chaser).toMatchObject({ pace: 3, name: start.chaser?.name ?? '' });
  expect(page.tokens.map(({ name, picture }) => [name, picture?.picture?.src ?? picture?.text ?? ''])).toEqual(players);
  expect([page.text.includes('KEEP'), page.options]).toEqual([true, start.options]);
  const bare = after(page.text, key(['chaser', 'pace'], ''), key('tokens', new Map()));
  expect([bare.chaser.pace, bare.tokens]).toEqual([0, []]);
  expect(after(bare.text, withoutChaser).chaser).toBe(null);
});

test.each([
  ['1d6', '30'],
  ['2d6', '70'],
  ['1d4', '30'],
])('a new chaser makes a game with no faults, with %s on %s spaces', async (dice, length) => {
  expect(await faultsOf(after(BLANK, key('dice', dice), key('length', length), withChaser))).toEqual([]);
});

test('effects that name the chaser outlast its renaming, and go when it goes', () => {
  const page = after(
    BLANK,
    key('chaser', new Map(Object.entries({ name: 'Kraken', pace: '2' }))),
    key(['chaser', 'then'], 'Kraken forward 1'),
    key('wrong', 'Kraken forward 1'),
    row('spaces', 5, { does: 'forward 4 and Kraken forward 2 or stop' }),
    row('spaces', 7, { does: 'Kraken back 1 or stop' }),
    row('throws', 6, { does: 'Kraken forward 1' }),
    (each) => withChaserName(each, 'Méduse'),
  );
  expect(page.text).not.toContain('Kraken');
  expect([page.bySpace[7].does, page.chaser.outDoes].map(writeDoes)).toEqual([
    'chaser back 1 or stop',
    'chaser forward 1',
  ]);
  const calm = after(page.text, withoutChaser);
  expect([calm.spaces.map(({ typed }) => typed), calm.throws, calm.options.wrong]).toEqual([
    ['forward 4 or stop'],
    [],
    'retry',
  ]);
});

test('pictures seat as many players as they need, each with a name of their own, and the game grows to hold them', () => {
  const seat = (first, count) => (page) => withSeated(page, first, Array(count).fill('🦊'), (number) => `N° ${number}`);
  const page = after(BLANK, key('tokens', new Map([['N° 2', '']])), seat(0, 5));
  expect(page.tokens.map(({ name }) => name)).toEqual(['N° 2', 'N° 3', 'N° 4', 'N° 5', 'N° 6']);
  expect(page.parsed.page.front.players).toBe('2–5');
  expect(refusalOf(() => seat(4, 5)(page))).toMatch(/up to 8 players/);
});

test('a throw that shares a row is given its own, and one that moves as usual has none', () => {
  const page = after(
    `${BLANK}\n## Throws\n\n| Throw | Says | Does |\n|-|-|-|\n| 4-6 | Oh | back 2 |\n`,
    row('throws', 5, { does: 'stop' }),
    row('throws', 6, { does: '' }),
  );
  expect(page.throws.map(({ totals, says, typed }) => `${totals} ${plainText(says)} ${typed}`)).toEqual([
    '4 Oh back 2',
    '5 Oh stop',
  ]);
});

test.each([
  'go to Start',
  'go to 7',
  'go to Finish',
  'miss 2 turns',
  'the leader back 3',
  'a rival to Start',
  'swap with a rival',
  'chaser back 4',
  'stop',
])('the buttons for “%s” give that effect back', (typed) => {
  const [[effect]] = readDoes(typed);
  expect(effectOf(valuesOf(effect, 30), 30)).toEqual(effect);
});

test('an effect is added to a choice or as one, and a choice that is emptied goes', () => {
  const does = readDoes('back 1 or roll again');
  const stop = { kind: 'stop', amount: 0 };
  expect(
    [
      withEffect(does, { choice: 0, step: 1 }, stop),
      withEffect(does, { choice: 2, step: 0 }, stop),
      withEffect(does, { choice: 0, step: 0 }, undefined),
    ].map(writeDoes),
  ).toEqual(['back 1 and stop or roll again', 'back 1 or roll again or stop', 'roll again']);
});

test('several pictures fill the empty spaces, or those from the open one on, or cards', () => {
  const names = ['a_b_c (1).jpg', 'é.png', 'c.png'];
  const start = after(BLANK, row('spaces', 5, { says: '🌉 Pont' }), row('spaces', 6, { says: '🦊' }));
  const placed = (open) => after(start.text, (page) => withPictures(page, names, open));
  const spacesOf = ({ bySpace }) => bySpace.flatMap((each, space) => (each?.picture?.picture ? space : []));
  expect(spacesOf(placed())).toEqual([7, 16, 25]);
  const onward = placed({ kind: 'spaces', number: 5 });
  expect([spacesOf(onward), plainText(onward.bySpace[5].says)]).toEqual([[5, 7, 8], 'Pont']);
  expect(
    placed({ kind: 'cards', number: 0 }).cards.map(({ picture }) => decodeURIComponent(picture.picture.src)),
  ).toEqual(names);
  expect(refusalOf(() => placed({ kind: 'spaces', number: 28 }))).toMatch(/room for 2 pictures, not 3/);
  expect(after(start.text, row('spaces', 6, pictureWords(start.bySpace[6], ''))).bySpace[6]).toBe(null);
});

test.each([
  [[key('dice', '2d6'), key('finish', 'exact')], { field: 'finish' }],
  [
    [row('spaces', 9, { does: 'go to 4' }), row('spaces', 4, { does: 'go to 9' })],
    { detail: { number: 9 }, field: 'does' },
  ],
  [[row('spaces', 9, { answer: 'Oui' })], { detail: { number: 9 }, field: 'answer' }],
  [[row('spaces', 9, { says: 'Throw again!', does: 'back 1' })], { detail: { number: 9 }, field: 'says' }],
  [[row('spaces', 9, { does: 'draw a card' })], { detail: { number: 9 } }],
  [[row('spaces', 3, { does: 'go to Finish' })], { detail: { number: 3 } }],
  [[key('length', '6')], { field: 'length' }],
  [[key('wrong', 'return')], { field: 'wrong' }],
  [[withChaser, key(['chaser', 'pace'], '9')], { detail: { kind: 'chaser' } }],
  [
    [withChaser, key(['chaser', 'then'], 'chaser forward 1'), key(['chaser', 'caught'], 'home')],
    { detail: { kind: 'chaser' } },
  ],
])(
  'a fault that the buttons bring about is told without the text’s syntax, and has a field (%#)',
  async (edits, place) => {
    const page = after(BLANK, ...edits);
    const [fault] = await faultsOf(page);
    const told = [fault.message, mendFor(page, fault)?.label ?? fault.fix].map((each) =>
      inDesignWords(english, page, each),
    );
    expect(told.join(' ')).not.toMatch(
      /\b(Does|Says|row|cell|column|table|key|roll again)\b|--|##|"[\w-]+:|from-start/,
    );
    expect(whereaboutsOf(page, fault)).toMatchObject(place);
  },
);

test.each([BLANK, '# Règles\n\nWords.\n'])(
  'a page is given its own words, and left as it was without them (%#)',
  (text) => {
    const own = (code, icu) => (page) => withOwnWords(page, code, icu);
    const page = after(text, own('race.finish', 'META: #1'), own('race.space', '{space}. casella'));
    expect(page.parsed.page.words).toEqual({ 'race.finish': 'META: #1', 'race.space': '{space}. casella' });
    const bare = after(page.text, own('race.finish', ''), own('race.space', ''));
    expect(bare.text.replace('---\n---\n\n', '')).toBe(text);
  },
);
