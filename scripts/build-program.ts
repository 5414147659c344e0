/** Builds the command line and the library into lib/. They share their chunks, and import their libraries as they run. */

import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { dependencies } from '../package.json';

/** Artwork, of which we use a few files among thousands. NOTICE.md credits it. */
const ICONS = 'node_modules/@iconify-icons/';

rmSync('lib', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', library: 'src/library.ts' },
  outdir: 'lib',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  metafile: true,
});
chmodSync('lib/cli.js', 0o755);

// A library that was copied in would get no security updates, and `npm audit` would not see it.
const copied = Object.keys(metafile.inputs).find((file) => file.includes('node_modules/') && !file.includes(ICONS));
if (copied) throw new Error(`${copied} was bundled. List its package under "dependencies" in package.json.`);

// The type checker has its own script; this only writes the library's declarations.
const declare =
  '--ignoreConfig --noCheck --declaration --emitDeclarationOnly --module preserve --target esnext --rootDir . --outDir lib/types';
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', 'src/library.ts', ...declare.split(' ')], {
  stdio: 'inherit',
});
// A message's code is typed from the catalogue's JSON, which a user's compiler may not be set to read.
writeFileSync('lib/types/src/text/topics.d.ts', 'export type Topic = string;\nexport type Code = string;\n');
// Only the types that the exports name are kept, in one file, so that a user's compiler reads none of our insides.
const types = await rollup({
  input: 'lib/types/src/library.d.ts',
  plugins: [dts()],
  external: /\.json$/,
  treeshake: { moduleSideEffects: false },
  logLevel: 'silent',
});
await types.write({ file: 'lib/library.d.ts' });
rmSync('lib/types', { recursive: true });
