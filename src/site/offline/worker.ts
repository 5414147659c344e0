/**
 * The service worker. On a first visit it takes charge at once, and stores the site when a page says that the line is
 * free. A later release takes over only when it is stored, so the next page opened is new and works offline. The
 * release before it is kept until no tab can want it, since an open page may still ask for its own scripts.
 */
import { baseOf, languageFolder, OUR_LANGUAGE } from '../../text/tags.ts';
import { EMOJI_PATH } from '../pictures/addresses.ts';
import type { OfflineFile } from './files.ts';
import type { Stored, StoreRequest } from './register.ts';
import { createStore, isWhatWasAsked } from './store.ts';

// TypeScript cannot load its worker types beside its DOM types, so this is the little of them that is needed.
interface Events {
  install: unknown;
  activate: unknown;
  message: MessageEvent<StoreRequest>;
  fetch: { request: Request; resultingClientId: string; respondWith(response: Promise<Response>): void };
}
type Extendable = { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type] & Extendable) => void): void;
};
/** Filled in by the build. */
declare const FILES: OfflineFile[];
/** The page for a wrong address. */
declare const NOT_FOUND: string;

/** How long a file may take, where no page is waiting to try again. */
const TIMEOUT_MS = 60_000;
/** How long the host has to send a ready-made kit, before the stored studio is asked to make it. */
const KIT_TIMEOUT_MS = 5000;
/** The page that stands in for one that is neither stored nor to be had. */
const NOT_STORED_PATH = 'offline/';
const ENGLISH = baseOf(OUR_LANGUAGE);
const READY_MADE = /^((?:\w+\/)?games\/[^/]+\/)(?:([^/]+)\/)?([^/]+-(kit|one-sheet)-(\w+)\.pdf)$/;

const { scope } = self.registration;
const store = createStore(scope, FILES);
const isPage = ({ path }: OfflineFile): boolean => path.endsWith('.html');
const ofKind = (kind: OfflineFile['kind'], language: string): OfflineFile[] =>
  FILES.filter((file) => file.kind === kind && (file.language ?? language) === language);
const workshopPage = (language: string): OfflineFile => ofKind('workshop', language).find(isPage) as OfflineFile;
const homePages = FILES.filter(({ path, language }) => path === `${languageFolder(language)}index.html`);
/** The tabs whose page came from this release. A worker that is restarted forgets them, and only tidies later. */
const ownTabs = new Set<string>();

async function storedAt(path: string): Promise<Response | undefined> {
  const file = store.fileAt(new URL(path, scope));
  return file && store.read(file);
}

const firstFolderOf = (address: string): string => `${address.slice(scope.length).split('/')[0]}/`;

/** One of the site's pages, in the language whose folder holds an address, or else in any that is stored. */
async function storedBeside(address: string, path: string): Promise<Response | undefined> {
  const folders = [firstFolderOf(address), ...homePages.map(({ language }) => languageFolder(language))];
  return (await Promise.all(folders.map((each) => storedAt(each + path)))).find(Boolean);
}

/** Stores what is missing, and says whether the site then works offline. */
async function storeSite({ language = ENGLISH, studio, workshop, used, timeoutMs }: StoreRequest): Promise<boolean> {
  const seen = used.flatMap((address) => store.fileAt(new URL(address)) ?? []);
  const scripts = workshop ? ofKind('workshop', language).filter((file) => !isPage(file)) : [];
  const fonts = studio || workshop ? ofKind('studio', language) : [];
  const needed = [...scripts, ...ofKind('needed', language), ...fonts];
  const missed = await store.addAll([...new Set([...needed, ...ofKind('spare', language), ...seen])], timeoutMs);
  if (missed.some((file) => needed.includes(file))) return false;
  // Its page goes in last, so that a stored page always has its scripts.
  return !workshop || (await store.addAll([workshopPage(language)], timeoutMs)).length === 0;
}

/** A release stores the languages that the one before it had. */
async function install(): Promise<void> {
  for (const home of self.registration.active ? homePages : []) {
    if (!(await store.everHeld(home))) continue;
    const { language = ENGLISH } = home;
    const workshop = await store.everHeld(workshopPage(language));
    const ready = await storeSite({ language, workshop, used: [], timeoutMs: TIMEOUT_MS });
    // The browser tries again as pages are opened.
    if (!ready) throw new Error('Some files are missing.');
  }
  await self.skipWaiting();
}

