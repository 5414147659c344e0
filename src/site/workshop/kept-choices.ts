/** A draft's print choices, kept for as long as its tab is open, so that a reload does not reset them. */
import type { Entry } from '../../options/read.ts';

const VERSION = 1;
const keyOf = (place: string): string => `kitpress:print:${place}`;

export interface KeptChoices {
  /** Spelt as they are in a link. */
  entries: readonly Entry[];
  /** The ids of the parts that are left out. */
  unticked: readonly string[];
}

export function keptChoices(place: string): KeptChoices {
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf(place)) ?? 'null');
    if (kept?.version === VERSION) return kept;
  } catch {
    // With storage blocked, a reload starts from the usual choices.
  }
  return { entries: [], unticked: [] };
}

export function keepChoices(place: string, choices: KeptChoices): void {
  try {
    sessionStorage.setItem(keyOf(place), JSON.stringify({ version: VERSION, ...choices }));
  } catch {
    // The choices hold until the page is left.
  }
}
