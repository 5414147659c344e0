/** A page's side of offline use: it has the service worker store the site, and says in the footer how that stands. */
import { baseOf } from '../../text/tags.ts';
import { sharedLink } from '../links.ts';

export interface StoreRequest {
  /** The page's, such as en. A page of a release that had no others names none. */
  language?: string;
  /** Whether the page is a studio, where any letter may be typed. */
  studio?: boolean;
  workshop: boolean;
  /** What the page has fetched, which may have been before there was a service worker to see it. */
  used: string[];
  /** How long one file may take. */
  timeoutMs: number;
}

/** The service worker's answer. It is false until all that was asked for is stored. */
export type Stored = false | 'all' | 'all-but-workshop';

/** Both double with each try, so that even the slowest line gets there. */
const FIRST_TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_BUSY_MS = 30_000;

/** The second is the workshop, before its script has opened the game that its address names. */
const BUSY = '[aria-busy="true"], [data-opening]';

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The footer holds the words for each state, and shows those of this one. */
function show(state?: 'storing' | 'waiting' | Exclude<Stored, false>): void {
  const line = document.getElementById('offline') as HTMLElement;
  const { storing, waiting, ready, butTheWorkshop } = line.dataset;
  const words = { storing: [storing], waiting: [waiting], all: [ready], 'all-but-workshop': [ready, butTheWorkshop] };
  const sentences = (state && words[state]) ?? [];
  line.replaceChildren(
    ...sentences.map((textContent) => Object.assign(document.createElement('span'), { textContent })),
  );
}

/** Waits until the page has what it needs for itself, since on a slow line storing would hold that up. */
async function lineIsFree(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  const end = performance.now() + LONGEST_BUSY_MS;
  while (document.querySelector(BUSY) && performance.now() < end) await pause(250);
}

function askToStore(worker: ServiceWorker | null, request: StoreRequest): Promise<Stored> {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

let wantsWorkshop = false;

async function storeUntilReady(workshop: boolean): Promise<void> {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  addEventListener('click', downloadFromStore);
  if (workshop) show('storing');
  await lineIsFree();
  const { active } = await serviceWorker.register(sharedLink('sw.js'));
  if (!active) show('storing');
  const language = baseOf(document.body.dataset.language ?? '');
  const studio = !!document.getElementById('studio');
  for (let times = 1; ; times *= 2) {
    const worker = (await serviceWorker.ready).active;
    const used = performance.getEntriesByType('resource').map(({ name }) => name);
    const stored = await askToStore(worker, { language, studio, workshop, used, timeoutMs: times * FIRST_TIMEOUT_MS });
    // The request that takes in the workshop has the last word.
    if (workshop !== wantsWorkshop) return;
    show(stored || 'waiting');
    if (stored) return;
    const online = new Promise((resolve) => addEventListener('online', resolve, { once: true }));
    await Promise.race([pause(times * FIRST_RETRY_MS), online]);
  }
}

/** Chrome sends a download link past the service worker. A plain link reaches it, and it answers with a download. */
function downloadFromStore({ target }: Event): void {
  const anchor = target instanceof Element ? target.closest('a[download][href$=".pdf"]') : null;
  if (navigator.serviceWorker.controller) anchor?.removeAttribute('download');
}

/** Plain http and blocked storage allow no service worker. The site then works online alone, and claims no more. */
export function keepOffline(workshop = false): void {
  if (import.meta.env.PROD) storeUntilReady(workshop).catch(() => show());
}

/** Has the workshop stored too. It is large, and most visitors never open it. */
export function keepWorkshopOffline(): void {
  if (!wantsWorkshop) keepOffline(true);
  wantsWorkshop = true;
}
