/** Bytes to text. The detector's tables are 700 kB compressed, so the site imports this only once a file is opened. */
import { chardet } from 'jschardet';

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

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function encodingOf(bytes: Uint8Array): string {
  const found = chardet.detectAll(bytes, { includeEncodings: ENCODINGS, ignoreThreshold: true });
  const western = found.find(({ encoding }) => encoding === WESTERN)?.confidence ?? 0;
  const { encoding = null, confidence = 0 } = found[0] ?? {};
  if (encoding === 'UTF-8-SIG') return 'utf-8';
  if (encoding === 'UTF-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return encoding && confidence > western + CLEAR_LEAD ? encoding.replace('16-', '16') : WESTERN;
}

/** A text file however it was saved. `guessed` is the code page that it was taken to be in, if it is not Unicode. */
export function decodeSaved(saved: Uint8Array | string): { text: string; guessed?: string } {
  if (typeof saved === 'string') return { text: saved };
  // UTF-16 can pass for UTF-8, but for its zeros.
  if (isUtf8(saved) && !saved.includes(0)) return { text: new TextDecoder().decode(saved) };
  const encoding = encodingOf(saved);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  const text = new TextDecoder(encoding).decode(saved, { stream: true });
  return /^utf/i.test(encoding) ? { text } : { text, guessed: encoding };
}

export function decodeText(saved: Uint8Array | string): string {
  return decodeSaved(saved).text;
}
