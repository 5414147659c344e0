/** Results are written whole or not at all. These need a Unix shell and its signals. */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kitpress, PROGRAM, scratchFolder } from './support/cli.ts';
import { OWN_PAGE } from './support/pages.ts';

describe.skipIf(process.platform === 'win32')('output', () => {
  test.each([
    ['print axe-man board -o - > out', 'out'],
    ['list --json > out', 'out'],
    ['print axe-man board -o out.pdf', undefined],
  ])('%s fails on a full disk, and leaves nothing half written', (line, left) => {
    const cwd = scratchFolder();
    const script = `ulimit -f 2; "${process.execPath}" "${PROGRAM}" ${line}`;
    const { status, stderr } = spawnSync('sh', ['-c', script], { cwd, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining('the disk takes no file so large'),
    });
    expect(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')])).toEqual(
      left ? [[left, '']] : [],
    );
  });

  test.each(['SIGINT', 'SIGTERM'])('%s in mid-write leaves no temporary file', (signal) => {
    const [cwd, tools] = [scratchFolder(), scratchFolder()];
    const interrupt = `const fs = require('node:fs'), { renameSync } = fs;
      fs.renameSync = (...paths) => { process.kill(process.pid, '${signal}'); renameSync(...paths); };`;
    writeFileSync(join(tools, 'interrupt.cjs'), interrupt);
    const env = { NODE_OPTIONS: `--require "${join(tools, 'interrupt.cjs')}"` };
    kitpress(['print', 'axe-man', 'board', '-o', 'out.pdf'], { cwd, env });
    expect(readdirSync(cwd)).toEqual(['out.pdf']);
    expect(readFileSync(join(cwd, 'out.pdf'), 'latin1')).toMatch(/%%EOF\n$/);
  });

  test('a link is written through, but never onto the page that is being printed', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'ducks.md'), OWN_PAGE);
    writeFileSync(join(cwd, 'old.pdf'), 'old');
    symlinkSync('ducks.md', join(cwd, 'onto-page.pdf'));
    symlinkSync('old.pdf', join(cwd, 'onto-old.pdf'));
    expect(kitpress(['print', 'ducks.md', '-o', 'onto-page.pdf'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/would replace ".*ducks.md"/),
    });
    expect(readFileSync(join(cwd, 'ducks.md'), 'utf8')).toBe(OWN_PAGE);
    expect(kitpress(['print', 'ducks.md', '-o', 'onto-old.pdf'], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'old.pdf'), 'latin1')).toMatch(/^%PDF/);
  });

  test('a closed pipe is quiet', () => {
    const line = `"${process.execPath}" "${PROGRAM}" print footsteps score-sheet --pages 500 --paper a4 -o - | head -c 5`;
    const { stdout, stderr } = spawnSync('sh', ['-c', line], { encoding: 'utf8' });
    expect({ stdout, stderr }).toEqual({ stdout: '%PDF-', stderr: 'Footsteps: 500 sheets of A4.\n' });
  });
});
