/** A text file, however it was saved. */
import { createRequire } from 'node:module';
import { type Decoded, fromDetected, fromUtf8 } from '../text/decode.ts';

const require = createRequire(import.meta.url);

export function decodeSaved(saved: Uint8Array | string): Decoded {
  if (typeof saved === 'string') return { text: saved };
  return fromUtf8(saved) ?? fromDetected(saved, require('jschardet').chardet);
}

export function decodeText(saved: Uint8Array | string): string {
  return decodeSaved(saved).text;
}
