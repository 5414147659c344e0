/** Pages that would print something other than they say. Each prints truly, or is warned of. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageText } from './support/pages.ts';
import { pageTexts } from './support/pdf.ts';

/** Runs a command on a page. */
function run([command, ...flags], content, name = 'gra.md') {
  const cwd = scratchFolder();
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content);
  return kitpress([command, name, ...flags], { cwd });
}

async function print(content, name = undefined) {
  const { bytes, stderr } = run(['print', '-o', '-'], content, name);
  return { text: (await pageTexts(bytes)).flat().join(' ').replace(/\s+/g, ' '), stderr };
}

const check = (content) => JSON.parse(run(['check', '--json'], content).stdout).pages[0];
const linesOf = (code, { faults }) => faults.filter((fault) => fault.code === code).map(({ line }) => line);
const rules = (...passages) => `# Säge\n\n${passages.join('\n\n')}\n\nThe first wins.\n`;
const race = (front, body = '') => `---\ntitle: Żółw\n${front}\nrace:\n  length: 30\n---\n\n${body}`;

test('what HTML hides is left out, with a warning each', async () => {
  const hiding = [
    'hidden',
    'style="DISPLAY : none !important"',
    'style="color:red;visibility:hidden"',
    'style="opacity:0"',
    'style="font-size:0px"',
  ];
  const { text, stderr } = await print(
    rules(
      ...hiding.map((how) => `Deal 5<span ${how}>6</span> cards.`),
      '<div hidden>\n\n## Süß\n\n</div>',
      '<b style="opacity:0.5">Seen</b>',
    ),
  );
  expect(text).not.toMatch(/6|Süß/);
  expect(text).toContain('Seen');
  expect(stderr.match(/is hidden/g)).toHaveLength(6);
});

test('a list has the markers that it was written with', async () => {
  const items = '<li>Mélanger</li><li>Deal</li>';
  const { text, stderr } = await print(
    rules(
      `<ol type="a">${items}</ol>`,
      `<ol style="list-style: upper-roman" start="9">${items}</ol>`,
      `<ol reversed>${items}</ol>`,
      '<ol><li>One</li><li value="7">Seven</li><li>Eight</li></ol>',
      `<table><tr><td><ol type="A" start="26">${items}</ol></td></tr></table>`,
      `<ol style="list-style-type: lower-greek">${items}</ol>`,
    ),
  );
  for (const [first, second] of [
    ['a', 'b'],
    ['IX', 'X'],
    ['2', '1'],
    ['Z', 'AA'],
  ])
    expect(text).toContain(`${first}. Mélanger ${second}. Deal`);
  expect(text).toContain('1. One 7. Seven 8. Eight');
  expect(stderr.match(/line \d+(?=: This list's own markers)/g)).toEqual(['line 13']);
});

test('a table within a table, and markup for other programs, are each warned of', () => {
  const unread = [
    '<table><tr><td><table><tr><td>1</td><td>5</td></tr></table></td></tr></table>',
    '{{note',
    '\\column',
    '{% raw',
    '[b]Groß[/b]',
    '== Setup ==',
    'Score $x^2$.',
    '.. note:: Hush',
  ];
  const plain = ['Pay $5 or $10.', 'Save it in C:\\games.', 'Either a || b.', 'Type `\\column`.', 'Is 2 == 2?'];
  expect(linesOf('dialect-unread', check(rules(...unread, ...plain)))).toEqual(unread.map((_, index) => 3 + 2 * index));
});

test('a bar among a cell’s words is warned of, though a column takes what follows', () => {
  const cells = ['a|b', 'P(A | B)', '`a | b`', 'a\\|b | ', 'é | A note'];
  const table = `| Space | Says | Answer | Notes |\n|-|-|-|-|\n${cells.map((cell, index) => `| ${index + 2} | Or | ${cell} |\n`).join('')}|9|Or|a|note|\n`;
  expect(linesOf('content-lost', check(race('', table)))).toEqual([10, 11, 12]);
});

test.each([
  ['at least 2', 5],
  ['three or more', 5],
  ['min. 2', 5],
  ['more than 4', 6],
  ['at most 3', 3],
  ['2 Spieler', 2],
])('"players: %s" is a range', (players, seats) => {
  const numbers = check(race(`players: ${players}`, `A game for ${seats} players.`));
  expect(numbers.faults.filter(({ code }) => /number-mismatch|front-value/.test(code))).toEqual([]);
  expect(linesOf('number-mismatch', check(race(`players: ${players}`, 'A game for 1 player.')))).toEqual([8]);
});

test('one number of players among unknown words is warned of', () => {
  expect(linesOf('front-value', check(race('players: 2 teams')))).toEqual([3]);
});

test.each([
  ['2 hours', [3]],
  ['1-2 hours', [3]],
  ['5 to 60 minutes', []],
  ['up to 1 hour', []],
])('"time: %s" is held against a short race', (time, lines) => {
  expect(linesOf('race-long', check(race(`time: ${time}`)))).toEqual(lines);
});

test('a file that is not Unicode is warned of, by the encoding that is taken', () => {
  const page = rules('Würfle schön.');
  expect(run(['print', '-o', '-'], Buffer.from(page, 'latin1')).stderr).toMatch(
    /line 1: .*read as Windows-1252.*UTF-8/,
  );
  expect(linesOf('encoding-guessed', check(Buffer.from(`\ufeff${page}`, 'utf16le')))).toEqual([]);
});

test('a page in a language that it does not name passes, and is told to name it', () => {
  const { ok, faults } = check(
    '# Noci\n\n## Setup\n\nMescola le carte.\n\n## Il turno\n\nPesca.\n\n## La fine\n\nChi ne ha di più trionfa.\n',
  );
  expect(ok).toBe(true);
  expect(faults.find(({ message }) => message.includes('Winning')).fix).toContain('language: it');
  expect(check('# Nuts\n\n## Begin\n\nShuffle the cards.\n\n## Next\n\nDraw one each.\n').ok).toBe(false);
});

test('a README with no title has its folder’s name, and an <h1> is a title', async () => {
  expect((await print('The last wins.', 'größte-eichel/README.md')).stderr).toMatch(/^Größte eichel: /m);
  expect((await print('<h1 align="center">Żaba</h1>\n\nThe last wins.', 'a/index.md')).stderr).toMatch(/^Żaba: /m);
});

test.each([
  ['a race', race('', '## Winning\n\nMost pearls wins.\n'), 'Winning'],
  [
    'a copy with a rule added',
    pageText('axe-man').replace('\n## Winning', '\n## Café rule\n\nHop twice.\n\n## Winning'),
    'Café rule',
  ],
  [
    'a copy with a rule taken away',
    pageText('axe-man').replace(/(?<=\n## Winning \{#winning\}\n\n).+?\n\n/s, ''),
    'Winning',
  ],
])('check and playtest say what they did not follow in %s', (_name, page, title) => {
  const { scope } = check(page);
  expect(scope).toMatchObject({
    note: expect.stringMatching(/^Followed: .* Not followed: /),
    notFollowed: [{ title }],
  });
  expect(run(['check'], page).stdout).toContain(scope.note);
  expect(run(['playtest', '--games', '20'], page).stdout).toContain(scope.note);
  expect(JSON.parse(run(['playtest', '--games', '20', '--json'], page).stdout).scope).toEqual(scope);
});

test('they say nothing of a page with no rules of its own', () => {
  for (const page of [race(''), pageText('axe-man').replaceAll('\n', '\r\n')])
    expect(check(page).scope).toBeUndefined();
});
