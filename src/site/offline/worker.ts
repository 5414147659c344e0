/**
 * The service worker. On a first visit it takes charge at once, and stores the site when a page says that the line is
 * free. A later release takes over only when it is stored, so the next page opened is new and works offline. The
 * release before it is kept until no tab can want it, since an open page may still ask for its own scripts.
 */
import type { OfflineFile } from './files.ts';
import type { StoreRequest } from './register.ts';
import { createStore } from './store.ts';

// TypeScript cannot load its worker types beside its DOM types, so this is the little of them that is needed.
interface Events {
  install: unknown;
  activate: unknown;
  message: MessageEvent<StoreRequest>;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}
type Extendable = { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type] & Extendable) => void): void;
};
/** Filled in by the build. */
declare const FILES: OfflineFile[];
/** The page for a wrong address. */
declare const NOT_FOUND: string;

/** How long a file may take, where no page is waiting to try again. */
const TIMEOUT_MS = 60_000;

const { scope } = self.registration;
const store = createStore(scope, FILES);
const isPage = ({ path }: OfflineFile): boolean => path.endsWith('.html');
const ofKind = (...kinds: OfflineFile['kind'][]): OfflineFile[] => FILES.filter(({ kind }) => kinds.includes(kind));
const workshopPage = ofKind('workshop').find(isPage) as OfflineFile;

/** Stores what is missing, and says whether the site then works offline. */
async function storeSite({ workshop, used, timeoutMs }: StoreRequest): Promise<boolean> {
  const seen = used.flatMap((address) => store.fileAt(new URL(address)) ?? []);
  const scripts = workshop ? ofKind('workshop').filter((file) => !isPage(file)) : [];
  const needed = [...scripts, ...ofKind('needed')];
  const missed = await store.addAll([...new Set([...needed, ...ofKind('spare'), ...seen])], timeoutMs);
  if (missed.some((file) => needed.includes(file))) return false;
  // Its page goes in last, so that a stored page always has its scripts.
  return !workshop || (await store.addAll([workshopPage], timeoutMs)).length === 0;
}

async function install(): Promise<void> {
  if (self.registration.active) {
    const workshop = await store.everHeld(workshopPage);
    // The browser tries again as pages are opened.
    if (!(await storeSite({ workshop, used: [], timeoutMs: TIMEOUT_MS }))) throw new Error('Some files are missing.');
  }
  await self.skipWaiting();
}

async function onRequest({ data, ports: [port] }: Events['message']): Promise<void> {
  // A page of the first release sends a bare word, and wants no answer.
  if (!port) return;
  const ready = await storeSite(data);
  port.postMessage(ready);
  const alone = (await self.clients.matchAll()).length === 1;
  if (ready && alone && !self.registration.installing && !self.registration.waiting) await store.tidy();
}

/** Has a PDF saved, not shown, when a link leads to it. */
async function asDownload(request: Request, response: Response): Promise<Response> {
  if (request.mode !== 'navigate' || !request.url.endsWith('.pdf') || !response.ok) return response;
  const headers = { 'content-type': 'application/pdf', 'content-disposition': 'attachment' };
  return new Response(await response.blob(), { headers });
}

/** A file of this release that is not stored yet. With no network, another size of a picture will do. */
async function unstored(file: OfflineFile, event: Events['fetch'] & Extendable): Promise<Response> {
  const response = await fetch(event.request).catch(() => undefined);
  if (response?.ok && !isPage(file)) event.waitUntil(store.addAll([file], TIMEOUT_MS));
  if (response) return response;
  const unsized = ({ path }: OfflineFile): string => path.replace(/(?<=picture)-\d+(?=\.webp$)/, '');
  const standIn = ofKind('spare').find((other) => unsized(other) === unsized(file));
  return (standIn && (await store.read(standIn))) ?? Response.error();
}

/**
 * What this release does not list: an earlier release's script, a folder without its slash, a wrong address, or a
 * ready-made kit, which with no network is made and saved by the studio.
 */
async function unlisted(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return (await caches.match(request)) ?? fetch(request);
  const folder = new URL(request.url);
  folder.pathname += '/';
  if (store.fileAt(folder)) return Response.redirect(folder);
  const fetched = await fetch(request).catch(() => undefined);
  if (fetched) return fetched;
  const [, game, preset = 'recommended', kind, paper] =
    /^(games\/[^/]+\/)(?:([^/]+)\/)?[^/]+-(kit|one-sheet)-(\w+)\.pdf$/.exec(request.url.slice(scope.length)) ?? [];
  const kit = kind === 'kit' ? '' : `&kit=${kind}`;
  if (game) return Response.redirect(`${scope}${game}print/?preset=${preset}&paper=${paper}${kit}#save`);
  return new Response(NOT_FOUND, { status: 404, headers: { 'content-type': 'text/html' } });
}

async function answer(event: Events['fetch'] & Extendable): Promise<Response> {
  const { request } = event;
  const file = store.fileAt(new URL(request.url));
  return asDownload(
    request,
    file ? ((await store.read(file)) ?? (await unstored(file, event))) : await unlisted(request),
  );
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(onRequest(event)));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
