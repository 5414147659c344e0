/** Bytes to text. The detector's tables are 700 kB compressed, so a caller loads it only for a file that is not UTF-8. */
import type { chardet } from 'jschardet';

/** `guessed` is the code page that it was taken to be in, if it is not Unicode. */
export interface Decoded {
  text: string;
  guessed?: string;
}

const WESTERN = 'Windows-1252';
/** Unicode, and what Windows saves the alphabets of our fonts in. */
const ENCODINGS = [
  'utf-8',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
  ...[0, 1, 2, 3, 4, 7].map((last) => `Windows-125${last}`),
];
/** A word or two can look a little like any code page, so another must be this much likelier than the usual one. */
const CLEAR_LEAD = 0.02;

/** Nothing, if the bytes are not UTF-8. */
export function fromUtf8(bytes: Uint8Array): Decoded | undefined {
  // UTF-16 can pass for UTF-8, but for its zeros.
  if (bytes.includes(0)) return undefined;
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return undefined;
  }
}

function encodingOf(bytes: Uint8Array, detector: typeof chardet): string {
  const found = detector.detectAll(bytes, { includeEncodings: ENCODINGS, ignoreThreshold: true });
  const western = found.find(({ encoding }) => encoding === WESTERN)?.confidence ?? 0;
  const { encoding = null, confidence = 0 } = found[0] ?? {};
  if (encoding === 'UTF-8-SIG') return 'utf-8';
  if (encoding === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return encoding && confidence > western + CLEAR_LEAD ? encoding.replace('16-', '16') : WESTERN;
}

export function fromDetected(bytes: Uint8Array, detector: typeof chardet): Decoded {
  const encoding = encodingOf(bytes, detector);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  const text = new TextDecoder(encoding).decode(bytes, { stream: true });
  return /^utf/i.test(encoding) ? { text } : { text, guessed: encoding };
}
