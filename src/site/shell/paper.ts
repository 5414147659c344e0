/** The paper is chosen once for the whole site, beside any Print button or in a studio. */
export function followPaper(): void {
  const { dataset } = document.documentElement;
  const menus = document.querySelectorAll<HTMLSelectElement>('.paper-choice');

  function show(paper = ''): void {
    dataset.paper = paper;
    for (const menu of menus) menu.value = paper;
  }

  for (const menu of menus) {
    menu.addEventListener('change', () => {
      show(menu.value);
      try {
        localStorage.setItem('kitpress:paper', menu.value);
      } catch {
        // With storage blocked, the choice lasts as long as the page.
      }
    });
  }
  show(dataset.paper);

  // Back brings a page out of the browser's memory as it was left, though the paper may have been changed since.
  addEventListener('pageshow', ({ persisted }) => {
    try {
      const chosen = persisted && localStorage.getItem('kitpress:paper');
      if (chosen && document.querySelector(`[data-for-paper="${CSS.escape(chosen)}"]`)) show(chosen);
    } catch {
      // With storage blocked, no other page can have changed it.
    }
  });
}
