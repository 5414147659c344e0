import { link } from '../links.ts';

/** Stores the whole site for offline use, once the page has loaded what it needs for itself. */
export function keepOffline(): void {
  try {
    navigator.serviceWorker.controller?.postMessage('opened');
    addEventListener('load', () => navigator.serviceWorker.register(link('sw.js')).catch(() => {}));
  } catch {
    // Plain http and blocked storage allow no service worker, and the site then works online alone.
  }
}
