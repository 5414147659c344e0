/** Bundles the command line and the library into lib/, so that they start fast and need no other package. */

import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { games } from '../src/games/index.ts';
import { WASM_FILES } from '../src/rulebook/pictures/decode.ts';
import { noticesFor } from './notices.ts';

/** In Node, unicode-properties reads its table from a file beside it; its browser build carries the table along. */
const unicodeTable: Plugin = {
  name: 'unicode-table',
  setup(bundler) {
    bundler.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir }) => ({
      path: resolve(resolveDir, 'binaryTrie.browser.js'),
    }));
  },
};

const trueTypeOnly: Plugin = {
  name: 'truetype-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^fontkit$/ }, () => ({ path: resolve('src/render/truetype.ts') }));
  },
};

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  minify: true,
  lineLimit: 200,
  metafile: true,
  legalComments: 'none',
  plugins: [unicodeTable, trueTypeOnly],
  // svgdom can open font files to measure text, which we never ask of it.
  logOverride: { 'import-is-undefined': 'silent' },
} satisfies BuildOptions;

/** Prints a tiled board with the new program, and keeps the bytecode of all that ran. */
function saveBytecode(): void {
  const [game] = games;
  const sample = ['print', game?.id, game?.parts[0]?.id, '--paper', 'a5', '-o', '-'];
  const run = `process.argv = ${JSON.stringify(['node', 'kitpress', ...sample])};
    const { script } = require('./lib/cli.cjs');
    process.on('exit', () => require('node:fs').writeFileSync('lib/program.bytecode', script.createCachedData()));`;
  execFileSync(process.execPath, ['-e', run], { stdio: 'pipe', env: { ...process.env, SITE_URL: '' } });
}

rmSync('lib', { recursive: true, force: true });
const [program] = await Promise.all([
  build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'lib/program.cjs',
    format: 'cjs',
    // One function for the launcher to call.
    banner: {
      js: "(function (require, filename) { const moduleUrl = require('node:url').pathToFileURL(filename).href;",
    },
    footer: { js: '})' },
    define: { 'import.meta.url': 'moduleUrl' },
  }),
  build({
    ...common,
    entryPoints: ['src/cli/launch.ts'],
    outfile: 'lib/cli.cjs',
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
  }),
  build({
    ...common,
    entryPoints: ['src/library.ts'],
    outfile: 'lib/library.js',
    format: 'esm',
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
  }),
]);
for (const path of Object.values(WASM_FILES)) copyFileSync(`node_modules/${path}`, `lib/${basename(path)}`);
chmodSync('lib/cli.cjs', 0o755);
writeFileSync('lib/NOTICES.txt', noticesFor(Object.keys(program.metafile.inputs)));
saveBytecode();
// The type checker has its own script; this only writes the library's declarations.
const declare =
  '--ignoreConfig --noCheck --declaration --emitDeclarationOnly --module preserve --target esnext --rootDir . --outDir lib/types';
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', 'src/library.ts', ...declare.split(' ')], {
  stdio: 'inherit',
});
