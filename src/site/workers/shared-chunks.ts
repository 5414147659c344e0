import type { Plugin } from 'vite';

const QUERY = '?worker&url';
const PREFIX = '\0worker-address:';

/**
 * Builds each worker as one more entry among the pages' scripts, so that all share their chunks. Vite would bundle each
 * apart, and a phone would fetch the games once for the page and again for every kind of worker.
 */
export function workersShareChunks(): Plugin {
  return {
    name: 'workers-share-chunks',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      const worker = source.endsWith(QUERY) && (await this.resolve(source.slice(0, -QUERY.length), importer));
      return worker ? `${PREFIX}${worker.id}` : undefined;
    },
    load(id, options) {
      if (!id.startsWith(PREFIX)) return undefined;
      if (options?.ssr) return 'export default ""';
      const chunk = this.emitFile({ type: 'chunk', id: id.slice(PREFIX.length) });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk}`;
    },
  };
}
