import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
// The package's index also loads Babel and Rollup, which would add a second to every start.
import { getManifest } from 'workbox-build/build/get-manifest.js';

const WORKER = fileURLToPath(new URL('./worker.ts', import.meta.url));
/** Fonts that few kits or pages need. */
const RARE_FONTS = /^_astro\/(mono|symbols|emoji)\./;
/** As in links.ts, which only a page can import. */
const WORKSHOP = 'make/';
const MEGABYTE = 1_000_000;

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

/** What only the workshop needs, but for its page; and the rare fonts, which it may need at any moment. */
function workshopFiles(folder: string): string[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'));
  const own = all.filter((file) => file.startsWith(WORKSHOP));
  const others = assetsOf(
    folder,
    all.filter((file) => file.endsWith('.html') && !own.includes(file)),
  );
  return [...assetsOf(folder, own)].filter(
    (file) => !file.endsWith('.html') && (!others.has(file) || RARE_FONTS.test(file)),
  );
}

/** Writes sw.js into a built site, listing every file that is stored ahead with its hash. Gives their size in bytes. */
export async function writeWorker(folder: string, warn: (message: string) => void): Promise<number> {
  const workshop = workshopFiles(folder);
  const { manifestEntries, warnings, size } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // Link previews are for other sites to fetch, and the studio can make the kits of the other presets.
    // A host may answer for 404.html with an error, so the worker holds that page itself.
    globIgnores: [
      'sw.js',
      '404.html',
      'preview.png',
      'games/*/preview.png',
      'games/*/!(files)/*.pdf',
      `${WORKSHOP}index.html`,
      ...workshop,
    ],
    dontCacheBustURLsMatching: /^_astro\//,
    maximumFileSizeToCacheInBytes: 50 * MEGABYTE,
  });
  warnings.forEach(warn);
  const files = manifestEntries.map((entry) => ({ ...entry, url: entry.url.replace(/[%#?]/g, encodeURIComponent) }));
  await build({
    entryPoints: [WORKER],
    outfile: `${folder}/sw.js`,
    bundle: true,
    minify: true,
    define: {
      FILES: JSON.stringify(files),
      WORKSHOP: JSON.stringify({ page: WORKSHOP, files: workshop }),
      NOT_FOUND: JSON.stringify(readFileSync(`${folder}/404.html`, 'utf8')),
      'process.env.NODE_ENV': '"production"',
    },
  });
  return size;
}

export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      'astro:build:done': async ({ dir, logger }) => {
        const size = await writeWorker(fileURLToPath(dir), (message) => logger.warn(message));
        logger.info(`A first visit stores ${(size / MEGABYTE).toFixed(1)} MB.`);
      },
    },
  };
}
