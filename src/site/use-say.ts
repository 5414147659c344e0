import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { english } from '../text/english.ts';
import type { Say } from '../text/say.ts';

/** Each island provides its words at its root. */
export const SayContext = createContext<Say>(english);

export function useSay(): Say {
  return useContext(SayContext);
}
