import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitpress, scratchFolder } from './support/cli.ts';

/** As YAML spells them: a new window title, a cleared screen in 8 bits, and a return to the line's start. */
const CODES = '\\e]0;Żaba\\a\\u009b2J\\r';
const PAGE = `---\ntitle: "Ślimak ${CODES}"\nplayers: 2\nrace:\n  length: 12\n---\n`;

test.each([['print', '-o', 'a\u001b[2J.pdf'], ['check'], ['check', '--json'], ['playtest', '--games', '10']])(
  '%s %s sends no control code from a page or a file’s name to the terminal',
  (command, ...flags) => {
    const cwd = scratchFolder();
    const file = 'gra\u009b2J.md';
    writeFileSync(join(cwd, file), PAGE);
    const { stdout, stderr } = kitpress([command, file, ...flags], { cwd });
    expect(stdout + stderr).toMatch(/Ślimak|gra/);
    expect((stdout + stderr).match(/(?!\n)\p{Cc}/gu)).toBeNull();
    if (flags.includes('--json')) expect(JSON.parse(stdout).pages[0].file).toBe(file);
  },
);
