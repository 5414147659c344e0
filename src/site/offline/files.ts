/** Which of a built site's files are stored for offline use, and when. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { EMOJI_PATH, WORKSHOP_PATH } from '../links.ts';
import { SMALL_PICTURE } from '../pictures/sizes.ts';

export interface OfflineFile {
  /** From the site's top, as in an address. */
  path: string;
  /** The hash of its contents, where its name does not hold one. */
  revision: string;
  /**
   * `needed` and `spare` files are stored on every first visit, but the site is of use without the spare ones.
   * `workshop` files are stored once the workshop is opened, and each of the `rare` ones when it is first used.
   */
  kind: 'needed' | 'spare' | 'workshop' | 'rare';
}

/** Fonts that few kits or pages need. */
const RARE_FONTS = /^_astro\/((mono|symbols|emoji)\.|\w+\.(?!latin)[\w-]+\.[\w-]+\.woff2)/;
const PICTURES = /^(games\/[^/]+\/)?picture(-\d+)?\.webp$/;
/**
 * Link previews are for other sites to fetch, the app's icons are kept by the device that installs it, and a stored
 * studio draws its own first view. A host may answer for 404.html with an error, so the service worker holds that page.
 */
const NEVER = /^(\.|sw\.js$|404\.html$|icon-\w+\.png$|(games\/[^/]+\/)?preview\.png$|games\/[^/]+\/print\/\w+\.json$)/;

/** The scripts, styles and other assets that these pages name, and all that those name in turn. */
function assetsOf(folder: string, pages: readonly string[]): Set<string> {
  const assets = readdirSync(`${folder}/_astro`);
  const found = new Set(pages);
  for (const file of found) {
    const text = /\.(html|js|css)$/.test(file) ? readFileSync(`${folder}/${file}`, 'utf8') : '';
    for (const asset of assets) if (text.includes(asset)) found.add(`_astro/${asset}`);
  }
  return found;
}

/** A game has several ready-made kits, and its studio can make any of them. */
function madeInStudio(path: string, all: readonly string[]): boolean {
  const game = /^(games\/[^/]+\/)(?!files\/).+\.pdf$/.exec(path)?.[1];
  return all.includes(`${game}print/index.html`);
}

/** In the order to store them: what a PDF needs comes first, since it may be asked for at any moment. */
export function offlineFiles(folder: string): OfflineFile[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  const own = all.filter((path) => path.startsWith(WORKSHOP_PATH));
  const workshop = assetsOf(folder, own);
  const others = assetsOf(
    folder,
    all.filter((path) => path.endsWith('.html') && !own.includes(path)),
  );

  function kindOf(path: string): OfflineFile['kind'] {
    // The workshop may need any font at any moment.
    if (RARE_FONTS.test(path) || (workshop.has(path) && !others.has(path))) return 'workshop';
    // One size of each picture stands in for the others.
    if (PICTURES.test(path)) return path.endsWith(`${SMALL_PICTURE.name}.webp`) ? 'spare' : 'rare';
    return /^(favicon\.svg|licences\.txt|manifest\.webmanifest)$/.test(path) ? 'spare' : 'needed';
  }

  const revisionOf = (path: string): string =>
    createHash('sha256')
      .update(readFileSync(`${folder}/${path}`))
      .digest('hex')
      .slice(0, 12);
  return all
    .filter((path) => !NEVER.test(path) && !path.startsWith(EMOJI_PATH) && !madeInStudio(path, all))
    .map((path) => ({
      path: path.replace(/[%#?]/g, encodeURIComponent),
      revision: path.startsWith('_astro/') ? '' : revisionOf(path),
      kind: kindOf(path),
    }));
}
