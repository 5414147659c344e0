/**
 * The service worker. A new release takes over as soon as all of it is stored, so the next page opened is new. The
 * release before it is kept until no tab can want it, since an open page may still ask for its own scripts.
 */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

// TypeScript cannot load its worker types beside its DOM types, so this is the little of them that is needed.
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: Extendable) => void): void;
};
/** Every file of the site, filled in by the build. */
declare const FILES: PrecacheEntry[];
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

self.addEventListener('install', (event) => event.waitUntil(store.install(event).then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page says when it opens. If it is the only one, nothing needs an earlier release.
self.addEventListener('message', (event) => {
  const tidy = async (): Promise<void> => {
    const alone = (await self.clients.matchAll()).length === 1;
    if (alone && !self.registration.installing && !self.registration.waiting) await store.activate(event);
  };
  event.waitUntil(tidy());
});

// A query holds a print page's settings, and never names another file.
registerRoute(new PrecacheRoute(store, { ignoreURLParametersMatching: [/^/], cleanURLs: false }));

/**
 * What this release does not list: an earlier release's script, a folder without its slash, a wrong address, or a
 * preset's ready-made kit, which with no network is made in the studio.
 */
async function unlisted(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return (await caches.match(request, { cacheName })) ?? fetch(request);
  const url = new URL(request.url);
  url.pathname += '/';
  if (store.getCacheKeyForURL(`${url.pathname}index.html`)) return Response.redirect(url);
  const fetched = await fetch(request).catch(() => undefined);
  if (fetched) return asDownload({ request, response: fetched });
  const [, preset, kind, paper] = /([^/]+)\/[^/]+-(kit|one-sheet)-(\w+)\.pdf$/.exec(request.url) ?? [];
  const kit = kind === 'kit' ? '' : `&kit=${kind}`;
  if (preset) return Response.redirect(new URL(`../print/?preset=${preset}&paper=${paper}${kit}`, request.url));
  return new Response(NOT_FOUND, { status: 404, headers: { 'content-type': 'text/html' } });
}

registerRoute(
  ({ url }) => url.href.startsWith(self.registration.scope),
  ({ request }) => unlisted(request),
);
