/** Reading a user's files within a limit, and writing results whole or not at all. */

import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { message, Refusal, refusal, type Slot, type Slots } from '../text/message.ts';
import { shownPath } from '../text/wording.ts';

const STDOUT = 1;
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The real path of each file that has been read, which no output may replace. */
const inputs = new Set<string>();

/** The system's code for why a file could not be read or written. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown';
}

function inputNamed(file: string): Slot {
  return file === '-' ? message('files.standard-input') : shownPath(file);
}

/** The values of a message that says why a file could not be read or written. `cause` is the system's code. */
export function failure(file: string, cause: string): Slots {
  return { file: inputNamed(file), cause, because: message('files.because', { cause }) };
}

function tooLarge(file: string, limitBytes: number): Refusal {
  return refusal('files.too-large', { file: inputNamed(file), megabytes: Math.round(limitBytes / 1e6) });
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it passes the limit. */
export async function readInput(file: string, limitBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (file !== '-' && statSync(file).isFile()) inputs.add(realpathSync(file));
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limitBytes) break;
    }
  } catch (error) {
    throw refusal('files.unreadable', failure(file, causeOf(error)));
  }
  if (size <= limitBytes) return Buffer.concat(chunks);
  throw tooLarge(file, limitBytes);
}

/** As `readInput`, for a caller that cannot wait. It takes only a plain file. */
export function readFileNow(file: string, limitBytes: number): Uint8Array {
  try {
    const stats = statSync(file);
    if (stats.size > limitBytes) throw tooLarge(file, limitBytes);
    if (!stats.isFile()) throw refusal('files.unreadable', failure(file, stats.isDirectory() ? 'EISDIR' : 'ENODEV'));
    return readFileSync(file);
  } catch (error) {
    throw error instanceof Refusal ? error : refusal('files.unreadable', failure(file, causeOf(error)));
  }
}

/** A signal that has a listener waits for running code to end, so Ctrl-C cannot strand a temporary file. */
function deferInterrupts(): void {
  for (const signal of INTERRUPTS) process.once(signal, () => process.kill(process.pid, signal));
}

function replace(file: string, content: Uint8Array | string): void {
  const old = statSync(file, { throwIfNoEntry: false });
  // A device or a named pipe is written to, never replaced.
  if (old && !old.isFile()) {
    writeFileSync(file, content);
    return;
  }
  if (old) accessSync(file, constants.W_OK);
  const target = old ? realpathSync(file) : file;
  if (inputs.has(target)) throw refusal('files.output-is-input', { file: shownPath(file), target: shownPath(target) });
  const draft = join(dirname(target), `.kitpress-${process.pid}.tmp`);
  deferInterrupts();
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
    throw error instanceof Refusal ? error : refusal('files.unwritable', failure(file, causeOf(error)));
  }
}

/** Writes the whole file or nothing, and only where there is none. */
export function createFile(file: string, content: Uint8Array): void {
  let made: number | undefined;
  try {
    deferInterrupts();
    made = openSync(file, 'wx');
    writeFileSync(made, content);
    closeSync(made);
  } catch (error) {
    if (made !== undefined) rmSync(file);
    throw refusal('files.uncreatable', failure(file, causeOf(error)));
  }
}

/** Where standard output is a file, Node's own stream would not notice that a full disk took only part. */
export function writeStdout(content: Uint8Array | string): void {
  const before = fstatSync(STDOUT);
  if (!before.isFile()) {
    process.stdout.write(content);
    return;
  }
  try {
    writeFileSync(STDOUT, content);
  } catch (error) {
    if (fstatSync(STDOUT).size > before.size) ftruncateSync(STDOUT, before.size);
    throw refusal('files.stdout-unwritable', failure('', causeOf(error)));
  }
}
