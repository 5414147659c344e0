import { type FontFile, type Fonts, openFonts } from '../../render/fonts.ts';
import { type FontAddresses, fetchFont } from './fetch-font.ts';

const loading = new Map<FontFile, Promise<void>>();
const bytes = {} as Record<FontFile, Uint8Array>;
const fonts = openFonts((name) => bytes[name]);

async function loadFont(name: FontFile, address: string): Promise<void> {
  try {
    bytes[name] = await fetchFont(address);
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}

/** Fetches each of the named fonts once, or again after a failure. */
export async function loadFonts(files: FontAddresses, names: readonly FontFile[]): Promise<Fonts> {
  for (const name of names) if (!loading.has(name)) loading.set(name, loadFont(name, files[name]));
  await Promise.all(names.map((name) => loading.get(name)));
  return fonts;
}