async function onRequest({ data, ports: [port] }: Events['message']): Promise<void> {
  const ready = await storeSite(data);
  const stored: Stored =
    ready && ((await store.read(workshopPage(data.language ?? ENGLISH))) ? 'all' : 'all-but-workshop');
  port?.postMessage(stored);
  const noneIsOlder = (await self.clients.matchAll()).every(({ id }) => ownTabs.has(id));
  if (ready && noneIsOlder && !self.registration.installing && !self.registration.waiting) await store.tidy();
}

/** Has a PDF saved, not shown, when a link leads to it. */
async function asDownload(request: Request, response: Response): Promise<Response> {
  const isPdf = request.url.endsWith('.pdf') && response.ok && isWhatWasAsked(request.url, response);
  if (request.mode !== 'navigate' || !isPdf) return response;
  const headers = { 'content-type': 'application/pdf', 'content-disposition': 'attachment' };
  return new Response(await response.blob(), { headers });
}

/** Nothing, if the host cannot be reached or says that it is out of order. */
async function fromHost(request: Request): Promise<Response | undefined> {
  const response = await fetch(request).catch(() => undefined);
  return response && response.status < 500 ? response : undefined;
}

/** A file of this release that is not stored yet. Without the host, another size of a picture will do. */
async function unstored(file: OfflineFile, event: Events['fetch'] & Extendable): Promise<Response> {
  const response = await fromHost(event.request);
  if (response?.ok && !isPage(file)) event.waitUntil(store.addAll([file], TIMEOUT_MS));
  if (response) return response;
  if (event.request.mode === 'navigate')
    return (await storedBeside(event.request.url, NOT_STORED_PATH)) ?? Response.error();
  const unsized = ({ path }: OfflineFile): string => path.replace(/(?<=picture)-\d+(?=\.webp$)/, '');
  const standIn = FILES.find((other) => other.kind === 'spare' && unsized(other) === unsized(file));
  return (standIn && (await store.read(standIn))) ?? Response.error();
}

/** Where the studio makes and saves the ready-made kit at an address, if that is one and the studio is stored. */
async function studioFor(address: string): Promise<string | undefined> {
  const [, game, preset = 'recommended', name, kind, paper] = READY_MADE.exec(address.slice(scope.length)) ?? [];
  if (!game || !(await storedAt(`${game}print/`))) return undefined;
  const kit = kind === 'kit' ? '' : `&kit=${kind}`;
  return `${scope}${game}print/?preset=${preset}&paper=${paper}${kit}#save=${name}`;
}

/** The host's file, unless that is slow to come whole or is no PDF. */
async function readyMade(address: string, studio: string): Promise<Response> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(KIT_TIMEOUT_MS) });
    if (response.status === 404) return notFound(address);
    if (response.ok && isWhatWasAsked(address, response)) return new Response(await response.blob(), response);
  } catch {
    // The studio needs no host.
  }
  return Response.redirect(studio);
}

async function notFound(address: string): Promise<Response> {
  const translated = await storedAt(`${firstFolderOf(address)}404/`);
  return new Response(translated?.body ?? NOT_FOUND, { status: 404, headers: { 'content-type': 'text/html' } });
}

/** There are thousands, and they never change, so each is kept once it has been used. */
async function emoji(request: Request): Promise<Response> {
  const cache = await caches.open(`kitpress emoji ${scope}`);
  const stored = await cache.match(request);
  if (stored) return stored;
  const response = await fetch(request);
  // A full disk must not lose the emoji that has just been fetched.
  if (response.ok && isWhatWasAsked(request.url, response)) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

/** What this release does not list: an earlier release's script, a folder without its slash, a kit or a wrong address. */
async function unlisted(request: Request): Promise<Response> {
  if (request.url.startsWith(scope + EMOJI_PATH)) return emoji(request);
  if (request.mode !== 'navigate') return (await caches.match(request)) ?? fetch(request);
  const folder = new URL(request.url);
  folder.pathname += '/';
  if (store.fileAt(folder)) return Response.redirect(folder);
  const studio = await studioFor(request.url);
  return studio ? readyMade(request.url, studio) : ((await fromHost(request)) ?? notFound(request.url));
}

async function answer(event: Events['fetch'] & Extendable): Promise<Response> {
  const { request } = event;
  const file = store.fileAt(new URL(request.url));
  if (request.mode === 'navigate') ownTabs.add(event.resultingClientId);
  // A page asks afresh for a file that it has found to be damaged.
  if (file && request.cache === 'reload' && request.mode !== 'navigate' && (await fromHost(request.clone()))?.ok)
    await store.drop(file);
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
