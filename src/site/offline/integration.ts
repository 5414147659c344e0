import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { offlineFiles } from './files.ts';

const WORKER = fileURLToPath(new URL('./worker.ts', import.meta.url));

/** Writes sw.js into a built site. It lists the site's files with their hashes, and so changes whenever one does. */
export async function writeWorker(folder: string): Promise<void> {
  await build({
    entryPoints: [WORKER],
    outfile: `${folder}/sw.js`,
    bundle: true,
    minify: true,
    define: {
      FILES: JSON.stringify(offlineFiles(folder)),
      NOT_FOUND: JSON.stringify(readFileSync(`${folder}/404.html`, 'utf8')),
    },
  });
}

export function offline(): AstroIntegration {
  return { name: 'offline', hooks: { 'astro:build:done': ({ dir }) => writeWorker(fileURLToPath(dir)) } };
}
