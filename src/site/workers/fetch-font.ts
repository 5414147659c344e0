/** A font's bytes. This is apart from opening them, which takes a large library that the workshop's reader does not need. */
import bold from '../../drawing/fonts/bold.ttf?url';
import boldLatin from '../../drawing/fonts/bold-latin.ttf?url';
import display from '../../drawing/fonts/display.ttf?url';
import displayLatin from '../../drawing/fonts/display-latin.ttf?url';
import emoji from '../../drawing/fonts/emoji.ttf?url';
import italic from '../../drawing/fonts/italic.ttf?url';
import italicLatin from '../../drawing/fonts/italic-latin.ttf?url';
import mono from '../../drawing/fonts/mono.ttf?url';
import regular from '../../drawing/fonts/regular.ttf?url';
import regularLatin from '../../drawing/fonts/regular-latin.ttf?url';
import symbols from '../../drawing/fonts/symbols.ttf?url';
import type { FontFile } from '../../render/fonts.ts';
import { fetchBytes, notLoaded } from './remote.ts';

const ADDRESSES: Readonly<Record<FontFile, string>> = {
  regular,
  bold,
  italic,
  display,
  mono,
  symbols,
  emoji,
  'regular-latin': regularLatin,
  'bold-latin': boldLatin,
  'italic-latin': italicLatin,
  'display-latin': displayLatin,
};

const TRUETYPE = 0x00010000;

/** Whether the file is TrueType, and holds every table that its directory lists. */
function isWholeFont({ buffer, length }: Uint8Array): boolean {
  const file = new DataView(buffer);
  if (length < 12 || file.getUint32(0) !== TRUETYPE) return false;
  const entries = Array.from({ length: file.getUint16(4) }, (_, index) => 12 + 16 * index);
  return entries.every((at) => at + 16 <= length && file.getUint32(at + 8) + file.getUint32(at + 12) <= length);
}

/** A cache may hold a bad reply, such as a hotel's sign-in page or half a file, so a second try goes past it. */
export async function fetchFont(name: FontFile): Promise<Uint8Array> {
  for (const cache of ['default', 'reload'] as const) {
    const bytes = await fetchBytes(ADDRESSES[name], cache).catch(() => undefined);
    if (bytes && isWholeFont(bytes)) return bytes;
  }
  throw notLoaded();
}
