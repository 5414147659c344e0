import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const PROGRAM = join(import.meta.dirname, '../../lib/cli.js');

/** Runs the built program. `options` are spawnSync's, such as `input`, `cwd` and `env`; `bytes` is the output undecoded. */
export function kitpress(args, options = {}) {
  // Extra certificates slow every start of Node 20, and the program makes no request.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'en_GB.UTF-8', SITE_URL: '', ...options.env };
  const run = spawnSync(process.execPath, [PROGRAM, ...args], { maxBuffer: 1e8, ...options, env });
  return { status: run.status, stdout: String(run.stdout), stderr: String(run.stderr), bytes: run.stdout };
}

/** Prints to standard output: `printed('footsteps track --marks 9').bytes`. */
export function printed(command, options = {}) {
  return kitpress(['print', ...command.split(' '), '-o', '-'], options);
}

/** An empty folder, removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kitpress-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
