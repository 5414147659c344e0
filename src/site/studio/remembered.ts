/** The reader's own printer. Each choice is stored as `kitpress:<key>`, spelt as it is in a link. */
import type { Values } from '../../options/declare.ts';
import { type Entry, readOptions } from '../../options/read.ts';
import { printOptions } from '../../print/options.ts';
import { paperForLocale } from '../../print/paper.ts';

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
