import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { SEVERITIES } from '../src/rulebook/fault.ts';
import { kitpress, scratchFolder } from './support/cli.ts';
import { OWN_PAGE, pageText, spoil } from './support/pages.ts';

function folderOf(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd };
}

test('the real pages pass, from any folder, with no warning', () => {
  const { status, stdout } = kitpress(['check', '--json'], folderOf({}));
  const { ok, pages } = JSON.parse(stdout);
  expect(pages.flatMap(({ faults }) => faults)).toEqual([]);
  expect([status, ok]).toEqual([0, true]);
  expect(pages.map(({ engine }) => engine)).toEqual(
    expect.arrayContaining(['axe-man', 'footsteps', 'walk-like-an-egyptian']),
  );
  const { playability } = pages.find(({ engine }) => engine === 'walk-like-an-egyptian');
  expect(playability.map(({ options, method }) => `${options} ${method}`)).toEqual([
    ' searched',
    '--seating adjacent searched',
    '--players 3 sampled',
    '--players 4 sampled',
  ]);
});

test('a renamed copy is held against its engine, and every fault is reported at once', () => {
  const first = spoil(pageText('footsteps'), 'your 50 points', 'your ¦60 points');
  const second = spoil(first.text, '=> Draw', '=> ¦Player 1 wins');
  const { status, stdout } = kitpress(['check', 'copy.md'], folderOf({ 'copy.md': second.text }));
  expect(status).toBe(1);
  expect(stdout).toContain(`copy.md:${first.at.line}:${first.at.column}: error number-mismatch: `);
  expect(stdout).toContain(`copy.md:${second.at.line}:${second.at.column}: error example-outcome: `);
  expect(stdout).toContain('2 errors (held against the footsteps engine)');
  expect(stdout).toMatch(/defaults: sampled, [\d,]+ games/);
});

test("a designer's page, with its links and picture, is told which checks did not apply", () => {
  const links = '![A pond](the%20pond.png) [a](other.md#goal) [b](../footsteps/) [c](/games/axe-man/print/?length=9) ';
  const folder = folderOf({
    'ducks.md': OWN_PAGE.replace('Reach', `${links}Reach`),
    'other.md': OWN_PAGE,
    'the pond.png': PNG.sync.write(new PNG({ width: 1, height: 1 })),
  });
  const { status, stdout } = kitpress(['check', 'ducks.md'], folder);
  expect(status).toBe(0);
  expect(stdout.match(/\w+(?= +did not apply)/g)).toEqual(['numbers', 'examples', 'playability']);
});

test('files that are missing, not pictures, or twins of the page are faults', () => {
  const links = '![a](gone.png) ![b](fake.png) [c](gone.md) [d](Ducks.markdown#gaol) [e](/games/chess/) ';
  const folder = folderOf({
    'ducks.md': OWN_PAGE.replace('Reach', `${links}Reach`),
    'Ducks.markdown': OWN_PAGE,
    'fake.png': 'text',
  });
  const { pages } = JSON.parse(kitpress(['check', '.', '--json'], folder).stdout);
  expect(pages.map(({ faults }) => faults.map(({ code }) => code))).toEqual([
    ['id-duplicate'],
    ['id-duplicate', 'image-broken', 'image-broken', 'link-broken', 'link-broken', 'link-broken'],
  ]);
});

const PICTURE = PNG.sync.write(new PNG({ width: 40, height: 40 }));
const withPicture = (src) => OWN_PAGE.replace('Reach', `![A pond](${src}) Reach`);

test.each([
  ['cut.png', 'is damaged or cut short'],
  ['img\\pond.png', 'write / between folders'],
])('the picture %s is a fault to check, and its description in print', (src, words) => {
  const folder = folderOf({ 'ducks.md': withPicture(src), 'cut.png': PICTURE.subarray(0, 60) });
  expect(kitpress(['check', 'ducks.md'], folder).stdout).toMatch(new RegExp(`error image-broken: .*${words}`));
  const { status, stderr } = kitpress(['print', 'ducks.md'], folder);
  expect([status, stderr]).toEqual([0, expect.stringMatching(new RegExp(`^Line 15 .*${words}.*\n$`))]);
});

