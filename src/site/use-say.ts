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

/** Provided round a rules page, which may be in another language than the site. */
export const BesideContext = createContext<Say | undefined>(undefined);

/** For the words that we add among a page's own. */
export function useBeside(): Say {
  const say = useSay();
  return useContext(BesideContext) ?? say;
}
