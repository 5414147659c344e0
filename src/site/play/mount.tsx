/** All that play on a rules page needs, fetched only when the reader asks to play. */
import { render } from 'preact';
import { requireGame } from '../../games/index.ts';
import { type PlayOpening, TryIt } from './TryIt.tsx';

/** Puts Try it in place of an invitation. */
export function mount(invitation: HTMLElement, opening: PlayOpening, storageKey: string): void {
  const { game, options = '{}' } = invitation.dataset;
  const holder = document.createElement('div');
  invitation.replaceWith(holder);
  render(
    <TryIt game={requireGame(game)} options={JSON.parse(options)} opening={opening} storageKey={storageKey} />,
    holder,
  );
}
