/**
 * The installed `kitpress`: runs the bundled program with the bytecode that the build saved beside it, since compiling
 * would take as long as all the rest. Another version of Node ignores that bytecode and compiles as usual.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'program.cjs');
const bytecode = join(__dirname, 'program.bytecode');

export const script = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});

script.runInThisContext()(require, filename);
