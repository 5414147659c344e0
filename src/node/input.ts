import { createReadStream } from 'node:fs';
import { Refusal } from '../options/refusal.ts';
import { causeOf, shownPath } from './file-faults.ts';

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as it passes the limit. */
export async function readInput(file: string, limitBytes: number): Promise<Uint8Array> {
  const name = file === '-' ? 'Standard input' : shownPath(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limitBytes) break;
    }
  } catch (error) {
    throw new Refusal(`${name} cannot be read, because ${causeOf(error, 'there is no such file')}; check the path.`);
  }
  if (size <= limitBytes) return Buffer.concat(chunks);
  throw new Refusal(
    `${name} is over the limit of ${Math.round(limitBytes / 1e6)} MB; check that it is the right file, or shorten it.`,
  );
}
