/**
 * Where Try it keeps its games. A tab's own copy is read first, so that two tabs do not swap games on a reload, and
 * the browser's copy outlasts the tab. With storage blocked or full, a game lasts as long as the page.
 */
const STORES = { tab: 'sessionStorage', browser: 'localStorage' } as const;

export function stored(where: keyof typeof STORES, key: string): string | null {
  try {
    return window[STORES[where]].getItem(key);
  } catch {
    return null;
  }
}

export function store(where: keyof typeof STORES, key: string, text: string): void {
  try {
    window[STORES[where]].setItem(key, text);
  } catch {
    // Play goes on without it.
  }
}
