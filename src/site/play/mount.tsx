/** All that play on a rules page needs, fetched only when the reader asks to play. */

import { type ComponentProps, render } from 'preact';
import { useContext } from 'preact/hooks';
import { addressesOf, picturesAt } from '../pictures/addresses.ts';
import { PageContext } from '../rules/Runs.tsx';
import { SayContext } from '../use-say.ts';
import { loadSay, pageWords } from '../words.ts';
import { gameFrom, type PlainGame } from '../workers/plain.ts';
import { type PlayOpening, TryIt } from './TryIt.tsx';

/** Try it, for a game that is given as plain data. */
export function PlainTryIt({ game, ...rest }: PlainGame & Omit<ComponentProps<typeof TryIt>, 'game'>) {
  // A question may be a picture.
  const page = { ...useContext(PageContext), addresses: addressesOf(rest.pictures) };
  return (
    <PageContext.Provider value={page}>
      <TryIt game={gameFrom({ game })} {...rest} />
    </PageContext.Provider>
  );
}

/** Fetches Try it's words, and then puts it in place of an invitation. */
export async function mount(invitation: HTMLElement, opening: PlayOpening, storageKey: string): Promise<void> {
  const say = await loadSay(pageWords(), ['play']);
  const { addresses, ...rules } = JSON.parse(invitation.dataset.rules ?? '');
  const holder = document.createElement('div');
  invitation.replaceWith(holder);
  render(
    <SayContext.Provider value={say}>
      <PlainTryIt {...rules} pictures={picturesAt(addresses)} opening={opening} storageKey={storageKey} />
    </SayContext.Provider>,
    holder,
  );
}
