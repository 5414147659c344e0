/** A page's side of offline use: it has the service worker store the site, and says in the footer how that stands. */
import { link } from '../links.ts';

export interface StoreRequest {
  workshop: boolean;
  /** What the page has fetched, which may have been before there was a service worker to see it. */
  used: string[];
  /** How long one file may take. */
  timeoutMs: number;
}

const WORDS = {
  storing: 'Getting ready to work offline…',
  waiting: 'Not ready to work offline yet. It will try again.',
  ready: 'Ready to work offline.',
};
/** Both double with each try, so that even the slowest line gets there. */
const FIRST_TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_BUSY_MS = 30_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function show(state: keyof typeof WORDS): void {
  const line = document.getElementById('offline') as HTMLElement;
  line.dataset.state = state;
  line.textContent = WORDS[state];
}

/** Waits until the page has what it needs for itself, since on a slow line storing would hold that up. */
async function lineIsFree(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  const end = performance.now() + LONGEST_BUSY_MS;
  while (document.querySelector('[aria-busy="true"]') && performance.now() < end) await pause(250);
}

function askToStore(worker: ServiceWorker | null, request: StoreRequest): Promise<boolean> {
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
  const { active } = await serviceWorker.register(link('sw.js'));
  if (!active) show('storing');
  for (let times = 1; ; times *= 2) {
    const worker = (await serviceWorker.ready).active;
    const used = performance.getEntriesByType('resource').map(({ name }) => name);
    const ready = await askToStore(worker, { workshop, used, timeoutMs: times * FIRST_TIMEOUT_MS });
    // The request that takes in the workshop has the last word.
    if (workshop !== wantsWorkshop) return;
    show(ready ? 'ready' : 'waiting');
    if (ready) return;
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
  if (import.meta.env.PROD)
    storeUntilReady(workshop).catch(() => document.getElementById('offline')?.replaceChildren());
}

/** Has the workshop stored too. It is large, and most visitors never open it. */
export function keepWorkshopOffline(): void {
  if (!wantsWorkshop) keepOffline(true);
  wantsWorkshop = true;
}
