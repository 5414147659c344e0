import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';

test('a UTF-16 spreadsheet export is replayed, and its headings are named', () => {
  const file = join(scratchFolder(), 'game.csv');
  writeFileSync(file, '\uFEFFClub night\r\nRound\tAsha\tTom\r\n1\t20\t18\r\n2\t9\t5\r\n', 'utf16le');
  const { status, stdout, stderr } = kitpress(['referee', 'footsteps', file, '--marks', '5', '--steps']);
  expect(status).toBe(0);
  expect(stdout).toContain('Line 3: Player 1 bid 20 and Player 2 bid 18');
  expect(stdout).toContain('Player 1 [ O . . . . ] Player 2');
  expect(stdout).toContain('The record is legal. Player 1 won.');
  expect(stderr).toMatch(/^Line 1: passed over the heading "Club night"\.\nLine 2: /);
});

test('--json gives the result, with players counted from 1', () => {
  const { status, stdout } = kitpress(['referee', 'axe-man', '-', '--length=6', '--players=2', '--json'], {
    input: '1\n5\n1\n1\n',
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ legal: true, result: 'win', winner: 2, turns: 4, notes: [] });
});

test.each([' ', '', '\t'])(
  'a copied record whose line breaks became %j is a fault, not a game of no turns',
  (joint) => {
    const lines = ['# kitpress referee footsteps game.txt --marks 5', '20 18', '9 5 # Zoë won'];
    const ruling = (input) => kitpress(['referee', 'footsteps', '-', '--marks', '5'], { input });
    expect(ruling(lines.join('\n')).stdout).toContain('Player 1 won.');
    expect(ruling(lines.join(joint))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Line 1 is illegal: .* lost its line breaks: put each round on a line of its own/),
    });
  },
);

test('an illegal move exits with 1, and gives its line and rule', () => {
  const input = 'a1-d4\nh8-h5\n\nd4-g7\nh5-h4\ng7-h8\nh4-h3\nh8-g7\n';
  const reason = 'the medium pyramid moves only along ranks and files (rows and columns)';
  const json = kitpress(['referee', 'egyptian', '-', '--json'], { input });
  expect({ status: json.status, ...JSON.parse(json.stdout) }).toMatchObject({
    status: 1,
    legal: false,
    line: 8,
    reason,
  });
  expect(kitpress(['referee', 'egyptian', '-'], { input })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`Line 8 is illegal: ${reason}.`),
  });
});

test.each(
  [
    [[], '', /Name the record's file/],
    [['missing.txt'], '', /no such file/],
    [['-'], '0 0\n'.repeat(300_000), /limit of 1 MB/],
    [
      ['-'],
      `PK\x03\x04\x14\x00\x00\x00\x08\x00\x00\x00!\x00\x62\xee\x9d\x68\x5e\x01\x00\x00\x90\x04\x00\x00\x13\x00\x00\x00${'[Content_Types].xml'.repeat(3)}`,
      /save it as/i,
    ],
  ].map(([words, input, message]) => ({ words, input, message })),
)('a record that cannot be read exits with 2: $message', ({ words, input, message }) => {
  expect(kitpress(['referee', 'footsteps', ...words], { input })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
