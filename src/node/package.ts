import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type FontFile, type Fonts, openFonts } from '../render/fonts.ts';

/** The source, the built program and the site's build lie at different depths below the package's folder. */
function packageAbove(path: string): string {
  const folder = dirname(path);
  if (existsSync(join(folder, 'src/drawing/fonts'))) return folder;
  if (folder === path) throw new Error('The fonts that come with Kitpress are missing; install it again.');
  return packageAbove(folder);
}

/** A file that travels with Kitpress. */
export function packageFile(path: string): string {
  return join(packageAbove(fileURLToPath(import.meta.url)), path);
}

export function fontFile(name: FontFile): string {
  return packageFile(`src/drawing/fonts/${name}.ttf`);
}

export const fonts: Fonts = openFonts((name) => readFileSync(fontFile(name)));
