/** Which of a built site's files are stored for offline use, and when. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { PATTERN_FILES } from '../../text/syllables.ts';
import { ENGLISH } from '../content/languages.ts';
import { WORKSHOP_PATH } from '../links.ts';
import { EMOJI_PATH } from '../pictures/addresses.ts';
import { SMALL_PICTURE } from '../pictures/sizes.ts';
import { languageOfScript } from '../word-chunks.ts';

export interface OfflineFile {
  /** From the site's top, as in an address. */
  path: string;
  /** The hash of its contents, where its name does not hold one. */
  revision: string;
  /**
   * `needed` and `spare` files are stored on every first visit, but the site is of use without the spare ones.
   * `studio` and `workshop` files are stored once one of those is opened, and each of the `rare` ones when it is first used.
   */
  kind: 'needed' | 'spare' | 'studio' | 'workshop' | 'rare';
  /** Where it is of use in one language alone. To a reader of another, it is rare. */
  language: string | undefined;
}

/** Fonts that few kits or pages need. */
const RARE_FONTS = /^_astro\/((mono|symbols|emoji)\.|\w+\.(?!latin)[\w-]+\.[\w-]+\.woff2)/;
/** Our own games need only the smaller Latin files of these. */
const WHOLE_FONTS = /^_astro\/(regular|bold|italic|display)\.[\w-]+\.ttf$/;
/** The patterns that hyphenate German are 100 kB, and only a word that is wider than its line needs them. */
const LARGE_PATTERNS = `_astro/${PATTERN_FILES.de}.`;
const WORKSHOP_WORDS = /^_astro\/words-\w+-(workshop|design|faults|cli)\./;
const SHARED = /^(favicon\.svg|licences\.txt)$/;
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

/** The language whose folder holds a file, and its path from there. English has the top of the site. */
function placeOf(path: string, languages: readonly string[]): { language: string; within: string } {
  const language = languages.find((each) => path.startsWith(`${each}/`));
  return language ? { language, within: path.slice(language.length + 1) } : { language: ENGLISH, within: path };
}

/** In the order to store them: what a PDF needs comes first, since it may be asked for at any moment. */
export function offlineFiles(folder: string): OfflineFile[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(`${folder}/${path}`).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
  const languages = all.flatMap((path) => /^(\w+)\/manifest\.webmanifest$/.exec(path)?.[1] ?? []);
  const own = all.filter((path) => placeOf(path, languages).within.startsWith(WORKSHOP_PATH));
  const workshop = assetsOf(folder, own);
  const others = assetsOf(
    folder,
    all.filter((path) => path.endsWith('.html') && !own.includes(path)),
  );

  function kindOf(path: string, within: string): OfflineFile['kind'] {
    if (WHOLE_FONTS.test(path) || path.startsWith(LARGE_PATTERNS)) return 'studio';
    // The workshop may need any font at any moment.
    if (RARE_FONTS.test(path) || WORKSHOP_WORDS.test(path) || (workshop.has(path) && !others.has(path)))
      return 'workshop';
    // One size of each picture stands in for the others.
    if (PICTURES.test(within)) return path.endsWith(`${SMALL_PICTURE.name}.webp`) ? 'spare' : 'rare';
    if (path === 'licences.txt') return 'rare';
    return SHARED.test(path) || within === 'manifest.webmanifest' ? 'spare' : 'needed';
  }

  const revisionOf = (path: string): string =>
    createHash('sha256')
      .update(readFileSync(`${folder}/${path}`))
      .digest('hex')
      .slice(0, 12);
  return all.flatMap((path) => {
    const { language, within } = placeOf(path, languages);
    if (NEVER.test(within) || path.startsWith(EMOJI_PATH) || madeInStudio(within, all)) return [];
    const isAsset = path.startsWith('_astro/');
    return {
      path: path.replace(/[%#?]/g, encodeURIComponent),
      revision: isAsset ? '' : revisionOf(path),
      kind: kindOf(path, within),
      language: isAsset || SHARED.test(path) ? languageOfScript(basename(path)) : language,
    };
  });
}
