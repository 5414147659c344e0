import { type FontFile, type Fonts, openFonts } from '../../render/fonts.ts';
import { fetchFont } from './fetch-font.ts';

const loading = new Map<FontFile, Promise<void>>();
const bytes = {} as Record<FontFile, Uint8Array>;
const fonts = openFonts((name) => bytes[name]);

async function loadFont(name: FontFile): Promise<void> {
  try {
    bytes[name] = await fetchFont(name);
  } catch (error) {
    loading.delete(name);
    throw error;
  }
}

/** Fetches each of the named fonts once, or again after a failure. */
export async function loadFonts(names: readonly FontFile[]): Promise<Fonts> {
  for (const name of names) if (!loading.has(name)) loading.set(name, loadFont(name));
  await Promise.all(names.map((name) => loading.get(name)));
  return fonts;
}
