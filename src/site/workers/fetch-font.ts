/** A font's bytes. This is apart from opening them, which takes a large library that the workshop's reader does not need. */
import type { FontFile } from '../../render/fonts.ts';
import { fetchBytes, notLoaded } from './remote.ts';

/** The address of each TrueType file. */
export type FontAddresses = Record<FontFile, string>;

const TRUETYPE = 0x00010000;

/** Whether the file is TrueType, and holds every table that its directory lists. */
function isWholeFont({ buffer, length }: Uint8Array): boolean {
  const file = new DataView(buffer);
  if (length < 12 || file.getUint32(0) !== TRUETYPE) return false;
  const entries = Array.from({ length: file.getUint16(4) }, (_, index) => 12 + 16 * index);
  return entries.every((at) => at + 16 <= length && file.getUint32(at + 8) + file.getUint32(at + 12) <= length);
}

/** A cache may hold a bad reply, such as a hotel's sign-in page or half a file, so a second try goes past it. */
export async function fetchFont(address: string): Promise<Uint8Array> {
  for (const cache of ['default', 'reload'] as const) {
    const bytes = await fetchBytes(address, cache).catch(() => undefined);
    if (bytes && isWholeFont(bytes)) return bytes;
  }
  throw notLoaded();
}
