import { link } from '../links.ts';

/** Chrome sends a download link past the service worker. A plain link reaches it, and it answers with a download. */
function downloadFromStore({ target }: Event): void {
  const anchor = target instanceof Element ? target.closest('a[download][href$=".pdf"]') : null;
  if (navigator.serviceWorker.controller) anchor?.removeAttribute('download');
}

/** Stores the site for offline use, once the page has loaded what it needs for itself. */
export function keepOffline(): void {
  try {
    navigator.serviceWorker.controller?.postMessage('opened');
    addEventListener('click', downloadFromStore);
    addEventListener('load', () => navigator.serviceWorker.register(link('sw.js')).catch(() => {}));
  } catch {
    // Plain http and blocked storage allow no service worker, and the site then works online alone.
  }
}

/** Has the workshop stored too. It is large, and most visitors never open it. */
export function keepWorkshopOffline(): void {
  try {
    navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('workshop'));
  } catch {
    // As above.
  }
}
