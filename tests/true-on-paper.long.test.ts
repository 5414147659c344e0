/** Pages that would print something other than they say. Each prints truly, or is warned of. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';
import { pageText } from './support/pages.ts';
import { openPdf, pageTexts } from './support/pdf.ts';

/** Runs a command on a page. */
function run([command, ...flags], content, name = 'gra.md') {
  const cwd = scratchFolder();
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), content);
  return kitpress([command, name, ...flags], { cwd });
}

async function print(content, flags = '', name = undefined) {
  const { bytes, stderr } = run(`print -o - --paper a4 ${flags}`.trim().split(' '), content, name);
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
    'style="display:/* ż */none"',
    'style="position:absolute; left:-9999px"',
    'style="height:0;overflow:hidden"',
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
  expect(stderr.match(/is hidden/g)).toHaveLength(9);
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
    "'''Gras'''",
    '{color:red}Rot',
    'h2. Setup',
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
  expect((await print('The last wins.', '', 'größte-eichel/README.md')).stderr).toMatch(/^Größte eichel: /m);
  expect((await print('<h1 align="center">Żaba</h1>\n\nThe last wins.', '', 'a/index.md')).stderr).toMatch(/^Żaba: /m);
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

const SUMS = `| Space | Does |\n|-|-|\n| 3 | draw a card |\n\n## Cards\n\n| Says | Answer |\n|-|-|\n| 5 + 3 = ? | 8 |\n| 25 × 4 | 100 |\n`;

test('no number of ours stands beside a sum on one sheet’s cards', async () => {
  const { text } = await print(race('', SUMS), '--kit one-sheet');
  expect(text).toMatch(/5 \+ 3 = \? \(Card 1\) 25 × 4 \(Card 2\).*Card 1: 8/);
});

test('one sheet says what to fetch, and has a spinner for an odd die', async () => {
  const page = race('components: [Żetony]', '## What you need\n\n- Ten crêpes\n').replace('30', '30\n  dice: d7');
  const { text } = await print(page, '--kit one-sheet');
  for (const words of ['Żetony', 'Ten crêpes', 'spinner', '1 2 3 4 5 6 7']) expect(text).toContain(words);
});

test('a class is told how it sits, and is not asked to guess what cannot happen', async () => {
  const { text } = await print(race('players: 4'), 'results --group 6');
  expect(text).toContain('6 people play at 1 table of 4. Make 2 teams of two.');
  expect(text).not.toContain('Nobody wins');
});

test('words that disagree with their effect fail the check of numbers', () => {
  const { checks } = check(race('', '| Space | Says | Does |\n|-|-|-|\n| 16 | Go back 3 | go to 25 |\n'));
  expect(checks.filter(({ status }) => status === 'failed').map(({ name }) => name)).toEqual(['numbers']);
});

test('names of 12 letters are whole, one that is cut gets a note, and none is in the file’s properties', async () => {
  const names = ['--names', `Mohammed,Małgorzateńk,${'Womwom'.repeat(4)}`];
  const { bytes, stderr } = kitpress(['print', 'axe-man', '--kit', 'one-sheet', ...names, '-o', '-']);
  expect((await pageTexts(bytes)).flat().join(' ')).toMatch(/Mohammed.*Małgorzateńk/);
  expect(stderr).toMatch(/^(?!.*(Mohammed|Małg)).*Womwom/s);
  const { info } = await (
    await openPdf(kitpress(['print', 'axe-man', 'board', ...names, '-o', '-']).bytes)
  ).getMetadata();
  expect([info.Subject, JSON.stringify(info).includes('Mohammed')]).toEqual([
    expect.stringContaining('axe-man'),
    false,
  ]);
});

test('the ink saver’s words and lines are black', () => {
  const cwd = scratchFolder();
  kitpress(['print', 'axe-man', 'board', '--ink', 'saver', '-o', 'a.svg'], { cwd });
  const paints = readFileSync(join(cwd, 'a.svg'), 'utf8').match(/(?<=(fill|stroke)=")#\w+/g);
  expect(new Set(paints)).toEqual(new Set(['#000000', '#ffffff']));
});

test('a pad has more rows for a game that runs longer, and says how to carry on', async () => {
  const pad = async (...flags) =>
    (
      await pageTexts(
        kitpress(['print', 'footsteps', 'score-sheet', '--marks', '9', '--points', '30', ...flags, '-o', '-']).bytes,
      )
    ).flat();
  const [free, chosen] = [await pad(), await pad('--rounds', '18')];
  expect([free.includes('21'), chosen.includes('19')]).toEqual([true, false]);
  expect(chosen.join(' ')).toContain('carry on');
});

test.each([
  ['pieces', 6, '--players 6'],
  ['--kit one-sheet', 6, '--players 6'],
  ['pieces --players 4', 4, '--players 4'],
])('with %s, a game for up to six has %i tokens, and its command says so', async (flags, tokens, said) => {
  const { bytes } = run(`print ${flags} -o -`.split(' '), race('players: two to six'));
  const seats = (await pageTexts(bytes))
    .flat()
    .join(' ')
    .match(/Player \d/g);
  expect(new Set(seats).size).toBe(tokens);
  expect((await (await openPdf(bytes)).getMetadata()).info.Subject).toContain(said);
});
