import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../options/refusal.ts';
import { causeOf, shownPath } from './file-faults.ts';

function replace(file: string, content: Uint8Array | string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a named pipe is written to, never replaced.
  if (old && !old.isFile()) {
    writeFileSync(file, content);
    return;
  }
  if (old) accessSync(file, constants.W_OK);
  const target = old ? realpathSync(file) : file;
  const draft = join(dirname(target), `.kitpress-${process.pid}.tmp`);
  writeFileSync(draft, '', { flag: 'wx' });
  try {
    writeFileSync(draft, content);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes the whole file or nothing: an old one stays as it was until the new one is complete. */
export function writeOutput(file: string, content: Uint8Array | string): void {
  try {
    replace(file, content);
  } catch (error) {
    const cause = causeOf(error, 'its folder does not exist');
    throw new Refusal(`${shownPath(file)} cannot be written, because ${cause}; name another file with -o.`);
  }
}