test('print tells of faults, and still prints', () => {
  const faulty = withPicture('pond.png').replace('Roll', '![A map](diagram:map) | <b> Roll');
  const folder = folderOf({ 'ducks.md': faulty, 'sound.md': withPicture('pond.png'), 'pond.png': PICTURE });
  const { status, stderr } = kitpress(['print', 'ducks.md', '--ink', 'grey'], folder);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /^"ducks.md", line \d+: <b> .*\n"ducks.md" has 1 error and 1 warning; run kitpress check.*\nLine \d+ has a picture.*\n$/,
  );
  expect(kitpress(['print', 'sound.md'], folder).stderr).toBe('');
});

test('a picture in a table is no fault', () => {
  const page = OWN_PAGE.replace('Reach', '| ![A pond](pond.png) |\n|-|\n\nReach');
  const { stdout } = kitpress(['check', 'ducks.md'], folderOf({ 'ducks.md': page, 'pond.png': PICTURE }));
  expect(stdout).toMatch(/^"ducks.md": passed \(/);
});

test("another designer's game of the same title has no engine, and the report says how to choose", () => {
  const own = OWN_PAGE.replace('Duck Race', 'Footsteps');
  const folder = folderOf({ 'own.md': own, 'footsteps.md': own, 'copy.md': pageText('footsteps') });
  const report = (file) => kitpress(['check', file], folder).stdout;
  expect(report('own.md')).toMatch(/passed \(a game with no engine\)\n.*footsteps.md or write "designer: Traditional"/);
  expect(report('footsteps.md')).toContain('If it is another game, rename the file.');
  expect(report('copy.md')).toContain('by its title and designer');
});

test('a misspelt or unnamed fence does not escape the check', () => {
  const input = pageText('footsteps')
    .replace('```example', '```exmaple')
    .replace(/```example.*/, '```')
    .replace('```variants', '```varients');
  const [{ faults }] = JSON.parse(kitpress(['check', '-', '--json'], { input }).stdout).pages;
  expect(faults.map(({ code, fix }) => `${code} ${fix}`)).toEqual(
    ['example', 'example', 'variants'].map((name) => `fence-unknown Begin it with \`\`\`${name}.`),
  );
});

test('an unreadable page exits 2, and the others are still checked', () => {
  const folder = folderOf({ 'big.md': 'a'.repeat(2 ** 20 + 1), 'deep.md': '>'.repeat(999) });
  const { status, stdout, stderr } = kitpress(['check', 'gone.md', 'big.md', 'deep.md', '-'], {
    ...folder,
    input: OWN_PAGE,
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^"gone.md" cannot be read.*\n"big.md" is refused: it is over the limit.*\n"deep.md" is refused: line 1.*\n$/,
  );
  expect(stdout).toContain('passed');
});

test('the manual lists every fault code, and its sample pages pass', () => {
  const [manual, races, kits] = ['rules-pages', 'race-games', 'kits'].map((name) =>
    readFileSync(new URL(`../docs/${name}.md`, import.meta.url), 'utf8'),
  );
  for (const code of Object.keys(SEVERITIES))
    expect(manual + races + kits).toMatch(new RegExp(`^\\|[^|]* \`${code}\``, 'm'));
  const [, shortest] = /```markdown\n(.*?)```/s.exec(manual);
  expect(kitpress(['print', 'a.md'], folderOf({ 'a.md': shortest }))).toMatchObject({ status: 0, stderr: '' });
  for (const [, input] of [manual, races, kits].map((text) => /```markdown\n(---\n.*?)```/s.exec(text))) {
    expect(JSON.parse(kitpress(['check', '-', '--json'], { input }).stdout).pages[0].faults).toEqual([]);
  }
});
