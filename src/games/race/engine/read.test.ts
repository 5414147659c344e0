import { describe, expect, test } from 'vitest';
import { brief, placeAt } from '../../../../tests/support/pages.ts';
import { DUTCH_GOOSE, raceFaults, racePage, raceText, STARTERS, starterText } from '../../../../tests/support/race.ts';
import { readEffect, writeEffect } from './spelling.ts';

const declared = (page) => racePage(page).game.declaration;

test.each([
  [
    'go to 14',
    [
      'Go to space 14.',
      'goto 14',
      '→ 14',
      'Climb up to 14',
      'go back to fourteen',
      'Ladder to 14',
      'Slide down the snake to 14',
    ],
  ],
  ['go to Start', ['go to start', 'Back to the start!', 'Start again']],
  ['go to Finish', ['Go straight to Finish', 'Go to the finish line']],
  [
    'forward 3',
    ['+3', '＋３', 'Move forward three spaces', 'go 3 squares ahead', 'Advance 3', 'jump on 3', 'Move 3 spaces'],
  ],
  ['back 2', ['Go back 2 spaces', '-2', '−2', 'move 2 steps backwards', 'Take 2 steps back']],
  ['back 1', ['go back a space']],
  ['move again', ['Move again']],
  [
    'roll again',
    ['throw again', 'Roll the dice again', 'Take another turn', 'go again', 'Extra go', 'Re-roll', 'Roll again! 🎲'],
  ],
  ['miss 1 turn', ['miss a turn', 'Skip your next turn', 'Miss a go', 'wait 1 turn']],
  ['miss 2 turns', ['Lose two turns']],
  ['wait', ['Wait']],
  ['draw a card', ['Take a card', 'card']],
])('%s is read as people write it', (effect, spellings) => {
  for (const typed of spellings) expect([typed, writeEffect(readEffect(typed))]).toEqual([typed, effect]);
});

test.each(['forward', 'forward 0', 'back 1.5', 'forward 2 or 3', 'go to the shops', 'miss 0 turns', '3', 'Step 2'])(
  '%s is no effect',
  (typed) => expect(readEffect(typed)).toBeUndefined(),
);

describe('a declaration', () => {
  test('has the defaults, and is plain data', () => {
    const declaration = declared({});
    expect(declaration.options).toMatchObject({
      length: 30,
      players: 4,
      dice: '1d6',
      finish: 'reach',
      meeting: 'share',
      layout: 'snake',
      theme: 'meadow',
    });
    const quiz = declared(starterText('times-tables'));
    expect(JSON.parse(JSON.stringify(quiz))).toEqual(quiz);
  });

  test.each([
    ['2', 2],
    ['2 to 3 players', 3],
    ['5–8', 5],
    ['two', 2],
    ['3+', 4],
    ['up to 6', 4],
  ])('for %s seats %i', (players, seats) =>
    expect(declared({ front: `players: ${players}` }).options.players).toBe(seats),
  );

  test.each([
    ['10 minutes', 10],
    ['5-20 min', 20],
    ['half an hour', 30],
    ['1 h 30', 90],
    ['1 to 1,5 hours', 90],
    ['short', null],
  ])('that takes %s takes %s minutes', (time, minutes) =>
    expect(declared({ front: `time: ${time}` }).minutes?.[1] ?? null).toBe(minutes),
  );

  test.each([
    ['de', '5 bis 20 Minuten', [5, 20]],
    ['de', '1 bis 2 Stunden', [60, 120]],
    ['es', 'de 10 a 15 minutos', [10, 15]],
    ['fr', '45 min à 1 h 30', [45, 90]],
    ['pl', 'do 1 godziny', [0, 60]],
  ])('in %s, %s is %j minutes', (language, time, minutes) =>
    expect(declared({ front: `language: ${language}\ntime: ${time}` }).minutes).toEqual(minutes),
  );

  test.each([
    ['5, 9;14 and 20', [5, 9, 14, 20], []],
    ['10 – 12, 15 to 16', [10, 11, 12, 15, 16], []],
    ['Every 6th space', [], [6]],
    ['Start', [0], []],
  ])('names the spaces %s', (typed, named, every) => {
    expect(declared({ spaces: { [typed]: ['', 'Reeds'] } }).spaces[0]).toMatchObject({ named, every });
  });

  test('takes columns in any order and case, and knows where each cell is', () => {
    const text =
      `\uFEFF${raceText({ Length: 24 })}\n## SPACES\n\nDOES | Notes | space\n-|-|-\nback 2 | Why? | 7\n | |\n`.replaceAll(
        '\n',
        '\r\n',
      );
    const { options, spaces } = declared(text);
    expect(options.length).toBe(24);
    expect(spaces).toMatchObject([
      {
        named: [7],
        does: [[{ kind: 'back', amount: 2 }]],
        columns: ['does', null, 'space'],
        cells: { does: { line: 11, column: 1 }, space: { line: 11, column: 17 } },
      },
    ]);
  });
});

