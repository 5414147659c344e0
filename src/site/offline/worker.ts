/**
 * The service worker. A new release takes over as soon as all of it is stored, so the next page opened is new. The
 * release before it is kept until no tab can want it, since an open page may still ask for its own scripts.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// TypeScript cannot load its worker types beside its DOM types, so this is the little of them that is needed.
type Extendable = Event & { data?: unknown; waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: Extendable) => void): void;
};
/** The files that every visitor stores, filled in by the build. */
declare const FILES: PrecacheEntry[];
/** The page and the files that are stored only for those who open the workshop. */
declare const WORKSHOP: { page: string; files: string[] };
/** The page for a wrong address. */
declare const NOT_FOUND: string;

/** Has a PDF saved, not shown, when a link leads to it. */
async function asDownload({ request, response }: { request: Request; response: Response }): Promise<Response> {
  if (request.mode !== 'navigate' || !request.url.endsWith('.pdf') || !response.ok) return response;
  const headers = { 'content-type': 'application/pdf', 'content-disposition': 'attachment' };
  return new Response(await response.blob(), { headers });
}

const cacheName = `kitpress ${self.registration.scope}`;
const store = new PrecacheController({ cacheName, plugins: [{ handlerWillRespond: asDownload }] });
store.addToCacheList(FILES);

const usedCache = `${cacheName} when used`;
const inScope = (path: string): string => new URL(path, self.registration.scope).href;
const workshopPage = inScope(WORKSHOP.page);
const workshopFiles = WORKSHOP.files.map(inScope);
/** Such a file's name holds its hash, so a stored copy is never out of date. */
const isHashed = (url: string): boolean => url.startsWith(inScope('_astro/'));

async function storedWhenUsed(url: string): Promise<Response> {
  const cache = await caches.open(usedCache);
  const stored = await cache.match(url);
  if (stored) return stored;
  const response = await fetch(url);
  // With no room to store it, it still serves.
  if (response.ok) await cache.put(url, response.clone()).catch(() => {});
  return response;
}

/** Its page goes in last, so that a stored page always has its scripts. */
async function storeWorkshop(): Promise<void> {
  const cache = await caches.open(usedCache);
  for (const url of workshopFiles) if (!isHashed(url) || !(await cache.match(url))) await cache.add(url);
  await cache.add(new Request(workshopPage, { cache: 'no-cache' }));
}

async function install(event: Extendable): Promise<void> {
  await store.install(event);
  if (await caches.match(workshopPage, { cacheName: usedCache })) await storeWorkshop();
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page says when it opens. If it is the only one, nothing needs an earlier release.
self.addEventListener('message', (event) => {
  const tidy = async (): Promise<void> => {
    const alone = (await self.clients.matchAll()).length === 1;
    if (!alone || self.registration.installing || self.registration.waiting) return;
    await store.activate(event);
    const cache = await caches.open(usedCache);
    for (const { url } of await cache.keys())
      if (url !== workshopPage && !workshopFiles.includes(url)) await cache.delete(url);
  };
  // With no network there is nothing to store, and the workshop asks again whenever it is opened.
  event.waitUntil(event.data === 'workshop' ? storeWorkshop().catch(() => {}) : tidy());
});

// A query holds a print page's settings, and never names another file.
registerRoute(new PrecacheRoute(store, { ignoreURLParametersMatching: [/^/], cleanURLs: false }));

registerRoute(
  ({ url }) => workshopFiles.includes(url.href) && isHashed(url.href),
  ({ url }) => storedWhenUsed(url.href),
);

/**
 * What this release does not list: an earlier release's script, a folder without its slash, a wrong address, or a
 * preset's ready-made kit, which with no network is made in the studio. The workshop's page is fetched afresh if it
 * can be, since an earlier release's might name scripts that were never stored.
 */
async function unlisted(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return (await caches.match(request)) ?? fetch(request);
  const url = new URL(request.url);
  const isWorkshop = url.origin + url.pathname === workshopPage;
  url.pathname += '/';
  if (store.getCacheKeyForURL(`${url.pathname}index.html`) || url.origin + url.pathname === workshopPage)
    return Response.redirect(url);
  const fetched = await fetch(request).catch(() => undefined);
  if (fetched) return asDownload({ request, response: fetched });
  if (isWorkshop) return (await caches.match(workshopPage)) ?? Response.error();
  const [, preset, kind, paper] = /([^/]+)\/[^/]+-(kit|one-sheet)-(\w+)\.pdf$/.exec(request.url) ?? [];
  const kit = kind === 'kit' ? '' : `&kit=${kind}`;
  if (preset) return Response.redirect(new URL(`../print/?preset=${preset}&paper=${paper}${kit}`, request.url));
  return new Response(NOT_FOUND, { status: 404, headers: { 'content-type': 'text/html' } });
}

registerRoute(
  ({ url }) => url.href.startsWith(self.registration.scope),
  ({ request }) => unlisted(request),
);
