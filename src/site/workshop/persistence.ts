/** Whether the browser has promised to keep what the site stores. Without that, Safari erases it after seven days unvisited. */
import { signal } from '@preact/signals';

/** It is `refused` once the browser has been asked, and has said no. */
export const safety = signal<'unknown' | 'safe' | 'unsafe' | 'refused'>('unknown');

/** Firefox puts the question to the user, so this is for a button that has explained it. Plain http has no `storage`. */
export async function askToKeep(): Promise<void> {
  safety.value = (await navigator.storage?.persist().catch(() => false)) ? 'safe' : 'refused';
}

/** An installed site is given the promise with no question put, and so asks at once. */
export async function learnSafety(): Promise<void> {
  if (matchMedia('(display-mode: standalone)').matches) return askToKeep();
  safety.value = (await navigator.storage?.persisted().catch(() => false)) ? 'safe' : 'unsafe';
}
