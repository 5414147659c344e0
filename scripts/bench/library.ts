import { pathToFileURL } from 'node:url';

/** As it is shipped: through tsx, the source would be timed with tsx's own additions. */
export const library: typeof import('../../src/library.ts') = await import(pathToFileURL('lib/library.js').href);
