/**
 * The installed `kitpress`: runs the bundled program with the bytecode that the build saved beside it, since compiling
 * would take as long as all the rest. Another version of Node ignores that bytecode and compiles as usual.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

// Node 20 starts optimising so soon that a short run pays for it and gains nothing. Later versions lack this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=400000');

const filename = join(__dirname, 'program.cjs');
const bytecode = join(__dirname, 'program.bytecode');

export const script = new Script(readFileSync(filename, 'latin1'), {
  filename,
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});

script.runInThisContext()(require, filename);
