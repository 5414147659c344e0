/** All that play on a rules page needs, fetched only when the reader asks to play. */
import { type ComponentProps, render } from 'preact';
import { gameFrom, type PlainGame } from '../workers/plain.ts';
import { type PlayOpening, TryIt } from './TryIt.tsx';

/** Try it, for a game that is given as plain data. */
export function PlainTryIt({ game, ...rest }: PlainGame & Omit<ComponentProps<typeof TryIt>, 'game'>) {
  return <TryIt game={gameFrom({ game })} {...rest} />;
}

/** Puts Try it in place of an invitation. */
export function mount(invitation: HTMLElement, opening: PlayOpening, storageKey: string): void {
  const rules = JSON.parse(invitation.dataset.rules ?? '');
  const holder = document.createElement('div');
  invitation.replaceWith(holder);
  render(<PlainTryIt {...rules} opening={opening} storageKey={storageKey} />, holder);
}
