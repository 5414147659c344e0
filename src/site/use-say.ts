import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Say } from '../text/say.ts';

/** Each island provides its words at its root. */
export const SayContext = createContext<Say | undefined>(undefined);

export function useSay(): Say {
  const say = useContext(SayContext);
  if (!say) throw new TypeError('This island was given no words.');
  return say;
}
