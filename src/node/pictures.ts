/** Finds a page's picture files on disk, for the rulebook to decode. */

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Pictures, RulesPage } from '../rulebook/page.ts';
import { loadPictures, PICTURE_BYTES, type PictureReader } from '../rulebook/pictures/index.ts';
import { pictureNamed } from '../rulebook/pictures/naming.ts';
import { optionNamed, refusal } from '../text/message.ts';
import { readInput } from './files.ts';
import { linkedFile } from './pages.ts';
import { pictureTools } from './picture-tools.ts';
import { mayRead, type Rooted } from './root.ts';

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}

/** A site generator's /path starts from the site's own folder, which is somewhere above the page. */
function rootedPlaces(file: string, src: string): string[] {
  const roots = foldersAbove(resolve(file)).flatMap((folder) =>
    ['.', 'static', 'public'].map((name) => join(folder, name)),
  );
  return roots.map((root) => linkedFile(join(root, basename(file)), `.${src}`));
}

/** Obsidian names a picture without its folder, so one that is in just one folder beside the page is meant. */
function nearbyPlaces(file: string, src: string): string[] {
  const direct = linkedFile(file, src);
  if (existsSync(direct) || src.includes('/') || !existsSync(dirname(file))) return [direct];
  const found = readdirSync(dirname(file))
    .map((name) => join(dirname(file), name, basename(direct)))
    .filter(existsSync);
  return found.length === 1 ? found : [];
}

async function readPicture(owner: Rooted, src: string): ReturnType<PictureReader> {
  const picture = pictureNamed(src);
  // Even where Windows would find the file, a browser or another computer would not.
  if (src.includes('\\')) throw refusal('files.picture-backslash', { picture });
  const found = (src.startsWith('/') ? rootedPlaces : nearbyPlaces)(owner.file, src).filter(existsSync);
  if (found.length === 0 || !src) throw refusal('files.picture-missing', { picture });
  const allowed = found.find((path) => mayRead(owner, path));
  if (!allowed) throw refusal('files.picture-outside', { picture, root: optionNamed('root') });
  return { bytes: await readInput(allowed, PICTURE_BYTES), path: allowed };
}

const loaded = new WeakMap<RulesPage, Promise<Pictures>>();

/** Decoded once for a page, however often it is checked and printed. */
export function pagePictures({ page, ...owner }: Rooted & { page: RulesPage }): Promise<Pictures> {
  const pictures = loaded.get(page) ?? loadPictures(page, (src) => readPicture(owner, src), pictureTools);
  loaded.set(page, pictures);
  return pictures;
}
