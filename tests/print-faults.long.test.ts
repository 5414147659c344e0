import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';

const words = (line) => line.split(' ');

test('warns, and still prints, where a name or a pyramid has no room', () => {
  const { status, stderr } = kitpress(words('print egyptian overlay --square 20 --names A,B,Cy -o -'));
  expect(status).toBe(0);
  expect(stderr).toMatch(/Cy will not be printed/);
  expect(stderr).toMatch(/large pyramid/);
});

test.each([
  ['footsteps track --marks 9 --points 3', 'Nobody can win with 3 points when each end is 4 marks away'],
  ['axe-man board --axe-start middle --head-start 6', '--head-start has no effect'],
  ['axe-man board --axe-every 50 --length 20', 'marks no space on a path of 20'],
  ['axe-man board --leap 5', '--leap has no effect'],
])('warns of %s', (line, warning) => {
  expect(kitpress(words(`print ${line} -o -`))).toMatchObject({ status: 0, stderr: expect.stringContaining(warning) });
});

describe('bad input gets one sentence, exit 2, and leaves the old file alone', () => {
  test.each([
    ['print axe-man --length 5', 'from 6 to 1000, not "5"'],
    ['print axe-man --length 1001', 'from 6 to 1000'],
    ['print axe-man --length 12.5', 'a whole number'],
    ['print axe-man --length abc', 'not "abc"'],
    ['print axe-man --length -7', 'not "-7"'],
    ['print axe-man --length', 'but is empty'],
    ['print axe-mann', 'did you mean axe-man?'],
    ['print', 'Name a game'],
    ['print axe-man bord', 'did you mean board?'],
    ['print axe-man --lenght 40', 'did you mean length?'],
    ['print axe-man --preset famly', 'did you mean family?'],
    ['print axe-man --paper leter', 'did you mean letter?'],
    ['print axe-man --paper a5 --margin 60', 'use a smaller --margin'],
    ['print axe-man board --length 1000 --space 60 --copies 100', 'over the limit of 2,000 sheets; use --copies'],
    ['print footsteps score-sheet --pages 500 --copies 5', 'use --copies 4 or fewer'],
    ['print axe-man --title 雪', 'U+96EA'],
    ['print missing.md', 'no such file'],
    ['prnit axe-man', 'did you mean print?'],
    ['print axe-man -o old.svg', 'use PDF'],
    ['print axe-man board -o old.png', 'ending in .pdf or .svg'],
    ['print axe-man board -o nowhere/new.pdf', 'its folder does not exist'],
    ['print axe-man board -o folder.pdf', 'it is a folder'],
  ])('%s', (line, message) => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'old.pdf'), 'old');
    mkdirSync(join(cwd, 'folder.pdf'));
    const { status, stderr } = kitpress(words(line.includes(' -o ') ? line : `${line} -o old.pdf`), { cwd });
    expect(stderr).toContain(message);
    expect(stderr).toMatch(/^[^\n]+\.\n$/);
    expect(status).toBe(2);
    expect(readdirSync(cwd).sort()).toEqual(['folder.pdf', 'old.pdf']);
    expect(readFileSync(join(cwd, 'old.pdf'), 'utf8')).toBe('old');
  });
});
