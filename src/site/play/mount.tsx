/** All that play on a rules page needs, fetched only when the reader asks to play. */

import { type ComponentProps, type FunctionComponent, render } from 'preact';
import { useContext } from 'preact/hooks';
import { addressesOf, picturesAt } from '../pictures/addresses.ts';
import { PageContext } from '../rules/Runs.tsx';
import { SayContext } from '../use-say.ts';
import { loadSay, pageWords } from '../words.ts';
import { gameFrom, type PlainGame } from '../workers/plain.ts';
import { type PlayOpening, TryIt } from './TryIt.tsx';

type Props = Omit<ComponentProps<typeof TryIt>, 'game'>;

/** Try it, for a game that is given as plain data, once that game's code has come. */
export async function tryItFor(plain: PlainGame['game']): Promise<FunctionComponent<Props>> {
  const game = await gameFrom({ game: plain });
  return (props) => (
    // A question may be a picture.
    <PageContext.Provider value={{ ...useContext(PageContext), addresses: addressesOf(props.pictures) }}>
      <TryIt game={game} {...props} />
    </PageContext.Provider>
  );
}

/** Fetches Try it's words and its game, and then puts it in place of an invitation. */
export async function mount(invitation: HTMLElement, opening: PlayOpening, storageKey: string): Promise<void> {
  const { game, addresses, ...rules } = JSON.parse(invitation.dataset.rules ?? '');
  const [say, Play] = await Promise.all([loadSay(pageWords(), ['play']), tryItFor(game)]);
  const holder = document.createElement('div');
  invitation.replaceWith(holder);
  render(
    <SayContext.Provider value={say}>
      <Play {...rules} pictures={picturesAt(addresses)} opening={opening} storageKey={storageKey} />
    </SayContext.Provider>,
    holder,
  );
}
