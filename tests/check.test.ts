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

test('an unreadable page exits 2, and the others are still checked', () => {
  const folder = folderOf({ 'big.md': 'a'.repeat(2 ** 20 + 1), 'deep.md': '>'.repeat(999) });
  const { status, stdout, stderr } = kitpress(['check', 'gone.md', 'big.md', 'deep.md', '-'], {
    ...folder,
    input: OWN_PAGE,
  });
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /^"gone.md" cannot be read.*\n"big.md" is over the limit.*\n"deep.md" is refused: line 1.*\n$/,
  );
  expect(stdout).toContain('passed');
});

test('the manual lists every fault code, and its sample page passes', () => {
  const manual = readFileSync(new URL('../docs/rules-pages.md', import.meta.url), 'utf8');
  for (const code of Object.keys(SEVERITIES)) expect(manual).toContain(`| \`${code}\``);
  const [, input] = /```markdown\n(---\n.*?)```/s.exec(manual);
  expect(JSON.parse(kitpress(['check', '-', '--json'], { input }).stdout).pages[0].faults).toEqual([]);
});
