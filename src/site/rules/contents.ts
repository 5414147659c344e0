/** How far down the window a heading must have come to count as the one being read. */
const READING_LINE = 0.25;

/** Marks the section being read in a contents list, and folds the list away once it has been used. */
export function followReading(contents: Element): void {
  const links = [...contents.querySelectorAll('a')];
  const fold = contents.querySelector('details');
  const label = contents.querySelector('.here');
  if (!fold || !label) return;

  const isPassed = ({ hash }: HTMLAnchorElement): boolean => {
    const heading = document.getElementById(decodeURIComponent(hash.slice(1)));
    return !!heading && heading.getBoundingClientRect().top < innerHeight * READING_LINE;
  };
  const mark = (): void => {
    const current = links.findLast(isPassed);
    for (const link of links) link.ariaCurrent = link === current ? 'true' : null;
    label.textContent = current?.textContent ?? '';
  };
  addEventListener('scroll', mark, { passive: true });
  mark();

  addEventListener('click', ({ target }) => {
    if (!fold.contains(target as Node)) fold.open = false;
  });
  addEventListener('focusin', ({ target }) => {
    if (!contents.contains(target as Node)) fold.open = false;
  });
  addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape' || !fold.open) return;
    fold.querySelector('summary')?.focus();
    fold.open = false;
  });
}
