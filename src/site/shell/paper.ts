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
}
