/**
 * Where Try it keeps its games. A tab's own copy is read first, so that two tabs do not swap games on a reload, and
 * the browser's copy outlasts the tab. With storage blocked or full, a game lasts as long as the page.
 */
const STORES = ['sessionStorage', 'localStorage'] as const;

export function stored(key: string): { text: string; byThisTab: boolean } | undefined {
  try {
    const [own, shared] = STORES.map((store) => window[store].getItem(key));
    const text = own ?? shared;
    return text ? { text, byThisTab: text === own } : undefined;
  } catch {
    return undefined;
  }
}

export function store(key: string, text: string): void {
  try {
    for (const each of STORES) window[each].setItem(key, text);
  } catch {
    // Play goes on without it.
  }
}
