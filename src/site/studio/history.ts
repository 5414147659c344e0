/** Keeps the settings in the address, with one step of history for each thing that the user does. */

/** Edits of one field that are no further apart than this are one gesture. */
const PAUSE_MS = 1000;
/** Safari refuses more than a hundred changes of address in half a minute. */
const SPACING_MS = 350;

export interface Trail {
  /** `gesture` names the field that is being dragged or typed in, if any. */
  record(query: string, gesture?: string): void;
}

export function replaceQuery(query: string): void {
  history.replaceState(null, '', `?${query}${location.hash}`);
}

export function keepTrail(onTravel: () => void): Trail {
  let last: { gesture: string | undefined; at: number } | undefined;
  let waiting: string | undefined;
  let timer: number | undefined;

  function flush(): void {
    clearTimeout(timer);
    if (waiting !== undefined) replaceQuery(waiting);
    waiting = timer = undefined;
  }

  addEventListener('beforeunload', flush);
  addEventListener('popstate', () => {
    waiting = last = undefined;
    onTravel();
  });

  return {
    record(query, gesture) {
      if (query === (waiting ?? location.search.slice(1))) return;
      const at = performance.now();
      if (gesture && gesture === last?.gesture && at - last.at < PAUSE_MS) {
        waiting = query;
        timer ??= window.setTimeout(flush, SPACING_MS);
      } else {
        flush();
        history.pushState(null, '', `?${query}`);
      }
      last = { gesture, at };
    },
  };
}
