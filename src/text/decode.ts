import { Refusal } from './message.ts';

// The characters that Windows-1252 puts at 0x80 to 0x9F. Node 20's own decoder reads them as Latin-1.
const WINDOWS_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** UTF-16 is known by its mark or, where that is missing, by the zero that is half of each ASCII character. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 200);
  const zeros = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > head.length / 4) return 'utf-16le';
  return zeros(0) > head.length / 4 ? 'utf-16be' : undefined;
}

/** Greek or Cyrillic in its own Windows code page reads as whole words of accented letters, as no Western text does. */
function isAnotherAlphabet(text: string): boolean {
  const words = text.match(/[a-zA-Z\u00c0-\u00ff]+/g) ?? [];
  return words.filter((word) => word.length > 2 && !/[a-zA-Z]/.test(word) && new Set(word).size > 1).length > 1;
}

function decode(bytes: Uint8Array, prose: boolean): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join('');
    if (!prose || text.includes('\0') || !isAnotherAlphabet(text)) return text;
    throw new Refusal('it seems to be Greek, Cyrillic or another alphabet saved as "ANSI"; save it as UTF-8.');
  }
}

/**
 * A text file however it was saved (UTF-8, UTF-16 or Windows-1252; with a BOM or none), with `\n` ending its lines.
 * `prose` is for people to read, so it is refused where it would come out as gibberish.
 */
export function decodeText(saved: Uint8Array | string, { prose = false } = {}): string {
  return (typeof saved === 'string' ? saved : decode(saved, prose))
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r?\n|\r/g, '\n');
}