/** `marked` has a ¦ where the fault is. */
async function expectFault(page, code, words) {
  const marked = typeof page === 'string' ? page : raceText(page);
  const faults = await raceFaults(marked.replace('¦', ''));
  expect(brief(faults)).toEqual([{ code, ...placeAt(marked, marked.indexOf('¦')) }]);
  expect(`${faults[0].message} ${faults[0].fix}`).toMatch(words);
  return faults[0].severity;
}

const wall = { '10-15': '¦go to 9' };
const pasted = (table) => `${raceText()}\n## Spaces\n\n${table}\n`;

test.each([
  ['front-value', { length: '¦5' }, /from 6 to 1000/],
  ['front-value', { dice: '¦4d6' }, /1 to 3 dice/],
  ['front-value', { finish: '¦exakt' }, /did you mean exact.*"finish: exact"/],
  ['front-value', { 'from-start': '{¦3+6: 26}' }, /not a throw of one 6-sided die/],
  ['front-value', '---\ntitle: A\nrace: ¦long\n---\n', /must have keys/],
  ['front-key-unknown', { '¦lenght': 20 }, /did you mean length/],
  ['front-key-unknown', '---\ntitle: A\nrace:\n¦length: 20\n---\n', /belongs under "race"/],
  ['front-key-missing', '¦---\nrace:\n---\n', /title/],
  ['race-table', pasted('| Space | ¦Dose |\n|-|-|\n| 4 | back 1 |'), /did you mean Does/],
  ['race-table', pasted('¦| Says | Does |\n|-|-|\n| Ouch | back 1 |'), /no Space column/],
  ['race-table', pasted('¦| Space | Does |\n| 4 | back 1 |'), /not read as a table/],
  ['race-value', { spaces: { '¦fourth': 'back 1' } }, /does not name a space/],
  ['race-value', { spaces: { '¦14-10': 'back 1' } }, /does not name a space/],
  ['race-value', { spaces: { 4: ['', `¦${'x'.repeat(121)}`] } }, /121 characters.*120/],
  ['race-value', { spaces: { 4: 'draw a card' }, cards: [['¦0', '']] }, /number of copies/],
  ['race-value', { spaces: { 4: 'draw a card' }, cards: [[1, '+2', '', '¦56']] }, /"56", but no question.*under Says/],
  [
    'race-value',
    {
      spaces: { 4: 'draw a card' },
      cards: [
        [150, ''],
        ['¦51', ''],
      ],
    },
    /at most 200/,
  ],
  ['race-effect', { spaces: { 4: '¦foward 3' } }, /did you mean "forward 3"/],
  ['race-effect', { spaces: { 4: '¦jump 3' } }, /did you mean "forward 3"/],
  ['race-effect', { spaces: { 4: '¦15' } }, /did you mean "go to 15"/],
  ['race-effect', { spaces: { 4: '¦forward 2, then rol again' } }, /"rol again" is not an effect.*"roll again"/],
  ['race-effect', { spaces: { 30: '¦back 1' } }, /Finish, which may have words but no effect/],
  ['race-effect', { spaces: { 4: '¦draw a card' } }, /no cards/],
  ['race-effect', { spaces: { 4: 'draw a card' }, cards: [[1, '¦wait']] }, /card cannot/],
  ['race-off-board', { spaces: { '¦28-31': ['', 'Reeds'] } }, /Space 31 is off the board/],
  ['race-off-board', { spaces: { 4: '¦go to 40' } }, /length 40 or more/],
  ['race-off-board', { 'from-start': '{6: ¦40}' }, /Space 40/],
  ['race-space-twice', { spaces: { '3-5': 'wait', '¦5, 9': 'back 1' } }, /Space 5 is named on line 10/],
  ['race-loop', { spaces: { 4: 'go to 9', 9: '¦back 5' } }, /spaces 4 and 9 for ever/],
  ['race-loop', { spaces: { 5: 'move again', 8: '¦go to 5' } }, /spaces 5 and 8/],
  ['race-loop', { finish: 'bounce', spaces: { 28: '¦forward 4' } }, /back to space 28/],
  ['play-unwinnable', { spaces: wall }, /no way to Finish.*than space 9.*"go to 9" on space 10/],
  ['race-trap', { dice: '2d6', finish: '¦exact' }, /space 29 can never finish.*finish: reach/],
  ['race-trap', { spaces: { ...wall, 2: 'go to 20' } }, /can never finish/],
  ['number-mismatch', { length: 24, prose: '## Goal\n\nCross all ¦30 spaces.' }, /24 for the length/],
  ['number-mismatch', { prose: '## Playing\n\nThrow ¦two dice.' }, /1 for the number of dice/],
  ['number-mismatch', { spaces: { 7: 'miss 1 turn' }, prose: 'In the reeds, miss ¦2 turns.' }, /Write 1/],
  ['number-mismatch', { spaces: { 4: 'go to 11' }, prose: 'Float from space 4 to space ¦12.' }, /Write 11/],
  ['number-mismatch', { spaces: { 7: ['back 2', '¦Oh no! Go back 3 spaces.'] } }, /"back 3".*"back 2"/],
  ['number-mismatch', { spaces: { 7: ['+2', '¦Oh no! Go back 2 spaces'] } }, /leads to space 5.*leads to space 9/],
  ['number-mismatch', { spaces: { 7: ['back 3', '¦+3'] } }, /"forward 3", which leads to space 10/],
  ['number-mismatch', { spaces: { 7: ['back 3', '¦Mud! −2'] } }, /"back 2", but the effect is "back 3"/],
  ['number-mismatch', { spaces: { 7: ['a rival back 2', '¦Move a rival forward 2'] } }, /Write "a rival forward 2"/],
  ['front-value', '---\ntitle: A\nrace:\n  ¦dice: [1,1,2,3]\n---\n', /not "\[1, 1, 2, 3]".*"dice: d4".*Throws table/],
  ['front-value', { dice: '¦1 1 2 2 3 3' }, /"dice: d6".*Throws table/],
  ['front-value', '---\ntitle: A\nrace:\n  ¦length: {spaces: 20}\n---\n', /not "{spaces: 20}"/],
  ['race-effect', { chaser: '{¦then: [chaser forward 1]}' }, /"\[chaser forward 1]" is not an effect/],
  ['character-missing', { spaces: { 7: ['', '¦雪'] } }, /fonts lack/],
  ['example-outcome', { prose: '```example\n3\n=> ¦Player 1: space 4\n=> Play goes on\n```' }, /space 3/],
  [
    'option-invalid',
    { spaces: { 20: 'back 1' }, prose: '¦```example --length 10\n3\n=> Play goes on\n```' },
    /off the board/,
  ],
])('error %s in %j', async (code, page, words) => expect(await expectFault(page, code, words)).toBe('error'));

