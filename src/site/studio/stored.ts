/** What outlives the page: the settings in its address and history, and the reader's own printer. */
import type { Values } from '../../options/declare.ts';
import { type Entry, readOptions } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { paperForLocale } from '../../print/paper.ts';
import { AFTER_PREVIEW_MS } from '../workers/timing.ts';

/** Edits of one field that are no further apart than this are one gesture. */
const PAUSE_MS = 1000;
/** Safari refuses more than a hundred changes of address in half a minute. */
export const SPACING_MS = 350;
/** Of the state that is kept with each step of history. */
const VERSION = 1;

interface Step {
  query: string;
  /** The players', which a link does not show. */
  names: readonly string[];
  /** The options that the user set by hand, which a link does not show. */
  byHand: readonly string[];
  /** Whether the board was still being balanced again, which a reload would cut short. */
  rebalancing: boolean;
}

interface SettingsHistory {
  /** Adds a step for each thing that the user does. `gesture` names the field being dragged or typed in, if any. */
  push(step: Step, gesture?: string): void;
  replace(step: Step): void;
}

/** As it was kept with this step of history. A link that has just been followed has none. */
export function storedStep(): Partial<Step> {
  return history.state?.version === VERSION ? history.state : {};
}

export function settingsHistory(onTravel: () => void): SettingsHistory {
  let last: { gesture: string | undefined; at: number } | undefined;
  /** `added` is whether it is a new step of history, and not the present one rewritten. */
  let waiting: { step: Step; added?: boolean } | undefined;
  let timer: number | undefined;

  function flush(): void {
    if (!waiting) return;
    clearTimeout(timer);
    const { query, ...kept } = waiting.step;
    if (waiting.added) history.pushState({ version: VERSION, ...kept }, '', `?${query}`);
    else history.replaceState({ version: VERSION, ...kept }, '', `?${query}${location.hash}`);
    waiting = timer = undefined;
  }

  addEventListener('beforeunload', flush);
  addEventListener('popstate', () => {
    clearTimeout(timer);
    waiting = timer = last = undefined;
    onTravel();
  });

  return {
    push(step, gesture) {
      const at = performance.now();
      const goesOn = gesture && gesture === last?.gesture && at - last.at < PAUSE_MS;
      if (!goesOn) flush();
      waiting = { step, added: waiting?.added || !goesOn };
      if (gesture) timer ??= window.setTimeout(flush, goesOn ? SPACING_MS : AFTER_PREVIEW_MS);
      else flush();
      last = { gesture, at };
    },
    replace(step) {
      waiting = { ...waiting, step };
      flush();
    },
  };
}

/** Each is stored as `kitpress:<key>`, spelt as it is in a link. */
const REMEMBERED = { paper: printOptions.paper, ink: printOptions.ink };

function stored(): Entry[] {
  try {
    return Object.keys(REMEMBERED).map((key) => [key, localStorage.getItem(`kitpress:${key}`) ?? '']);
  } catch {
    return [];
  }
}

export function usualPrinting(): Values {
  return readOptions(REMEMBERED, stored(), { paper: paperForLocale(navigator.language) }).values;
}

/** Keeps a choice for the next visit, if it is one of those that are kept. */
export function remember(key: string, values: Values): void {
  try {
    if (key in REMEMBERED) localStorage.setItem(`kitpress:${key}`, String(values[key]));
  } catch {
    // With storage blocked, the address still holds the choice.
  }
}
