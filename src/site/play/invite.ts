/** The only script for play that loads with a rules page. */
import { stored } from './storage.ts';
import type { PlayOpening } from './TryIt.tsx';

export function invite(invitation: HTMLElement): void {
  const status = invitation.querySelector('[role="status"]') as HTMLElement;
  // Each page keeps its own game, so that Try it always opens on the board that the page teaches.
  const storageKey = `kitpress:play:${location.pathname}${invitation.dataset.name ?? ''}`;
  const own = stored('tab', storageKey);
  const saved = own ?? stored('browser', storageKey);
  let failed = false;

  async function open(opening: PlayOpening): Promise<void> {
    if (invitation.ariaBusy) return;
    invitation.ariaBusy = 'true';
    status.textContent = status.dataset.waiting ?? '';
    const fetched = await import('./mount.tsx')
      .then(({ mount }) => mount(invitation, opening, storageKey))
      .then(
        () => true,
        () => false,
      );
    if (fetched) return;
    // A browser may remember a failed import until the page is loaded again, which is safe only if the site answers.
    if (failed && (await fetch('', { cache: 'no-store' }).catch(() => undefined))?.ok) {
      history.replaceState({ opening }, '');
      location.reload();
      return;
    }
    invitation.ariaBusy = null;
    failed = true;
    status.textContent = status.dataset.failed ?? '';
  }

  for (const button of invitation.querySelectorAll('button')) {
    button.onclick = () => open(button.value as PlayOpening);
    if (button.value === 'resume') button.hidden = !saved;
    else if (saved) button.classList.remove('primary');
  }
  const asked: PlayOpening | undefined = history.state?.opening;
  if (asked) history.replaceState(null, '');
  if (asked || own) open(asked ?? 'reload');
}
