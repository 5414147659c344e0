import type { FontName } from '../../drawing/shapes.ts';
import { type Fonts, openFonts } from '../../render/fonts.ts';
import { fetchBytes } from './remote.ts';

/** The address of each font's TrueType file. */
export type FontFiles = Record<FontName, string>;

const loading = new Map<FontName, Promise<void>>();
const bytes = {} as Record<FontName, Uint8Array>;
const fonts = openFonts((name) => bytes[name]);

async function fetchFont(name: FontName, address: string): Promise<void> {
  try {
    bytes[name] = await fetchBytes(address);
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}

/** Fetches each of the named fonts once, or again after a failure. */
export async function loadFonts(files: FontFiles, names: readonly FontName[]): Promise<Fonts> {
  for (const name of names) if (!loading.has(name)) loading.set(name, fetchFont(name, files[name]));
  await Promise.all(names.map((name) => loading.get(name)));
  return fonts;
}
