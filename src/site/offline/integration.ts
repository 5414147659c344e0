import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
// The package's index also loads Babel and Rollup, which would add a second to every start.
import { getManifest } from 'workbox-build/build/get-manifest.js';

const WORKER = fileURLToPath(new URL('./worker.ts', import.meta.url));
/** Fonts that few kits or pages need. */
const FETCHED_IF_USED = ['_astro/{mono,symbols,emoji}.*.{ttf,woff2}'];
const MEGABYTE = 1_000_000;

/** Writes sw.js into a built site, listing every file with its hash. Gives their size in bytes. */
export async function writeWorker(folder: string, warn: (message: string) => void): Promise<number> {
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
      ...FETCHED_IF_USED,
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