test.each([
  ['race-unreached', { dice: '2d6', length: 60, spaces: { '¦1': 'forward 3' } }, /land on space 1/],
  ['race-unreached', { spaces: { '¦every 40': 'back 1' } }, /marks no space/],
  ['race-first-throw', { spaces: { 3: '¦go to 30' }, front: 'players: 1' }, /throw of 3 can win at once/],
  ['race-no-effect', { spaces: { 7: ['', '¦Miss a turn'] } }, /"miss 1 turn" under Does/],
  ['race-no-effect', { spaces: { 7: ['none', '¦Miss a turn'] } }, /has no effect/],
  ['race-no-effect', { spaces: { 7: ['+2', '¦Miss a turn'] } }, /"miss 1 turn", but the effect is "forward 2"/],
  ['race-no-question', { spaces: { 7: ['', '', '¦56'] } }, /"56", but no question.*under Says/],
  ['race-stuck', { spaces: { '3-5': '¦wait' } }, /With 2 players, \d+% .* at least 4 players/],
  ['race-seat', { length: '¦7', front: 'players: 4' }, /player 1 wins/],
  ['race-long', { length: 300, front: 'time: ¦5 minutes' }, /about 55 minutes, but the page says 5/],
])('warning %s in %j', async (code, page, words) => expect(await expectFault(page, code, words)).toBe('warning'));

