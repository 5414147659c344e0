import {
  accessSync,
  chmodSync,
  constants,
  createReadStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { refusal } from '../text/message.ts';

/** The system's code for why a file could not be read or written. */
export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'unknown';
}

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it passes the limit. */
export async function readInput(file: string, limitBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limitBytes) break;
    }
  } catch (error) {
    throw refusal('file-unreadable', { file, cause: causeOf(error) });
  }
  if (size <= limitBytes) return Buffer.concat(chunks);
  throw refusal('file-too-large', { file, bytes: limitBytes });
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
    throw refusal('file-unwritable', { file, cause: causeOf(error) });
  }
}
