/** Works the language menu and the offer of another language. Both remember the reader's choice, and neither redirects. */

function remember(language: string): void {
  try {
    localStorage.setItem('kitpress:language', language);
  } catch {
    // With storage blocked, no offer is made.
  }
}

export function followLanguageLinks(): void {
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('#languages a, .offer a')) {
    // The address may hold a kit's settings or a whole game, and changes as they do.
    const follow = (): void => void Object.assign(anchor, { search: location.search, hash: location.hash });
    anchor.addEventListener('pointerdown', follow);
    anchor.addEventListener('click', () => {
      follow();
      remember(anchor.hreflang);
    });
  }
  for (const button of document.querySelectorAll<HTMLButtonElement>('.offer button')) {
    button.addEventListener('click', () => {
      remember(button.value);
      button.parentElement?.remove();
    });
  }
  const menu = document.getElementById('languages') as HTMLDetailsElement;
  addEventListener('click', ({ target }) => {
    if (!menu.contains(target as Node)) menu.open = false;
  });
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}
