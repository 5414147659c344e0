/** A release's files in the browser's cache. Each is kept as it arrives, so storing that is cut short goes on from there. */
import type { OfflineFile } from './files.ts';

/** So many files are fetched at once, so that one that stalls holds up no other. */
const LANES = 3;

/** A hotel's sign-in page, or a host's own error page, can come with a status of 200 in place of any file. */
export function isWhatWasAsked(address: string, response: Response): boolean {
  return /(\.html?|\/)$/.test(address) || !response.headers.get('content-type')?.startsWith('text/html');
}

/** `scope` is the site's address. */
export function createStore(scope: string, files: readonly OfflineFile[]) {
  const cacheName = `kitpress ${scope}`;
  const addressOf = ({ path }: OfflineFile): string => new URL(path, scope).href;
  const keyOf = (file: OfflineFile): string => addressOf(file) + (file.revision && `?${file.revision}`);
  const byAddress = new Map(files.map((file) => [addressOf(file), file]));
  const read = (file: OfflineFile): Promise<Response | undefined> => caches.match(keyOf(file), { cacheName });
  const keys = async (): Promise<string[]> => (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  /** The browser's own cache may be holding the bad reply for one of these. */
  const failed = new Set<OfflineFile>();

  /** Says whether the file is stored. It is not if it fails, takes longer than `timeoutMs`, or finds no room. */
  async function add(file: OfflineFile, timeoutMs: number): Promise<boolean> {
    try {
      if (await read(file)) return true;
      const cache = file.revision || failed.has(file) ? 'no-cache' : 'default';
      const response = await fetch(addressOf(file), { cache, signal: AbortSignal.timeout(timeoutMs) });
      if (!response.ok || !isWhatWasAsked(addressOf(file), response)) {
        failed.add(file);
        return false;
      }
      // A copy, since a page may not be answered with what a host redirected to, as some do for index.html.
      await (await caches.open(cacheName)).put(keyOf(file), new Response(await response.blob(), response));
      return true;
    } catch {
      return false;
    }
  }

  return {
    read,

    drop: async (file: OfflineFile): Promise<boolean> => (await caches.open(cacheName)).delete(keyOf(file)),

    /** A query holds a page's settings, and never names another file. */
    fileAt: ({ origin, pathname }: URL): OfflineFile | undefined =>
      byAddress.get(origin + pathname.replace(/\/$/, '/index.html')),

    /** Gives the files that could not be stored. */
    async addAll(wanted: readonly OfflineFile[], timeoutMs: number): Promise<OfflineFile[]> {
      const queue = wanted.values();
      const missed: OfflineFile[] = [];
      const lane = async (): Promise<void> => {
        for (const file of queue) if (!(await add(file, timeoutMs))) missed.push(file);
      };
      await Promise.all(Array.from({ length: LANES }, lane));
      return missed;
    },

    /** Whether this release or an earlier one has stored the file. */
    everHeld: async (file: OfflineFile): Promise<boolean> =>
      (await keys()).some((key) => key.split('?')[0] === addressOf(file)),

    /** Removes what only earlier releases needed. */
    async tidy(): Promise<void> {
      const current = new Set(files.map(keyOf));
      const cache = await caches.open(cacheName);
      for (const key of await keys()) if (!current.has(key)) await cache.delete(key);
    },
  };
}
