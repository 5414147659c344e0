/** Messages that only the site gives. */
import type { Catalogue } from '../message.ts';

export const SITE = {
  'not-loaded': () => 'Some of the site did not load. Check your connection.',
  'no-parts': () => 'Tick at least one part to print.',
} satisfies Catalogue;
