/** All that play on a rules page needs, fetched only when the reader asks to play. */
import { render } from 'preact';
import { gameFrom } from '../workers/plain.ts';
import { type PlayOpening, TryIt } from './TryIt.tsx';

/** Puts Try it in place of an invitation. */
export function mount(invitation: HTMLElement, opening: PlayOpening, storageKey: string): void {
  const rules = JSON.parse(invitation.dataset.rules ?? '');
  const holder = document.createElement('div');
  invitation.replaceWith(holder);
  render(<TryIt game={gameFrom(rules)} options={rules.options} opening={opening} storageKey={storageKey} />, holder);
}
