/** The only part of play that loads with the page. */
export function invite(root: HTMLElement): void {
  const status = root.querySelector('[role="status"]') as HTMLElement;
  let failed = false;

  async function open(opening: string): Promise<void> {
    if (root.ariaBusy) return;
    root.ariaBusy = 'true';
    status.textContent = 'Setting out the board…';
    const table = await import('./start.ts').catch(() => undefined);
    // A browser may remember a failed import until the page is loaded again, which is safe only if the site answers.
    if (!table && failed && (await fetch('', { cache: 'no-store' }).catch(() => undefined))?.ok) {
      history.replaceState({ opening }, '');
      location.reload();
      return;
    }
    root.ariaBusy = null;
    failed = !table;
    status.textContent = 'The game could not be fetched. Check your connection, then press the button again.';
    table?.start(root, opening);
  }

  for (const button of root.querySelectorAll('button')) button.onclick = () => open(button.value);
  const opening: unknown = history.state?.opening;
  if (typeof opening !== 'string') return;
  history.replaceState(null, '');
  open(opening);
}
