import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file that travels with Kitpress, found alike from the source, the built program and the site's build. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('kitpress/package.json')), path);
}