test('a loop that only a bumped token can enter is found, and only where tokens are bumped', async () => {
  // Only a 2 from space 1 enters the loop with that throw, and two dice never land on space 1.
  const page = { dice: '2d2', length: 12, spaces: { 3: 'move again', 5: 'go to 3' } };
  const loops = async (meeting) =>
    (await raceFaults({ ...page, meeting, spaces: page.spaces })).filter(({ code }) => code === 'race-loop');
  expect(await loops('bump')).toHaveLength(1);
  expect(await loops('home')).toHaveLength(0);
});

test('a title and a race are enough, and true prose passes', async () => {
  expect(await raceFaults({})).toEqual([]);
  const prose = `## How to play

Race 2 to 4 players over 24 spaces with one 6-sided die. Move 4 spaces on a 4. From space 4 to space 11 is a short cut. On space 7 go back 2 spaces, and
bump a rival back 1 space. Draw 1 card every 6 spaces, from the 4 cards. The first to reach space 24 wins.`;
  const spaces = { 4: ['go to 11', 'Go forward 7 spaces'], 7: 'back 2', 'every 6': 'draw a card' };
  expect(
    await raceFaults({ front: 'players: 2 to 4', length: 24, meeting: 'bump', spaces, cards: [[4, '+2']], prose }),
  ).toEqual([]);
});

test('a signed number is an order only beside an effect, and with no answer', async () => {
  const spaces = { 3: ['back 3', '-3'], 5: ['', '+3'], 7: ['back 1', '+3', 'three'], 9: ['back 1', 'Plot 3, -2'] };
  expect(await raceFaults({ spaces })).toEqual([]);
});

test.each(STARTERS)('the starter %s has no fault', async (id) => {
  expect((await raceFaults(starterText(id))).map(({ code }) => code)).toEqual([]);
});

test('the Goose without its throws from Start is won by a first 9, and sticks', async () => {
  const faults = await raceFaults(DUTCH_GOOSE.replace(/ {2}from-start:.*?53\n/s, '').replace(/## Example.*/s, ''));
  expect(faults.map(({ message }) => message)).toEqual([
    'A first throw of 9 can win at once, by way of space 9.',
    expect.stringMatching(/With 2 players, \d+% of simulated games stick, with everyone waiting on spaces 31 and 52/),
  ]);
});
