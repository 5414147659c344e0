/** The workshop's address and its steps of history. Back closes a dialogue; any other step loads the page afresh. */

/** The address of what the page is showing. */
let shown = '';
/** While a dialogue has a step of its own. */
let onBack: (() => void) | undefined;

export function followHistory(): void {
  shown = location.href;
  addEventListener('popstate', () => {
    const close = onBack;
    onBack = undefined;
    if (close && location.hash === new URL(shown).hash) {
      // A starter that was first saved while the dialogue was open has a new address.
      history.replaceState(null, '', shown);
      close();
    } else if (location.href !== shown) {
      // Each screen is the page's for as long as it is open, with its workers and its unsaved changes.
      location.reload();
    }
  });
}

export function pushAddress(address: string): void {
  history.pushState(null, '', address);
  shown = location.href;
}

export function replaceAddress(address: string): void {
  history.replaceState(null, '', address);
  shown = location.href;
}

/** Adds a step from which Back calls `close`. Gives the way to take that step away, for a dialogue that closes itself. */
export function stepInto(close: () => void): () => void {
  pushAddress(location.href);
  onBack = close;
  return () => {
    if (onBack !== close) return;
    onBack = () => {};
    history.back();
  };
}
