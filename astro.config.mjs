import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { siteNotices } from './scripts/notices.ts';
import { addressOf } from './src/site/address.ts';
import { offline } from './src/site/offline/integration.ts';
import { emojiFiles } from './src/site/pictures/emoji-files.ts';
import { scriptChunks } from './src/site/script-chunks.ts';
import { fetchAhead } from './src/site/studio/fetch-ahead.ts';
import { workersShareChunks } from './src/site/workers/shared-chunks.ts';

// Astro has no setting for this, but reads the variable after it has loaded this file.
process.env.ASTRO_TELEMETRY_DISABLED = '1';

/** The server's bundle is run once to write the pages, and shaking it out takes longer than that saves. */
const unshakenServer = {
  name: 'unshaken-server',
  hooks: {
    'astro:build:setup': ({ target, updateConfig }) => {
      if (target === 'server') updateConfig({ build: { rollupOptions: { treeshake: false } } });
    },
  },
};

export default defineConfig({
  ...addressOf(process.env),
  devToolbar: { enabled: false },
  // Left to itself, the Preact integration puts every TypeScript file through Babel. Offline is last, since it
  // lists the files that the others have written.
  integrations: [
    preact({ include: ['**/*.tsx'] }),
    unshakenServer,
    siteNotices(),
    emojiFiles(),
    fetchAhead(),
    offline(),
  ],
  vite: {
    // Lightning CSS writes what iOS 16 lacks, such as light-dark(), in older terms.
    build: {
      cssMinify: 'lightningcss',
      cssTarget: 'safari16',
      reportCompressedSize: false,
      // Workers share the pages' scripts, and Vite preloads what a dynamic import needs by way of `document`.
      modulePreload: false,
      // The workshop's detector of encodings is the largest script, and is fetched only for a file that is not UTF-8.
      chunkSizeWarningLimit: 1200,
    },
    plugins: [workersShareChunks(), scriptChunks()],
    // pdfkit would bring in every font format and script; src/render/truetype.ts registers the one that we use.
    resolve: { alias: [{ find: /^fontkit$/, replacement: 'fontkit/core' }] },
    // Vite's scan misses workers, and on finding their packages later it would reload the page in mid-download.
    optimizeDeps: { entries: ['src/site/**/*-worker.ts'] },
  },
});
