/** Race pages that once printed or played wrongly with no warning, and those with a chaser, through the built program. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageTexts } from './support/pdf.ts';
import { raceText, SHARK } from './support/race.ts';

function folderWith(page) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'étang.md'), typeof page === 'string' ? page : raceText(page));
  const run = (command, flags = '', input = '') =>
    kitpress([command, 'étang.md', ...flags.split(' ').filter(Boolean)], { cwd, input });
  return {
    run,
    faults: () => JSON.parse(run('check', '--json').stdout).pages[0].faults,
    figures: (flags = '') => JSON.parse(run('playtest', `--json --games 2000 ${flags}`).stdout),
    async printed(flags = '') {
      expect(run('print', `${flags} --paper a4 -o out.pdf`).status).toBe(0);
      return (await pageTexts(readFileSync(join(cwd, 'out.pdf')))).flat().join(' ').replace(/\s+/g, ' ');
    },
  };
}

const told = ({ message, fix }) => `${message} ${fix}`;

test('words that lead one way beside an effect that leads another are a fault, and those that agree are not', () => {
  const spaces = {
    2: ['back 2', 'Go back to start'],
    5: ['go to 9', 'Hop forward 4 spaces'],
    7: ['back 2 and miss a turn', 'Go back 2. Miss a turn.'],
    11: ['go to 4', 'Glissé! Go back 2 spaces'],
    13: ['back 3', 'Back to the start!'],
    '15, 17': ['go to 20', 'Go forward 5'],
    19: 'ladder to 12',
    21: ['go to 27', 'Go back to 27'],
    23: ['forward 1', 'Go forward 1 and throw again'],
  };
  expect(
    folderWith({ spaces })
      .faults()
      .map((each) => [each.code, told(each)]),
  ).toEqual([
    ['number-mismatch', expect.stringMatching(/space 11.*leads to space 9.*leads to space 4.*Write "back 2"/)],
    ['number-mismatch', expect.stringMatching(/leads to Start.*leads to space 10.*Write "go to Start"/)],
    ['number-mismatch', expect.stringMatching(/going forward, but from space 19, space 12 lies behind/)],
    ['number-mismatch', expect.stringMatching(/going back, but from space 21/)],
    ['race-no-effect', expect.stringMatching(/Write "forward 1 and roll again"/)],
    ['number-mismatch', expect.stringMatching(/From space 17.*space 22.*space 20/)],
  ]);
});

describe('a table', () => {
  const under = (heading, head) =>
    `${raceText()}\n## ${heading}\n\n| ${head} |\n|-|-|-|-|\n| 4 | 9 × 9 | go to 13 | quatre-vingt-un |\n`;

  test('with other usual headings is read, and its answers stay out of the rules', async () => {
    const { faults, figures, printed } = folderWith(under('Track', 'Squares | Question | Action | Solution'));
    expect(faults()).toEqual([]);
    const { landings } = figures();
    expect(landings[13]).toBeGreaterThan(landings[4]);
    expect(await printed('rules')).not.toContain('quatre-vingt-un');
  });

  test('that cannot be read is a fault, and nothing prints', () => {
    const { faults, run } = folderWith(under('Plateau', 'Case | Énigme | Effet | Réponse'));
    expect(faults()).toMatchObject([{ code: 'race-table', severity: 'error', line: 8 }]);
    expect(run('print').status).toBe(2);
  });
});

test('a series of spaces, and a number in words, mark what was meant', async () => {
  const spaces = { '3, 6, 9 … 18': 'miss a turn', 'twenty two': 'roll again', '23, 25, ..., 29': 'back 1' };
  expect(await folderWith({ spaces }).printed('rules')).toMatch(
    /Back \(spaces 23, 25, 27 and 29\).*Throw again \(space 22\).*Miss a turn \(spaces 3, 6, 9, 12, 15 and 18\)/,
  );
  expect(folderWith({ spaces: { '2, 4, 6 … 21': 'wait' } }).faults()).toMatchObject([{ code: 'race-value' }]);
});

test('the declared rules are printed after the designer’s own', async () => {
  const prose = '## How to play\n\nÀ tour de rôle, paddle.\n\n## Winning\n\nFirst home wins.';
  expect(await folderWith({ dice: '2d6', finish: 'bounce', meeting: 'home', prose }).printed('rules')).toMatch(
    /paddle.*two 6-sided dice.*they go back to Start.*First home wins.*backwards from Finish/,
  );
});

test('a board for talking says so in its key and its rules, and allows time for it', async () => {
  const { printed, figures } = folderWith({ length: 12, spaces: { '1-11': ['', 'Décris ta rue préférée.'] } });
  expect(await printed('board')).toContain('Read out your space');
  expect(await printed('rules')).toContain('something to say or do, read it out');
  expect(figures().secondsPerTurn).toBe(45);
  expect(folderWith({ spaces: { '1-29': ['', 'The old mill'] } }).figures().secondsPerTurn).toBe(10);
});

test.each([
  ['meeting', 'none', 'share'],
  ['dice', '2', '2d6'],
  ['dice', '8', 'd8'],
])('%s: %s gets the advice %s, as a key and as a flag', (key, typed, meant) => {
  expect(
    folderWith({ [key]: typed })
      .faults()
      .map(told),
  ).toEqual([expect.stringContaining(`(did you mean ${meant}?). Write it like "${key}: ${meant}".`)]);
  expect(folderWith({}).run('playtest', `--${key} ${typed}`).stderr).toContain(`did you mean ${meant}?`);
});

test('a chain of links is named', () => {
  const spaces = { 3: 'go to 8', 8: 'go to 15', 15: 'go to 21', 24: 'go to 12', 26: 'go to 3 and stop' };
  expect(folderWith({ spaces }).faults()).toMatchObject([
    {
      code: 'race-link-chain',
      severity: 'warning',
      message: expect.stringContaining('3 links in a row: 3 → 8 → 15 → 21'),
    },
  ]);
});

test('forks and points are refused in so many words', () => {
  const page = { score: 'pearls', spaces: { 3: 'collect 2 coins', 5: 'take the left path or the right' } };
  expect(
    folderWith(page)
      .faults()
      .map(({ message }) => message),
  ).toEqual([
    expect.stringMatching(/"score" asks for points/),
    expect.stringMatching(/"collect 2 coins" asks for points/),
    expect.stringMatching(/asks for a fork in the path/),
  ]);
});

test('a chase is played, refereed and written out', async () => {
  const example =
    '```example --players 2\n5 choose forward 4 and Shark forward 2\n1\n=> Player 2: out\n=> Shark: space 2\n=> Play goes on\n```';
  const { figures, run, printed, faults } = folderWith({ ...SHARK, prose: `## Example\n\n${example}` });
  expect(faults().filter(({ severity }) => severity === 'error')).toEqual([]);
  const { anyCaught, firstRoundCatch, allCaught, danger, choices } = figures('--bots random');
  expect([anyCaught, allCaught]).toEqual([expect.closeTo(0.71, 1), expect.closeTo(0.07, 1)]);
  expect(firstRoundCatch).toBeLessThan(anyCaught);
  expect([danger[11] > danger[12], Object.keys(danger).length]).toEqual([true, 27]);
  expect(choices.keen.wins).toBeGreaterThan(choices.random.wins);
  expect(run('referee', '-', '5\n').stdout).toContain('write "choose forward 4 and chaser forward 2" or "choose stop"');
  expect(await printed('rules')).toMatch(
    /Put the Shark on space −3.*Big wave \(space 5\)\. Go forward 4 spaces and move the Shark forward 2 spaces, or stay there\..*If everyone is caught, the Shark wins/,
  );
});
